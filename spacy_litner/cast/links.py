"""Links between people whose names share no word: nicknames, dialogue and outright statements."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..wordlists import word_lists
from .affinity import title_affinity
from .constraints import differ_in_family, differ_in_given_names, differ_in_person
from .merging import Roster
from .nicknames import formal_names, resemble
from .person import Person

_NICKNAME = 1.0
_NICKNAME_AND_SURNAME = 4.0
_FEWEST_ANSWERS = 3
_FEWEST_ANSWERS_TO_PET_NAME = 5
_LEAST_SHARE_OF_ANSWERS = 0.5
_MOST_NARRATED_PET_NAME = 0.2


class Link(NamedTuple):
    """A proposal to join the bearers of two names, and which constraints it lifts."""

    odds: float
    first: int
    second: int
    renames: bool = False  # the given names may differ
    marries: bool = False  # the surnames and stations may differ


def apply_links(roster: Roster, links: Iterable[Link]) -> None:
    """Join people, strongest link first, checking each against the joins before it."""
    for link in sorted(links, key=lambda link: -link.odds):
        first, second = roster.owner[link.first], roster.owner[link.second]
        if (
            first is second
            or differ_in_person(first, second)
            or (not link.marries and differ_in_family(first, second))
            or (not link.renames and differ_in_given_names(first, second))
        ):
            continue
        if link.odds > 0 and roster.evidence.between(first.numbers, second.numbers).odds > -_NICKNAME_AND_SURNAME:
            roster.join(*sorted((first, second), key=lambda person: -person.count))


def nickname_links(roster: Roster) -> Iterator[Link]:
    """Link Lizzy to Elizabeth."""
    for person in roster.people():
        formal = [name for given in person.first_names for name in formal_names(given)]
        keys = [(name, surname) for name in formal for surname in (*person.surnames, "")]
        for other in roster.bearers(keys):
            if other is not person:
                shares_surname = not person.surnames.keys().isdisjoint(other.surnames)
                odds = _NICKNAME_AND_SURNAME if shares_surname else _NICKNAME
                odds += title_affinity(person, other)
                odds += roster.evidence.between(person.numbers, other.numbers).odds
                yield Link(odds, person.numbers[0], other.numbers[0])


def dialogue_links(roster: Roster) -> Iterator[Link]:
    """Link a name to the speaker who keeps answering to it: Miss Woodhouse to Emma."""
    evidence, owner = roster.evidence, roster.owner
    answers: Counter[tuple[Person, Person]] = Counter()
    calls: Counter[Person] = Counter()
    for (called, speaker), count in evidence.answers.items():
        calls[owner[called]] += count
        if speaker < len(owner):
            answers[owner[called], owner[speaker]] += count
    for (person, other), count in answers.items():
        if person is other or count < _LEAST_SHARE_OF_ANSWERS * calls[person]:
            continue
        alike = _look_alike(person, other)
        if count < (1 if alike else _FEWEST_ANSWERS):
            continue
        is_pet_name = (
            count >= _FEWEST_ANSWERS_TO_PET_NAME
            and not person.surnames
            and sum(evidence.n_narrated[n] for n in person.numbers)
            <= _MOST_NARRATED_PET_NAME * person.count
        )
        odds = evidence.between(person.numbers, other.numbers).odds
        marries = _may_be_wife(person, other) or _may_be_wife(other, person)
        yield Link(odds, person.numbers[0], other.numbers[0], alike or is_pet_name, marries)


def _look_alike(first: Person, second: Person) -> bool:
    others = [*second.first_names, *second.surnames]
    return any(resemble(own, other) and own != other for own in first.first_names for other in others)


def _may_be_wife(wife: Person, maiden: Person) -> bool:
    married = word_lists("titles")["married"]
    return not married.isdisjoint(wife.titles) and bool(maiden.given) and maiden.female > 0
