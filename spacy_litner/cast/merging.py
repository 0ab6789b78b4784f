"""Gather a book's names into people, from the fullest names to the barest."""

import heapq
import math
from collections.abc import Iterable, Iterator
from itertools import islice

from ..wordlists import word_lists
from .affinity import affinity
from .constraints import are_incompatible, differ_in_person
from .evidence import Evidence
from .person import Person
from .roles import PersonName

# Of the bearers of a word only the commonest are tried, which keeps merging linear.
_MOST_CANDIDATES = 8
_MOST_SCANNED = 64
_WEIGHT_OF_FREQUENCY = 1.0
_REVERSED_NAME = 3.0
# Mentions in the narration, for a plain title to be someone's name.
_FEWEST_NARRATED = 10
_LEAST_SHARE_NARRATED = 0.25
_OFTEN_NARRATED = 30  # too often to be the narrator

FULL_NAME, GIVEN_NAME, WIFE, TITLED_SURNAME, SURNAME, BARE_TITLE = range(6)

# A given name or an initial, and a surname, either of them empty. Or "title:" or "husband:", and
# a word.
Key = tuple[str, str]


class Roster:
    """The people found so far. At first each name is a person of its own."""

    def __init__(self, names: list[PersonName], people: list[Person], evidence: Evidence) -> None:
        self.names = names
        self.evidence = evidence
        self.voices = evidence.voices
        self.owner = people  # for each name
        # For a name with several possible bearers, likeliest first: a name that is each one's
        # alone, and the log odds against the likeliest.
        self._rivals: dict[int, list[tuple[int, float]]] = {}
        self._bearers: dict[Key, list[int]] = {}
        self._waiting = sorted(
            range(len(names)), key=lambda n: _precedence(names[n], people[n].count), reverse=True
        )

    def people(self) -> list[Person]:
        """Return each person once, in order of first mention."""
        return list(dict.fromkeys(self.owner))

    def place_names(self, last_tier: int) -> None:
        """Give each name, up to those of a tier, to its likeliest bearer if it has one."""
        while self._waiting and _tier(self.names[self._waiting[-1]]) <= last_tier:
            self._place(self._waiting.pop())

    def join(self, keeper: Person, other: Person) -> None:
        """Make two people one."""
        keeper.absorb(other)
        for number in other.numbers:
            self.owner[number] = keeper

    def shared_names(self) -> Iterator[tuple[int, dict[Person, float]]]:
        """Yield each name that has several bearers, with their odds, the likeliest first."""
        for number, rivals in self._rivals.items():
            bearers: dict[Person, float] = {}
            for rival, odds in rivals:
                # Later links may have shown a rival to be the same person, or of the other sex.
                if not differ_in_person(self.owner[number], self.owner[rival]):
                    bearers.setdefault(self.owner[rival], odds)
            if len(bearers) > 1:
                yield number, bearers

    def contact(self, first: Person, second: Person) -> float:
        """Return what the text's use of two people's names adds to the odds that they are one."""
        return self.evidence.between(first.numbers, second.numbers).odds

    def bearers(self, keys: Iterable[Key]) -> list[Person]:
        """Return the commonest people with a placed name under any of the keys."""
        found = {
            self.owner[number]: None
            for key in keys
            for number in islice(self._bearers.get(key, ()), _MOST_SCANNED)
        }
        if len(found) <= _MOST_CANDIDATES:
            return list(found)
        return heapq.nlargest(_MOST_CANDIDATES, found, key=lambda person: person.count)

    def placed_words(self) -> list[str]:
        """Return the given names and surnames under which `bearers` finds someone."""
        return [given or surname for given, surname in self._bearers if not (given and surname)]

    def _is_much_narrated(self, person: Person) -> bool:
        is_often = self.voices.narrated(person.numbers) >= _OFTEN_NARRATED
        return is_often and not self.voices.is_seldom_narrated(person.numbers)

    def _place(self, number: int) -> None:
        name, own = self.names[number], self.owner[number]
        least = max(_FEWEST_NARRATED, _LEAST_SHARE_NARRATED * own.count)
        is_narrated = not name.is_named and self.voices.narrated([number]) >= least
        odds = {
            other: affinity(name, own, other) + self.contact(own, other)
            for other in self.bearers(_sought(name, is_narrated))
            if not are_incompatible(own, other)
        }
        if len(odds) > 1 and self.voices.answers_as_narrator([number]):
            # The "Miss Quill" that "I" answers to is not the niece who is named on every page.
            fitting = (p for p in odds if odds[p] > 0 and not self._is_much_narrated(p))
            odds = {person: odds[person] for person in fitting} or odds
        if not odds and name.given and name.surname:
            # Family name first: "Morikawa Haruto" is "Haruto Morikawa".
            reversed_names = self.bearers([(name.surname, name.given[0])])
            odds = {other: _REVERSED_NAME + self.contact(own, other) for other in reversed_names}
        # Frequency chooses among bearers, but never makes one.
        best = max(
            odds, key=lambda p: odds[p] + _WEIGHT_OF_FREQUENCY * math.log(p.count), default=None
        )
        if best and odds[best] > 0:
            if len(odds) > 1:
                self._rivals[number] = [
                    (other.numbers[0], min(0, value - odds[best]) if value > 0 else -math.inf)
                    for other, value in sorted(odds.items(), key=lambda item: item[0] is not best)
                    if value > -math.inf
                ]
            self.join(best, own)
        for key in _offered(name):
            self._bearers.setdefault(key, []).append(number)


def _tier(name: PersonName) -> int:
    if name.given:
        return FULL_NAME if name.is_full else GIVEN_NAME
    if name.husband:
        return WIFE
    if name.surname:
        return TITLED_SURNAME if name.titles or name.suffix else SURNAME
    return BARE_TITLE


def _precedence(name: PersonName, count: int) -> tuple[int, ...]:
    is_initial = bool(name.given) and len(name.given[0]) == 1
    return _tier(name), is_initial, not name.surname, not name.suffix, -len(name.given), -count


def _offered(name: PersonName) -> Iterator[Key]:
    """Yield the keys under which a name can be found."""
    for word in name.given:
        yield word, ""
        if name.surname:
            yield word, name.surname
    if name.surname:
        yield "", name.surname
        if name.given:
            yield f"{name.given[0][0]}.", name.surname
    if name.husband:
        yield "husband:", name.husband
    for title in name.titles:
        yield "title:", title


def _sought(name: PersonName, is_narrated: bool) -> list[Key]:
    """Return the keys of the names that this one may be a form of."""
    if name.given and name.surname:
        first = name.given[0]
        return [(f"{first}." if len(first) == 1 else first, name.surname)]
    if len(name.given) > 1:
        return [(name.given[0], "")]
    if word := name.given[0] if name.given else name.surname:
        return [(word, ""), ("", word)]
    if name.husband:
        return [("husband:", name.husband)]
    # "Sir" and "Madam" are said to anyone, but a narrator's "Mademoiselle" is someone.
    lists = word_lists("titles")
    telling = [
        t for t in name.titles if is_narrated or t not in lists["plain"] | lists["addresses"]
    ]
    return [key for t in telling for key in (("title:", t), ("", t))]
