"""What the corpus says about each word's capitals."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, Self

import numpy as np

from .words import Bools, Floats, Ints, Words

UNKNOWN: Final = 0
OPENING_QUOTE: Final = (
    "“"  # A plain spelling never has this mark, so it can stand for any that opens.
)


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The corpus's words in lower case. A word's id is its index, and the first is no word."""

    words: list[str]
    capital_shares: Floats  # how much of a word's use is with a capital inside a sentence
    are_nouns: Bools  # whether a word often follows a determiner, as nouns and adjectives do
    given_names: frozenset[str]  # the words that open two-word names and hardly ever close them

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def _shares(self) -> list[float]:
        return list(self.capital_shares.tolist())

    @cached_property
    def checksum(self) -> int:
        """What a classifier stores, because its features are this lexicon's ids."""
        return zlib.crc32("\n".join(self.words).encode())

    def __len__(self) -> int:
        return len(self.words)

    def id(self, word: str) -> int:
        """Return the id of a lower-case word."""
        return self._ids.get(word, UNKNOWN)

    def ids(self, words: Iterable[str]) -> Ints:
        """Return the ids of lower-case words."""
        find = self._ids.get
        return np.array([find(word, UNKNOWN) for word in words], dtype=np.int64)

    def encode(self, words: Words) -> Ints:
        """Return the id of each word, with one id for opening quotes and one for closing ones."""
        ids = self.ids('"' if word == "'" else word for word in words.lower_types)[words.ids]
        ids[words.opens_quote] = self.id(OPENING_QUOTE)
        return ids

    def capital_share(self, word: str) -> float | None:
        """Return about 0 for "the", about 1 for "London", and None for an unknown word."""
        number = self._ids.get(word)
        return None if number is None else self._shares[number]

    def to_dict(self) -> dict[str, Any]:
        return {
            "words": self.words,
            "capital_shares": self.capital_shares.astype(np.float16),
            "are_nouns": self.are_nouns,
            "given_names": sorted(self.given_names),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        shares = data["capital_shares"].astype(np.float32)
        lexicon = cls(data["words"], shares, data["are_nouns"], frozenset(data["given_names"]))
        lexicon.capital_share("the")  # Builds the indexes now, and not during the first text.
        return lexicon
