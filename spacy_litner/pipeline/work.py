"""The Docs of one work, read once into arrays and written once."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from spacy.tokens import Doc

from ..names.words import Words
from .entities import Entities, token_bounds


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
