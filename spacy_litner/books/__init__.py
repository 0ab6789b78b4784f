"""Read the user's files: books as text with chapters, and tables of corrections."""

from .book import Book, Chapter
from .cast_table import read_cast
from .errors import InputError
from .formats import SUFFIXES
from .reading import read_book, read_book_bytes

__all__ = [
    "SUFFIXES",
    "Book",
    "Chapter",
    "InputError",
    "read_book",
    "read_book_bytes",
    "read_cast",
]
