"""Learn from the corpus what the cast needs to know about people's names."""

from collections.abc import Iterable

from ..cast.people import People
from ..names.mentions import Mentions


def learn_people(books: Iterable[Mentions]) -> People:
    """Return the tables learned from each book's PERSON mentions."""
    return People(n_books=sum(1 for _ in books))
