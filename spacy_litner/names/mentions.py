"""Stretches of words that name something."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from .words import Bools, Ints, Words

_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def name_key(surface: str) -> str:
    """Return what the spellings of one name share: "MR. DARCY" and "Mr Darcy" give "mr darcy"."""
    return " ".join(surface.lower().replace(".", " ").split())


@dataclass(frozen=True, eq=False)
class Mentions:
    """Stretches of `words`, in text order, that do not overlap."""

    words: Words
    starts: Ints
    ends: Ints

    @classmethod
    def from_tokens(cls, words: Words, starts: Ints, ends: Ints) -> tuple[Self, Bools]:
        """Convert token ranges. Also return which of them hold a word, and so were kept."""
        first, last = np.searchsorted(words.tokens, starts), np.searchsorted(words.tokens, ends)
        kept = first < last
        return cls(words, first[kept], last[kept]), kept

    def __len__(self) -> int:
        return len(self.starts)

    def select(self, chosen: Bools | Ints) -> Self:
        """Return some of the mentions."""
        return type(self)(self.words, self.starts[chosen], self.ends[chosen])

    def token_ranges(self) -> tuple[Ints, Ints]:
        """Return the token index at which each mention starts, and the one after its end."""
        return self.words.tokens[self.starts], self.words.tokens[self.ends - 1] + 1

    def near(self, offset: int, holds: Bools) -> Bools:
        """Return whether something holds of the word at -1, -2... before or 1, 2... after each.

        Nothing holds of a word in another paragraph.
        """
        edge = self.starts if offset < 0 else self.ends - 1
        at = edge + offset
        within = (at >= 0) & (at < len(self.words))
        at, paragraphs = at * within, self.words.paragraphs
        found: Bools = within & holds[at] & (paragraphs[at] == paragraphs[edge])
        return found

    def beside(self, offset: int, *words: str) -> Bools:
        """Return whether the word that is `near` each mention is one of these."""
        return self.near(offset, self.words.among(*words))

    @cached_property
    def works(self) -> Ints:
        """The work that each mention is in."""
        return self.words.work_at(self.starts)

    @cached_property
    def surfaces(self) -> tuple[list[str], Ints]:
        """Each work's distinct plain spellings in order of first use, and each mention's index."""
        if not len(self):
            return [], np.zeros(0, dtype=np.intp)
        # Stretches are compared by a 64-bit polynomial hash, so each is spelt out only once.
        lengths = self.ends - self.starts
        offsets = np.cumsum(lengths) - lengths
        place = np.arange(lengths.sum()) - np.repeat(offsets, lengths)
        at = np.repeat(self.starts, lengths) + place
        spaced = (self.words.gaps[at] > 0) & (place > 0)
        values = (2 * self.words.ids[at] + spaced + 1).astype(np.uint64)
        powers = np.cumprod(np.full(lengths.max(), _ODD_MULTIPLIER))
        hashes = np.add.reduceat(values * powers[place], offsets) + self.works.astype(np.uint64)
        _, first, inverse = np.unique(hashes, return_index=True, return_inverse=True)
        order = np.argsort(first)
        columns = (column[first[order]].tolist() for column in (self.works, self.starts, self.ends))
        number: dict[tuple[int, str], int] = {}
        index = np.empty(len(first), dtype=np.intp)
        index[order] = [
            number.setdefault((work, self.words.text(start, end)), len(number))
            for work, start, end in zip(*columns, strict=True)
        ]
        return [text for _, text in number], index[inverse]

    @cached_property
    def surface_works(self) -> list[int]:
        """The work of each of the `surfaces`."""
        texts, index = self.surfaces
        works = np.zeros(len(texts), dtype=np.intp)
        works[index] = self.works
        return list(works.tolist())
