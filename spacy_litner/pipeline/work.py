"""The Docs of one work, read once into arrays and written once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ENT_ID, ENT_IOB, ENT_KB_ID, ENT_TYPE
from spacy.tokens import Doc, SpanGroup

from ..names.words import Bools, Ints, Words

Hashes = NDArray[np.uint64]

_ENTITY_ATTRS = [ENT_IOB, ENT_TYPE, ENT_ID, ENT_KB_ID]
_INSIDE, _OUTSIDE, _BEGIN = 1, 2, 3
# An empty span group's attrs survive a default DocBin and retokenizing; user_data does not.
_NOTES_KEY = "litner_notes"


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

    def select(self, chosen: Bools | Ints) -> Self:
        """Return some of the entities."""
        return type(self)(*(column[chosen] for column in vars(self).values()))

    def merged(self, weaker: Self) -> Self:
        """Return these entities with those of `weaker` that overlap none of them."""
        ended_before = np.searchsorted(self.ends, weaker.starts, side="right")
        free = weaker.select(ended_before == np.searchsorted(self.starts, weaker.ends))
        columns = zip(vars(self).values(), vars(free).values(), strict=True)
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
            doc.from_array(_ENTITY_ATTRS, table[start:end])


class Work:
    """One text, or the texts of a series, on its way through the components.

    A component reads and replaces `entities`; whoever made the Work calls `commit` at the end.
    """

    def __init__(self, docs: Sequence[Doc]) -> None:
        self.docs = docs
        self.strings = docs[0].vocab.strings

    @cached_property
    def words(self) -> Words:
        """The words of all the Docs."""
        return Words.read(self.docs)

    @cached_property
    def entities(self) -> Entities:
        """The entities of all the Docs."""
        return Entities.read(self.docs)

    def commit(self) -> None:
        """Write `entities` to the Docs."""
        self.entities.write(self.docs)


def token_bounds(docs: Sequence[Doc]) -> list[tuple[int, int]]:
    """Return where each Doc starts and ends, when tokens are counted on through all of them."""
    return list(pairwise(np.cumsum([0, *map(len, docs)]).tolist()))


def read_notes(doc: Doc) -> dict[str, Any]:
    """Return the plain data that the components keep on a Doc."""
    return dict(doc.spans[_NOTES_KEY].attrs) if _NOTES_KEY in doc.spans else {}


def write_notes(doc: Doc, **notes: Any) -> None:
    """Keep plain data on a Doc: what `ent.id_` cannot carry."""
    attrs = read_notes(doc) | notes | {"format": 1}
    doc.spans[_NOTES_KEY] = SpanGroup(doc, name=_NOTES_KEY, attrs=attrs)
