"""Order the members of a cast by how central they are."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

Ranking = Literal["frequency", "tfidf"]

# A third-person hero is named at about one reference in four, and is "he" or "she" at the rest.
_WORTH_OF_I = 0.25


@dataclass(slots=True)
class Member:
    """A character or a place of the whole work."""

    name: str
    weight: float = 1.0  # what one mention adds to the score: 1, or the name's idf
    gender: str | None = None
    is_narrator: bool = False
    id: str = ""


def ranked(members: list[Member], owners: list[int], n_first_person: int) -> dict[int, float]:
    """Return the scores of the members mentioned in one text, best first, then earliest first."""
    scores = {}
    for owner, count in Counter(owners).items():
        member = members[owner]
        scores[owner] = member.weight * (count + member.is_narrator * _WORTH_OF_I * n_first_person)
    return dict(sorted(scores.items(), key=lambda item: -item[1]))
