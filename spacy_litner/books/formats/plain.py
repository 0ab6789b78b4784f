"""Plain text, wrapped or not."""

import re
from itertools import pairwise

from ..blocks import Block, Draft, ends_clause

_BLANK_LINE = re.compile(r"\n\s*\n")
_MOST_MEAN_LINES = 40
_LONGEST_WRAPPED_LINE = 130
_MOST_LOWER_CASE_STARTS = 0.1
_FULL_LINE = 0.7


def read(text: str) -> Draft:
    """Return the paragraphs of a plain text."""
    return Draft([Block(paragraph) for paragraph in paragraphs(text)])


def paragraphs(text: str) -> list[str]:
    """Split at blank lines, and in a file that does without them, where paragraphs begin."""
    for mark, plainly in (("\f", "\n"), ("\x85", "\n"), ("\u2028", "\n"), ("\u2029", "\n\n")):
        text = text.replace(mark, plainly)
    chunks = _BLANK_LINE.split(text.strip())
    if len(chunks) == 1 or text.count("\n") > _MOST_MEAN_LINES * len(chunks):
        return [paragraph for chunk in chunks for paragraph in _split_lines(chunk.split("\n"))]
    return [paragraph for chunk in chunks for paragraph in _split_long_lines(chunk)]


def _split_long_lines(chunk: str) -> list[str]:
    """Split the lines of a chunk where each is too long and too complete to be wrapped."""
    lines = chunk.split("\n")
    long = [line for line in lines[:-1] if len(line) > _LONGEST_WRAPPED_LINE]
    return lines if long and all(map(ends_clause, long)) and not _wrapped(lines) else [chunk]


def _wrapped(lines: list[str]) -> bool:
    run_on = sum(line.lstrip()[:1].islower() for line in lines[1:])
    return run_on > _MOST_LOWER_CASE_STARTS * len(lines)


def _split_lines(lines: list[str]) -> list[str]:
    """Begin a paragraph at each line or, if they are wrapped, at an indent or a short line."""
    full = _FULL_LINE * sorted(map(len, lines))[len(lines) * 9 // 10]
    wrapped = _wrapped(lines)
    margin = min(map(_indent, lines[1:]), default=0)
    groups = [[lines[0]]]
    for above, line in pairwise(lines):
        if wrapped:
            begins = _indent(line) > margin or (len(above) < full and not line[:1].islower())
        else:
            # "Tom Brown" may be wrapped in a text too short, or too capital, to show it.
            begins = ends_clause(above) or len(above) < max(full, 40)
        if begins:
            groups.append([])
        groups[-1].append(line)
    return ["\n".join(group) for group in groups]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
