"""Which given names can be forms of one name."""

import re
from functools import cache

from ..wordlists import word_lists

_PET_TAIL = re.compile(r"(?<=..)(.)(\1?)(?:y|ie)$")
_SHORTEST_CLIPPING = 3


def formal_names(given: str) -> list[str]:
    """Return the names that this one is listed as a short form of."""
    return formal_by_short().get(_folded(given), [])


def are_akin(first: str, second: str) -> bool:
    """Return whether one name is the other, its initial or its listed short form."""
    if len(first) == 1 or len(second) == 1:
        return first[0] == second[0]
    return first == second or first in formal_names(second) or second in formal_names(first)


def without_pet_ending(name: str) -> str:
    """Return Jones for Jonesy, and Kit for Kitty."""
    return _PET_TAIL.sub(r"\1", name)


def pet_stems(name: str) -> list[str]:
    """Return the names that this one would be with its pet ending off: Kit and Kitt for Kitty."""
    found = _PET_TAIL.search(name)
    return [name[:end] for end in sorted({found.end(1), found.end(2)})] if found else []


def resemble(first: str, second: str) -> bool:
    """Return whether one name looks clipped from the other: Huck and Huckleberry, Kit and Kitty."""
    short, long = sorted((without_pet_ending(first), without_pet_ending(second)), key=len)
    return len(short) >= _SHORTEST_CLIPPING and (long.startswith(short) or long.endswith(short))


def _folded(name: str) -> str:
    return name[:-2] + "y" if name.endswith(("ie", "ey")) else name  # Lizzie is Lizzy.


@cache
def formal_by_short() -> dict[str, list[str]]:
    """Return the full names for each listed short form."""
    from nicknames import name_triplets

    pairs = {(short, formal) for formal, kind, short in name_triplets() if kind == "has_nickname"}
    for entries in word_lists("given_names").values():
        for formal, *shorts in (entry.split("/") for entry in entries):
            pairs.update((short, formal) for short in shorts)
    table: dict[str, list[str]] = {}
    for short, formal in sorted(pairs):
        table.setdefault(_folded(short), []).append(formal)
    return table
