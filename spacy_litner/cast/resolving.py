"""Settle, mention by mention, the names that several people bear."""

import math
from collections import Counter

import numpy as np

from ..names.words import Floats, Ints
from ..wordlists import word_lists
from .discourse import NOBODY
from .merging import Roster
from .person import Person

# Log odds.
_LEAST_ODDS = -3.0  # of a rival, against the name's likeliest bearer
_ANSWERS = 5.0
_SPEAKS_OR_MEETS = -3.0
_JUNIOR_IN_NARRATION = -4.0
_NEAREST_WORDS = 5
_FARTHEST_WORDS = 300
_WELL_KNOWN = 20  # mentions; a bearer with fewer is that much less likely
_LEAST_SHARE_OF_RIVALS = 0.05
_LATER_COUNTS_AS = 2  # times as far as an earlier mention


def by_frequency(roster: Roster) -> Ints:
    """Return each mention's owner, giving a shared name to its most mentioned bearer.

    An owner is the number of the person's first name.
    """
    names, shared = roster.evidence.discourse.names, dict(roster.shared_names())
    counts = names.counts.tolist()
    owners = [person.numbers[0] for person in roster.owner]
    totals: Counter[Person] = Counter()
    for number, person in enumerate(roster.owner):
        totals[person] += counts[number] * (number not in shared)
    for number, bearers in shared.items():
        likely = (person for person, odds in bearers.items() if odds > -math.inf)
        owners[number] = max(likely, key=totals.__getitem__).numbers[0]
    return np.array(owners)[names.index]


def by_context(roster: Roster) -> Ints:
    """Return each mention's owner, giving a shared name to whoever is at hand."""
    discourse, shared = roster.evidence.discourse, dict(roster.shared_names())
    index, starts = discourse.names.index, discourse.starts
    homes = [person.numbers[0] for person in roster.owner]
    home_of = np.array([*homes, NOBODY, NOBODY])  # the narrator's "I", and NOBODY
    owners = home_of[index]
    if not shared:
        return owners
    is_shared = np.zeros(len(homes), dtype=np.bool_)
    is_shared[list(shared)] = True
    mentions_of_name = _Groups(index)
    sure_mentions_of = _Groups(np.where(is_shared[index], NOBODY, owners))
    home_of[:-2][is_shared] = NOBODY
    hearers = home_of[discourse.hearers]
    speakers = np.where(discourse.is_spoken, home_of[discourse.speakers[discourse.turns]], NOBODY)
    clauses = discourse.clauses
    for number, bearers in shared.items():
        odds_of = {person.numbers[0]: odds for person, odds in bearers.items()}
        at = mentions_of_name[number]
        scores: list[Floats] = []
        titles = word_lists("titles")["plain"].intersection(roster.names[number].titles)
        for person, odds in odds_of.items():
            # Others may say "Miss Quill" to a Miss Lucy, but the narrator keeps it for her elder.
            is_junior = not titles.isdisjoint(roster.owner[person].titles_of_given)
            sure = sure_mentions_of[person]
            later = np.searchsorted(sure, at)
            before, after = sure[np.maximum(later - 1, 0)], sure[np.minimum(later, len(sure) - 1)]
            gaps = starts[at] - starts[np.array([before, after])]
            distance = np.where(gaps > 0, gaps, -_LATER_COUNTS_AS * gaps).min(axis=0)
            meets = (clauses[before] == clauses[at]) | (clauses[after] == clauses[at])
            prior = max(odds, _LEAST_ODDS) if odds > -math.inf else odds
            # The likeliest bearer comes first, and keeps the mentions that are far from everyone.
            scores.append(
                np.where(hearers[at] == person, max(odds, _LEAST_ODDS) + _ANSWERS, prior)
                - np.log(np.clip(distance, _NEAREST_WORDS, None if scores else _FARTHEST_WORDS))
                + math.log(min(len(sure), _WELL_KNOWN))
                + _SPEAKS_OR_MEETS * (meets | (speakers[at] == person))
                + _JUNIOR_IN_NARRATION * (is_junior & ~discourse.is_spoken[at])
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
