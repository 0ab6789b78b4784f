"""What forbids two sets of names to be one person's, whatever speaks for it."""

from .nicknames import are_akin, formal_names
from .person import Person

_SURE_OF_GENDER = 2.2


def are_incompatible(first: Person, second: Person) -> bool:
    """Return whether anything in the names themselves keeps two people apart."""
    return (
        differ_in_person(first, second)
        or differ_in_family(first, second)
        or differ_in_given_names(first, second)
    )


def differ_in_person(first: Person, second: Person) -> bool:
    """Return whether gender or generation differs, which no change of name explains."""
    if first.suffix and second.suffix and first.suffix != second.suffix:
        return True
    sure = min(abs(first.female), abs(second.female)) >= _SURE_OF_GENDER
    return sure and first.female * second.female < 0


def differ_in_family(first: Person, second: Person) -> bool:
    """Return whether surname, husband or station differs, as only a marriage would explain."""
    if first.surnames and second.surnames and first.surnames.keys().isdisjoint(second.surnames):
        return True
    if first.husband and second.husband and not are_akin(first.husband, second.husband):
        return True
    return bool(first.stations and second.stations and first.stations.isdisjoint(second.stations))


def differ_in_given_names(first: Person, second: Person) -> bool:
    """Return whether the given names cannot be forms of the same ones."""
    pairs = [(own, other) for own in first.given for other in second.given]
    if any(len(a) > 1 < len(b) and not _fit(a, b) for a, b in pairs):
        return True
    if not pairs:
        return False
    return not any(_fit(a, b) for a in _formal(first) for b in _formal(second))


def _formal(person: Person) -> list[tuple[str, ...]]:
    """Leave out short forms, since "Ned" or "E." must not lead from Edward to Edmund."""
    if len(person.given) == 1:
        return list(person.given)
    own = set(person.first_names)
    spelt_out = [given for given in person.given if len(given[0]) > 1]
    formal = [given for given in spelt_out if own.isdisjoint(formal_names(given[0]))]
    # The lists can make each of two names a form of the other.
    return formal or [max(person.given, key=lambda given: len(given[0]))]


def _fit(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    """Return whether the shorter list of given names is found, in order, in the longer."""
    short, long = (first, second) if len(first) <= len(second) else (second, first)
    rest = iter(long)
    return all(any(are_akin(word, other) for other in rest) for word in short)
