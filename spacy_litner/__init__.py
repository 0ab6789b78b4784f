"""Who and where a novel is about: named entities and a ranked cast, as a spaCy component."""

from .books import Book, read_book, read_cast
from .pipeline import factories as _factories  # noqa: F401  (registers the components)
from .pipeline.extensions import Character, Name, Place
from .pipeline.network import network
from .pipeline.series import series

__all__ = ["Book", "Character", "Name", "Place", "network", "read_book", "read_cast", "series"]
