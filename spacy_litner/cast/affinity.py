"""What two names' own words say about their being one person's, in log odds."""

import math

from ..wordlists import word_lists
from .nicknames import are_akin
from .person import STRAY_TITLE, Person
from .roles import PersonName

# By what the name shares with the person.
_FULL_NAME = 6.0
_SURNAME = 5.0
_GIVEN_NAME = 4.5
_TITLED_SURNAME = 1.8  # may well be a parent's
_OTHER_ROLE = 1.0  # a middle name, or a word that was taken for the other part of a name
_BARE_TITLE = 0.5

# Added for titles and gender.
_SAME_TITLE = 2.5
_TITLE_OF_JUNIOR = 0.5
_OTHER_TITLE = -2.0
_TITLE_BESIDE_CROWN = -3.0  # even one like "Brother"
_OTHER_GENDER = -2.0
_WITHOUT_LOFTY_TITLE = -4.2
_JUNIOR_ON_ONE_SIDE = -5.5
_MONARCH_ON_ONE_SIDE = -5.0

# Added for a surname without a given name.
_GOES_BY_SURNAME = 2.0
_MARRIED_ON_ONE_SIDE = -0.4
_MOTHER_OF_HEROINE = -2.4
_LOFTY_ON_ONE_SIDE = -1.5
_HUSBAND_ON_ONE_SIDE = -2.8
_SURNAME_OF_WOMAN = -4.5

# Shares of a person's mentions that have a title.
_LOFTY_SHARE = 0.8
_USUAL_TITLE = 0.1

_ON_STAGE = 10  # mentions; a monarch with fewer is mere background
_HEROINE = 10  # times as many mentions as the Mrs. of her family


def affinity(name: PersonName, own: Person, other: Person) -> float:
    """Return the odds that a name, so far `own`'s, belongs to another who shares a word of it."""
    odds = _shared_words(name, other) + title_affinity(own, other)
    if name.surname and not name.given:
        odds += _surname_affinity(name, own, other)
    # To say "Jr." is to tell him from a father of the same name.
    if name.is_full and {name.suffix, other.suffix} == {"jr", ""}:
        odds += _JUNIOR_ON_ONE_SIDE
    if other.surnames and _is_distant_monarch(name, own) and not _is_lofty(other):
        odds += _MONARCH_ON_ONE_SIDE
    return odds


def title_affinity(first: Person, second: Person) -> float:
    """Return what titles and gender add to any link between two people."""
    odds = _OTHER_GENDER * (first.female * second.female <= -1)
    lists = word_lists("titles")
    if shared := first.titles.keys() & second.titles:
        # Whoever is "Mr. Tom" or "Miss Lucy" has an elder who goes by the surname.
        of_juniors = (first.titles_of_given | second.titles_of_given) & lists["plain"]
        return odds + (_TITLE_OF_JUNIOR if shared <= of_juniors else _SAME_TITLE)
    if first.has_title("peers") and second.has_title("peers"):
        return odds + _SAME_TITLE
    if _has_own_title(first) and _has_own_title(second):
        return odds + _OTHER_TITLE
    if first.titles and second.titles and first.has_title("crowned") != second.has_title("crowned"):
        odds += _TITLE_BESIDE_CROWN
    if first.given and second.given and _is_lofty(first) != _is_lofty(second):
        uses = first.count if _is_lofty(first) else second.count
        return odds + _WITHOUT_LOFTY_TITLE * uses / (uses + 1)
    return odds


def _surname_affinity(name: PersonName, own: Person, other: Person) -> float:
    odds = _GOES_BY_SURNAME * (not name.titles and other.goes_by_surname)
    if other.titles.keys().isdisjoint(name.titles):
        # A woman is rarely plain "Bennet", or "Captain Bennet" when she is no captain elsewhere.
        odds += _SURNAME_OF_WOMAN * (not name.sex and other.female > 1 > own.female)
        if not word_lists("titles")["married"].isdisjoint(name.titles):
            is_daughter = "miss" in other.titles or other.count > _HEROINE * own.count
            odds += _MARRIED_ON_ONE_SIDE + _MOTHER_OF_HEROINE * is_daughter
        odds += _LOFTY_ON_ONE_SIDE * _is_lofty(own)
    if bool(name.husband) != bool(other.husband):
        # To say "Mrs. Owen" is to tell her from another Mrs. Marsh.
        odds += _HUSBAND_ON_ONE_SIDE * (1 + other.goes_by_husband)
    return odds


def _has_own_title(person: Person) -> bool:
    """Return whether there is a title that is neither a stray nor one like "Cousin"."""
    familiar, least = word_lists("titles")["familiar"], STRAY_TITLE * person.count
    return any(count > least and title not in familiar for title, count in person.titles.items())


def _is_distant_monarch(name: PersonName, own: Person) -> bool:
    """Return whether this is a passing "King George" or "George III", whose name many share."""
    if name.surname or not name.given or own.count >= _ON_STAGE:
        return False
    is_numbered = name.suffix not in ("", "jr", "sr")
    return (is_numbered or own.has_title("crowned")) and own.people.is_common(name.given[0])


def _is_lofty(person: Person) -> bool:
    return person.is_usually("lofty", _LOFTY_SHARE)


def _shared_words(name: PersonName, other: Person) -> float:
    has_surname = name.surname in other.surnames
    if name.husband and name.husband == other.husband:
        return _FULL_NAME
    if name.given and has_surname:
        is_first = any(are_akin(name.given[0], first) for first in other.first_names)
        # "Henry Quill" is Jonas Henry Quill.
        is_last = any(given[-len(name.given) :] == name.given for given in other.given)
        return _FULL_NAME if is_first else _GIVEN_NAME if is_last else _OTHER_ROLE
    if len(name.given) > 1 and name.given in other.given:
        return _FULL_NAME
    if name.given and name.given[0] in other.first_names:
        # "Ivan Petrovich" and "Ivan Orlov" each add something that the other lacks.
        return _OTHER_ROLE if name.surname or len(name.given) > 1 else _GIVEN_NAME
    if has_surname:
        return _TITLED_SURNAME if name.titles else _SURNAME
    if name.given or name.surname:
        return _TITLED_SURNAME if other.has_one_name else _OTHER_ROLE
    uses = sum(other.titles.get(title, 0) for title in name.titles)
    ends_in_title = not other.surnames.keys().isdisjoint(name.titles)  # "the Red Queen"
    return _BARE_TITLE if uses >= _USUAL_TITLE * other.count or ends_in_title else -math.inf
