"""Two ties between a text's names that are surer than the judge takes them to be."""

import numpy as np

from ..contexts import OTHER, PERSON
from ..grouping import Names
from ..lexicon import Lexicon
from ..words import Floats

_SURE = 0.9
_DOUBTFUL = 0.75


def with_family_ties(names: Names, scores: Floats, lexicon: Lexicon) -> Floats:
    """Swap the scores of PERSON and OTHER for "Ilvex" beside "Ilvex Dorn", and for "the Dorns"."""
    classes = scores.argmax(axis=1)
    articles = names.share(names.after_article)
    is_doubtful = (classes == PERSON) & (articles == 1) & (scores[:, PERSON] < _DOUBTFUL)
    swapped = [at for at in np.flatnonzero(is_doubtful).tolist() if _is_plural(names.keys[at])]
    unknown = [
        at
        for at in np.flatnonzero((classes == OTHER) & (articles == 0)).tolist()
        if " " not in names.keys[at] and lexicon.capital_share(names.keys[at]) is None
    ]
    if unknown:
        sure = np.flatnonzero(scores[:, PERSON] > _SURE).tolist()
        known = {(names.works[at], word) for at in sure for word in names.keys[at].split()}
        swapped += [at for at in unknown if (names.works[at], names.keys[at]) in known]
    for at in swapped:
        scores[at, [PERSON, OTHER]] = scores[at, [OTHER, PERSON]]
    return scores


def _is_plural(key: str) -> bool:
    return key.endswith("s") and not key.endswith(("ss", "us", "is")) and " of " not in key
