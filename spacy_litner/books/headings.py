"""Decide which blocks open a chapter, by the file's markup or else by their wording."""

import re
from collections import Counter
from itertools import accumulate, pairwise

from .blocks import Block, ends_clause, is_prose, is_title, wording
from .numbering import Numbering, numbering

THE_END = re.compile(r"[\W_]{0,9}(?:(?i:the\send|finis)|END)[\W_]{0,9}")
_NAMED = re.compile(
    r"[_*]?(?:(?:the|author['’]s)\s)?"
    r"(?:prologue|epilogue|preface|foreword|afterword|introduction|interlude|conclusion|appendix)"
    r"(?:[._*]*$|[.:—-]|\sto\b)",
    re.IGNORECASE,
)
_TITLE_CASE = re.compile(r"(?:(?:[A-Z][\w'’.,-]*|[a-z]{1,4})\s)*[A-Z][\w'’-]*")
_SHORTEST_TITLE = 3
_LONGEST_HEADING = 200
_SHORTEST_MEAN_CHAPTER = 1500
_LONGEST_LIKELY_CHAPTER = 150_000

Numbers = dict[int, Numbering]


def opens_division(block: Block) -> bool:
    """Return whether a block reads as a heading such as "Chapter 2", "IV" or "Prologue"."""
    number = _heading_number(block.text)
    if number is None:
        return _is_named(block.text)
    # A title page has its year and its volume, and "L. C. Page" is no fiftieth chapter.
    return number.kind == "chapter" or (number.value == 1 and not _is_volume(block.text))


def chapter_starts(blocks: list[Block], contents: str) -> list[int]:
    """Return the blocks that open a chapter or a part, given the contents list's wording."""
    numbers = {i: n for i, block in enumerate(blocks) if (n := _heading_number(block.text))}
    marked = _marked(blocks, numbers)
    worded = [index for index, number in numbers.items() if number.kind == "chapter"]
    if len(marked) > 1 and 2 * len(marked) > len(worded):
        return marked
    offsets = [0, *accumulate(len(block.text) for block in blocks)]
    starts = set(worded)
    # A collection may count chapters in one story and only number the sections of the next.
    starts.update(_undivided(starts, offsets).intersection(_counted(numbers, offsets)))
    starts.update(index for index, number in numbers.items() if number.kind == "part")
    starts.update(_listed(blocks, contents, starts))
    if marked and len(starts) < 2:
        starts.update(marked)
    starts.update(_titled(blocks, _undivided(starts, offsets), offsets))
    starts.update(index for index, block in enumerate(blocks) if _is_named(block.text))
    return sorted(starts)


def _is_named(text: str) -> bool:
    return _NAMED.match(text) is not None and is_title(text)


def _is_volume(text: str) -> bool:
    return text.lstrip("_*").lower().startswith("vol")


def _heading_number(text: str) -> Numbering | None:
    number = numbering(text)
    # A chapter's summary, or even its first paragraph, may run on from its number.
    if number is None or number.end == len(text) or text[:9].lower().lstrip("_[").startswith("ch"):
        return number
    if len(text) > _LONGEST_HEADING:
        return None
    # "One--two--three!" and "2. That the rent be paid." are not headings.
    sentence = number.kind in ("spelt", "arabic") and not is_title(text[number.end :])
    return None if sentence else number


def _marked(blocks: list[Block], numbers: Numbers) -> list[int]:
    """Return the marked headings of the chapters' level and above."""
    headings = [i for i, b in enumerate(blocks) if b.level and not THE_END.fullmatch(b.text)]
    kinds = {index: numbers[index].kind for index in headings if index in numbers}
    chapters = Counter(blocks[index].level for index in kinds if kinds[index] == "chapter")
    if chapters.total() > 1:
        level = chapters.most_common(1)[0][0]
        # A play may be acted within a chapter.
        return [
            index
            for index in headings
            if kinds.get(index) == "chapter"
            or (blocks[index].level <= level and kinds.get(index) != "scene")
        ]
    for level in sorted({blocks[index].level for index in headings}):
        # A heading with a lower one directly beneath it names a part, or the whole book.
        peers = [index for index in headings if blocks[index].level == level]
        with_text = [
            index
            for index in peers
            if kinds.get(index) != "part"
            and not any(b.level for b in blocks[index + 1 : index + 2])
        ]
        if len(with_text) > 1 and 2 * len(with_text) > len(peers):
            return [index for index in headings if blocks[index].level <= level]
    return headings


def _counted(numbers: Numbers, offsets: list[int]) -> list[int]:
    """Return the bare numbers that count upward at a chapter's distance, not a stanza's."""
    runs: list[list[int]] = []
    expecting: dict[tuple[str, int], list[int]] = {}
    for index, (kind, value, _) in numbers.items():
        if kind in ("chapter", "part", "scene"):
            continue
        # One number may be misprinted or missing.
        run = expecting.pop((kind, value), None)
        if run is None and value > 2:
            run = expecting.pop((kind, value - 1), None)
        if run is None:
            runs.append(run := [])
        run.append(index)
        expecting[kind, value + 1] = run
    starts: list[int] = []
    for run in runs:
        first, last = run[0], run[-1]
        span = offsets[last] - offsets[first]
        spaced = span > _SHORTEST_MEAN_CHAPTER * (len(run) - 1) or (
            span > offsets[-1] / 4 and all(b - a > 1 for a, b in pairwise(run))
        )
        nested = bool(starts) and last < starts[-1]
        if len(run) > 1 and spaced and not nested and (numbers[first].value <= 2 or len(run) > 2):
            starts += run
    return sorted(starts)


def _undivided(starts: set[int], offsets: list[int]) -> set[int]:
    """Return the blocks that are not yet in a chapter of a likely length."""
    bounds = [0, *sorted(starts), len(offsets) - 1]
    return {
        index
        for start, end in pairwise(bounds)
        if len(starts) < 2 or offsets[end] - offsets[start] > _LONGEST_LIKELY_CHAPTER
        for index in range(start, end)
    }


def _listed(blocks: list[Block], contents: str, starts: set[int]) -> list[int]:
    """Return the unnumbered titles that the contents list names, as in a book of stories."""
    if not contents:
        return []
    titles = {i: wording(b.text) for i, b in enumerate(blocks) if i not in starts and _stands(b)}
    printings = Counter(titles.values())
    padded = f" {contents[:50_000]} "
    listed = [i for i, title in titles.items() if printings[title] <= 2 and f" {title} " in padded]
    # Where the list gives the titles of numbered chapters, any other match is chance.
    subtitles = sum(index - 1 in starts for index in listed)
    return listed if 2 * subtitles < len(listed) and 4 * len(listed) > len(starts) - 40 else []


def _stands(block: Block) -> bool:
    """Return whether a block could be an unnumbered heading."""
    text = block.text
    if not is_title(text) or THE_END.fullmatch(text) or len(wording(text)) < _SHORTEST_TITLE:
        return False
    spoken = text[-1] in "\"'”’" and ends_clause(text)
    number = numbering(text)
    return not spoken and not (number and number.end == len(text) and " " not in text)


def _titled(blocks: list[Block], undivided: set[int], offsets: list[int]) -> list[int]:
    """Return the titles that stand above prose, if they are few enough to be chapters."""
    titles = {
        index: blocks[index].text
        for index in sorted(undivided - {len(blocks) - 1})
        if _stands(blocks[index]) and is_prose(blocks[index + 1].text)
    }
    # Speakers in a play and signatures of letters recur.
    printings = Counter(titles.values())
    capitals = [index for index, title in titles.items() if title.isupper()]
    mixed = [
        i for i, title in titles.items() if not title.isupper() and _TITLE_CASE.fullmatch(title)
    ]
    for style in sorted([capitals, mixed], key=len, reverse=True):
        starts = [index for index in style if printings[titles[index]] == 1]
        sparse = offsets[-1] > _SHORTEST_MEAN_CHAPTER * len(starts)
        if len(starts) > 2 and sparse and 2 * len(starts) > len(style):
            return starts
    return []
