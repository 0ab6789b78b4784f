"""In whose mouth each name is: the narrator's, or that of someone who calls to its bearer."""

from collections import Counter
from functools import cached_property

import numpy as np

from ..names.words import Bools
from .discourse import NOBODY, Discourse

# A narrator's name is answered by "I", and is seldom in the narration.
_FEWEST_ANSWERS_OF_I = 4
_LEAST_SHARE_OF_I = 0.5
_MOST_NARRATED = 0.15


class Voices:
    """Counts by name, made when they are first needed. A person is the numbers of their names."""

    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse

    @cached_property
    def answers(self) -> Counter[tuple[int, int]]:
        """How often each name is called and each speaker answers."""
        discourse = self.discourse
        if not discourse.is_vocative.any():
            return Counter()
        heard = discourse.hearers != NOBODY
        called = discourse.names.index[heard].tolist()
        return Counter(zip(called, discourse.hearers[heard].tolist(), strict=True))

    def narrated(self, numbers: list[int]) -> int:
        """Return how often these names are used outside quotation marks."""
        return _total(self._n_narrated, numbers)

    def is_seldom_narrated(self, numbers: list[int]) -> bool:
        """Return whether these names are kept to dialogue, as a narrator's are."""
        return self.narrated(numbers) <= _MOST_NARRATED * _total(self._n_used, numbers)

    def share_not_called(self, numbers: list[int]) -> float:
        """Return the share of these names' mentions that speak of someone, and not to them."""
        return 1 - _total(self._n_called, numbers) / _total(self._n_used, numbers)

    def answers_as_narrator(self, numbers: list[int]) -> int:
        """Return how often "I" answers to these names, or 0 unless they seem the narrator's."""
        narrator = self.discourse.narrator
        count = sum(self.answers.get((number, narrator), 0) for number in numbers)
        if count < _FEWEST_ANSWERS_OF_I or not self.is_seldom_narrated(numbers):
            return 0
        return count if count >= _LEAST_SHARE_OF_I * _total(self._n_answered, numbers) else 0

    @cached_property
    def _n_used(self) -> list[int]:
        return list(self.discourse.names.counts.tolist())

    @cached_property
    def _n_narrated(self) -> list[int]:
        return self._by_name(~self.discourse.is_spoken)

    @cached_property
    def _n_called(self) -> list[int]:
        return self._by_name(self.discourse.is_vocative)

    @cached_property
    def _n_answered(self) -> list[int]:
        return self._by_name(self.discourse.hearers != NOBODY)

    def _by_name(self, chosen: Bools) -> list[int]:
        names = self.discourse.names
        return list(np.bincount(names.index[chosen], minlength=len(names)).tolist())


def _total(counts: list[int], numbers: list[int]) -> int:
    return sum(map(counts.__getitem__, numbers))
