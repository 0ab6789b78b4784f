"""Seed labels from grammar and closed word classes. They are precise, and leave many names open."""

from typing import Final, NamedTuple

import numpy as np

from ...names.contexts import LOCATION, OTHER, PERSON, sum_rows
from ...names.default.modifiers import are_modifiers
from ...names.grouping import Names
from ...names.lexicon import Lexicon
from ...names.paper import with_articles
from ...names.words import TELLING, Bools, Floats
from ...wordlists import titles, word_lists

UNLABELLED: Final = -1
_SAINTS = ("st", "ste", "saint")


class Cues(NamedTuple):
    """How many of a name's mentions have each cue, in one book or in all."""

    mentions: float
    telling: float  # a capital inside a sentence
    speaks: float  # "said X", "X said"
    who: float  # "X, who"
    indefinite: float  # "an X", "two X"
    oath: float  # "by X!"
    italic: float
    vessel: float  # "the brig X"
    inside: float  # "in X", "across the X"
    reached: float  # "at X", "from X"
    place_kind: float  # "the town of X"
    language: float  # "speak X"
    modifies: float  # "the X vase"

    def often(self, count: float, share: float, at_least: int = 2) -> bool:
        return count >= at_least and count >= share * self.mentions


def count_cues(names: Names, lexicon: Lexicon) -> Floats:
    """Return each name's `Cues` as a row."""
    lists, mentions = word_lists("words"), names.mentions
    words = mentions.words
    phrases = with_articles(names)

    def before(distance: int, *among: str) -> Bools:
        return phrases.beside(-distance, *among)

    def after(distance: int, *among: str) -> Bools:
        return phrases.beside(distance, *among)

    # Not "a man in York said", nor "he asked Paris for help".
    governed = before(1, *lists["prepositions"])
    speaks = after(1, *lists["speech_verbs"]) & ~governed
    speaks |= before(1, *lists["speech_verbs"]) & before(2, '"', "'")
    # Not "in Tom's room", nor "in the French style".
    ends_phrase = after(1, ",", ".", ";", "!", "?", *lists["function"] - {"'s"})
    cues = [
        np.ones(len(mentions)),
        words.positions[mentions.starts] == TELLING,
        speaks,
        (after(1, "who") | after(1, ",") & after(2, "who")) & ~governed,
        before(1, "a", "an", "two", "many"),
        before(1, "by") & after(1, "!", ",") & before(2, '"', "'", ",", "—", "."),
        words.emphasised[mentions.starts],
        before(1, *lists["vessels"]) | before(1, "aboard", "board"),
        before(1, "in", "into", "near", "across") & ends_phrase,
        before(1, "at", "to", "from") & ends_phrase,
        (before(1, "of") & before(2, *lists["place_kinds"]) | before(1, "river")) & ends_phrase,
        before(1, "speak", "spoke", "speaks", "speaking") & ends_phrase,
        are_modifiers(mentions, lexicon),
    ]
    return sum_rows(np.column_stack(cues), names.index, len(names))


def surnames_in(keys: list[str]) -> set[str]:
    """Return the words that end a titled name. "King of France" makes no surname of France."""
    not_surnames = word_lists("titles")["particles"] | {"of", *_SAINTS}
    titled = (parts for key in keys if len(parts := key.split()) > 1 and parts[0] in titles())
    return {parts[-1] for parts in titled if not_surnames.isdisjoint(parts)} - titles()


def rule_label(phrase: str, cues: Cues, surnames: set[str], lexicon: Lexicon) -> int:
    """Return the class of a name, given with its usual article, or else UNLABELLED."""
    key = phrase.removeprefix("the ")
    has_article = key != phrase
    if key in word_lists("words")["oaths"] or cues.often(cues.oath, 0.3):
        return OTHER
    if has_article and _is_family(key.rpartition(" ")[2], surnames):
        return OTHER
    if cues.often(cues.speaks, 0.04) and (has_article or not cues.often(cues.indefinite, 0.05)):
        return PERSON
    if cues.often(cues.vessel, 0.05, 1) or (has_article and cues.often(cues.italic, 0.6, 1)):
        return OTHER
    if cues.often(cues.modifies, 1, 1):
        return OTHER
    by_words = _by_words(key.replace("-", " ").split() or [key], has_article, surnames, lexicon)
    if by_words != UNLABELLED:
        return by_words
    return _by_use(key, has_article, cues, surnames, lexicon)


def _is_family(word: str, surnames: set[str]) -> bool:
    is_plural = word.endswith("s") and not {word[:-1], word.removesuffix("es")}.isdisjoint(surnames)
    return is_plural and word not in surnames and word not in word_lists("words")["place_heads"]


def is_a_people(key: str, cues: Cues, lexicon: Lexicon) -> bool:
    """Return whether a word is like "Dane": always capitalised, and often after "a"."""
    return (lexicon.capital_share(key) or 0) > 0.9 and cues.often(cues.indefinite, 0.2, 20)


def _by_words(parts: list[str], has_article: bool, surnames: set[str], lexicon: Lexicon) -> int:
    lists = word_lists("words")
    first, last = parts[0], parts[-1]
    head = parts[parts.index("of", 1) - 1] if "of" in parts[1:] else last
    is_phrase = len(parts) > 1
    is_surname = not has_article and (head in surnames or first in lexicon.given_names)
    if last in lists["days"] or first in lists["divisions"]:
        return OTHER
    if head in titles() and has_article:
        return PERSON
    if first in titles() and first not in _SAINTS:
        if not is_phrase:
            # "Sir" is no name, but "Mother" can be, and "Dean" mostly is.
            is_name = first in lists["kin"] or (lexicon.capital_share(first) or 0) > 0.8
            return UNLABELLED if is_name else OTHER
        is_formal = first in word_lists("titles")["abbreviations"] or first in ("miss", head)
        if is_formal or not (has_article or head in lists["place_heads"] | lists["other_heads"]):
            return PERSON
    if head in lists["place_heads"] and (is_phrase or has_article):
        if not has_article and head == last and (is_surname or head in lists["surname_heads"]):
            return PERSON if head in surnames and first in lexicon.given_names else UNLABELLED
        return LOCATION
    if is_phrase and first in lists["place_openers"]:
        return LOCATION
    if head in lists["other_heads"] and not is_surname:
        return OTHER
    return UNLABELLED


def _by_use(key: str, has_article: bool, cues: Cues, surnames: set[str], lexicon: Lexicon) -> int:
    last = key.rpartition(" ")[2]
    share = lexicon.capital_share(key)
    is_silent = cues.speaks + cues.who <= 0.005 * cues.mentions
    if key in word_lists("words")["months"]:
        return OTHER if is_silent else UNLABELLED
    if cues.often(cues.language, 0.01) or (key == last and cues.often(cues.indefinite, 0.2, 3)):
        return OTHER
    if is_silent and last not in surnames:
        if cues.often(cues.place_kind, 0.05, 1):
            return LOCATION
        is_proper = share is None or share >= 0.5
        # One is "in" a book or a language too, but seldom goes "to" it.
        is_visited = 3 * cues.reached >= cues.inside
        if is_proper and is_visited and not cues.italic and cues.often(cues.inside, 0.12):
            return LOCATION
        if not has_article and share is not None and share < 0.3 and not 5 < cues.mentions < 30:
            return OTHER  # "Fate", "Yonder"
        if key == last and cues.telling == 0 and (share is None or cues.mentions > 5):
            return OTHER  # only ever at the start of a sentence: "Oho", "Unavailingly"
    if not has_article and last in surnames and not cues.inside + cues.place_kind:
        is_given = key.partition(" ")[0] in lexicon.given_names
        return PERSON if cues.mentions >= 3 or is_given else UNLABELLED
    return UNLABELLED
