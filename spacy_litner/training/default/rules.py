"""Seed labels from grammar and closed word classes. They are precise, and leave most names open."""

from typing import Final, NamedTuple

import numpy as np

from ...names.capitals import TELLING, capital_positions
from ...names.contexts import LOCATION, OTHER, PERSON
from ...names.grouping import Names
from ...names.lexicon import Lexicon
from ...names.words import Bools, Ints
from ...wordlists import titles, word_lists

UNLABELLED: Final = -1


class Cues(NamedTuple):
    """The shares of a name's mentions that have each cue."""

    speaks: float  # "said X", "X said"
    article: float  # "the X"
    indefinite: float  # "an X", "two X"
    italic: float
    vessel: float  # "the brig X"
    place_kind: float  # "the town of X"
    telling: float  # a capital inside a sentence


def rule_labels(names: Names, lexicon: Lexicon) -> Ints:
    """Return the class of each name of a book that a rule decides, or else UNLABELLED."""
    surnames = {key.rpartition(" ")[2] for key in names.keys if key.partition(" ")[0] in titles()}
    rows = zip(names.keys, names.counts.tolist(), _cues(names), strict=True)
    labels = [_label(key, count, cues, surnames, lexicon) for key, count, cues in rows]
    return np.array(labels, dtype=np.intp)


def _cues(names: Names) -> list[Cues]:
    lists, mentions = word_lists("words"), names.mentions
    words = mentions.words

    def before(distance: int, *among: str) -> Bools:
        return words.among(*among)[np.maximum(mentions.starts - distance, 0)]

    article = names.after_article
    verb = words.among(*lists["speech_verbs"])
    # Only beside a closing quote is the name surely the speaker: not in "he asked Paris for help".
    speaks = verb[np.minimum(mentions.ends, len(words) - 1)] & ~before(1, *lists["prepositions"])
    speaks &= ~(article & before(2, *lists["prepositions"]))
    speaks |= before(1, *lists["speech_verbs"]) & before(2, '"', "'")
    speaks |= article & before(2, *lists["speech_verbs"]) & before(3, '"', "'")
    cues = [
        speaks,
        article,
        before(1, "a", "an", "two", "many"),
        words.emphasised[mentions.starts],
        before(1, *lists["vessels"]),
        before(1, "of") & before(2, *lists["place_kinds"]) | before(1, "river"),
        capital_positions(words)[mentions.starts] == TELLING,
    ]
    return [Cues(*row) for row in np.column_stack([names.share(cue) for cue in cues]).tolist()]


def _label(key: str, count: int, cues: Cues, surnames: set[str], lexicon: Lexicon) -> int:
    lists = word_lists("words")
    parts = key.replace("-", " ").split() or [key]
    first, last = parts[0], parts[-1]
    head = parts[parts.index("of", 1) - 1] if "of" in parts[1:] else last
    is_phrase = len(parts) > 1
    share = lexicon.capital_share(key)

    if key in lists["oaths"]:
        return OTHER
    if cues.speaks >= 0.05 and cues.speaks * count > 1.5 and cues.indefinite < 0.05:
        return PERSON
    if last in lists["weekdays"] or key in lists["months"] or first in lists["divisions"]:
        return OTHER if count < 15 or last in lists["weekdays"] else UNLABELLED
    if cues.vessel >= 0.1 or (cues.italic > 0.6 and cues.article > 0.5):
        return OTHER
    is_plural = key.endswith("s") and cues.article > 0.6
    if is_plural and (last[:-1] in surnames or last.removesuffix("es") in surnames - {last}):
        return OTHER
    if first in titles() and first not in ("st", "saint", "ste"):
        if not is_phrase:
            return PERSON if cues.article > 0.5 else UNLABELLED if key in lists["kin"] else OTHER
        if head == first or first in word_lists("titles")["abbreviations"] or first == "miss":
            return PERSON
        if last not in lists["place_heads"] and last not in lists["other_heads"]:
            return PERSON if cues.article < 0.5 or last in titles() else UNLABELLED
    if head in lists["place_heads"]:
        could_be_surname = head in lists["surname_heads"] and cues.article < 0.5
        if is_phrase and could_be_surname:
            return PERSON if head in surnames and first in lexicon.given_names else UNLABELLED
        return LOCATION if is_phrase or cues.article > 0.5 else UNLABELLED
    if is_phrase and first in lists["place_openers"]:
        return LOCATION
    if head in lists["other_heads"] and first not in lexicon.given_names and head not in surnames:
        return OTHER
    if last in surnames and cues.article < 0.1 and (count >= 5 or first in lexicon.given_names):
        return PERSON if cues.place_kind == 0 else UNLABELLED
    if cues.place_kind >= 0.1 and cues.speaks == 0:
        return LOCATION
    if cues.indefinite >= 0.15 and cues.indefinite * count > 1.5 and not is_phrase:
        return OTHER
    if share is not None and share < 0.1 and count <= 2 and cues.article == 0:
        return OTHER
    return UNLABELLED
