"""Leave out what interrupts the story: notes, their markers, pictures and page numbers."""

import re

from .blocks import Block, cut, ends_clause, join, length

_TRANSCRIBER = r"(?:e-?text\s)?(?:transcriber|redactor|preparer)(?:['’]?s['’]?)?\s(?:note|comment)"
# Bounded, so that a bracket left open cannot take the story with it.
_IN_BRACKETS = r"[^\[\]]{0,3000}+(?:\[[^\[\]]{0,300}+\][^\[\]]{0,3000}+){0,5}+"
_BRACKETED = re.compile(
    rf"""\[(?: Illustration:\s(?P<initial>["“‘']?[A-Z])\](?=[A-Za-z])
             | _?(?i: illustration | (?:picture|frontispiece|image|decoration)(?=[:\]]) )
               :? (?P<caption>{_IN_BRACKETS}) \]
             | _?(?i: (?:foot|side|end)note | {_TRANSCRIBER} ) {_IN_BRACKETS} \]
             | (?: (?:FN\#)?\d{{1,3}} | \*{{1,3}} | [†‡] | [A-HJ-Z](?=\](?!\w)) ) \]
             | (?i: p|pg|page )\.?\s?(?: \d{{1,4}} | [ivxl]{{1,7}} ) \] )""",
    re.VERBOSE,
)
_BRACED = re.compile(r"\{(?:(?i:p|pg|page)\.?\s?)?\d{1,4}[a-z]?\}")
_PAGE_LINE = re.compile(r"(?i:page|pg\.?|p\.)\s\d{1,4}(?:\sof\s\d{1,4})?")
_LONE_NUMBER = re.compile(r"[-–—\s]{0,2}\d{1,4}[-–—\s]{0,2}")
_NOTE_HEADING = re.compile(rf"[\W_]{{0,300}}+{_TRANSCRIBER}", re.IGNORECASE)
_PROOFREADING = re.compile(
    r"(?i)spelling|punctuation|hyphen|italic|typo|misprint|underscore|\be-?(?:text|book)|"
    r"\b(?:page|pg|p)\.?\s\d|changed\sto|(?:been|were)\scorrected|(?:printer\S*|obvious)\serror|"
    r"public\sdomain|small\scap|footnote|original\s(?:text|book|publication|edition)"
)
_LONGEST_CAPTION = 500
_LONGEST_NOTE = 1500
_LONGEST_CLOSING_NOTES = 10_000


def without_notes(blocks: list[Block]) -> list[Block]:
    """Return the blocks without notes, note markers, illustrations and page numbers."""
    text = join(blocks)
    ranges = [match.span() for match in _BRACED.finditer(text)]
    for match in _BRACKETED.finditer(text):
        start, end = match.span()
        # A decorated capital is part of a word, and a long caption is the author's own prose.
        if match["initial"] or len(match["caption"] or "") > _LONGEST_CAPTION:
            ranges += [(start, match.start(match.lastgroup or 0)), (end - 1, end)]
        else:
            ranges.append((start, end))
    return _without_page_numbers(_without_transcribers_notes(cut(blocks, sorted(ranges))))


def _without_transcribers_notes(blocks: list[Block]) -> list[Block]:
    kept = []
    in_note = False
    total = remaining = length(blocks)
    for block in blocks:
        if _NOTE_HEADING.match(block.text):
            if remaining < min(_LONGEST_CLOSING_NOTES, total / 20):
                break
            in_note = True
        elif in_note:
            # Nothing marks a note's end but that its subject changes.
            in_note = len(block.text) < _LONGEST_NOTE and bool(_PROOFREADING.search(block.text))
        if not in_note:
            kept.append(block)
        remaining -= len(block.text)
    return kept


def _without_page_numbers(blocks: list[Block]) -> list[Block]:
    pages = {i for i, block in enumerate(blocks) if _PAGE_LINE.fullmatch(block.text)}
    numbers = [
        index
        for index, block in enumerate(blocks[1:-1], 1)
        if not block.level and _LONE_NUMBER.fullmatch(block.text)
    ]
    # Numbers of pages, unlike those of chapters, often fall within a sentence.
    if 4 * sum(_interrupts(blocks, index) for index in numbers) > len(numbers):
        pages.update(numbers)
    kept: list[Block] = []
    pieces: dict[int, list[str]] = {}
    for index, block in enumerate(blocks):
        if index in pages:
            continue
        if kept and index - 1 in pages and _interrupts(blocks, index - 1):
            pieces.setdefault(len(kept) - 1, [kept[-1].text]).append(block.text)
        else:
            kept.append(block)
    for index, texts in pieces.items():
        kept[index] = Block("\n".join(texts))
    return kept


def _interrupts(blocks: list[Block], index: int) -> bool:
    """Return whether a block stands between two halves of a sentence."""
    before, after = blocks[index - 1].text, blocks[index + 1].text
    broken_off = not ends_clause(before) and before[-40:].split()[-1].islower()
    return after[0].islower() or (broken_off and len(before) > 60)
