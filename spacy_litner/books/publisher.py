"""Leave out the publisher's pages: title page, imprint, colophon and catalogue."""

import re

from .blocks import Block, is_prose, length
from .headings import THE_END, opens_division

_IMPRINT = re.compile(
    r"copyright(?:ed)?\W{1,4}(?:c\W+)?(?:\d{4}|by\b)|©|all\srights\sreserved|\bISBN\b"
    r"|^\W*(?:(?:first\s)?(?:printed|published)|reprinted|electrotyped)"
    r"(?:\sand\s\w+)?,?\s(?:(?:by|in|at|for)\s)?(?:the\s)?(?-i:[A-Z\d])[\s\S]{0,200}$"
    r"|according\sto\s(?:the\s)?act\sof\s(?:congress|parliament)|this\sis\sa\swork\sof\sfiction",
    re.IGNORECASE,
)
_TITLE_PAGE = re.compile(
    r"^\W*(?:\w+ed\s)?by\b(?!\s(?:the|a)\s)|\bauthor\sof\b|\billustrat|\bpublisher|\bprinters?\b|\bedition\b"
    r"|(?:&|\band)\s(?:co|company|sons)\b",
    re.IGNORECASE,
)
_FOR_SALE = re.compile(
    r"\b(?:(?:12|16|18|24|32)\s?mo|8\s?vo|4to|post-?paid|cloth|per\svolume|publishers?"
    r"|by\sthe\ssame\sauthor)\b|\$\s?\d\.\d\d\b|\b\ds\.\s?\dd\b",
    re.IGNORECASE,
)
_BOOK_TRADE = re.compile(
    r"\b\d\d?\s?(?:mo|vo)\b|https?://|www\.|\b(?:Project\sGutenberg|edition,?$)"
)
_SECTION = re.compile(
    r"(?:(?:un)?copyright(?:\s(?:page|notice))?|imprint|colophon|title\s?page|(?:foot|end)notes"
    r"|about\sthe\s(?:author|publisher)|acknowledge?ments|also\sby\s.{1,60})\W*",
    re.IGNORECASE,
)
_MOST_SENTENCES_IN_A_ROW = 3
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
    return text[0] not in "\"'“‘" and _says(_IMPRINT, text)


def _says(pattern: re.Pattern[str], text: str) -> bool:
    """Return whether a short block matches, in italics or not."""
    return len(text) < _LONGEST_IMPRINT and pattern.search(text.replace("_", "")) is not None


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
    end = read = sentences = 0
    for index, (text, _) in enumerate(blocks):
        # "I. Zangwill" is no first chapter, as no prose follows.
        if opens_division(blocks[index]) and _prose_follows(blocks, index, within=6):
            end = index
            break
        read += len(text)
        sentences = sentences + 1 if is_prose(text) else 0
        if _is_imprint(text) or (not sentences and _says(_TITLE_PAGE, text)):
            end, sentences = index + 1, 0
        elif len(text) > (_LONGEST_EPIGRAPH if sentences else _LONGEST_IMPRINT):
            break
        if read > _LONGEST_FRONT_PAGES or sentences > _MOST_SENTENCES_IN_A_ROW:
            break
    # In a book set in capitals nothing reads as prose, and a title page cannot be told.
    if not _prose_follows(blocks, end, within=50):
        return blocks
    # A higher heading directly above the first chapter names a part, if there are more like it.
    if end and blocks[end - 1].level and _has_peer(blocks, end - 1):
        end -= 1
    front = [block for block in blocks[:end] if is_prose(block.text)]
    authors = [b for b in front if not (_is_imprint(b.text) or _says(_BOOK_TRADE, b.text))]
    return authors + blocks[end:]


def _prose_follows(blocks: list[Block], index: int, *, within: int) -> bool:
    return any(is_prose(block.text) for block in blocks[index : index + within])


def _has_peer(blocks: list[Block], index: int) -> bool:
    level = blocks[index].level
    return level < blocks[index + 1].level and any(b.level == level for b in blocks[index + 1 :])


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
        if _says(_FOR_SALE, text) and not is_prose(text):
            offers.append(index)
            gap = 0
        else:
            gap += len(text)
    # Prices alone may be a bill within the story.
    of_books = any(
        _says(_BOOK_TRADE, b) or _says(_TITLE_PAGE, b) for b in (blocks[i].text for i in offers)
    )
    return blocks[: offers[-1]] if of_books and len(offers) >= _FEWEST_OFFERS else blocks


def _without_colophon(blocks: list[Block]) -> list[Block]:
    end = len(blocks)
    for index in range(len(blocks) - 1, max(len(blocks) - 10, 0), -1):
        text = blocks[index].text
        if _is_imprint(text):
            end = index
        elif is_prose(text) or len(text) > _LONGEST_EPIGRAPH:
            break
    return blocks[:end]
