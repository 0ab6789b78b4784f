"""Find a book's lists of contents and of illustrations."""

import re

from .blocks import Block, ends_clause, is_prose, is_title, wording
from .numbering import numbering

_LIST_HEADING = re.compile(
    r"[\W_]{0,9}(?i:(?:the\s|table\sof\s|(?:a\s)?list\sof\s(?:the\s)?)?"
    r"(?:contents|chapters|illustrations|plates)"
    r"(?:\s(?:of|to)\s(?:the\s)?(?:\w+\s)?vol(?:ume)?\b\.?(?:\s\w+)?)?)"
    r"(?:[\W_]{0,9}$|[.:_]*\s(?=[A-Z\d]))"
)
_PAGE_NUMBER = re.compile(r"(?:[\s.]\d{1,3}_?|(?i:frontispiece)[._]*|PAGE|Page)$")
_SMALL_NUMBER = re.compile(r"\b(?:\d{1,3}|[IVX]{2,6})\b")
_LONGEST_ENTRY = 600
_LONGEST_SUMMARY = 1200
_MOST_TITLE_WORDS = 12
_MOST_UNCERTAIN_IN_A_ROW = 4
_MOST_TITLES_IN_A_ROW = 40
_FRONT_BLOCKS = 100


def split_contents(blocks: list[Block]) -> tuple[list[Block], str]:
    """Return the blocks without the lists, and the wording of the lists."""
    lists = _Lists([block.text for block in blocks])
    kept: list[Block] = []
    listed: list[Block] = []
    index = 0
    while index < len(blocks):
        end = lists.end(index)
        if end > index:
            listed += blocks[index:end]
            index = end
        else:
            kept.append(blocks[index])
            index += 1
    return kept, " ".join(wording(block.text) for block in listed)


class _Lists:
    """Nothing marks where a list ends and the story begins, so only sure entries count."""

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts
        self._numbers = {i: number for i, text in enumerate(texts) if (number := numbering(text))}
        self._last_with_number = {number.value: i for i, number in self._numbers.items()}
        self._last_with_label = {
            _label(text): index for index, text in enumerate(texts) if is_title(text)
        }

    def end(self, start: int) -> int:
        """Return the end of the list that begins at `start`, or `start` if there is none."""
        text = self._texts[start]
        if heading := _LIST_HEADING.match(text):
            alone = heading.end() == len(text)
            if not alone and is_prose(text) and not _holds_entries(text):
                return start
            if entries := self._entries(start + 1):
                return entries[-1] + 1
            # With no other sign of a list, only a block of titles is taken for one.
            below = self._texts[start + 1 : start + 2] if alone else []
            titles = (not is_title(t) and not is_prose(t) and not t.isupper() for t in below)
            return start + 1 + sum(titles)
        if start < _FRONT_BLOCKS and self._value(start) == 1:
            # Stories have numbered lists too: rules, articles of faith, terms of surrender.
            if self._numbers[start].kind != "chapter" and not self._is_printed_later(start):
                return start
            entries = self._entries(start)
            if len(entries) > 1 or (entries and _holds_entries(text)):
                # Without a heading, it is a list only if the counting then starts afresh.
                end = entries[-1] + 1
                if next(filter(None, map(self._value, range(end, end + _FRONT_BLOCKS))), 0) == 1:
                    return end
        return start

    def _value(self, index: int) -> int:
        return self._numbers[index].value if index in self._numbers else 0

    def _entries(self, start: int) -> list[int]:
        """Return the sure entries from `start` up to the first sign of story."""
        entries: list[int] = []
        uncertain = 0
        for index in range(start, len(self._texts)):
            text = self._texts[index]
            # Number 1 may be the heading of the story itself, and so is never a sure entry.
            if self._value(index) == 1 and not _holds_entries(text):
                story_begins = bool(entries) and self._last_with_number[1] == index
                if story_begins or not self._goes_on_counting(index):
                    break
            elif self._is_entry(index):
                entries.append(index)
                uncertain = 0
            else:
                uncertain += ends_clause(text)
                passed = index - (entries[-1] if entries else start)
                too_far = uncertain > _MOST_UNCERTAIN_IN_A_ROW or passed > _MOST_TITLES_IN_A_ROW
                if too_far or self._is_story(index):
                    break
        return entries

    def _goes_on_counting(self, index: int) -> bool:
        """Return whether a higher number follows a number 1 as closely as in a list."""
        for below in range(index + 1, min(index + 1 + _MOST_UNCERTAIN_IN_A_ROW, len(self._texts))):
            if self._value(below) > 1 or _holds_entries(self._texts[below]):
                return True
            if self._is_story(below):
                break
        return False

    def _is_story(self, index: int) -> bool:
        text = self._texts[index]
        if index in self._numbers or self._is_summary(index):
            return len(text) > _LONGEST_SUMMARY
        return len(text) > _LONGEST_ENTRY or is_prose(text)

    def _is_summary(self, index: int) -> bool:
        """Return whether a block stands alone between two chapters that are printed later."""
        above = self._numbers.get(index - 1)
        return (
            above is not None
            and above.kind == "chapter"
            and self._last_with_number[above.value] > index + 1
            and self._value(index + 1) in (1, above.value + 1)
            and len(self._texts[index]) <= _LONGEST_SUMMARY
        )

    def _is_entry(self, index: int) -> bool:
        text = self._texts[index]
        if _holds_entries(text) or (self._is_summary(index) and self._value(index - 1) > 1):
            return True
        if len(text) <= _LONGEST_ENTRY and (self._value(index) or _PAGE_NUMBER.search(text[-16:])):
            return True
        return self._is_printed_later(index)

    def _is_printed_later(self, index: int) -> bool:
        """Return whether a block opens with a title that a later block repeats."""
        text = self._texts[index]
        if is_prose(text) or (ends_clause(text) and len(text) > _LONGEST_ENTRY):
            return False
        words = _label(text).split()
        openings = (" ".join(words[:count]) for count in range(1, len(words) + 1))
        return any(self._last_with_label.get(opening, 0) > index for opening in openings)


def _label(text: str) -> str:
    """Return the opening words of a title, less its number."""
    number = numbering(text)
    start = number.end if number else 0
    return " ".join(wording(text[start : start + 100]).split()[:_MOST_TITLE_WORDS])


def _holds_entries(text: str) -> bool:
    """Return whether one block is a whole list, by its chapter or page numbers."""
    head = text[:2000]
    numbers = len(_SMALL_NUMBER.findall(head))
    if is_prose(text) and numbering(text) is None:
        return numbers > 2 and len(head.split()) < 10 * numbers and not ends_clause(text)
    several = numbers > 2 or (numbers > 0 and head.lower().count("chapter") > 1)
    return several and len(head.split()) < 25 * numbers
