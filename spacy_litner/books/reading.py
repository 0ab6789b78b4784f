"""From a file in any readable format to a Book."""

import re
from os import PathLike
from pathlib import Path, PurePath

from ..gutenberg import body_ranges
from .blocks import Block, Draft, cut, join, length, one_line
from .book import Book
from .chapters import chapters
from .characters import plain, without_long_runs
from .contents import split_contents
from .errors import InputError, naming
from .files import MAX_CHARACTERS, MAX_FILE_BYTES, check_size, read_bytes
from .formats import read_draft
from .headings import chapter_starts
from .language import is_plainly_foreign
from .notes import without_notes
from .publisher import without_publishers_pages

_HEADER_LENGTH = 3000


def read_book(path: str | PathLike[str], *, encoding: str | None = None) -> Book:
    """Read a plain text, Markdown, HTML, EPUB, TEI or .docx file.

    `encoding` overrules the detected one; EPUB and .docx files state their own.
    Raises InputError, with one line that names the file and the cause, if it cannot be used.
    """
    with naming(str(path)):
        data = read_bytes(Path(path))
    return read_book_bytes(data, name=str(path), encoding=encoding)


def read_book_bytes(data: bytes, *, name: str = "stdin", encoding: str | None = None) -> Book:
    """Read a book as `read_book` would from a file called `name` that holds `data`."""
    with naming(name):
        check_size(len(data), MAX_FILE_BYTES, "bytes")
        draft = read_draft(data, PurePath(name).suffix.lower(), encoding)
        check_size(length(draft.blocks), MAX_CHARACTERS, "characters")
        return _finish(draft, PurePath(name).stem)


def _finish(draft: Draft, stem: str) -> Book:
    blocks = [Block(text, block.level) for block in draft.blocks if (text := plain(block.text))]
    blocks, header = _split_gutenberg(blocks)
    blocks, contents = split_contents([without_long_runs(b) for b in without_notes(blocks)])
    blocks = without_publishers_pages(blocks)
    text = join(blocks)
    if not any(map(str.isalpha, text)):
        raise InputError("no text to analyse")
    if is_plainly_foreign(text):
        raise InputError("the text is not in English, the only language that is supported")
    # Gutenberg's header is better than its pages' <title>, which names the project.
    title = _field(header, "Title") or one_line(plain(draft.title or "")) or stem
    author = _field(header, "Author") or one_line(plain(draft.author or "")) or None
    return Book(title, author, text, chapters(blocks, chapter_starts(blocks, contents), title))


def _split_gutenberg(blocks: list[Block]) -> tuple[list[Block], str]:
    """Return the blocks without Project Gutenberg's additions, and the text of its header."""
    text = join(blocks)
    bounds = [0, *(bound for body in body_ranges(text) for bound in body), len(text)]
    additions = zip(bounds[::2], bounds[1::2], strict=True)
    return cut(blocks, additions), text[: min(bounds[1], _HEADER_LENGTH)]


def _field(header: str, label: str) -> str | None:
    """Return a header field's value, which may be wrapped."""
    match = re.search(rf"(?m)^_?{label}_?: (.+(?:\n(?![\w ]+:).+)*)", header)
    return one_line(match[1]) if match else None
