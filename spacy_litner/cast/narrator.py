"""Find the character who says "I"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress

import numpy as np

from .discourse import NOBODY, Cue, Discourse
from .links import Link
from .merging import Roster

_FEWEST_I = 3
_LEAST_I_PER_WORD = 0.005
# A narrator's name is in other people's mouths, and seldom in the narration.
_MOST_NARRATED = 0.35
# Against 1 for a call that "I" answers.
_UNANSWERED_CALL = 0.2
_INTRODUCED = 5.0
# The more often "I" is said, the less a stray call proves: the narrator may have no name at all.
_MERIT_PER_I = 0.01
_ENOUGH_MERIT = 2.5
_LEAST_SHARE_OF_ALL_ANSWERS = 0.16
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
    is_answered = discourse.hearers == discourse.narrator
    worth += is_answered
    least_answers = _LEAST_SHARE_OF_ALL_ANSWERS * np.count_nonzero(is_answered)
    least_merit = min(_ENOUGH_MERIT, _MERIT_PER_I * len(discourse.first_person))
    is_narrated = ~discourse.is_spoken
    for at in np.flatnonzero(is_narrated & discourse.follows(Cue.NAMING, 3)).tolist():
        start = discourse.starts[at]
        if _INTRODUCTION.search(discourse.words.text(max(start - 4, 0), start).lower()):
            worth[at], is_narrated[at], is_answered[at] = _INTRODUCED, False, True
    for owner, value, is_told in zip(owners, worth.tolist(), is_narrated.tolist(), strict=True):
        narrated[owner] += is_told
        if value and named[owner]:
            merit[owner] += value
    answers = Counter(compress(owners, is_answered.tolist()))
    fitting = [
        owner
        for owner, value in merit.items()
        if value >= least_merit
        and answers[owner] >= least_answers
        and narrated[owner] <= _MOST_NARRATED * counts[owner]
    ]
    return max(fitting, key=lambda owner: merit[owner] - narrated[owner], default=None)


def narrator_links(roster: Roster) -> Iterator[Link]:
    """Link the names that "I" answers to: Davy, Trotwood and Copperfield."""
    called = (person for person in roster.people() if person.is_named)
    answers = Counter({p.numbers[0]: roster.voices.answers_as_narrator(p.numbers) for p in called})
    aliases = (+answers).most_common()
    for first, count in aliases[1:]:
        pair = roster.owner[aliases[0][0]], roster.owner[first]
        # A lone word may be a pet name, whatever it was read as.
        is_lone = any(person.has_one_name for person in pair)
        is_bare = any(not person.given and not person.titles for person in pair)
        yield Link(count, aliases[0][0], first, renames=is_lone, marries=is_bare)
