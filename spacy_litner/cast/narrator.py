"""Find the character who says "I"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from .discourse import NOBODY, Cue, Discourse
from .links import Link
from .merging import Roster

_FEWEST_I = 3
_LEAST_I_PER_WORD = 0.005
# A narrator's name is in other people's mouths, and seldom in the narration.
_MOST_NARRATED = 0.35
_MOST_NARRATED_ALIAS = 0.15
_FEWEST_ANSWERS_TO_ALIAS = 4
_LEAST_SHARE_OF_ANSWERS = 0.5
# Against 1 for a call that "I" answers.
_UNANSWERED_CALL = 0.2
_INTRODUCED = 5.0
_INTRODUCTION = re.compile(
    r"\b(?:my name (?:is|was)|calls? me|called me|i (?:am|was) (?:called|named))$"
)


def is_first_person(discourse: Discourse) -> bool:
    """Return whether the narration says "I" more often than an author's asides would."""
    if not discourse.has(Cue.FIRST_PERSON) or len(discourse.first_person) < _FEWEST_I:
        return False
    return len(discourse.first_person) >= _LEAST_I_PER_WORD * discourse.n_narrated_words


def find_narrator(discourse: Discourse, owners: list[int], named: list[bool]) -> int | None:
    """Return the owner who is spoken to, answered for by "I", and hardly narrated.

    An owner who is not `named` is a mere form of address, such as "Madame".
    """
    counts = Counter(owners)
    narrated: Counter[int] = Counter()
    merit: defaultdict[int, float] = defaultdict(float)
    worth = np.where(discourse.hearers == NOBODY, _UNANSWERED_CALL, 0) * discourse.is_vocative
    worth += discourse.hearers == discourse.narrator
    is_narrated = ~discourse.is_spoken
    for at in np.flatnonzero(is_narrated & discourse.follows(Cue.NAMING, 3)).tolist():
        start = discourse.starts[at]
        if _INTRODUCTION.search(discourse.words.text(max(start - 4, 0), start).lower()):
            worth[at], is_narrated[at] = _INTRODUCED, False
    for owner, value, is_told in zip(owners, worth.tolist(), is_narrated.tolist(), strict=True):
        narrated[owner] += is_told
        if value and named[owner]:
            merit[owner] += value
    fitting = [owner for owner in merit if narrated[owner] <= _MOST_NARRATED * counts[owner]]
    return max(fitting, key=lambda owner: merit[owner] - narrated[owner], default=None)


def narrator_links(roster: Roster) -> Iterator[Link]:
    """Link the names that "I" answers to: Davy, Trotwood and Copperfield."""
    evidence = roster.evidence
    calls: Counter[int] = Counter()
    answers: Counter[int] = Counter()
    for (called, speaker), count in evidence.answers.items():
        first = roster.owner[called].numbers[0]
        calls[first] += count
        answers[first] += count * (speaker == evidence.discourse.narrator)
    aliases = [
        (first, count)
        for first, count in answers.most_common()
        if count >= max(_FEWEST_ANSWERS_TO_ALIAS, _LEAST_SHARE_OF_ANSWERS * calls[first])
        and roster.owner[first].is_named
        and evidence.narrated(roster.owner[first].numbers)
        <= _MOST_NARRATED_ALIAS * roster.owner[first].count
    ]
    for first, count in aliases[1:]:
        yield Link(count, aliases[0][0], first, renames=not roster.owner[first].surnames)
