"""What reading a book gives."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Chapter:
    """The characters `start` up to `end` of a book's text, with the heading."""

    title: str
    start: int
    end: int


@dataclass(frozen=True)
class Book:
    """A book's text, ready to analyse, and chapters that cover it in order.

    The text has LF line ends, one blank line between blocks, and `_` around italics.
    """

    title: str
    author: str | None
    text: str = field(repr=False)
    chapters: tuple[Chapter, ...] = field(repr=False)
