"""Turn the blocks that open chapters into titled ranges of the text."""

from itertools import accumulate, pairwise

from .blocks import SEPARATOR, Block, is_prose, is_title, length, one_line
from .book import Chapter
from .numbering import numbering

_UNTITLED = "Opening"
_LONGEST_TITLE = 150
_MOST_TITLE_PARTS = 3
_LONGEST_EPIGRAPHS = 2000
_LONGEST_HALF_TITLE = 300


def chapters(blocks: list[Block], starts: list[int], book_title: str) -> tuple[Chapter, ...]:
    """Return chapters that cover the blocks' joined text, given the blocks that open one."""
    offsets = [0, *accumulate(len(block.text) + len(SEPARATOR) for block in blocks)]
    offsets[-1] -= len(SEPARATOR)
    found: list[tuple[str, int]] = []
    waiting: list[str] = []  # headings with no text of their own, as of a part
    begin = 0
    for start, end in pairwise([*starts, len(blocks)]):
        section = blocks[start:end]
        # A dedication or an epigraph joins the first chapter, so as not to shift the count.
        if start == starts[0] and offsets[start] > _LONGEST_EPIGRAPHS:
            found.append((_UNTITLED, 0))
            begin = start
        waiting += _title_parts(section)
        if _has_text(section):
            found.append((": ".join(waiting[-_MOST_TITLE_PARTS:]), offsets[begin]))
            waiting, begin = [], end
    titles, firsts = zip(*found or [(book_title, 0)], strict=True)
    return tuple(map(Chapter, titles, firsts, [*firsts[1:], offsets[-1]]))


def _has_text(section: list[Block]) -> bool:
    heading, *body = section
    number = numbering(heading.text)
    if number and number.kind == "part":
        return length(body) > _LONGEST_EPIGRAPHS or (len(body) > 2 and is_prose(body[-1].text))
    if length(section) > _LONGEST_HALF_TITLE:
        return True
    if not body:  # the first paragraph may run on from the number
        return number is not None and is_prose(heading.text)
    # In a book set in capitals, only its full stops tell prose.
    return any(not b.level and (is_prose(b.text) or b.text[-1] in ".!?") for b in body)


def _title_parts(section: list[Block]) -> list[str]:
    """Return a section's heading, and the title beneath it if the heading is only a number."""
    heading = section[0].text
    number = numbering(heading)
    parts = [heading]
    if number and len(heading) > _LONGEST_TITLE:
        parts = [heading[: number.end]]
    elif number and number.end == len(heading) and len(section) > 1:
        below = section[1]
        if below.level or is_title(below.text):
            parts.append(below.text)
    return [one_line(part[:_LONGEST_TITLE].replace("_", "")).strip(" .:*=#-—") for part in parts]
