"""The words around each mention, and n-gram features made of them."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from .lexicon import Lexicon
from .mentions import Mentions
from .words import Floats, Ints

CLASSES: Final = ("PERSON", "LOCATION", "OTHER")
PERSON, LOCATION, OTHER = range(3)

# Symbols are numbered: the edge of the text, then a few kinds of name, then the lexicon's words.
EDGE: Final = 0
FIRST_NAME_SYMBOL: Final = 1
FIRST_WORD_SYMBOL: Final = 8
_SYMBOL_BITS = 24


def collapse(mentions: Mentions, word_symbols: Ints, name_symbols: Ints) -> tuple[Ints, Ints]:
    """Return the text as symbols with each mention as one, and where each mention then is."""
    lengths = mentions.ends - mentions.starts
    change = np.zeros(len(word_symbols) + 1, dtype=np.int8)
    change[mentions.starts + 1] = 1
    change[mentions.ends] -= 1
    stream = word_symbols[np.cumsum(change[:-1], dtype=np.int8) == 0]
    places = mentions.starts - (np.cumsum(lengths - 1) - (lengths - 1))
    stream[places] = name_symbols
    return stream, places


def windows(mentions: Mentions, lexicon: Lexicon, name_kinds: Ints, width: int) -> Ints:
    """Return the symbols to the left and right of each mention: (mentions, 2 * width).

    Another name in the window is one symbol, that of its kind.
    """
    words = mentions.words
    symbols = lexicon.encode(words) + FIRST_WORD_SYMBOL
    stream, places = collapse(mentions, symbols, name_kinds + FIRST_NAME_SYMBOL)
    at = places[:, None] + np.array([*range(-width, 0), *range(1, width + 1)])
    # Where each work starts in the stream: its first word, less what the names before it lost.
    lost = np.concatenate([[0], np.cumsum(mentions.ends - mentions.starts - 1)])
    bounds = np.append(words.work_starts, len(words))
    bounds -= lost[np.searchsorted(mentions.starts, bounds)]
    works = mentions.works[:, None]
    within = (bounds[works] <= at) & (at < bounds[works + 1])
    return np.where(within, stream[at * within], EDGE).astype(np.int32)


def ngram_keys(window: Ints, templates: Sequence[tuple[int, int]]) -> Ints:
    """Return one integer for each mention and template: (mentions, templates).

    A template is two columns of the window, and the same column twice for a unigram.
    """
    first, second = np.array(templates).T
    keys: Ints = np.arange(len(templates), dtype=np.int64) << 2 * _SYMBOL_BITS
    return keys | window[:, first].astype(np.int64) << _SYMBOL_BITS | window[:, second]


def look_up(known: Ints, keys: Ints) -> Ints:
    """Return each key's index in the sorted array `known`, or `len(known)` where it is not."""
    at = np.minimum(np.searchsorted(known, keys), len(known) - 1)
    return np.where(known[at] == keys, at, len(known))


def softmax(logits: Floats) -> Floats:
    """Turn each row of logits into probabilities."""
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def sum_rows(values: Floats, groups: Ints, n_groups: int) -> Floats:
    """Add up the rows that belong to each group: (groups, columns)."""
    n_columns = values.shape[1]
    cells = (groups[:, None] * n_columns + np.arange(n_columns)).ravel()
    totals = np.bincount(cells, values.ravel(), n_groups * n_columns)
    return totals.reshape(-1, n_columns).astype(np.float64, copy=False)
