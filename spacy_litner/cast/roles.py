"""Decide, from all the names of a book, which words are titles, given names and surnames."""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from ..names.grouping import Names
from ..wordlists import word_lists
from .gender import STATED, Votes, pronoun_odds
from .nicknames import formal_names
from .parts import Parts, split_name
from .people import People

# For the log odds that a lone word is a given name.
_WEIGHT_OF_BOOK = 1.5  # of the log ratio of its uses in this book's full names
_UNSEEN = 0.1  # added to each side of that ratio
_TAKES_SURNAME = -1.4  # the odds of a title such as Mr. or Colonel
_WORTH_OF_TITLED = 0.1  # a use after such a title, against a use in a full name
_SEEN_AFTER_MR = -2.0
_LISTED_NICKNAME = 2.5


class PersonName(NamedTuple):
    """One distinct name, understood."""

    titles: tuple[str, ...]
    given: tuple[str, ...]  # with middle names, initials and a patronymic
    surname: str
    husband: str  # the John of "Mrs. John Dashwood"
    suffix: str
    sex: int

    @property
    def is_named(self) -> bool:
        """Whether there is more than a title."""
        return bool(self.given or self.surname or self.husband)

    @property
    def is_full(self) -> bool:
        """Whether there is a given name and another."""
        return len(self.given) + bool(self.surname) > 1


def read_names(names: Names, votes: list[Votes], people: People) -> list[PersonName]:
    """Return the reading of each name."""
    parts = [split_name(key) for key in names.keys]
    if any(len(name.words) > 1 for name in parts):
        found = _unlisted_titles(parts, names, people)
        parts = [_with_titles(name, found) for name in parts] if found else parts
    parts = _with_compound_titles(parts)
    usage = _Usage(parts, names.counts.tolist(), votes, people)
    return [usage.read(name) for name in parts]


def _unlisted_titles(parts: list[Parts], names: Names, people: People) -> set[str]:
    """Return the words that this book puts before names as it would a title: "Warden Orn"."""
    whole = {name.words for name in parts}
    followers: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for name in parts:
        if len(name.words) > 1 and not name.has_patronymic and not name.ends_in_surname:
            followers[name.words[0]].add(name.words[1:])
    family_names = {name.words[-1] for name in parts if len(name.words) > (0 if name.titles else 1)}
    spellings = set(names.mentions.words.types)
    found = set()
    for word, rests in followers.items():
        if word in people.epithets and (word,) not in whole:
            found.add(word)
        elif len(word) > 1 and people.given(word) <= 0 and word not in family_names:
            n_bearers = len(rests & whole)
            is_common_noun = word in spellings
            # Before a given name, even once, it can be little else: "Warden Tom".
            n_bearers += sum(rest[0] in followers and rest in whole for rest in rests)
            if n_bearers > 1 and (is_common_noun or (word,) not in whole):
                found.add(word)
    return found


def _with_titles(name: Parts, found: set[str]) -> Parts:
    if name.words and name.words[0] in found:
        rest = split_name(" ".join(name.words[1:]))  # "Poor Mr. Smith", or "the Wicked Queen"
        return name._replace(
            titles=(*name.titles, name.words[0], *(rest.titles if rest.words else ())),
            words=rest.words or name.words[1:],
            sex=name.sex or rest.sex,
        )
    return name


def _with_compound_titles(parts: list[Parts]) -> list[Parts]:
    """Read "the Chief Constable" as a bare title where there is a Chief Constable Quill."""
    compounds = {name.titles for name in parts if len(name.titles) > 1 and name.words}
    if not compounds:
        return parts
    return [
        name._replace(titles=both, words=()) if name.titles and both in compounds else name
        for name in parts
        for both in [name.titles + name.words]
    ]


class _Usage:
    """Where a book puts each word in its full names."""

    def __init__(
        self, parts: list[Parts], counts: list[int], votes: list[Votes], people: People
    ) -> None:
        self.people = people
        self.married = word_lists("titles")["married"]
        self.after_mr = {
            name.head for name in parts if len(name.words) == 1 and {"mr", "mrs"} & {*name.titles}
        }
        # "Mary Ann" has no surname where there is a Mary Ann Quill.
        self.beginnings = {
            name.words[:2]
            for name in parts
            if len(name.words) > 2 and name.words[1] not in self.after_mr
        }
        self.as_given: Counter[str] = Counter()
        self.as_surname: Counter[str] = Counter()
        self.after_title: Counter[str] = Counter()
        self.female: defaultdict[tuple[str, ...], float] = defaultdict(float)
        for name, count, name_votes in zip(parts, counts, votes, strict=True):
            if len(name.words) > 1:
                self.as_given[name.words[0]] += count
                self.as_surname[name.words[-1]] += count * self._has_surname(name)
            elif name.words and name.titles and people.given("", name.titles[-1]) < _TAKES_SURNAME:
                self.after_title[name.head] += count
            if self.married.isdisjoint(name.titles):
                self.female[name.words] += STATED * name.sex or pronoun_odds(name_votes)

    def read(self, name: Parts) -> PersonName:
        given, surname, husband = name.words, "", ""
        if given and self._has_surname(name):
            given, surname = given[:-1], given[-1]
        if given and not self.married.isdisjoint(name.titles) and self._is_husbands(name):
            husband, given = name.words[0], ()
        return PersonName(name.titles, given, surname, husband, name.suffix, name.sex)

    def _has_surname(self, name: Parts) -> bool:
        if name.ends_in_surname:
            return True
        if len(name.words) > 1:
            is_short = len(name.words) == 2
            return not (is_short and (name.has_patronymic or name.words in self.beginnings))
        word = name.head
        odds = self.people.given(word, name.titles[-1] if name.titles else "")
        as_surname = self.as_surname[word] + _UNSEEN
        if name.titles and self.as_given[word]:
            # Thirty Colonel Stuarts outweigh one Stuart Hall.
            as_surname += _WORTH_OF_TITLED * self.after_title[word]
        odds += _WEIGHT_OF_BOOK * math.log((self.as_given[word] + _UNSEEN) / as_surname)
        # All that is known of "Ilvex" may be a Colonel Ilvex.
        is_only_ranked = self.after_title[word] and not self.people.given(word)
        if (word in self.after_mr or is_only_ranked) and not self.as_given[word]:
            odds += _SEEN_AFTER_MR
        elif -_LISTED_NICKNAME <= odds < 0 and not self.as_surname[word] and formal_names(word):
            odds += _LISTED_NICKNAME
        return odds < 0

    def _is_husbands(self, name: Parts) -> bool:
        first = name.words[0]
        odds = self.people.female(first) + sum(self.female[w] for w in {name.words, (first,)})
        # Without any evidence, "Mrs. Thorpe Quill" is a wife and "Lady Ysolde" is herself.
        return not name.has_patronymic and (odds < 0 or (odds == 0 and "mrs" in name.titles))
