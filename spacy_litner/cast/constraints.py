"""What forbids two sets of names to be one person's, whatever speaks for it."""

from .nicknames import are_akin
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
    # "J. Smith" must not lead from John to James.
    spelt_out = [(a, b) for a, b in pairs if len(a[0]) > 1 < len(b[0])] or pairs
    return bool(pairs) and not any(_fit(a, b) for a, b in spelt_out)


def _fit(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    """Return whether the shorter list of given names is found, in order, in the longer."""
    short, long = (first, second) if len(first) <= len(second) else (second, first)
    rest = iter(long)
    return all(any(are_akin(word, other) for other in rest) for word in short)
