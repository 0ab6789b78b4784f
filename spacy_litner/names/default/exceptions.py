"""The mentions that break the rule of one sense a book."""

import numpy as np

from ...wordlists import word_lists
from ..contexts import LOCATION, OTHER, PERSON
from ..grouping import Names
from ..words import Bools, Floats, Ints

_CERTAIN = 0.95
_LIKELY = 0.8
_LEAST_SHARE = 0.1


def mention_classes(names: Names, name_classes: Ints, contexts: Floats) -> Ints:
    """Give each mention its name's class, unless its own context plainly says otherwise."""
    classes = name_classes[names.index]
    lists, mentions = word_lists("words"), names.mentions
    words = mentions.words

    # "May" the girl and May the month.
    is_month = np.array([key in lists["months"] for key in names.keys])[names.index]
    if is_month.any():
        classes[is_month & (contexts[:, PERSON] < 1 - _LIKELY)] = OTHER
    # The ship named after her: "the _Maria_".
    classes[
        names.after_article & words.emphasised[mentions.starts] & (contexts[:, OTHER] > 0.5)
    ] = OTHER

    for usual, other in ((PERSON, LOCATION), (LOCATION, PERSON)):
        dissenting = (classes == usual) & (contexts[:, other] > _CERTAIN)
        if dissenting.any() and (dissenting := dissenting & _has_cue(names, other)).any():
            has_two_senses = _has_two_senses(names, name_classes, dissenting, other)[names.index]
            is_likely = dissenting | (contexts[:, other] > _LIKELY) & (other == LOCATION)
            classes[has_two_senses & (classes == usual) & is_likely] = other
    return classes


def _has_cue(names: Names, label: int) -> Bools:
    """Return whether each mention has the grammar of a place ("at X"), or speaks."""
    lists, mentions = word_lists("words"), names.mentions
    if label == LOCATION:
        return mentions.beside(-1, "to", *lists["place_prepositions"]) & ~mentions.beside(1, "'s")
    verbs, is_governed = lists["speech_verbs"], mentions.beside(-1, *lists["prepositions"])
    return mentions.beside(-1, *verbs) | mentions.beside(1, *verbs) & ~is_governed


def _has_two_senses(names: Names, name_classes: Ints, dissenting: Bools, label: int) -> Bools:
    """Return whether each name is also of this class, as a house is named after its family.

    It takes repeated dissent, or dissent and a namesake: "Verney Park", or "Lord Verney".
    """
    counts = np.bincount(names.index[dissenting], minlength=len(names))
    end = 0 if label == LOCATION else -1
    scoped = list(zip(names.works, names.keys, strict=True))
    of_label = (scoped[at] for at in np.flatnonzero(name_classes == label).tolist())
    namesakes = {(work, key.split()[end]) for work, key in of_label if " " in key}
    has_namesake = np.array([name in namesakes for name in scoped])
    is_repeated = counts >= np.maximum(2, _LEAST_SHARE * names.counts)
    found: Bools = is_repeated | has_namesake & (counts >= np.maximum(1, 0.02 * names.counts))
    return found
