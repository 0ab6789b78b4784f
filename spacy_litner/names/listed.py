"""Find the names that a user has listed and the segmenter has missed."""

import re
from collections import Counter
from collections.abc import Collection

import numpy as np

from .gaps import LINE
from .mentions import Mentions
from .words import Words

_FIRST_WORD = re.compile(r"\w+|.")


def with_listed(found: Mentions, listed: Collection[str]) -> Mentions:
    """Add the listed names that stand nowhere among the found ones.

    They replace the mentions that they overlap, but never a longer one that holds them. A name
    that was found is left alone, since its other occurrences are no names: "Will you".
    """
    words = found.words
    present = set(zip(found.surface_works, found.surfaces[0], strict=True))
    n_works = Counter(text for _, text in present)
    missing = {text for text in listed if n_works[text] < len(words.work_starts)}
    if not missing:
        return found
    owner = np.full(len(words), -1)
    bounds = list(zip(found.starts.tolist(), found.ends.tolist(), strict=True))
    for number, (start, end) in enumerate(bounds):
        owner[start:end] = number
    added: list[tuple[int, int]] = []
    replaced: set[int] = set()
    for start, end in _occurrences(words, missing, present):
        is_held = owner[start] >= 0 and owner[start] == owner[end - 1]
        if not is_held and (not added or added[-1][1] <= start):
            added.append((start, end))
            replaced.update(owner[start:end].tolist())
    kept = [pair for number, pair in enumerate(bounds) if number not in replaced]
    starts, ends = np.array(sorted(kept + added), dtype=np.int64).reshape(-1, 2).T
    return Mentions(words, starts, ends)


def _occurrences(
    words: Words, names: set[str], present: set[tuple[int, str]]
) -> list[tuple[int, int]]:
    """Return the longest of the names that starts at each word, unless its work has it already."""
    first_words = {_first_word(name) for name in names}
    can_open = np.array([_first_word(word) in first_words for word in words.types], dtype=np.bool_)
    beginnings = {name[:length] for name in names for length in range(1, len(name) + 1)}
    found = []
    starts = np.flatnonzero(can_open[words.ids])
    for start, work in zip(starts.tolist(), words.work_at(starts).tolist(), strict=True):
        end, longest = start + 1, 0
        while end <= len(words) and (text := words.text(start, end)) in beginnings:
            longest = end if text in names and (work, text) not in present else longest
            if end < len(words) and words.gaps[end] > LINE:
                break
            end += 1
        if longest:
            found.append((start, longest))
    return found


def _first_word(text: str) -> str:
    match = _FIRST_WORD.match(text)
    return match[0] if match else ""
