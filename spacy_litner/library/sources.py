"""Find the books, and give each one a folder of its own."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, count
from os import PathLike
from pathlib import Path
from typing import Final

from ..books import SUFFIXES, InputError
from ..books.errors import naming
from ..books.files import read_bytes
from ..export.folder import Folder

# Books that cannot be read are taken too, so that they are reported and not silently missing.
_BOOK_SUFFIXES = SUFFIXES | {".pdf", ".mobi", ".azw", ".azw3", ".doc", ".odt", ".rtf"}
_HIDDEN = (".", "~$", "__MACOSX")
_NOT_IN_FOLDER_NAME = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*\ud800-\udfff]')
_LONGEST_FOLDER_NAME = 200  # bytes


@dataclass(frozen=True)
class Source:
    """A book's file, or a name and the bytes of a book that has none."""

    path: Path
    data: bytes | None = field(default=None, repr=False)

    @property
    def origin(self) -> str:
        """What tells this book from others of the same name, from one run to the next."""
        return os.path.realpath(self.path) if self.data is None else self.path.as_posix()

    def read(self) -> bytes:
        with naming(str(self.path)):
            return read_bytes(self.path) if self.data is None else self.data


# The books of a series together. Its origin is that of no book, and its folder is "series".
SERIES: Final = Source(Path("<whole>/series"), b"")


def find_sources(books: Iterable[str | PathLike[str] | Source]) -> list[Source]:
    """Return each book once, in the order given, and a folder's books in the order of names."""
    sources: list[Source] = []
    for book in books:
        if isinstance(book, Source):
            sources.append(book)
        elif (path := Path(book)).is_dir():
            with naming(str(path)):
                if not (found := sorted(_books_below(path), key=_natural_order)):
                    raise InputError(f"no books in this folder ({', '.join(sorted(SUFFIXES))})")
            sources += map(Source, found)
        else:
            sources.append(Source(path))
    distinct: dict[str, Source] = {}
    for source in sources:
        distinct.setdefault(source.origin, source)
    return list(distinct.values())


def is_gone(origin: str) -> bool:
    """Return whether the file behind earlier results has been moved or deleted."""
    return Path(origin).is_absolute() and not Path(origin).exists()


def assign_folders(sources: list[Source], out: Path) -> list[Path]:
    """Return a folder for each book: the one that it had, or else "Emma", "Emma-2" and so on."""
    origins = {path.name: Folder(path).origin for path in sorted(out.iterdir())}
    known = {origin: name for name, origin in origins.items() if origin and not is_gone(origin)}
    files = (name for name in origins if not (out / name).is_dir())
    taken = set(map(_as_compared, chain(known.values(), files)))
    folders = []
    for source in sources:
        if (name := known.get(source.origin)) is None:
            stem = _folder_name(source.path)
            candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
            name = next(name for name in candidates if _as_compared(name) not in taken)
            taken.add(_as_compared(name))
        folders.append(out / name)
    return folders


def _books_below(top: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"cannot list {error.filename}: {error.strerror}")

    for parent, folders, files in os.walk(top, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(_HIDDEN)]
        results = Folder(Path(parent))  # `--out` may lie among the books.
        for name in files:
            is_book = Path(name).suffix.lower() in _BOOK_SUFFIXES and not name.startswith(_HIDDEN)
            if is_book and not results.has_written(name):
                yield Path(parent, name)


def _natural_order(path: Path) -> tuple[list[str], str]:
    """Put "volume 2" before "volume 10"."""
    parts = [re.sub(r"\d+", lambda number: number[0].zfill(20), part) for part in path.parts]
    return [part.casefold() for part in parts], str(path)


def _folder_name(path: Path) -> str:
    name = _NOT_IN_FOLDER_NAME.sub("_", path.stem).encode()[:_LONGEST_FOLDER_NAME]
    return name.decode(errors="ignore").strip(". ") or "book"


def _as_compared(name: str) -> str:
    """Return a name as the file systems of macOS and Windows see it."""
    return unicodedata.normalize("NFC", name).casefold()
