"""What two names' own words say about their being one person's, in log odds."""

import math

from ..wordlists import word_lists
from .nicknames import are_akin
from .person import Person
from .roles import PersonName

_FULL_NAME = 6.0
_GIVEN_NAME = 4.5
_SURNAME = 5.0
_TITLED_SURNAME = 1.8
_BARE_TITLE = 0.5
_OTHER_ROLE = 1.0  # a middle name, or a word that was taken for the other part of a name

_SAME_TITLE = 2.5
_BOTH_MISS = 0.5
_GOES_BY_SURNAME = 2.0
_OTHER_TITLE = -2.0
_WITHOUT_LOFTY_TITLE = -4.2
_SURNAME_OF_WOMAN = -4.5
_OTHER_GENDER = -2.0
_MARRIED_ON_ONE_SIDE = -0.8
_JUNIOR_ON_ONE_SIDE = -5.5
_LOFTY_ON_ONE_SIDE = -1.5
_HUSBAND_ON_ONE_SIDE = -2.5
_LOFTY_SHARE = 0.8
_USUAL_TITLE = 0.1
_STRAY_TITLE = 0.02


def affinity(name: PersonName, own: Person, other: Person) -> float:
    """Return the odds that a name, so far `own`'s, belongs to another who shares a word of it."""
    odds = _shared_words(name, other) + title_affinity(own, other)
    if name.surname and not name.given:
        lacks_title = other.titles.keys().isdisjoint(name.titles)
        # A woman is rarely plain "Bennet", or "Captain Bennet" when she is no captain elsewhere.
        if not name.sex and lacks_title and other.female > 1 and own.female < 1:
            odds += _SURNAME_OF_WOMAN
        if lacks_title and not word_lists("titles")["married"].isdisjoint(name.titles):
            odds += _MARRIED_ON_ONE_SIDE
        if not name.titles and other.goes_by_surname:
            odds += _GOES_BY_SURNAME
        if lacks_title and _is_lofty(own):
            odds += _LOFTY_ON_ONE_SIDE
        if bool(name.husband) != bool(other.husband):
            # To say "Mrs. Charles" is to tell her from another Mrs. Musgrove.
            odds += _HUSBAND_ON_ONE_SIDE * (1 + other.goes_by_husband)
    # To say "Jr." is to tell him from a father of the same name.
    if name.is_full and {name.suffix, other.suffix} == {"jr", ""}:
        odds += _JUNIOR_ON_ONE_SIDE
    return odds


def title_affinity(first: Person, second: Person) -> float:
    """Return what titles and gender add to any link between two people."""
    odds = _OTHER_GENDER * (first.female * second.female <= -1)
    lists = word_lists("titles")
    if shared := first.titles.keys() & second.titles:
        # "Mr. Tom" is no reason to be "Mr. Gradgrind": it is what the younger men are called.
        telling = shared - lists["plain"] or shared & first.stations & second.stations
        # And of several sisters, all but the eldest are "Miss" with a given name.
        return odds + (_BOTH_MISS if telling == {"miss"} else _SAME_TITLE * bool(telling))
    if not (lists["peers"].isdisjoint(first.titles) or lists["peers"].isdisjoint(second.titles)):
        return odds + _SAME_TITLE
    if _has_own_title(first) and _has_own_title(second):
        return odds + _OTHER_TITLE
    if first.given and second.given and _is_lofty(first) != _is_lofty(second):
        uses = first.count if _is_lofty(first) else second.count
        return odds + _WITHOUT_LOFTY_TITLE * uses / (uses + 1)
    return odds


def _has_own_title(person: Person) -> bool:
    """Return whether there is a title that is neither a stray nor one like "Cousin"."""
    familiar, least = word_lists("titles")["familiar"], _STRAY_TITLE * person.count
    return any(count > least and title not in familiar for title, count in person.titles.items())


def _is_lofty(person: Person) -> bool:
    lofty = word_lists("titles")["lofty"]
    uses = sum(count for title, count in person.titles.items() if title in lofty)
    return uses >= _LOFTY_SHARE * person.count


def _shared_words(name: PersonName, other: Person) -> float:
    has_surname = name.surname in other.surnames
    if name.husband and name.husband == other.husband:
        return _FULL_NAME
    if name.given and has_surname:
        is_first = any(are_akin(name.given[0], first) for first in other.first_names)
        return _FULL_NAME if is_first else _OTHER_ROLE
    if len(name.given) > 1 and name.given in other.given:
        return _FULL_NAME
    if name.given and name.given[0] in other.first_names:
        # "Ivan Petrovich" and "Ivan Orlov" each add something that the other lacks.
        return _OTHER_ROLE if name.surname or len(name.given) > 1 else _GIVEN_NAME
    if has_surname:
        return _TITLED_SURNAME if name.titles else _SURNAME
    if name.given or name.surname:
        is_one_word = len(other.given) + len(other.surnames) == 1
        return _TITLED_SURNAME if is_one_word else _OTHER_ROLE
    uses = sum(other.titles.get(title, 0) for title in name.titles)
    is_usual = uses >= _USUAL_TITLE * other.count or not other.surnames.keys().isdisjoint(
        name.titles
    )
    return _BARE_TITLE if is_usual else -math.inf
