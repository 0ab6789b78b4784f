"""Put the steps together: from mentions to the members of a cast."""

from collections import Counter
from typing import Literal, NamedTuple

import numpy as np

from ..names.grouping import Names
from ..names.mentions import name_key
from ..names.words import Ints
from .corrections import Corrections, Row, regroup
from .discourse import Discourse
from .doubles import halves_links, namesake_links
from .evidence import Evidence
from .gender import count_votes, gender_of
from .links import (
    apply_links,
    dialogue_links,
    elision_links,
    nickname_links,
    stated_links,
    wedding_links,
)
from .merging import BARE_TITLE, GIVEN_NAME, Roster
from .naming import Namer
from .narrator import find_narrator, is_first_person, narrator_links
from .parts import split_name
from .people import People
from .person import Person
from .places import place_owners
from .ranking import Member, Ranking
from .resolving import by_context, by_frequency
from .roles import read_names

Resolving = Literal["context", "frequency"]


class Settings(NamedTuple):
    """The component's settings, as far as they shape the cast."""

    people: People
    corrections: Corrections
    rank: Ranking
    resolve: Resolving


class Cast(NamedTuple):
    """The characters or the places of a work, in order of first mention."""

    members: list[Member]
    owners: list[int]  # for each mention, its index in `members`
    first_person: Ints = np.zeros(0, dtype=np.intp)  # where the narrator says "I"


class _Share(NamedTuple):
    """What one member holds."""

    uses: dict[int, int]  # how many mentions of each name that is the member's alone
    row: Row | None


def find_characters(names: Names, claims: Ints | None, settings: Settings) -> Cast:
    """Return the characters. Mentions with one number in `claims`, other than -1, are one's."""
    people, counts = settings.people, names.counts.tolist()
    discourse = Discourse(names)
    evidence = Evidence(discourse)
    votes = count_votes(discourse)
    readings = read_names(names, votes, people)

    def alone(number: int) -> Person:
        return Person(number, readings[number], counts[number], votes[number], people)

    has_narrator = is_first_person(discourse)
    roster = Roster(readings, list(map(alone, range(len(names)))), evidence)
    if len(names) > 1:
        _merge(roster, has_narrator)
    resolve = by_context if settings.resolve == "context" else by_frequency
    owners, shares = _corrected(resolve(roster), names, claims, settings, "PERSON")

    members, named = [], []
    namer = Namer(names, readings, people)
    for share in shares:
        person = roster.owner[next(iter(share.uses))]
        if share.uses.keys() != set(person.numbers):
            person, *others = map(alone, share.uses)
            for other in others:
                person.absorb(other)
        name = share.row.name if share.row else namer.name_of(share.uses)
        gender = (share.row and share.row.gender) or gender_of(person.female)
        named.append(person.is_named)
        weight = _weight(share, names, settings)
        if not person.is_named and not split_name(name_key(name)).words:
            # "Sir" and "Madam" are said to anyone, so only the other mentions show a character.
            weight *= roster.voices.share_not_called(list(share.uses))
        members.append(Member(name, weight, gender))
    narrator = find_narrator(discourse, owners, named) if has_narrator else None
    if narrator is None:
        return Cast(members, owners)
    members[narrator].is_narrator = True
    return Cast(members, owners, discourse.first_person)


def find_places(names: Names, claims: Ints | None, settings: Settings) -> Cast:
    """Return the places, each under its commonest name."""
    automatic = np.array(place_owners(names))[names.index] if len(names) > 1 else names.index
    owners, shares = _corrected(automatic, names, claims, settings, "LOCATION")
    members = [
        Member(
            share.row.name if share.row else names.texts[next(iter(share.uses))],
            _weight(share, names, settings),
        )
        for share in shares
    ]
    return Cast(members, owners)


def _merge(roster: Roster, has_narrator: bool) -> None:
    # Given names come first, so that a surname is weighed against all that its bearers are called.
    roster.place_names(GIVEN_NAME)
    apply_links(roster, nickname_links(roster))
    roster.place_names(BARE_TITLE)
    kinds = nickname_links, elision_links, stated_links, dialogue_links, wedding_links
    apply_links(roster, (link for links_of in kinds for link in links_of(roster)))
    if has_narrator:
        apply_links(roster, narrator_links(roster))
    apply_links(roster, namesake_links(roster))
    apply_links(roster, halves_links(roster))


def _corrected(
    automatic: Ints, names: Names, claims: Ints | None, settings: Settings, label: str
) -> tuple[list[int], list[_Share]]:
    """Apply an entity ruler's claims, then the user's, and number the owners from 0."""
    corrections = settings.corrections
    if claims is not None:
        automatic = regroup(automatic, claims, names)
    rows = corrections.rows_of(names, label) if corrections else None
    if rows is not None:
        automatic = regroup(automatic, rows, names)
    numbers: dict[int, int] = {}
    owners = [numbers.setdefault(owner, len(numbers)) for owner in automatic.tolist()]
    row_of = {}
    if rows is not None:
        claimed = zip(owners, rows.tolist(), strict=True)
        row_of = {owner: corrections.rows[row] for owner, row in claimed if row >= 0}

    uses = Counter(zip(owners, names.index.tolist(), strict=True))
    n_owners = Counter(name for _, name in uses)
    own: list[dict[int, int]] = [{} for _ in numbers]
    shared: list[dict[int, int]] = [{} for _ in numbers]
    for (owner, name), count in uses.most_common():
        (own if n_owners[name] == 1 else shared)[owner][name] = count
    return owners, [_Share(own[n] or shared[n], row_of.get(n)) for n in range(len(numbers))]


def _weight(share: _Share, names: Names, settings: Settings) -> float:
    if settings.rank == "frequency":
        return 1.0
    key = names.keys[next(iter(share.uses))]
    return settings.people.idf(split_name(key).head)
