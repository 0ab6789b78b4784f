"""Label a Work's candidate names, and make entities of them."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from ..cast.corrections import Corrections
from ..model import Model
from ..names.contexts import CLASSES, OTHER
from ..names.grouping import Names
from ..names.mentions import Mentions
from ..names.words import Floats, Ints
from .entities import Entities, token_bounds
from .extensions import own_ids
from .notes import read_notes, write_notes
from .work import Work


def label_candidates(
    work: Work,
    candidates: Mentions,
    *,
    model: Model,
    corrections: Corrections,
    labels: Mapping[str, str],
    overwrite: bool,
) -> Ints:
    """Set the work's entities and its table of names, and return each candidate's class."""
    names = Names.group(candidates)
    scores: Floats = np.zeros((0, len(CLASSES)))
    classes: Ints = np.zeros(0, dtype=np.intp)
    classifier = model.classifier  # A bad model is an error at the first text, names or no names.
    if len(names):
        scores, classes = classifier.classify(names, model.lexicon)
    name_classes: Ints = scores.argmax(axis=1)
    if corrections:
        given = corrections.classes(names, name_classes)
        # A row that agrees with the model leaves a name's exceptions standing, unless it drops it.
        overrules = (given >= 0) & ((given != name_classes) | (given == OTHER))
        classes = np.where(overrules[names.index], given[names.index], classes)
        name_classes = np.where(overrules, given, name_classes)

    hashes = [work.strings.add(labels[name]) if name in labels else 0 for name in CLASSES]
    nothing = np.zeros(len(classes), dtype=np.uint64)
    entity_labels = np.array(hashes, dtype=np.uint64)[classes]
    ours = Entities(*candidates.token_ranges(), entity_labels, nothing, nothing)
    earlier = _from_others(work, ours)
    ours = ours.select(entity_labels != 0)
    if not len(earlier):
        work.entities = ours
    else:
        work.entities = ours.merged(earlier) if overwrite else earlier.merged(ours)
    _write_table(work, names, name_classes, scores, earlier)
    return classes


def _from_others(work: Work, candidates: Entities) -> Entities:
    """Return the entities that stand on the Docs, less those that an earlier run of ours left."""
    earlier = work.entities
    ours = np.zeros(len(earlier), dtype=np.bool_)
    for doc, (offset, limit) in zip(work.docs, token_bounds(work.docs), strict=True):
        foreign = read_notes(doc).get("foreign")
        if foreign is not None:
            ids = np.array([work.strings[text] for text in own_ids(doc)], dtype=np.uint64)
            unlinked = (earlier.ids == 0) & np.isin(earlier.starts, candidates.starts)
            in_doc = (offset <= earlier.starts) & (earlier.starts < limit)
            is_foreign = np.isin(earlier.starts - offset, foreign)
            ours |= in_doc & ~is_foreign & (unlinked | np.isin(earlier.ids, ids))
    return earlier.select(~ours)


def _write_table(
    work: Work, names: Names, classes: Ints, scores: Floats, foreign: Entities
) -> None:
    """Note on each Doc its names, commonest first, and where other components' entities start."""
    bounds = token_bounds(work.docs)
    doc_of = np.searchsorted([end for _, end in bounds], names.mentions.token_ranges()[0], "right")
    cells, counts = np.unique(doc_of * len(names) + names.index, return_counts=True)
    docs, numbers = np.divmod(cells, max(1, len(names)))
    order = np.lexsort((-counts, docs))
    numbers = numbers[order]
    table = {
        "text": [names.texts[number] for number in numbers.tolist()],
        "label": [CLASSES[label] for label in classes[numbers].tolist()],
        "count": counts[order].tolist(),
        **dict(zip(CLASSES, scores[numbers].astype(float).round(4).T.tolist(), strict=True)),
    }
    rows = pairwise(np.searchsorted(docs, np.arange(len(bounds) + 1)).tolist())
    cuts, starts = np.searchsorted(foreign.starts, bounds).tolist(), foreign.starts.tolist()
    for doc, (offset, _), (first, last), cut in zip(work.docs, bounds, rows, cuts, strict=True):
        own = {title: column[first:last] for title, column in table.items()}
        write_notes(doc, names=own, foreign=[start - offset for start in starts[slice(*cut)]])
