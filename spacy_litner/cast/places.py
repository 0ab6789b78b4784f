"""Merge the plain variants of a place's name."""

from collections import Counter

from ..names.grouping import Names
from ..wordlists import word_lists


def place_owners(names: Names) -> list[int]:
    """Return, for each name, the number of the name that stands for its place."""
    lists = word_lists("places")
    spelt_out = dict(entry.split("/") for entry in lists["abbreviations"])
    spellings = [
        tuple(spelt_out.get(word, word) for word in key.replace("-", " ").replace("'", "").split())
        for key in names.keys
    ]
    first: dict[tuple[str, ...], int] = {}
    owners = [first.setdefault(_plain(words), number) for number, words in enumerate(spellings)]
    longer: dict[int, Counter[int]] = {}
    for number, words in enumerate(map(_plain, spellings)):
        if words and words[-1] in lists["optional_heads"] and words[:-1] in first:
            short = first[words[:-1]]
        elif words and words[0] in lists["optional_openers"] and words[1:] in first:
            short = first[words[1:]]
        else:
            continue
        longer.setdefault(short, Counter())[owners[number]] += int(names.counts[number])
    # With a Thornfield Hall and a Thornfield Lodge, Thornfield is only the commoner.
    moved = {short: variants.most_common(1)[0][0] for short, variants in longer.items()}
    return [moved.get(owner, owner) for owner in owners]


def _plain(words: tuple[str, ...]) -> tuple[str, ...]:
    if len(words) > 1 and words[-1] == "st":
        words = (*words[:-1], "street")
    return words[1:] if len(words) > 1 and words[0] == "the" else words
