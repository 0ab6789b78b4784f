"""What the text's use of two names says about their being one person's.

The names of one person turn up in the same scenes but seldom in one sentence, and one of them is
answered under the other. Two people meet in sentences, and speak to and of each other.
"""

from collections import Counter
from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from ..names.words import Ints
from .cooccurrence import count_pairs
from .discourse import NOBODY, Cue, Discourse
from .voices import Voices

_SCENE_WORDS = 200
_SCENE_MENTIONS = 4
_CLAUSE_WORDS = 25
# A person's later names are their rarest, and a limit keeps the comparison of two people cheap.
_MOST_NAMES_COMPARED = 12

# Log odds for the square root of each count, from a logistic regression on the training corpus:
# its examples were given names paired with titled surnames, wherever titles or genders decide.
_NEAR = 0.43
_CLASHES = -1.8
_ANSWERS = 1.45
_BOTH_NARRATED = -0.25
_NEVER_NEAR = -1.5
# Slips of the pen and of our reading make a few clashes. More than that outweigh any name.
_CLASHES_OF_ONE_PERSON = 0.06
_EXCESS_CLASH = -0.8
# Long speeches and sentences make many false clashes, so none parts "Quill" from "Mr. Quill".
_LEAST_ODDS = -6.8

Pairs = dict[tuple[int, int], int]


class Contact(NamedTuple):
    """How often two people's names are..."""

    near: int  # in one scene
    clashes: int  # used as two people's
    answers: int  # one spoken to, and the other speaking
    both_narrated: int  # used by the narration, which mostly keeps to one name: the smaller count

    @property
    def odds(self) -> float:
        """The log odds that this adds to their being one."""
        odds = _NEAR * sqrt(self.near) + _CLASHES * sqrt(self.clashes)
        odds += _ANSWERS * sqrt(self.answers) + _BOTH_NARRATED * sqrt(self.both_narrated)
        odds += _EXCESS_CLASH * max(0, self.clashes - 1 - _CLASHES_OF_ONE_PERSON * self.near)
        return max(odds, _LEAST_ODDS) if self.near or self.answers else odds + _NEVER_NEAR


class Evidence:
    """Counts over pairs of names, made when they are first needed."""

    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse
        self.voices = Voices(discourse)

    def between(self, first: list[int], second: list[int]) -> Contact:
        """Return the contact between two people, each given as the numbers of their names."""
        near, clashes, answers = self._tables
        pairs = [
            (a, b) if a < b else (b, a)
            for a in first[:_MOST_NAMES_COMPARED]
            for b in second[:_MOST_NAMES_COMPARED]
        ]
        return Contact(
            sum(filter(None, map(near.get, pairs))),
            sum(filter(None, map(clashes.get, pairs))),
            sum(filter(None, map(answers.get, pairs))),
            min(
                self.voices.narrated(first[:_MOST_NAMES_COMPARED]),
                self.voices.narrated(second[:_MOST_NAMES_COMPARED]),
            ),
        )

    @cached_property
    def _tables(self) -> tuple[Pairs, Pairs, Pairs]:
        index, starts = self.discourse.names.index, self.discourse.starts
        first = np.repeat(np.arange(len(starts)), _SCENE_MENTIONS)
        second = first + np.tile(np.arange(1, _SCENE_MENTIONS + 1), len(starts))
        first, second = first[second < len(starts)], second[second < len(starts)]
        close = starts[second] - starts[first] <= _SCENE_WORDS
        first, second = first[close], second[close]
        answers: Counter[tuple[int, int]] = Counter()
        for (called, speaker), count in self.voices.answers.items():
            answers[min(called, speaker), max(called, speaker)] += count
        clashing = np.hstack([self._meetings(first, second), *self._conversations()])
        return count_pairs(index[first], index[second]), count_pairs(*clashing), answers

    def _meetings(self, first: Ints, second: Ints) -> Ints:
        """Return the pairs of names that share a sentence: (2, pairs)."""
        discourse = self.discourse
        starts, ends, cues = discourse.starts, discourse.ends, discourse.cues
        clauses = discourse.clauses
        meet = (clauses[first] == clauses[second]) & (starts[second] - ends[first] <= _CLAUSE_WORDS)
        # "Tom! Tom Sawyer!" and "Her name was Margaret, but they called her Meg" are no meetings.
        meet &= ~(discourse.is_vocative[first] & discourse.is_vocative[second])
        naming = discourse.words.sentences[np.flatnonzero(cues & Cue.NAMING)]
        meet &= ~np.isin(clauses // 2, naming)[first]
        joined = (starts[second] == ends[first] + 1) & (cues[ends[first]] & Cue.AND != 0)
        # "Tom and Mr. Sawyer" leaves no doubt.
        pairs = np.repeat(np.array([first, second]), meet + 2 * joined, axis=1)
        return discourse.names.index[pairs]

    def _conversations(self) -> list[Ints]:
        """Return speakers paired with the names that they say, and with the next speaker."""
        discourse = self.discourse
        if not discourse.is_spoken.any():
            return []
        speakers = discourse.speakers
        said = np.array([speakers[discourse.turns], discourse.names.index])
        pairs = np.hstack([said[:, discourse.is_spoken], np.array([speakers[:-1], speakers[1:]])])
        return [pairs[:, (pairs != NOBODY).all(axis=0)]]
