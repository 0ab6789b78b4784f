"""What stands between two words, and which line ends the author meant."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

import numpy as np

from .spelling import CAPITAL, LOWER

if TYPE_CHECKING:
    from .words import Ints

# What can stand before a word. A wrapped line's end is a SPACE; LINE is a break that the
# author meant, as in verse, a list, or a file with one paragraph a line.
GLUED: Final = 0
SPACE: Final = 1
LINE: Final = 2
PARAGRAPH: Final = 3

_FEWEST_VERSE_LINES = 4
_MOST_LOWER_CASE_VERSE_LINES = 0.1


def unwrap(gaps: Ints, flags: Ints, lengths: Ints, work_starts: Ints) -> None:
    """Turn into spaces the line ends that only wrap prose."""
    line_starts = np.flatnonzero(gaps >= LINE)
    inner = gaps[line_starts] == LINE
    if not inner.any():
        return
    breaks = line_starts[inner]
    goes_on = flags[breaks] & LOWER != 0
    block = np.cumsum(~inner)[inner]
    n_breaks = np.bincount(block)
    is_prose = np.bincount(block, goes_on) > _MOST_LOWER_CASE_VERSE_LINES * n_breaks
    wrapped = (is_prose | (n_breaks < _FEWEST_VERSE_LINES - 1))[block]
    # A line that is as full as those that plainly go on is wrapped too.
    widths = np.add.reduceat(lengths + (gaps > GLUED), line_starts)[:-1][inner[1:]]
    work = np.searchsorted(work_starts, breaks, side="right")
    usual = np.bincount(work, widths * goes_on) / np.maximum(np.bincount(work, goes_on), 1)
    wrapped |= (widths + lengths[breaks] >= 0.8 * usual[work]) & (widths <= 1.4 * usual[work])
    gaps[breaks[wrapped]] = SPACE


def rejoin_names(gaps: Ints, flags: Ints, ids: Ints, work_starts: Ints) -> None:
    """Turn into spaces the line ends between two capitals that the work has side by side too."""
    is_capital = flags & CAPITAL != 0
    at = np.flatnonzero(is_capital[:-1] & is_capital[1:]) + 1
    is_broken = gaps[at] == LINE
    if is_broken.any():
        size = int(ids.max()) + 1
        works = np.searchsorted(work_starts, at, side="right")
        pairs = (works * size + ids[at - 1]) * size + ids[at]
        gaps[at[is_broken & np.isin(pairs, pairs[gaps[at] == SPACE])]] = SPACE
