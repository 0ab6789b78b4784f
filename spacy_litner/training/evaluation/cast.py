"""Measure a cast against the characters that PDNC links to the names in dialogue."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ...pipeline.extensions import Character
from .gold import Novel

_CENTRAL, _LISTED, _CHECKED = 7, 10, 15
_FEWEST_MENTIONS_FOR_GENDER = 3


def cast_figures(novel: Novel, cast: Sequence[Character]) -> dict[str, float]:
    """Return the measures of merging, and those of ranking by Givon and Milosavljevic (2007)."""
    place_at = np.full(len(novel.text), -1)
    for place, character in enumerate(cast):
        for mention in character.mentions:
            place_at[mention.start_char : mention.end_char] = place
    shared: Counter[tuple[str, int]] = Counter()
    for start, end, who in novel.names:
        tagged = place_at[start:end][place_at[start:end] >= 0]
        if len(tagged):
            shared[who, int(tagged[-1])] += 1
    true_sizes = Counter(name.label for name in novel.names)
    place_of = _one_to_one(shared)

    central = novel.speakers[:_CENTRAL]
    in_order = [place_of.get(who) == place for place, who in enumerate(central)]
    checked = min(_CHECKED, len(true_sizes))
    right_gender = [
        who in place_of and cast[place_of[who]].gender == gender
        for who, gender in novel.genders.items()
        if true_sizes[who] >= _FEWEST_MENTIONS_FOR_GENDER
    ]
    return {
        "B3": _b_cubed(shared, true_sizes),
        "clean top": sum(place < checked for place in place_of.values()) / checked,
        "gender": _mean(right_gender),
        "coverage": _mean([place_of.get(who, _LISTED) < _LISTED for who in central]),
        **{f"order of {n}": _mean(in_order[:n]) for n in (1, 2, 3, _CENTRAL)},
    }


def _one_to_one(shared: Counter[tuple[str, int]]) -> dict[str, int]:
    """Pair true characters with ours, those with most mentions in common first."""
    place_of: dict[str, int] = {}
    for who, place in sorted(shared, key=lambda pair: -shared[pair]):
        if place not in place_of.values():
            place_of.setdefault(who, place)
    return place_of


def _b_cubed(shared: Counter[tuple[str, int]], true_sizes: Counter[str]) -> float:
    """A name that we did not tag costs recall."""
    if not shared:
        return 0.0
    our_sizes = Counter(place for _, place in shared.elements())
    precision = sum(n * n / our_sizes[place] for (_, place), n in shared.items()) / shared.total()
    recall = sum(n * n / true_sizes[who] for (who, _), n in shared.items()) / true_sizes.total()
    return 2 * precision * recall / (precision + recall)


def _mean(values: Sequence[bool]) -> float:
    return sum(values) / max(1, len(values))
