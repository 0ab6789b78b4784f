"""A Doc's entities as arrays, which are far quicker to read and write than Spans."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, Self, cast

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ENT_ID, ENT_IOB, ENT_KB_ID, ENT_TYPE
from spacy.tokens import Doc

from ..names.words import Bools, Ints

Hashes = NDArray[np.uint64]

_ENTITY_ATTRS = [ENT_IOB, ENT_TYPE, ENT_ID, ENT_KB_ID]
_INSIDE, _OUTSIDE, _BEGIN = 1, 2, 3


@dataclass(frozen=True, eq=False)
class Entities:
    """Entities in text order: token ranges, and the hashes of their strings (0 for none)."""

    starts: Ints
    ends: Ints
    labels: Hashes
    ids: Hashes
    kb_ids: Hashes

    @classmethod
    def read(cls, docs: Sequence[Doc]) -> Self:
        """Read what `doc.ents` holds, many times faster, counting tokens on through the Docs."""
        table = np.concatenate([doc.to_array(_ENTITY_ATTRS).reshape(-1, 4) for doc in docs])
        starts = np.flatnonzero((table[:, 0] == _BEGIN) & (table[:, 1] != 0))
        breaks = np.append(np.flatnonzero(table[:, 0] != _INSIDE), len(table))
        ends = breaks[np.searchsorted(breaks, starts, side="right")]
        return cls(starts, ends, table[starts, 1], table[starts, 2], table[starts, 3])

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def columns(self) -> tuple[NDArray[Any], ...]:
        return self.starts, self.ends, self.labels, self.ids, self.kb_ids

    def select(self, chosen: Bools | Ints) -> Self:
        """Return some of the entities."""
        return type(self)(*(column[chosen] for column in self.columns))

    def merged(self, weaker: Self) -> Self:
        """Return these entities with those of `weaker` that overlap none of them."""
        ended_before = np.searchsorted(self.ends, weaker.starts, side="right")
        free = weaker.select(ended_before == np.searchsorted(self.starts, weaker.ends))
        columns = zip(self.columns, free.columns, strict=True)
        both = type(self)(*(np.concatenate(pair) for pair in columns))
        return both.select(np.argsort(both.starts))

    def write(self, docs: Sequence[Doc]) -> None:
        """Make these the Docs' only entities, which also clears the ids of earlier ones."""
        table = np.zeros((sum(map(len, docs)), 4), dtype=np.uint64)
        lengths = self.ends - self.starts
        covered = np.repeat(self.ends - np.cumsum(lengths), lengths) + np.arange(lengths.sum())
        table[:, 0] = _OUTSIDE
        table[covered, 0] = _INSIDE
        table[self.starts, 0] = _BEGIN
        for column, values in enumerate((self.labels, self.ids, self.kb_ids), start=1):
            table[covered, column] = np.repeat(values, lengths)
        for doc, (start, end) in zip(docs, token_bounds(docs), strict=True):
            doc.from_array(_ENTITY_ATTRS, cast(Any, table[start:end]))


def token_bounds(docs: Sequence[Doc]) -> list[tuple[int, int]]:
    """Return where each Doc starts and ends, when tokens are counted on through all of them."""
    return list(pairwise(accumulate(map(len, docs), initial=0)))
