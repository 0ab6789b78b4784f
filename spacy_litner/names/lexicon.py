"""What the corpus says about each word's capitals."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, Self

import numpy as np

from .words import Floats, Ints

UNKNOWN: Final = 0


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The corpus's words in lower case. A word's id is its index, and the first is no word."""

    words: list[str]
    capital_shares: Floats  # how much of a word's use is with a capital inside a sentence
    given_names: frozenset[str]  # the words that open two-word names and hardly ever close them

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def _shares(self) -> list[float]:
        return list(self.capital_shares.tolist())

    def __len__(self) -> int:
        return len(self.words)

    def id(self, word: str) -> int:
        """Return the id of a lower-case word."""
        return self._ids.get(word, UNKNOWN)

    def ids(self, words: Iterable[str]) -> Ints:
        """Return the ids of lower-case words."""
        find = self._ids.get
        return np.array([find(word, UNKNOWN) for word in words], dtype=np.int64)

    def capital_share(self, word: str) -> float | None:
        """Return about 0 for "the", about 1 for "London", and None for an unknown word."""
        number = self._ids.get(word)
        return None if number is None else self._shares[number]

    def to_dict(self) -> dict[str, Any]:
        return {
            "words": self.words,
            "capital_shares": self.capital_shares.astype(np.float16),
            "given_names": sorted(self.given_names),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        shares = data["capital_shares"].astype(np.float32)
        lexicon = cls(data["words"], shares, frozenset(data["given_names"]))
        lexicon.capital_share("the")  # Builds the indexes now, and not during the first text.
        return lexicon
