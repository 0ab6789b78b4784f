"""Learn from the corpus what the cast needs to know about people's names."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from ..cast.discourse import Discourse
from ..cast.gender import count_votes, pronoun_odds
from ..cast.parts import Parts, split_name
from ..cast.people import People
from ..names.grouping import Names
from ..names.mentions import Mentions
from ..wordlists import word_lists

_SMOOTHING = 0.5
_SURE_ODDS = 3.0
_FEWEST_BOOKS = 2
_FEWEST_EPITHET_BOOKS = 5
_MOST_EPITHETS_ALONE = 0.5


class _Odds:
    """Counts for and against something, by word."""

    def __init__(self) -> None:
        self.counts: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])

    def add(self, word: str, vote: float) -> None:
        self.counts[word][vote < 0] += abs(vote)

    def in_tenths(self, least_count: float) -> dict[str, int]:
        odds = {
            word: round(10 * math.log((pro + _SMOOTHING) / (contra + _SMOOTHING)))
            for word, (pro, contra) in sorted(self.counts.items())
            if pro + contra >= least_count
        }
        return {word: value for word, value in odds.items() if value}


def learn_people(books: Iterable[Mentions]) -> People:
    """Return the tables learned from each book's PERSON mentions.

    A book has one vote on each word, so that no long novel or large family decides alone.
    """
    n_books = 0
    books_with: Counter[str] = Counter()
    as_epithet: Counter[str] = Counter()
    alone: Counter[str] = Counter()
    female, given, after_title = _Odds(), _Odds(), _Odds()
    for mentions in books:
        n_books += 1
        if not len(mentions):
            continue
        names = Names.group(mentions)
        parts = [split_name(key) for key in names.keys]
        books_with.update({name.head for name in parts})
        roles = _roles(parts, set(mentions.words.types))
        for word, vote in roles.items():
            given.add(word, vote)
        for name in parts:
            if name.titles and len(name.words) == 1 and name.words[0] in roles:
                after_title.add(name.titles[-1], roles[name.words[0]])
        for word in {n.head for n in parts if n.titles == ("mr",) and n.words} - roles.keys():
            given.add(word, -1)
        for word, leaning in _genders(names, parts, roles).items():
            female.add(word, leaning)
        as_epithet.update(_epithets(names, parts))
        alone.update({name.head for name in parts if len(name.words) == 1 and not name.titles})

    given_odds = given.in_tenths(_FEWEST_BOOKS)
    epithets = frozenset(
        word
        for word, count in as_epithet.items()
        if count >= _FEWEST_EPITHET_BOOKS and alone[word] <= _MOST_EPITHETS_ALONE * count
    )
    return People(
        n_books=n_books,
        books_with={word: n for word, n in sorted(books_with.items()) if n >= _FEWEST_BOOKS},
        # The bearers of a surname are mostly men, but that says nothing about the next one.
        female_odds={w: v for w, v in female.in_tenths(1).items() if given_odds.get(w, 0) > -15},
        given_odds=given_odds,
        title_odds=after_title.in_tenths(_FEWEST_BOOKS),
        epithets=epithets,
    )


def _roles(parts: list[Parts], spellings: set[str]) -> dict[str, int]:
    """Return 1 for words that only open the book's full names, and -1 for those that end them."""
    full = [name.words for name in parts if len(name.words) > 1]
    first = {words[0] for words in full}
    # "Little Meg" shows no surname.
    last = {words[-1] for words in full if words[0] not in spellings}
    return {word: 1 if word in first else -1 for word in sorted(first ^ last) if len(word) > 1}


def _genders(names: Names, parts: list[Parts], roles: dict[str, int]) -> dict[str, float]:
    """Return the book's vote on each given name, from 1 for female to -1 for male."""
    married = word_lists("titles")["married"]
    surnames = {name.head for name in parts if "mr" in name.titles or "mrs" in name.titles}
    odds: defaultdict[str, float] = defaultdict(float)
    for name, votes in zip(parts, count_votes(Discourse(names)), strict=True):
        if not name.words or not married.isdisjoint(name.titles):
            continue
        word = name.words[0]
        is_plain = not name.titles and word not in surnames and word not in roles
        if roles.get(word) == 1 or (is_plain and len(word) > 1):
            odds[word] += _SURE_ODDS * name.sex or pronoun_odds(votes)
    return {word: float(np.clip(value / _SURE_ODDS, -1, 1)) for word, value in odds.items()}


def _epithets(names: Names, parts: list[Parts]) -> set[str]:
    """Return the book's common words that it also puts before a name that can stand alone."""
    whole = {name.words for name in parts}
    openers = {name.words[0] for name in parts if name.words[1:] and name.words[1:] in whole}
    return {word for word in openers.intersection(names.mentions.words.types) if len(word) > 1}
