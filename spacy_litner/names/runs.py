"""Find the longest stretches that could be a name, by their shape alone.

The text is written as two letters a word, one for the gap before it and one for its class, and a
regular expression finds the runs. The segmenter then trims and splits them.
"""

import re
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..wordlists import titles, word_lists
from .gaps import LINE, SPACE
from .mentions import Mentions, name_key
from .spelling import ABBREVIATION, CAPITAL, DASH, LETTER, LOWER, UPPER
from .words import Words

# Gaps:    = glued   _ space   | line break or italics mark
# Classes: N capitalised   A abbreviation or initial   L lone capital   E capitalised, ends in "."
#          R Roman numeral   J suffix   p particle   o "of"   t "the"   s "'s"   w other small word
#          a a particle that may take a hyphen, "al-"
#          U all capitals   C clipped title, "Mis'"   . - , ' themselves   D dash   x anything else
_GAP_CODES = np.frombuffer(b"=_||", dtype=np.uint8)
_PART = r"(?:a=-=)?(?:L=D(?!=[NUAw])|[AL](?:=\.)?|C(?:='(?=_[NU]))?|[NU])(?:=-=[NUCALJwpaot])*"
_JOINT = r"(?:[_=]|(?:_[pa]){1,2}_|_o(?:_t)?_|_t_|=s_)"
_END = rf"(?:{_JOINT}E|_R|(?:=,)?_J)?"
_RUN = re.compile(rf"(?=[ALNUCEa])(?:{_PART}(?:{_JOINT}{_PART})*{_END}|E)")
_ANY_PART = re.compile(rf"{_PART}|[ERJ]")
# Left by a tokenizer that we may not tune, or a contraction: "Emma,—Jane", "I'se".
_UNSPLIT = re.compile(r"[,;:!?\"—=\[\]&]|^I'[a-z]")
_ROMAN = re.compile(r"(?=[IVXL]{2})(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})\.?")


class Part(NamedTuple):
    """One capitalised word of a run, with its full stop, hyphenated tail or redacting dash."""

    start: int  # in words, from the run's start
    end: int
    word: str  # in lower case, without full stops
    joint: str  # what ties it to the part before: "", "de", "of", "of the", "the", "'s" or ","
    shape: str  # the class of its first word


class Runs:
    """The runs of capitalised words, with the small words and marks that can join them."""

    def __init__(self, words: Words) -> None:
        classes = bytes(map(_word_class, words.types, words.type_flags.tolist()))
        gaps = np.where(words.emphasised, LINE, words.gaps)
        # A title is never the end of a line of verse or of a list entry.
        gaps[1:][words.among(*_spelt_titles())[:-1] & (words.gaps[1:] == LINE)] = SPACE
        codes = np.empty((len(words), 2), dtype=np.uint8)
        codes[:, 0] = _GAP_CODES[gaps]
        codes[:, 1] = np.frombuffer(classes, dtype=np.uint8)[words.ids]
        self._codes = codes.tobytes().decode()
        spans = chain.from_iterable(map(re.Match.span, _RUN.finditer(self._codes)))
        bounds = np.fromiter(spans, dtype=np.int64).reshape(-1, 2) // 2
        self.mentions = Mentions(words, bounds[:, 0], bounds[:, 1])

    def parts(self, start: int, end: int) -> list[Part]:
        """Take apart the run that covers these words."""
        words = self.mentions.words
        spelt = [words.lower_types[i] for i in words.ids[start:end].tolist()]
        parts: list[Part] = []
        for match in _ANY_PART.finditer(self._codes, 2 * start, 2 * end):
            first, last = match.start() // 2 - start, match.end() // 2 - start
            joint = " ".join(spelt[parts[-1].end : first]) if parts else ""
            parts.append(
                Part(first, last, name_key("".join(spelt[first:last])), joint, match[0][0])
            )
        return parts


def _word_class(word: str, flags: int) -> int:
    if not flags & CAPITAL:
        return _small_classes().get(word) or ord(
            "w" if flags & LOWER else "D" if flags & DASH else "x"
        )
    lower = word.lower()
    if lower in ("of", "the", "'s"):
        return _small_classes()[lower]
    if lower in word_lists("words")["function"] or word == "I." or _UNSPLIT.search(word):
        return ord("x")
    if lower.rstrip(".") in word_lists("titles")["suffixes"] and not flags & ABBREVIATION:
        return ord("J")
    if _ROMAN.fullmatch(word):
        return ord("R")
    if flags & ABBREVIATION:
        return ord("L" if flags & LETTER else "A")
    if lower in word_lists("words")["clipped_titles"]:
        return ord("C")
    return ord("E" if word.endswith(".") else "U" if flags & UPPER else "N")


@cache
def _small_classes() -> dict[str, int]:
    codes = dict.fromkeys(word_lists("titles")["particles"], "p")
    codes |= {"al": "a", "el": "a"}
    codes |= {"of": "o", "the": "t", "'s": "s", ".": ".", "-": "-", ",": ",", "'": "'"}
    return {word: ord(code) for word, code in codes.items()}


@cache
def _spelt_titles() -> list[str]:
    return [title + stop for title in titles() for stop in ("", ".")]
