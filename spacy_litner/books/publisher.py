"""Leave out the publisher's pages: title page, imprint, colophon and catalogue."""

import re

from .blocks import Block, is_prose, length
from .headings import THE_END, opens_division

_IMPRINT = re.compile(
    r"copyright(?:ed)?\W{1,4}(?:c\W+)?(?:\d{4}|by\b)|©|all\srights\sreserved|\bISBN\b"
    r"|^\W*(?:(?:first\s)?(?:printed|published)|reprinted|electrotyped)"
    r"(?:\sand\s\w+)?,?\s(?:by|in|at|for|\w*\W*\d{4})\b"
    r"|according\sto\s(?:the\s)?act\sof\s(?:congress|parliament)|this\sis\sa\swork\sof\sfiction",
    re.IGNORECASE,
)
_TITLE_PAGE = re.compile(
    r"^[\W_]*by\b|\bauthor\sof\b|\billustrat|\bpublisher|\bprinters?\b|\bedition\b"
    r"|(?:&|\band)\s(?:co|company|sons)\b",
    re.IGNORECASE,
)
_FOR_SALE = re.compile(
    r"\b(?:(?:12|16|18|24|32)\s?mo|8\s?vo|4to|post-?paid|cloth|per\svolume|publishers?"
    r"|by\sthe\ssame\sauthor)\b|\$\s?\d\.\d\d\b|\b\ds\.\s?\dd\b",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(?:(?:un)?copyright(?:\s(?:page|notice))?|imprint|colophon|title\s?page|(?:foot|end)notes"
    r"|about\sthe\s(?:author|publisher)|acknowledge?ments|also\sby\s.{1,60})\W*",
    re.IGNORECASE,
)
_LONGEST_IMPRINT = 700
_LONGEST_EPIGRAPH = 250
_LONGEST_FRONT_PAGES = 8000
_LONGEST_SECTION = 6000
_LONGEST_BLURB = 4000
_FEWEST_OFFERS = 3


def without_publishers_pages(blocks: list[Block]) -> list[Block]:
    """Return the blocks without what the publisher put before and after the story."""
    return _without_colophon(_without_catalogue(_without_title_page(_without_sections(blocks))))


def _is_imprint(text: str) -> bool:
    return len(text) < _LONGEST_IMPRINT and text[0] not in '"“‘' and bool(_IMPRINT.search(text))


def _without_sections(blocks: list[Block]) -> list[Block]:
    """Drop the short sections whose marked heading says that they are not story."""
    starts = [index for index, block in enumerate(blocks) if block.level]
    kept = blocks[: starts[0]] if starts else blocks
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=False):
        section = blocks[start:end]
        named = _SECTION.fullmatch(section[0].text)
        # An unmarked chapter heading means that the section ended earlier.
        if not named or length(section) > _LONGEST_SECTION or any(map(opens_division, section)):
            kept += section
    return kept


def _without_title_page(blocks: list[Block]) -> list[Block]:
    """Drop all but sentences, up to the first heading or else the title page's last line."""
    end = read = 0
    for index, block in enumerate(blocks):
        text = block.text
        if opens_division(block):
            # A story's title and a part's stand directly above its first chapter.
            end = index - 1 if index > end + 1 and blocks[index - 1].level > 1 else index
            break
        read += len(text)
        if read > _LONGEST_FRONT_PAGES:
            break
        if _is_imprint(text) or (not is_prose(text) and _TITLE_PAGE.search(text)):
            end = index + 1
        elif len(text) > (_LONGEST_EPIGRAPH if is_prose(text) else _LONGEST_IMPRINT):
            break
    # In a book set in capitals nothing reads as prose, and a title page cannot be told.
    if not any(is_prose(block.text) for block in blocks[end : end + 50]):
        return blocks
    sentences = [b for b in blocks[:end] if is_prose(b.text) and not _is_imprint(b.text)]
    return sentences + blocks[end:]


def _without_catalogue(blocks: list[Block]) -> list[Block]:
    """Drop the closing pages where prices and bindings follow each other closely."""
    offers: list[int] = []
    gap, total, read = 0, length(blocks), 0
    for index in reversed(range(len(blocks))):
        text = blocks[index].text
        if THE_END.fullmatch(text):
            return blocks[: index + 1] if offers else blocks
        read += len(text)
        if opens_division(blocks[index]) or gap > _LONGEST_BLURB or read > total / 4:
            break
        if len(text) < _LONGEST_IMPRINT and _FOR_SALE.search(text) and not is_prose(text):
            offers.append(index)
            gap = 0
        else:
            gap += len(text)
    return blocks[: offers[-1]] if len(offers) >= _FEWEST_OFFERS else blocks


def _without_colophon(blocks: list[Block]) -> list[Block]:
    end = len(blocks)
    for index in range(len(blocks) - 1, max(len(blocks) - 10, 0), -1):
        text = blocks[index].text
        if _is_imprint(text):
            end = index
        elif is_prose(text) or len(text) > _LONGEST_EPIGRAPH:
            break
    return blocks[:end]
