"""Choose the name that a reader would write in a cast list."""

from collections import Counter
from functools import cached_property

from ..names.grouping import Names
from ..names.mentions import name_key
from ..wordlists import word_lists
from .parts import split_name
from .people import People
from .roles import PersonName

# Shares of a person's mentions.
_USUAL_TITLE = 0.4  # enough to stay in the name: Lady Catherine de Bourgh
_USUAL_GIVEN_NAME = 0.25  # of those with the commonest given name
_USUAL_WORDS = 0.2
_NOTICED = 0.05
_RARE = 0.02


class Namer:
    """Picks each person's name from those that the book uses."""

    def __init__(self, names: Names, readings: list[PersonName], people: People) -> None:
        self.names = names
        self.readings = readings
        self.people = people

    @cached_property
    def keys(self) -> set[str]:
        return set(self.names.keys)

    @cached_property
    def spellings(self) -> set[str]:
        return set(self.names.mentions.surfaces[0])

    @cached_property
    def names_with_surname(self) -> Counter[str]:
        return Counter(name.surname for name in self.readings)

    def name_of(self, uses: dict[int, int]) -> str:
        """Return the full name if there is one, or else the commonest that is more than a title.

        `uses` counts the mentions of each name that is this person's alone, commonest first.
        """
        readings, total = self.readings, sum(uses.values())
        if not any(readings[number].is_full for number in uses):
            return self._commonest(uses)
        of_given: Counter[str] = Counter()
        of_surname: Counter[str] = Counter()
        as_wife: Counter[str] = Counter()
        of_title: Counter[str] = Counter()
        for number, count in uses.items():
            name = readings[number]
            of_given.update(dict.fromkeys(name.given[:1], count))
            of_surname[name.surname] += count * bool(name.surname)
            as_wife[name.surname] += count * (bool(name.surname) and "mrs" in name.titles)
            of_title.update(dict.fromkeys(name.titles, count))
        plain = word_lists("titles")["plain"]
        usual = {t for t, n in of_title.items() if n >= _USUAL_TITLE * total and t not in plain}
        least_given = _USUAL_GIVEN_NAME * max(of_given.values(), default=0)

        def is_telling(given: str) -> bool:
            # "Crazy" is no given name, and a wife's rare one is too often her daughter's.
            return self.people.is_common(given) and of_title["mrs"] < _USUAL_TITLE * total

        def is_full(number: int) -> bool:
            name = readings[number]
            if (
                not name.is_full
                or 1 in (len(name.given[0]), len(name.surname))
                or of_given[name.given[0]] < least_given
            ):
                return False
            if of_given[name.given[0]] + of_surname[name.surname] < _USUAL_WORDS * total:
                return False
            if of_given[name.given[0]] < _NOTICED * total and not is_telling(name.given[0]):
                return False
            # Two "Jack Tars" among hundreds of Jacks prove no surname, unless they introduce him.
            is_family = bool(name.surname) and self.names_with_surname[name.surname] > 1
            is_family &= len(name.given) == 1  # or it may be two names in a row
            is_repeated = uses[number] > 1 and (
                number == min(uses) or uses[number] >= _RARE * total
            )
            return is_family or is_repeated or uses[number] >= _NOTICED * total

        def merit(number: int) -> tuple[int, ...]:
            name = readings[number]
            # A cast list keeps a bride under her own surname.
            coverage = of_given[name.given[0]] + of_surname[name.surname] - as_wife[name.surname]
            return coverage, -len(usual.symmetric_difference(name.titles) - plain), uses[number]

        if full := list(filter(is_full, uses)):
            return self._spelt(max(full, key=merit), uses, usual)
        return self._commonest(uses)

    def _commonest(self, uses: dict[int, int]) -> str:
        """Return "King Aldric" sooner than "Aldric", and either sooner than "King"."""
        readings, total = self.readings, sum(uses.values())
        named = [n for n in uses if readings[n].is_named and uses[n] >= _NOTICED * total] or [*uses]
        if sum(uses[n] for n in uses if readings[n].titles) >= _USUAL_TITLE * total:
            named.sort(key=lambda number: not readings[number].titles)
        return _in_ordinary_case(self._text(named[0]))

    def _text(self, number: int) -> str:
        """Return a name's commonest spelling, but not the capitals of a script's "HARRIET"."""
        text = self.names.texts[number]
        return text.title() if text.isupper() and text.title() in self.spellings else text

    def _spelt(self, number: int, uses: dict[int, int], usual_titles: set[str]) -> str:
        """Drop the "Miss" and "Esq." of a full name, unless that spells somebody else's."""
        titles, text = self.readings[number].titles, self._text(number)
        words = text.split()[len(titles) == 1 and titles[0] not in usual_titles :]
        if (
            not self.readings[number].suffix
            and name_key("".join(words[-1:])) in word_lists("titles")["suffixes"]
        ):
            del words[-1]
        if words and words[0] in ("le", "la"):  # "Monsieur le Comte Roux"
            del words[0]
        bare = " ".join(words).rstrip(",")
        key = name_key(bare)
        is_free = key not in self.keys or any(self.names.keys[own] == key for own in uses)
        is_whole = split_name(key).words == split_name(self.names.keys[number]).words
        return _in_ordinary_case(bare if is_free and is_whole else text)


def _in_ordinary_case(text: str) -> str:
    """Respell a signature such as "WILLIAM COLLINS", but not a robot such as "HAL"."""
    respelt = text.title() if text.isupper() and " " in text else text
    return respelt if name_key(respelt) == name_key(text) else text
