"""Paragraphs and headings: the form in which every format hands over its text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

SEPARATOR = "\n\n"

_WORD = re.compile(r"[^\W_]+")
_CLAUSE_END = re.compile(r"""[.!?…:;,—-][\s"'”’»)\]_*]*$""")
_SMALL_IN_TITLES = {"a", "an", "the", "of", "and", "or", "in", "on", "to", "at", "by", "for", "de"}
_EXCERPT_LENGTH = 600
_LONGEST_TITLE = 120


class Block(NamedTuple):
    """A paragraph, or a heading of the level that the file's markup gives it (1 is highest)."""

    text: str
    level: int = 0


class Draft(NamedTuple):
    """All that a file holds, before anything is left out."""

    blocks: list[Block]
    title: str | None = None
    author: str | None = None


def join(blocks: Iterable[Block]) -> str:
    """Return the text of the blocks."""
    return SEPARATOR.join([block.text for block in blocks])


def length(blocks: Iterable[Block]) -> int:
    """Return the number of characters in the blocks."""
    return sum(len(block.text) for block in blocks)


def cut(blocks: list[Block], ranges: Iterable[tuple[int, int]]) -> list[Block]:
    """Return the blocks less some ranges, in ascending order, of their joined text."""
    pending = [(start, end) for start, end in ranges if start < end][::-1]
    kept = []
    pieces: list[str] = []  # what is left of a paragraph, which a range may carry across blocks
    offset = position = level = 0
    for block in blocks:
        stop = offset + len(block.text)
        if position <= offset and (not pending or pending[-1][0] >= stop):
            kept.append(block)
        else:
            level = level if any(pieces) else block.level
            position = max(position, offset)
            while pending and pending[-1][0] < stop:
                start, end = pending.pop()
                pieces.append(block.text[position - offset : max(start - offset, 0)])
                position = max(position, end)
            pieces.append(block.text[position - offset :])
            if position <= stop + len(SEPARATOR):
                if text := tidy("".join(pieces)):
                    kept.append(Block(text, level))
                pieces.clear()
            else:
                pieces[:] = ["".join(pieces)]
        offset = stop + len(SEPARATOR)
    return kept


def tidy(text: str) -> str:
    """Return the text without empty lines, indents or repeated spaces."""
    return "\n".join(filter(None, [one_line(line) for line in text.split("\n")]))


def one_line(text: str) -> str:
    """Return the text with one space for each run of white space."""
    return " ".join(text.split())


def wording(text: str) -> str:
    """Return the words alone in lower case, to compare two printings of a title."""
    return " ".join(_WORD.findall(text.lower()))


def ends_clause(text: str) -> bool:
    """Return whether the text ends in punctuation, as a paragraph does and a title need not."""
    return _CLAUSE_END.search(text[-12:]) is not None


def is_prose(text: str) -> bool:
    """Return whether the text reads as sentences or verse, and not as a title or a list."""
    words = [word for word in text[:_EXCERPT_LENGTH].split() if word not in _SMALL_IN_TITLES]
    lower_case = sum(word[0].islower() for word in words)
    if len(text) > _LONGEST_TITLE:
        return 2 * lower_case > len(words) or (3 * lower_case > len(words) and ends_clause(text))
    spoken = text[0] in "\"'“‘—" and not text.isupper()
    ends_small = text.rsplit(None, 1)[-1][0].islower()
    return ends_clause(text) and (spoken or ends_small or 3 * lower_case >= max(len(words), 1))


def is_title(text: str) -> bool:
    """Return whether the text could be a title: short, with a letter, and not a sentence."""
    return (
        len(text) <= _LONGEST_TITLE
        and text != text.lower()
        and not text.rstrip("_-—").endswith((",", ":", ";"))
        and not is_prose(text)
    )
