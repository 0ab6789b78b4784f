"""Settle, mention by mention, the names that several people bear."""

import numpy as np

from ..names.words import Ints
from .discourse import NOBODY, Discourse
from .merging import Roster

# Log odds.
_MOST_HANDICAP = 4.0  # of a rival who answers, against the name's likeliest bearer
_ANSWERS = 5.0
_SPEAKS_OR_MEETS = -3.0
_NEAREST_WORDS = 5
_FARTHEST_WORDS = 300
_LEAST_SHARE_OF_RIVALS = 0.05
_LATER_COUNTS_AS = 3  # times as far as an earlier mention


def by_frequency(roster: Roster, homes: list[int], discourse: Discourse) -> Ints:
    """Return each mention's owner, giving a shared name to its most mentioned bearer."""
    names = discourse.names
    counts = names.counts.copy()
    counts[list(roster.rivals)] = 0
    totals = np.bincount(homes, counts).tolist()
    owners = list(homes)
    for number, rivals in roster.rivals.items():
        owners[number] = max((homes[rival] for rival, _ in rivals), key=totals.__getitem__)
    return np.array(owners)[names.index]


def by_context(roster: Roster, homes: list[int], discourse: Discourse) -> Ints:
    """Return each mention's owner, giving a shared name to whoever is at hand.

    `homes` has, for each name, the number of its likeliest bearer.
    """
    index, starts = discourse.names.index, discourse.starts
    home_of = np.array([*homes, NOBODY, NOBODY])  # the narrator's "I", and NOBODY
    owners = home_of[index]
    if not roster.rivals:
        return owners
    is_shared = np.zeros(len(homes), dtype=np.bool_)
    is_shared[list(roster.rivals)] = True
    mentions_of_name, sure_mentions_of = (
        _Groups(index),
        _Groups(np.where(is_shared[index], -1, owners)),
    )
    home_of[:-2][is_shared] = NOBODY
    hearers = home_of[discourse.hearers]
    speakers = np.where(discourse.is_spoken, home_of[discourse.speakers[discourse.turns]], NOBODY)
    clauses = discourse.clauses(starts)
    for number, rivals in roster.rivals.items():
        odds_of: dict[int, float] = {}
        for rival, odds in sorted(rivals, key=lambda rival: -rival[1]):
            odds_of.setdefault(homes[rival], odds)
        if len(odds_of) == 1:
            continue
        at, best = mentions_of_name[number], max(odds_of.values())
        scores = []
        for person, odds in odds_of.items():
            sure = sure_mentions_of[person]
            later = np.searchsorted(sure, at)
            before, after = sure[np.maximum(later - 1, 0)], sure[np.minimum(later, len(sure) - 1)]
            gaps = starts[at] - starts[np.array([before, after])]
            distance = np.where(gaps > 0, gaps, -_LATER_COUNTS_AS * gaps).min(axis=0)
            meets = (clauses[before] == clauses[at]) | (clauses[after] == clauses[at])
            scores.append(
                np.where(
                    hearers[at] == person, max(odds - best, -_MOST_HANDICAP) + _ANSWERS, odds - best
                )
                - np.log(np.clip(distance, _NEAREST_WORDS, _FARTHEST_WORDS))
                + _SPEAKS_OR_MEETS * (meets | (speakers[at] == person))
            )
        winners = np.argmax(scores, axis=0)
        # A few stray wins are more often wrong than right.
        if np.count_nonzero(winners) >= _LEAST_SHARE_OF_RIVALS * len(at):
            owners[at] = np.array(list(odds_of))[winners]
    return owners


class _Groups:
    """The indices at which each value stands in an array."""

    def __init__(self, values: Ints) -> None:
        self._order = np.argsort(values, kind="stable")
        self._sorted = values[self._order]

    def __getitem__(self, value: int) -> Ints:
        first, last = np.searchsorted(self._sorted, [value, value + 1])
        return self._order[first:last]
