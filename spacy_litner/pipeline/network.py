"""Who meets whom: the characters' co-occurrence network."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np
from spacy.tokens import Doc, Span

from ..cast.cooccurrence import by_paragraph, by_window
from ..names.gaps import LINE
from ..names.words import Ints, Words
from .extensions import EntityIndex, pooled

if TYPE_CHECKING:
    import networkx

# A network for each chapter would otherwise read the whole book each time.
_paragraphs_read: WeakKeyDictionary[Doc, tuple[int, Ints]] = WeakKeyDictionary()


def network(
    doc_or_span: Doc | Span | Sequence[Doc | Span],
    *,
    window: int | None = None,
    min_count: int = 1,
) -> "networkx.Graph[str]":
    """Return the weighted network of the characters in a Doc, a Span, or several of one work.

    An edge's `weight` is the number of paragraphs that name both characters. With `window` it is
    the number of pairs of their mentions that start at most so many tokens apart. Edges lighter
    than `min_count` are left out. Nodes are character ids, with `name`, `count` (in the given
    text), `rank` (in the whole Docs) and `gender` ("" where it is unknown).
    """
    import networkx

    if window is not None and window < 1:
        raise ValueError(f"window must be at least 1 token, or None for paragraphs, not {window}.")
    parts = [doc_or_span] if isinstance(doc_or_span, Doc | Span) else doc_or_span
    spans = [part[:] if isinstance(part, Doc) else part for part in parts]
    indices = {span.doc: EntityIndex(span.doc, "characters") for span in spans}
    records = pooled(list(indices.values()))
    ids = list(records)
    numbers = {id_: number for number, id_ in enumerate(ids)}
    counts: Counter[int] = Counter()
    weights: Counter[tuple[int, int]] = Counter()
    for span in spans:
        owners, starts = _mentions_in(span, indices[span.doc], numbers)
        counts.update(owners.tolist())
        if window is None:
            paragraphs = np.searchsorted(_paragraph_starts(span.doc), starts, side="right")
            weights.update(by_paragraph(owners, paragraphs))
        else:
            weights.update(by_window(owners, starts, min(window, len(span))))

    graph: networkx.Graph[str] = networkx.Graph()
    for number, count in sorted(counts.items()):
        record = records[ids[number]]
        gender = record.get("gender", "")
        graph.add_node(
            ids[number], name=record["name"], count=count, gender=gender, rank=record["rank"]
        )
    graph.add_weighted_edges_from(
        (ids[first], ids[second], weight)
        for (first, second), weight in sorted(weights.items())
        if weight >= min_count
    )
    return graph


def _mentions_in(span: Span, index: EntityIndex, numbers: dict[str, int]) -> tuple[Ints, Ints]:
    """Return the owner and the first token of each mention that lies wholly in the span."""
    entities = index.entities
    owners = np.full(len(entities), -1)
    for id_, chosen in index.by_id.items():
        owners[chosen] = numbers[id_]
    inside = (owners >= 0) & (entities.starts >= span.start) & (entities.ends <= span.end)
    return owners[inside], entities.starts[inside]


def _paragraph_starts(doc: Doc) -> Ints:
    known = _paragraphs_read.get(doc)
    if known is None or known[0] != len(doc):  # Retokenizing changes the length.
        words = Words.read([doc])
        known = _paragraphs_read[doc] = len(doc), words.tokens[words.gaps >= LINE]
    return known[1]
