"""How the text refers to a person: by titles, pronouns and given names."""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from ..names.spelling import LOWER
from .discourse import Cue, Discourse
from .people import People

# All odds are log odds that the person is female.
STATED: Final = 10.0  # by a title
_MOST_FROM_PRONOUNS = 6.0
_MOST_FROM_GIVEN_NAME = 3.0
_DOUBTING_VOTES = 3
_ENOUGH = 1.0
_FARTHEST_PRONOUN = 30
_VOTES_OF_NOUN = 2
_VOTES_OF_TITLE = 4


class Votes(NamedTuple):
    """The pronouns and nouns that seem to stand for a name."""

    female: float = 0.0
    male: float = 0.0


def count_votes(discourse: Discourse) -> list[Votes]:
    """Return the votes for each name."""
    names, cues = discourse.names, discourse.cues
    starts, ends = names.mentions.starts, names.mentions.ends
    female, male = np.zeros(len(starts)), np.zeros(len(starts))
    if discourse.has(Cue.FEMALE_NOUN | Cue.MALE_NOUN):
        before = cues[starts - 1]
        female += _VOTES_OF_NOUN * (before & Cue.FEMALE_NOUN != 0)
        male += _VOTES_OF_NOUN * (before & Cue.MALE_NOUN != 0)
    if discourse.has(Cue.SHE | Cue.HE):
        words = names.mentions.words
        pronouns = np.flatnonzero(cues & (Cue.SHE | Cue.HE | Cue.HIM))
        following = np.searchsorted(pronouns, ends)
        pronouns = np.concatenate([[-1], pronouns, [len(words) - 1]])
        neighbours = np.concatenate([[-1], starts, [len(words)]])
        pronoun, earlier = pronouns[following + 1], np.maximum(pronouns[following], neighbours[:-2])
        # The name must be the last one before the pronoun, and the first person in its clause.
        fits = (ends <= pronoun) & (pronoun < np.minimum(neighbours[2:], ends + _FARTHEST_PRONOUN))
        spoken, pronoun_spoken, earlier_spoken = (
            discourse.is_spoken,
            *discourse.in_quotes(np.array([pronoun, earlier])),
        )
        fits &= (words.paragraphs[pronoun] == words.paragraphs[starts]) & (pronoun_spoken == spoken)
        same_sentence = (earlier >= 0) & (words.sentences[earlier] == words.sentences[starts])
        fits &= ~(same_sentence & (earlier_spoken == spoken))
        fits &= ~discourse.is_vocative & (cues[starts - 1] & Cue.PREPOSITION == 0)
        after = np.minimum(pronoun + 1, len(words) - 1)
        before_noun = (words.flags[after] & LOWER != 0) & (cues[after] & Cue.FUNCTION == 0)
        kind = cues[pronoun]
        female += fits & (kind & Cue.SHE != 0) & (before_noun | (kind & Cue.HER == 0))
        male += fits & (kind & Cue.HE != 0)
    totals = (np.bincount(names.index, votes).tolist() for votes in (female, male))
    return list(map(Votes, *totals))


def pronoun_odds(votes: Votes) -> float:
    """Return the odds that the votes alone give."""
    female, male = votes
    return _MOST_FROM_PRONOUNS * (female - male) / (female + male + _DOUBTING_VOTES)


def female_odds(stated: int, votes: Votes, given: Iterable[str], people: People) -> float:
    """Combine the balance of gendered titles, the votes and the given names."""
    # A title decides, unless it is a lone joke against a crowd of pronouns.
    against = (votes.male - votes.female) * (1 if stated > 0 else -1)
    if stated and against <= _VOTES_OF_TITLE * (abs(stated) + 1):
        return STATED if stated > 0 else -STATED
    known = [odds for name in given if (odds := people.female(name))]
    prior = sum(known) / len(known) if known else 0.0
    return pronoun_odds(votes) + max(-_MOST_FROM_GIVEN_NAME, min(_MOST_FROM_GIVEN_NAME, prior))


def gender_of(odds: float) -> str | None:
    """Return "female", "male", or None where the evidence is too thin."""
    return "female" if odds >= _ENOUGH else "male" if odds <= -_ENOUGH else None
