"""Find the character who says "I"."""

from collections import Counter
from collections.abc import Iterator

from .discourse import Cue, Discourse
from .links import Link
from .merging import Roster

_FEWEST_I = 3
_LEAST_I_PER_WORD = 0.005
# A narrator's name is in other people's mouths, and seldom in the narration.
_MOST_NARRATED = 0.35
_MOST_NARRATED_ALIAS = 0.15
_FEWEST_ANSWERS_TO_ALIAS = 4
_LEAST_SHARE_OF_ANSWERS = 0.5
_WORTH_OF_UNANSWERED_CALL = 0.2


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
    merit: dict[int, float] = {}
    flags = (discourse.is_spoken, discourse.is_vocative, discourse.hearers)
    for owner, is_spoken, is_called, hearer in zip(
        owners, *(f.tolist() for f in flags), strict=True
    ):
        narrated[owner] += not is_spoken
        if is_called and named[owner]:
            worth = 1 if hearer == discourse.narrator else _WORTH_OF_UNANSWERED_CALL * (hearer < 0)
            merit[owner] = merit.get(owner, 0) + worth
    fitting = [o for o in merit if merit[o] and narrated[o] <= _MOST_NARRATED * counts[o]]
    return max(fitting, key=merit.__getitem__, default=None)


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
