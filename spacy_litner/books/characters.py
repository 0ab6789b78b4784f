"""Make a block's characters plain, and cheap for spaCy to tokenize."""

import re
import unicodedata

from .blocks import Block, tidy

LONGEST_ORNAMENT = 8
LONGEST_UNSPACED = 80

# Control codes, soft hyphens, zero-width marks and word joiners would split a name unseen.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]+"
)
_WORD = re.compile(rf"\S{{1,{LONGEST_UNSPACED}}}")
_ORNAMENT = re.compile(rf"(?:[^\w\s]|_){{{LONGEST_ORNAMENT + 1},}}+")
_UNSPACED = re.compile(rf"\S{{{LONGEST_UNSPACED + 1},}}+")
_PIECE = re.compile(
    rf".{{1,{LONGEST_UNSPACED}}}$|.{{1,{LONGEST_UNSPACED - 1}}}[^\w'’]|.{{{LONGEST_UNSPACED}}}"
)


def plain(text: str) -> str:
    """Return composed, visible characters with single spaces and no indents."""
    text = _INVISIBLE.sub("", text)
    if not unicodedata.is_normalized("NFC", text):
        # Word by word, as composing is quadratic in a run of accents.
        text = _WORD.sub(lambda word: unicodedata.normalize("NFC", word[0]), text)
    return tidy(text)


def without_long_runs(block: Block) -> Block:
    """Shorten runs of punctuation, and put spaces into whatever is still very long.

    spaCy's tokenizer peels one mark at a time off an unspaced run and searches all the rest
    each time, so that a rule of 10,000 asterisks would take longer than a novel.
    """
    half = LONGEST_ORNAMENT // 2
    text = _ORNAMENT.sub(lambda run: run[0][:half] + run[0][-half:], block.text)
    return Block(_UNSPACED.sub(lambda run: " ".join(_PIECE.findall(run[0])), text), block.level)
