"""The Docs of one work, read once into arrays and written once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Self, cast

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
_NOTES_FORMAT = 1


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


class Work:
    """One text, the texts of a series, or a batch of texts `apart`, on their way through a pipe.

    A component reads and replaces `entities`; whoever made the Work calls `commit` at the end.
    """

    def __init__(self, docs: Sequence[Doc], *, apart: bool = False) -> None:
        self.docs = docs
        self.apart = apart and len(docs) > 1
        self.strings = docs[0].vocab.strings

    @cached_property
    def words(self) -> Words:
        """The words of all the Docs."""
        return Words.read(self.docs, apart=self.apart)

    @cached_property
    def entities(self) -> Entities:
        """The entities of all the Docs."""
        return Entities.read(self.docs)

    def each(self, step: Callable[["Work"], None]) -> None:
        """Run a step that needs a work to itself, and take over the entities that it leaves."""
        if not self.apart:
            return step(self)
        bounds = token_bounds(self.docs)
        cuts = np.searchsorted(self.entities.starts, bounds).tolist()
        tables = []
        for number, (doc, (offset, _), (first, last)) in enumerate(
            zip(self.docs, bounds, cuts, strict=True)
        ):
            part = _PartOfBatch(doc, self, number, offset)
            starts, ends, *hashes = (column[first:last] for column in self.entities.columns)
            part.entities = Entities(starts - offset, ends - offset, *hashes)
            step(part)
            tables.append(part.entities.columns)
        starts, ends, *hashes = map(np.concatenate, zip(*tables, strict=True))
        offsets = np.repeat(
            [offset for offset, _ in bounds], [len(columns[0]) for columns in tables]
        )
        self.entities = Entities(starts + offsets, ends + offsets, *hashes)

    def commit(self) -> None:
        """Write `entities` to the Docs."""
        self.entities.write(self.docs)


class _PartOfBatch(Work):
    def __init__(self, doc: Doc, batch: Work, number: int, first_token: int) -> None:
        super().__init__([doc])
        self._batch, self._number, self._first_token = batch, number, first_token

    @cached_property
    def words(self) -> Words:
        return self._batch.words.part(self._number, self._first_token)


def token_bounds(docs: Sequence[Doc]) -> list[tuple[int, int]]:
    """Return where each Doc starts and ends, when tokens are counted on through all of them."""
    return list(pairwise(accumulate(map(len, docs), initial=0)))


def read_notes(doc: Doc) -> dict[str, Any]:
    """Return the plain data that the components keep on a Doc."""
    group = doc.spans.data.get(_NOTES_KEY)
    notes: dict[str, Any] = {} if group is None else group.attrs
    if notes.get("format", _NOTES_FORMAT) != _NOTES_FORMAT:
        raise ValueError("This Doc was annotated by a later spacy-litner. Upgrade to read it.")
    return notes


def write_notes(doc: Doc, **notes: Any) -> None:
    """Keep plain data on a Doc: what `ent.id_` cannot carry."""
    if _NOTES_KEY not in doc.spans:
        doc.spans[_NOTES_KEY] = SpanGroup(doc, name=_NOTES_KEY, attrs={"format": _NOTES_FORMAT})
    doc.spans[_NOTES_KEY].attrs.update(notes)
