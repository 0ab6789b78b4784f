"""Count how often two characters are mentioned together."""

import numpy as np

from ..names.words import Ints

MOST_PAIRS = 20_000_000


def by_paragraph(owners: Ints, paragraphs: Ints) -> dict[tuple[int, int], int]:
    """Return, for each pair of owners, the number of paragraphs that name both."""
    size = int(owners.max(initial=0)) + 1
    paragraphs, owners = np.divmod(np.unique(paragraphs * size + owners), size)
    return by_window(owners, paragraphs, 0)


def by_window(owners: Ints, positions: Ints, window: int) -> dict[tuple[int, int], int]:
    """Return, for each pair of owners, how many pairs of their mentions are within `window`."""
    first, second = pairs_within(positions, window)
    return count_pairs(owners[first], owners[second])


def pairs_within(positions: Ints, window: int) -> tuple[Ints, Ints]:
    """Return the indices of all pairs of sorted positions that are at most `window` apart."""
    index = np.arange(len(positions))
    n_later = np.searchsorted(positions, positions + window, side="right") - index - 1
    if n_later.sum() > MOST_PAIRS:
        raise ValueError(
            f"More than {MOST_PAIRS:,} pairs of names stand together. Pass a small `window`."
        )
    first = np.repeat(index, n_later)
    return first, first + 1 + np.arange(len(first)) - (np.cumsum(n_later) - n_later)[first]


def count_pairs(first: Ints, second: Ints) -> dict[tuple[int, int], int]:
    """Count the unordered pairs of different numbers. A key has the smaller number first."""
    differ = first != second
    low, high = np.minimum(first, second)[differ], np.maximum(first, second)[differ]
    keys, counts = np.unique(low.astype(np.int64) << 32 | high, return_counts=True)
    pairs = zip((keys >> 32).tolist(), (keys & 0xFFFFFFFF).tolist(), strict=True)
    return dict(zip(pairs, counts.tolist(), strict=True))
