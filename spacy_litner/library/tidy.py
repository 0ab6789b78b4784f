"""Stack the books' tables into tidy ones, a book at a time."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from ..export.folder import Folder
from ..export.formats import SUMMARY_FILE
from ..export.tables import BYTE_ORDER_MARK, table
from .settings import digest
from .sources import SERIES, is_gone

# The user is meant to edit these, so they are stacked from hidden copies.
_COPIES = {"characters.csv": ".characters.copy", "places.csv": ".places.copy"}
_TABLES = _COPIES | {name: name for name in ("mentions.csv", "chapters.csv", "edges.csv")}
# Rows are copied and not parsed, since a library has millions of mentions.
_ROW = re.compile(rb'(?:[^"\n]++|"[^"]*+")*+\n')


def with_copies(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return a book's files, with those that only the tidy tables need."""
    return files | {copy: files[name] for name, copy in _COPIES.items() if name in files}


def write_tidy_tables(out: Path, *, fewest_books: int) -> None:
    """Write the tables of all the finished books in `out`, whichever run analysed them."""
    books = [book for path in sorted(out.iterdir()) if _belongs(book := Folder(path))]
    top = Folder(out)
    if len(books) < fewest_books and not top.has_written("books.csv"):
        return
    fingerprint = digest(*(f"{book.path.name}/{book.origin}/{book.fingerprint}" for book in books))
    if not top.is_current(fingerprint):
        files = {f"all_{name}": _stacked(books, source) for name, source in _TABLES.items()}
        top.write(files | {"books.csv": _catalogue(books)}, fingerprint=fingerprint)


def _belongs(book: Folder) -> bool:
    if not book.fingerprint or book.origin == SERIES.origin or is_gone(book.origin):
        return False
    # An edited table has no known layout. Its book comes back when it is next analysed.
    paths = book.paths
    return all(name in paths and book.is_untouched(paths[name].name) for name in _TABLES.values())


def _stacked(books: list[Folder], name: str) -> Iterator[bytes]:
    for book in books:
        content = book.paths[name].read_bytes().removeprefix(BYTE_ORDER_MARK.encode())
        header, *rows = _ROW.findall(content)
        if book is books[0]:
            yield b"book," + header
        cell = table(["book"], [[book.path.name]]).splitlines()[1].encode() + b","
        # A row without a rank is a name that the user dropped.
        yield b"".join([cell + row for row in rows if not row.startswith(b",")])


def _catalogue(books: list[Folder]) -> Iterator[bytes]:
    columns = ("book", "title", "author", "words", "chapters", "characters", "places", "file")
    rows = (map(_facts(book).get, columns) for book in books)
    yield table(columns, rows).encode(errors="replace")


def _facts(book: Folder) -> dict[str, object]:
    facts: dict[str, object] = {"book": book.path.name, "file": book.origin}
    if (path := book.paths.get(SUMMARY_FILE)) and book.is_untouched(path.name):
        for key, value in json.loads(path.read_bytes()).items():
            facts[key] = len(value) if isinstance(value, list) else value
    return facts
