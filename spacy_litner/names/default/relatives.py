"""What the other names of a text say about a name: "Mr. Darcy" speaks for "Darcy"."""

from typing import Final

import numpy as np

from ...wordlists import titles
from ..contexts import CLASSES, sum_rows
from ..grouping import Names
from ..words import Floats

# How another name can stand to this one.
_ENDS_WITH_IT, _STARTS_WITH_IT, _ITS_LAST_WORD, _ITS_FIRST_WORD, _ITS_SINGULAR = range(5)
_TITLED_NAMESAKE, _AFTER_AND, _AFTER_COMMA = range(5, 8)
N_RELATIONS: Final = 8


def from_relatives(names: Names, guesses: Floats) -> Floats:
    """Sum the first guesses about each name's relatives: (names, relations * classes)."""
    numbers = {key: n for n, key in enumerate(zip(names.works, names.keys, strict=True))}
    split = [(work, key.split() or [key]) for work, key in numbers]
    bearers = {(work, parts[-1]): n for n, (work, parts) in enumerate(split)} | numbers
    titled = {(work, p[-1]): n for n, (work, p) in enumerate(split) if p[0] in titles() and p[1:]}
    links: list[tuple[int, int, int]] = []  # name, relation, relative
    for number, (work, parts) in enumerate(split):
        last = parts[-1]
        if len(parts) > 1 and "of" not in parts:
            first = parts[1] if parts[0] in titles() else parts[0]
            if (short := numbers.get((work, last))) is not None:
                links += (short, _ENDS_WITH_IT, number), (number, _ITS_LAST_WORD, short)
            if (namesake := titled.get((work, last), number)) != number:
                links.append((number, _TITLED_NAMESAKE, namesake))
            if first != last and (short := numbers.get((work, first))) is not None:
                links += (short, _STARTS_WITH_IT, number), (number, _ITS_FIRST_WORD, short)
        if last.endswith("s"):
            singular = bearers.get((work, last[:-1]), bearers.get((work, last.removesuffix("es"))))
            if singular is not None and not names.keys[singular].endswith(last):
                links.append((number, _ITS_SINGULAR, singular))
    name, relation, relative = np.array(links, dtype=np.intp).reshape(-1, 3).T
    said = guesses[relative] * np.log1p(names.counts[relative])[:, None]

    # Names in a list are mostly of one class: "through Bavaria and Styria".
    mentions = names.mentions
    comma, conjunction = mentions.words.among(","), mentions.words.among("and", "or")
    ends, starts = mentions.ends[:-1], (mentions.starts - names.after_article)[1:]
    has_comma, has_conjunction = comma[ends], conjunction[starts - 1]
    between = has_comma.astype(np.intp) + has_conjunction
    same_work = mentions.works[:-1] == mentions.works[1:]
    pairs = np.flatnonzero((starts - ends == between) & (between > 0) & same_work)
    kinds = np.tile(np.where(has_conjunction[pairs], _AFTER_AND, _AFTER_COMMA), 2)
    listed = names.index[np.concatenate([pairs, pairs + 1])]
    beside = names.index[np.concatenate([pairs + 1, pairs])]
    rows = np.concatenate([name * N_RELATIONS + relation, listed * N_RELATIONS + kinds])
    totals = sum_rows(np.concatenate([said, guesses[beside]]), rows, len(names) * N_RELATIONS)
    return np.log1p(totals.reshape(len(names), N_RELATIONS * len(CLASSES)))
