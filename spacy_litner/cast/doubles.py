"""A last look for one person in two rows, once each row's whole use can be weighed.

Name by name, "Professor Quill" is too rare to outweigh the other title of "Dr. Quill". With "the
Professor" he shares a hundred scenes with the doctor, and the two never meet.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from .constraints import differ_in_person
from .links import Link
from .merging import Roster
from .person import Person

# Log odds, before the two people's contact is counted.
_RETITLED = 0.8  # Captain Quill and Colonel Quill
_REMARRIED = 1.2  # Harriet Quill and Mrs. Harriet Marsh
_RENAMED = -3.0  # Owen Marsh and Owen Gray
_WITH_EPITHET = -0.8  # Owen Marsh and Lucky Owen
_TWO_HALVES = 1.0  # Owen and Mr. Marsh

_FEWEST_MENTIONS = 8
_MOST_COMPARED = 6  # of those who bear one word, which keeps this linear
_FEWEST_SCENES = 4
_MOST_CLASHES_A_SCENE = 0.02
_FEWEST_SCENES_OF_HALVES = 25
_USUAL_TITLE = 0.5  # the share of a person's mentions


def namesake_links(roster: Roster) -> Iterator[Link]:
    """Link people who share a word, where a new title, surname or epithet explains the rest."""
    bearers: defaultdict[str, list[Person]] = defaultdict(list)
    for person in _well_known(roster):
        for word in dict.fromkeys((*person.surnames, *person.first_names)):
            bearers[word].append(person)
    for word, people in bearers.items():
        for first, second in combinations(_commonest(people), 2):
            if differ_in_person(first, second):
                continue
            numbers = first.numbers[0], second.numbers[0]
            as_surname = (word in first.surnames) + (word in second.surnames)
            if as_surname == 1:
                yield Link(_WITH_EPITHET, *numbers, renames=True, marries=True)
            elif as_surname == 2:
                # Two women's titles are mostly a mother's and a daughter's.
                if max(first.female, second.female) < 0 and _never_meet(roster, first, second):
                    yield Link(_RETITLED, *numbers)
            else:
                is_wife = first.has_title("married") or second.has_title("married")
                odds = _REMARRIED if is_wife and _never_meet(roster, first, second) else _RENAMED
                yield Link(odds, *numbers, marries=True)


def halves_links(roster: Roster) -> Iterator[Link]:
    """Link a given name and a titled surname that fill the same scenes without ever meeting."""
    people = _well_known(roster)
    given = (p for p in people if not p.surnames and any(map(p.people.is_common, p.first_names)))
    titled = (
        p for p in people if p.surnames and not p.given and p.is_usually("plain", _USUAL_TITLE)
    )
    for first, second in product(_commonest(given), _commonest(titled)):
        if first.female * second.female > 1:
            contact = roster.evidence.between(first.numbers, second.numbers)
            if contact.near >= _FEWEST_SCENES_OF_HALVES * (1 + contact.clashes):
                yield Link(_TWO_HALVES, first.numbers[0], second.numbers[0])


def _well_known(roster: Roster) -> list[Person]:
    return [person for person in roster.people() if person.count >= _FEWEST_MENTIONS]


def _commonest(people: Iterable[Person]) -> list[Person]:
    return heapq.nlargest(_MOST_COMPARED, people, key=lambda person: person.count)


def _never_meet(roster: Roster, first: Person, second: Person) -> bool:
    """Return whether two people share scenes, with no more clashes than slips would make."""
    contact = roster.evidence.between(first.numbers, second.numbers)
    is_clear = contact.clashes <= 1 + _MOST_CLASHES_A_SCENE * contact.near
    return is_clear and contact.near >= _FEWEST_SCENES
