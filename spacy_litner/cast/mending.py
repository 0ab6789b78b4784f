"""Mend the spans of a recogniser that follows other conventions than ours."""

from functools import cache

import numpy as np

from ..names.gaps import LINE
from ..names.mentions import Mentions
from ..names.spelling import CAPITAL
from ..wordlists import titles, word_lists

_MOST_TITLE_WORDS = 4  # "Rev", ".", "Mr", "."
_LOOSE_ENDS = frozenset(["'s", "'", '"', ",", ";", ":", "!", "?"])


def without_trimmings(mentions: Mentions) -> Mentions:
    """Leave out a leading "the", and a possessive or punctuation at the end."""
    words, starts, ends = mentions.words, mentions.starts, mentions.ends
    last = set(words.ids[ends - 1].tolist())
    if loose := [word for word in last if words.lower_types[word] in _LOOSE_ENDS]:
        ends = ends - (np.isin(words.ids[ends - 1], loose) & (ends - starts > 1))
    if articles := [word for word in set(words.ids[starts].tolist()) if words.types[word] == "the"]:
        while (leads := (words.ids[starts] == articles[0]) & (ends - starts > 1)).any():
            starts = starts + leads
    return Mentions(words, starts, ends)


def with_titles(mentions: Mentions) -> Mentions:
    """Take in the titles that stand before a mention, which alone tell Mr. from Mrs. Bennet."""
    words, starts = mentions.words, mentions.starts
    before = np.maximum(starts - 1, 0)
    near = {*words.ids[before].tolist(), *words.ids[before - 1].tolist()}
    if _title_spellings().isdisjoint([words.lower_types[word] for word in near]):
        return mentions
    is_title = words.among(*_title_spellings()) & (words.flags & CAPITAL != 0)
    is_title[1:] |= words.among(".")[1:] & is_title[:-1]
    floor = np.append(0, mentions.ends[:-1])
    for _ in range(_MOST_TITLE_WORDS):
        joined = (words.gaps[starts] < LINE) & ~words.opens_sentence[starts]
        starts = starts - (is_title[starts - 1] & joined & (starts > floor))
    return Mentions(words, starts, mentions.ends)


@cache
def _title_spellings() -> frozenset[str]:
    return titles() | {f"{word}." for word in titles() & word_lists("titles")["abbreviations"]}
