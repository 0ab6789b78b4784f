"""What the training corpus says about people's names."""

import math
from dataclasses import dataclass, field
from typing import Any, Self

_SURE_ODDS = 1.0
_FEWEST_BOOKS = 5


@dataclass(frozen=True, eq=False)
class People:
    """Learned tables, keyed by words in lower case. Odds are natural logarithms, in tenths."""

    n_books: int = 0
    books_with: dict[str, int] = field(default_factory=dict)  # document frequency of a name word
    female_odds: dict[str, int] = field(default_factory=dict)  # of a given name
    given_odds: dict[str, int] = field(default_factory=dict)  # given name against surname
    # For each title, the odds that one word after it is a given name: "Sir John", "Mr. Smith".
    title_odds: dict[str, int] = field(default_factory=dict)
    # Common words that open many names and belong to none: "Old Tom", "Engineer Serko".
    epithets: frozenset[str] = frozenset()

    def female(self, given_name: str) -> float:
        """Return the log odds that a bearer of this given name is female."""
        return self.female_odds.get(given_name, 0) / 10

    def given(self, word: str, title: str = "") -> float:
        """Return the log odds that a word, alone or after a title, is a given name."""
        return (self.given_odds.get(word, 0) + self.title_odds.get(title, 0)) / 10

    def is_common(self, word: str) -> bool:
        """Return whether a word is beyond doubt a given name, which people go by in many books."""
        is_gendered = abs(self.female(word)) >= _SURE_ODDS
        return (
            is_gendered and self.given(word) > 0 and self.books_with.get(word, 0) >= _FEWEST_BOOKS
        )

    def idf(self, word: str) -> float:
        """Return a name's inverse document frequency, smoothed so that it is at least 1."""
        return 1 + math.log((1 + self.n_books) / (1 + self.books_with.get(word, 0)))

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"epithets": sorted(self.epithets)}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        fields: dict[str, Any] = data | {"epithets": frozenset(data["epithets"])}
        return cls(**fields)
