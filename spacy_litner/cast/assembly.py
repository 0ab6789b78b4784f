"""Put the steps together: from mentions to the members of a cast."""

from typing import Literal, NamedTuple

import numpy as np

from ..names.grouping import Names
from ..names.words import Ints
from .corrections import Corrections
from .people import People
from .ranking import Member, Ranking

Resolving = Literal["context", "frequency"]


class Settings(NamedTuple):
    people: People
    corrections: Corrections
    rank: Ranking
    resolve: Resolving


class Cast(NamedTuple):
    members: list[Member]
    owners: list[int]
    first_person: Ints = np.zeros(0, dtype=np.intp)


def find_characters(names: Names, claims: Ints | None, settings: Settings) -> Cast:
    return Cast([Member(text) for text in names.texts], names.index.tolist())


find_places = find_characters
