"""Find a book's lists of contents and of illustrations."""

import re

from .blocks import Block, is_prose, is_title, wording
from .numbering import numbering

_LIST_HEADING = re.compile(
    r"[\W_]{0,9}(?i:(?:the\s|table\sof\s|(?:a\s)?list\sof\s(?:the\s)?)?"
    r"(?:contents|chapters|illustrations|plates)"
    r"(?:\s(?:of|to)\s(?:the\s)?(?:\w+\s)?vol(?:ume)?\b\.?(?:\s\w+)?)?)"
    r"(?:[\W_]{0,9}$|[.:_]*\s(?=[A-Z\d]))"
)
_PAGE_NUMBER = re.compile(r"(?:[\s.]\d{1,3}|(?i:frontispiece|\bpage))[\W_]{0,2}$")
_SMALL_NUMBER = re.compile(r"\b(?:\d{1,3}|[IVX]{2,6})\b")
_LONGEST_ENTRY = 600
_MOST_TITLE_WORDS = 12
_MOST_UNCERTAIN_IN_A_ROW = 4
_FEWEST_UNANNOUNCED_ENTRIES = 3


def split_contents(blocks: list[Block]) -> tuple[list[Block], str]:
    """Return the blocks without the lists, and the wording of the lists."""
    last_printing = {
        _label(block.text): index
        for index, block in enumerate(blocks)
        if _could_be_heading(block.text)
    }
    kept: list[Block] = []
    listed: list[Block] = []
    index = 0
    while index < len(blocks):
        end = _list_end(blocks, index, last_printing)
        if end > index:
            listed += blocks[index:end]
            index = end
        else:
            kept.append(blocks[index])
            index += 1
    return kept, " ".join(wording(block.text) for block in listed)


def _could_be_heading(text: str) -> bool:
    # A cheap test first: most short blocks are dialogue.
    return len(text) <= _LONGEST_ENTRY and (text[0] not in "\"'“‘" or text.isupper())


def _label(text: str) -> str:
    """Return the opening words of a title, less its number."""
    head = text[:100]
    number = numbering(head)
    return " ".join(wording(head[number.end if number else 0 :]).split()[:_MOST_TITLE_WORDS])


def _list_end(blocks: list[Block], start: int, last_printing: dict[str, int]) -> int:
    """Return the end of the list that begins at `start`, or `start` if there is none."""
    text = blocks[start].text
    if heading := _LIST_HEADING.match(text):
        if heading.end() < len(text) and is_prose(text) and not _holds_entries(text):
            return start
        entries = _entries(blocks, start + 1, last_printing)
        if entries:
            return entries[-1] + 1
        # With no other sign of a list, only a block of titles is taken for one.
        following = blocks[start + 1].text if start + 1 < len(blocks) else ""
        titles = following and not is_title(following) and not is_prose(following)
        return start + (2 if titles and heading.end() == len(text) else 1)
    number = numbering(text)
    if number and number.kind == "chapter" and number.value == 1:
        entries = _entries(blocks, start, last_printing)
        # The chapters themselves must follow, or these were the chapters.
        if len(entries) >= _FEWEST_UNANNOUNCED_ENTRIES - 1 or _holds_entries(text):
            end = entries[-1] + 1 if entries else start
            after = (numbering(block.text) for block in blocks[end : end + 50])
            following_number = next(filter(None, after), None)
            if following_number and following_number.value == 1:
                return end
    return start


def _entries(blocks: list[Block], start: int, last_printing: dict[str, int]) -> list[int]:
    """Return the blocks from `start` that are surely entries, up to the first sign of story."""
    entries: list[int] = []
    for index in range(start, len(blocks)):
        text = blocks[index].text
        if index - (entries[-1] if entries else start) > _MOST_UNCERTAIN_IN_A_ROW:
            break
        number = numbering(text)
        # Number 1 may be the heading of the story itself, and so is never a sure entry.
        if number and number.value == 1 and not _holds_entries(text):
            if not _goes_on_counting(blocks, index):
                break
        elif _is_entry(text, index, last_printing):
            entries.append(index)
        elif is_prose(text) or len(text) > _LONGEST_ENTRY:
            break
    return entries


def _goes_on_counting(blocks: list[Block], index: int) -> bool:
    """Return whether a higher number follows a number 1 as closely as in a list."""
    for block in blocks[index + 1 : index + 1 + _MOST_UNCERTAIN_IN_A_ROW]:
        number = numbering(block.text)
        if (number and number.value > 1) or _holds_entries(block.text):
            return True
        if len(block.text) > _LONGEST_ENTRY:
            break
    return False


def _is_entry(text: str, index: int, last_printing: dict[str, int]) -> bool:
    if _holds_entries(text):
        return True
    if len(text) <= _LONGEST_ENTRY and (numbering(text) or _PAGE_NUMBER.search(text[-16:])):
        return True
    words = _label(text).split()
    if is_prose(text):
        # A sentence, unless a later heading repeats it: "In which Tom goes to sea."
        return len(words) > 3 and last_printing.get(" ".join(words), 0) > index
    openings = (" ".join(words[:count]) for count in range(1, len(words) + 1))
    return any(last_printing.get(opening, 0) > index for opening in openings)


def _holds_entries(text: str) -> bool:
    """Return whether one block is a whole list, by its chapter or page numbers."""
    head = text[:2000]
    numbers = len(_SMALL_NUMBER.findall(head))
    opens_list = numbering(text) is not None or not is_prose(text)
    return (
        numbers >= 2
        and len(head.split()) < (25 if opens_list else 10) * numbers
        and (numbers > 2 or not is_title(text) or text.lower().count("chap") > 1)
    )
