"""A text's distinct names: the units that get one label each."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from .mentions import Mentions, name_key
from .words import Bools, Ints


@dataclass(frozen=True, eq=False)
class Names:
    """Mentions grouped by name, whatever their case, full stops and article."""

    mentions: Mentions
    keys: list[str]  # for each name, in order of first use
    works: list[int]  # for each name
    index: Ints  # for each mention, its name

    @classmethod
    def group(cls, mentions: Mentions) -> Self:
        surfaces, surface_index = mentions.surfaces
        numbers: dict[tuple[int, str], int] = {}
        scoped = zip(mentions.surface_works, map(name_key, surfaces), strict=True)
        of_surface = np.array([numbers.setdefault(key, len(numbers)) for key in scoped], np.intp)
        keys, works = [key for _, key in numbers], [work for work, _ in numbers]
        return cls(mentions, keys, works, of_surface[surface_index])

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def counts(self) -> Ints:
        """How many mentions each name has."""
        return np.bincount(self.index, minlength=len(self))

    @cached_property
    def texts(self) -> list[str]:
        """Each name's commonest spelling, and of equally common ones the first."""
        surfaces, surface_index = self.mentions.surfaces
        name_of = np.zeros(len(surfaces), dtype=np.intp)
        name_of[surface_index] = self.index
        order = np.lexsort((-np.bincount(surface_index), name_of))
        best = order[np.searchsorted(name_of[order], np.arange(len(self)))]
        return [surfaces[at] for at in best.tolist()]

    @cached_property
    def after_article(self) -> Bools:
        """Whether "the" stands before each mention."""
        return self.mentions.beside(-1, "the")

    def share(self, of_mentions: Bools) -> np.ndarray:
        """Return, for each name, the share of its mentions of which something holds."""
        return np.bincount(self.index, of_mentions, minlength=len(self)) / self.counts

    @cached_property
    def usual_phrases(self) -> list[str]:
        """Each name as the text mostly has it, with "the" or without."""
        with_article = (self.share(self.after_article) > 0.5).tolist()
        return ["the " * has + key for key, has in zip(self.keys, with_article, strict=True)]

    def phrases(self) -> tuple[list[str], Ints]:
        """Return the paper's units, which take in a leading "the", and each mention's unit."""
        phrases = [article + key for key in self.keys for article in ("", "the ")]
        return phrases, 2 * self.index + self.after_article
