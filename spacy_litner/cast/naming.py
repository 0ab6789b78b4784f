"""Choose the name that a reader would write in a cast list."""

from collections import Counter
from collections.abc import Container

from ..names.mentions import name_key
from ..wordlists import word_lists
from .parts import split_name
from .roles import PersonName

# A title is part of the name when this share of the mentions have it: Lady Catherine de Bourgh.
_USUAL_TITLE = 0.4


def display_name(
    uses: dict[int, int], names: list[PersonName], texts: list[str], keys: Container[str]
) -> str:
    """Return the best of a person's names, given how often each is used.

    A full name loses its "Miss", unless that would spell a name of somebody else's in `keys`.
    """
    if len(uses) == 1 and not names[next(iter(uses))].given:
        return texts[next(iter(uses))]
    total = sum(uses.values())
    of_word: Counter[str] = Counter()
    of_title: Counter[str] = Counter()
    for number, count in uses.items():
        name = names[number]
        for word in (*name.given[:1], name.surname):
            of_word[word] += count * bool(word)
        for title in name.titles:
            of_title[title] += count
    plain = word_lists("titles")["plain"]

    def merit(number: int) -> tuple[float, ...]:
        name = names[number]
        is_full = bool(name.given) and (bool(name.surname) or len(name.given) > 1)
        titles = [title for title in name.titles if not (is_full and title in plain)]
        usual = sum(1 if of_title[title] >= _USUAL_TITLE * total else -1 for title in titles)
        first = name.given[0] if name.given else ""
        coverage = of_word[first] + of_word[name.surname]
        return is_full and len(first) > 1, coverage, usual, not texts[number].isupper(), uses[number]

    best = max(uses, key=merit)
    name, text = names[best], texts[best]
    if name.given and name.surname and len(name.titles) == 1:
        title = name.titles[0]
        bare = text.partition(" ")[2]
        is_free = name_key(bare) not in keys or any(name_key(texts[n]) == name_key(bare) for n in uses)
        if (title in plain or of_title[title] < _USUAL_TITLE * total) and is_free:
            if split_name(name_key(bare)).words == split_name(name_key(text)).words:
                return bare
    return text
