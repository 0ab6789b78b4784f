"""What a token's spelling alone says about it, decided once for each word type."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from ..wordlists import word_lists

# Bit flags. Plain integers, because an IntFlag is too slow in the segmenter's loops.
LOWER: Final = 1 << 0  # starts with a small letter
CAPITAL: Final = 1 << 1  # starts with a capital, or with a particle and one: d'Artagnan
UPPER: Final = 1 << 2  # two letters or more, all capitals, and no serial number as in "TX-4"
LETTER: Final = 1 << 3  # one capital alone
ABBREVIATION: Final = 1 << 4  # an initial or a short title: a full stop after it ends nothing
STOP: Final = 1 << 5  # can end a sentence
QUOTE: Final = 1 << 6
BRACKET: Final = 1 << 7
DASH: Final = 1 << 8
NUMBER: Final = 1 << 9
# Tokens of these kinds only separate words.
BLANK: Final = 1 << 10
LINE_END: Final = 1 << 11
PARAGRAPH_END: Final = 1 << 12
EMPHASIS: Final = 1 << 13

_PLAIN = str.maketrans("‘’‚‛ʼ`‹›“”„‟«»‐‑", "''''''''\"\"\"\"\"\"--")
_DASH = re.compile(r"-{2,}|[–—―⸺⸻]+")
_LINE_END = re.compile(r"\r\r?\n|[\n\r\x0b\x85\u2028]")
_ELIDED_PARTICLE = re.compile(r"[a-z]{1,4}'(.)\w")  # but no "s'I" for "says I"
_INITIALS = re.compile(r"(?:[^\W\d]\.)+")


@lru_cache(maxsize=1 << 17)
def describe(token: str) -> tuple[str, int]:
    """Return a token's plain spelling and its flags.

    The plain spelling is composed (NFC), with straight quotes, one kind of dash and no invisible
    characters, so that one text gives one result however it was typeset.
    """
    if token.isascii():
        if token.isalpha() and token.islower():
            return token, LOWER
    else:
        visible = "".join(c for c in token if unicodedata.category(c) != "Cf")
        token = unicodedata.normalize("NFC", visible)
    if not token.strip():
        line_ends = len(_LINE_END.findall(token))
        if line_ends > 1 or "\u2029" in token or "\f" in token:
            return " ", BLANK | PARAGRAPH_END
        return (" " if token else ""), BLANK | (LINE_END if line_ends else 0)
    if not token.strip("_*"):
        return "", BLANK | EMPHASIS
    word = _DASH.sub("—", token.translate(_PLAIN))
    return word, _flags(word)


def _flags(word: str) -> int:
    elided = _ELIDED_PARTICLE.match(word)
    if word[0].isupper() or (elided and elided[1].isupper()):
        flags = CAPITAL
        if _INITIALS.fullmatch(word):
            # "said I." ends a sentence, and the tokenizer keeps it whole.
            return flags | (STOP if word == "I." else ABBREVIATION)
        if len(word) == 1:
            return flags | LETTER | (0 if word == "I" else ABBREVIATION)
        if word.lower().removesuffix(".") in word_lists("titles")["abbreviations"]:
            flags |= ABBREVIATION
        elif word.endswith("."):
            flags |= STOP
        return flags | (UPPER if word.isupper() and not word[-1].isdigit() else 0)
    if word[0].isalpha():
        return LOWER
    if word[0].isdigit():
        return NUMBER
    if not word.strip(".!?…"):
        return STOP
    if not word.strip("'\""):
        return QUOTE
    if word == "—":
        return DASH
    return BRACKET if word in "()[]" else 0
