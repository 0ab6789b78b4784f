"""Where a capital letter is evidence of a name, and where it is only custom."""

from typing import Final

import numpy as np

from ..wordlists import word_lists
from .spelling import ABBREVIATION, BRACKET, CAPITAL, DASH, LOWER, QUOTE, UPPER
from .words import GLUED, Ints, Words

TELLING: Final = 0  # inside a sentence
OPENING: Final = 1  # at the start of a sentence, a speech or a line of verse
DISPLAY: Final = 2  # in a heading, or in a word that is all capitals


def capital_positions(words: Words) -> Ints:
    """Return TELLING, OPENING or DISPLAY for each word."""
    flags = words.flags
    positions = words.opens_sentence.astype(np.uint8)
    opening_quotes = flags & QUOTE != 0
    opening_quotes[:-1] &= words.gaps[1:] == GLUED
    fresh_start = opening_quotes | (flags & (DASH | BRACKET) != 0) | words.among(":")
    positions[1:][fresh_start[:-1]] = OPENING

    paragraphs = words.paragraphs
    prose = (flags & LOWER != 0) & ~words.among(*word_lists("words")["function"])
    # A speech is no heading, though it may be a name and nothing else.
    prose |= words.among('"', "!", "?")
    is_prose = np.zeros(len(words), dtype=np.bool_)
    is_prose[paragraphs[prose]] = True
    in_capitals = flags & (UPPER | ABBREVIATION) == UPPER
    positions[(flags & CAPITAL != 0) & (in_capitals | ~is_prose[paragraphs])] = DISPLAY
    return positions
