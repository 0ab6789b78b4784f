"""The mentions that break the rule of one sense a book."""

import numpy as np

from ...wordlists import titles, word_lists
from ..contexts import LOCATION, OTHER, PERSON
from ..grouping import Names
from ..spelling import NUMBER
from ..words import Bools, Floats, Ints

_CERTAIN = 0.95
_STRONG = 0.88
_LIKELY = 0.75
_LEAST_SHARE = 0.1


def mention_classes(names: Names, name_classes: Ints, contexts: Floats, modifiers: Bools) -> Ints:
    """Give each mention its name's class, unless its own context plainly says otherwise."""
    classes = name_classes[names.index]
    lists, mentions = word_lists("words"), names.mentions
    words = mentions.words

    # May the girl and May the month.
    is_month = np.array([key in lists["months"] for key in names.keys])[names.index]
    if is_month.any():
        speaks = is_month & _has_cue(names, PERSON) & (contexts[:, PERSON] > _LIKELY)
        classes[names.share(speaks)[names.index] >= _LEAST_SHARE] = PERSON
        is_dated = mentions.beside(-1, "in", "last", "next") & ~mentions.beside(1, "'s")
        is_dated |= mentions.beside(-1, "of") & (contexts[:, PERSON] < _LIKELY)
        is_dated |= mentions.near(1, words.flags & NUMBER != 0)
        classes[is_month & is_dated] = OTHER
    # "At Candlemas" reads like a place.
    is_day = np.array([key in lists["days"] for key in names.keys])[names.index]
    classes[is_day & (classes == LOCATION)] = OTHER
    # The ship that is named after her: "the _Maria_", "the brig Maria".
    in_italics = names.after_article & words.emphasised[mentions.starts]
    is_vessel = mentions.beside(-1, *lists["vessels"]) & mentions.beside(-2, "the", "good")
    classes[(in_italics | is_vessel) & (contexts[:, PERSON] < _CERTAIN)] = OTHER
    # A family or a style, and no one person: "the Abney children", "a Queen Anne chair".
    is_bare = (names.share(names.after_article) <= 0.5)[names.index]
    classes[modifiers & is_bare & (classes == PERSON) & (contexts[:, PERSON] < 0.5)] = OTHER

    for usual, other in ((PERSON, LOCATION), (LOCATION, PERSON)):
        leaning = (classes == usual) & (contexts[:, other] > _STRONG)
        if leaning.any():
            dissenting = leaning & _has_cue(names, other)
            has_two_senses = _has_two_senses(names, name_classes, dissenting, other)[names.index]
            # A place often stands as a person does ("Bath slept"), so it must speak to be one.
            classes[has_two_senses & (leaning if other == LOCATION else dissenting)] = other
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
    scoped = list(zip(names.works, names.keys, strict=True))
    namesakes = set()
    for work, key in (scoped[at] for at in np.flatnonzero(name_classes == label).tolist()):
        if " " in key:
            first, *_, last = key.split()
            if label == LOCATION and last in word_lists("words")["place_heads"]:
                namesakes.add((work, first))
            elif label == PERSON and first in titles():
                namesakes.add((work, last))
    has_namesake = np.array([name in namesakes for name in scoped])
    is_repeated = counts >= np.maximum(2, _LEAST_SHARE * names.counts)
    found: Bools = is_repeated | has_namesake & (counts >= np.maximum(1, 0.02 * names.counts))
    return found
