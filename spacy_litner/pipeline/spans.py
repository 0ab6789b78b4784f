"""Candidate names on a Work, and in `doc.spans["litner"]`."""

from collections.abc import Collection, Sequence

import numpy as np
from spacy.tokens import Span

from ..names.lexicon import Lexicon
from ..names.listed import with_listed
from ..names.mentions import Mentions
from ..names.segmenter import segment
from .entities import token_bounds
from .work import Work

SPANS_KEY = "litner"


def find_candidates(work: Work, lexicon: Lexicon, listed: Collection[str]) -> Mentions:
    """Segment the work, and add the listed names that this misses."""
    found = segment(work.words, lexicon)
    return with_listed(found, listed) if listed else found


def write_spans(work: Work, candidates: Mentions, labels: Sequence[str] | None = None) -> None:
    """Set the span group on each Doc."""
    starts, ends = candidates.token_ranges()
    labels = labels or [""] * len(starts)
    for doc, (offset, limit) in zip(work.docs, token_bounds(work.docs), strict=True):
        first, last = np.searchsorted(starts, [offset, limit])
        bounds = (starts[first:last] - offset).tolist(), (ends[first:last] - offset).tolist()
        rows = zip(*bounds, labels[first:last], strict=True)
        doc.spans[SPANS_KEY] = [Span(doc, start, end, label) for start, end, label in rows]


def take_spans(work: Work) -> Mentions:
    """Read the span group and remove it, because retokenizing would corrupt it."""
    if any(SPANS_KEY not in doc.spans for doc in work.docs):
        raise ValueError(
            f'litner_classifier needs doc.spans["{SPANS_KEY}"]. Add the component that sets it: '
            'nlp.add_pipe("litner_spans", before="litner_classifier").'
        )
    bounds: list[tuple[int, int]] = []
    for doc, (offset, _) in zip(work.docs, token_bounds(work.docs), strict=True):
        # A user's component may have added to the group: of two that overlap, the first stays.
        for span in sorted(doc.spans.pop(SPANS_KEY), key=lambda span: (span.start, -span.end)):
            if not bounds or bounds[-1][1] <= offset + span.start:
                bounds.append((offset + span.start, offset + span.end))
    starts, ends = np.array(bounds, dtype=np.int64).reshape(-1, 2).T
    return Mentions.from_tokens(work.words, starts, ends)[0]
