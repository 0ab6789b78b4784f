"""What the other names of a text say about a name: "Mr. Darcy" speaks for "Darcy"."""

from typing import Final

import numpy as np

from ...wordlists import titles
from ..contexts import CLASSES, sum_rows
from ..grouping import Names
from ..words import Floats

# How another name can stand to this one.
_ENDS_WITH_IT, _STARTS_WITH_IT, _ITS_LAST_WORD, _ITS_FIRST_WORD, _ITS_SINGULAR, _LISTED = range(6)
N_RELATIONS: Final = 6


def from_relatives(names: Names, guesses: Floats) -> Floats:
    """Sum the first guesses about each name's relatives: (names, relations * classes)."""
    numbers = {key: number for number, key in enumerate(names.keys)}
    split = [key.split() or [key] for key in names.keys]
    bearers = {parts[-1]: number for number, parts in enumerate(split)} | numbers
    links: list[tuple[int, int, int]] = []  # name, relation, relative
    for number, parts in enumerate(split):
        if len(parts) > 1 and "of" not in parts:
            first = parts[1] if parts[0] in titles() else parts[0]
            if (short := numbers.get(parts[-1])) is not None:
                links += (short, _ENDS_WITH_IT, number), (number, _ITS_LAST_WORD, short)
            if first != parts[-1] and (short := numbers.get(first)) is not None:
                links += (short, _STARTS_WITH_IT, number), (number, _ITS_FIRST_WORD, short)
        if parts[-1].endswith("s"):
            singular = bearers.get(parts[-1][:-1], bearers.get(parts[-1].removesuffix("es")))
            if singular is not None and not names.keys[singular].endswith(parts[-1]):
                links.append((number, _ITS_SINGULAR, singular))
    name, relation, relative = np.array(links, dtype=np.intp).reshape(-1, 3).T
    said = guesses[relative] * np.log1p(names.counts[relative])[:, None]

    # Names in a list are mostly of one class: "through Bavaria and Styria".
    mentions = names.mentions
    joined = mentions.words.among("and", "or")[mentions.ends[:-1]]
    pairs = np.flatnonzero(joined & (mentions.starts[1:] == mentions.ends[:-1] + 1))
    listed, beside = names.index[[*pairs, *(pairs + 1)]], names.index[[*(pairs + 1), *pairs]]
    rows = np.concatenate([name * N_RELATIONS + relation, listed * N_RELATIONS + _LISTED])
    totals = sum_rows(np.concatenate([said, guesses[beside]]), rows, len(names) * N_RELATIONS)
    return np.log1p(totals.reshape(len(names), N_RELATIONS * len(CLASSES)))
