"""Choose a sentence that shows who or what a name is."""

from bisect import bisect_right

from ..names.words import Ints

_SHORTEST, _LONGEST = 50, 240  # characters; a shorter one is a heading or "said Tom."
_MOST_TRIES = 8
_OPENERS = "\"“‘'([_"


def example(text: str, openings: list[int], starts: Ints, ends: Ints) -> str:
    """Return an early sentence of a readable length that holds one of the mentions.

    `openings` are the offsets of the sentences' first words.
    """
    tried = []
    for start, end in zip(starts[:_MOST_TRIES].tolist(), ends[:_MOST_TRIES].tolist(), strict=True):
        first, last = _sentence(text, openings, start, end)
        if _SHORTEST <= last - first <= _LONGEST:
            return _on_one_line(text[first:last])
        tried.append((first, start, end, last))
    return _excerpt(text, *max(tried, key=lambda bounds: min(bounds[3] - bounds[0], _LONGEST)))


def _sentence(text: str, openings: list[int], start: int, end: int) -> tuple[int, int]:
    before, after = bisect_right(openings, start), bisect_right(openings, end - 1)
    first = _with_openers(text, openings[before - 1]) if before else 0
    return first, _with_openers(text, openings[after]) if after < len(openings) else len(text)


def _with_openers(text: str, offset: int) -> int:
    while offset and text[offset - 1] in _OPENERS:
        offset -= 1
    return offset


def _excerpt(text: str, first: int, start: int, end: int, last: int) -> str:
    """Return the sentence, cut between words where it reaches too far from the mention."""
    reach = _LONGEST // 2
    before, after = text[max(first, start - reach) : start], text[end : min(last, end + reach)]
    if first < start - reach:
        before = "… " + before.partition(" ")[2]
    if last > end + reach:
        after = after.rpartition(" ")[0] + " …"
    return _on_one_line(before + text[start:end] + after)


def _on_one_line(text: str) -> str:
    return " ".join(text.replace("_", "").split())
