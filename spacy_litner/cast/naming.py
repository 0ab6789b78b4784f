"""Choose the name that a reader would write in a cast list."""

from collections import Counter
from collections.abc import Container

from ..names.mentions import name_key
from ..wordlists import word_lists
from .parts import split_name
from .roles import PersonName

# A title is part of the name when this share of the mentions have it: Lady Catherine de Bourgh.
_USUAL_TITLE = 0.4
_USUAL_GIVEN_NAME = 0.25
_FEW_MENTIONS = 20
_RARE_NAME = 20


def display_name(
    uses: dict[int, int],
    names: list[PersonName],
    texts: list[str],
    keys: Container[str],
    surnames: Counter[str],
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

    commonest = max(
        of_word[names[number].given[0]] if names[number].given else 0 for number in uses
    )

    def is_full(number: int) -> bool:
        """One use of "Mary Quite Contrary" makes no full name, nor does a rare pet name."""
        name = names[number]
        if not name.given or len(name.given[0]) == 1 or not (name.surname or name.given[1:]):
            return False
        first, last = name.given[0], name.surname
        is_attested = uses[number] > 1 or name.titles or total < _FEW_MENTIONS
        is_attested = (
            is_attested
            or (surnames[last] > 1 and first == max(of_word, key=of_word.__getitem__))
            or of_word[last] > uses[number] < of_word[first]
        )
        return bool(is_attested) and of_word[first] >= _USUAL_GIVEN_NAME * commonest

    def merit(number: int) -> tuple[float, ...]:
        name, full = names[number], is_full(number)
        titles = [title for title in name.titles if not (full and title in plain)]
        usual = sum(1 if of_title[title] >= _USUAL_TITLE * total else -1 for title in titles)
        coverage = full * (of_word[name.given[0]] + of_word[name.surname] if full else 0)
        is_named = bool(name.given or name.surname or name.husband)
        return (
            full,
            coverage,
            usual if full else is_named and uses[number] * _RARE_NAME >= total,
            uses[number],
        )

    best = max(uses, key=merit)
    name, text = names[best], _in_ordinary_case(texts[best])
    if name.given and name.surname and len(name.titles) == 1:
        title, bare = name.titles[0], text.partition(" ")[2]
        key = name_key(bare)
        is_free = key not in keys or any(name_key(texts[number]) == key for number in uses)
        is_same = split_name(key).words == split_name(name_key(text)).words
        if (title in plain or of_title[title] < _USUAL_TITLE * total) and is_free and is_same:
            return bare
    return text


def _in_ordinary_case(text: str) -> str:
    """Respell a signature such as "WILLIAM COLLINS", but not "HAL" or "Henry VIII"."""
    return (
        text.title()
        if text.isupper() and " " in text and name_key(text.title()) == name_key(text)
        else text
    )
