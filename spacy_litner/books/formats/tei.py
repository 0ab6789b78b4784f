"""TEI, in P5's namespace or without one."""

import re
from html.entities import name2codepoint

from lxml import etree

from ..blocks import Block, Draft
from ..errors import InputError
from .writer import BlockWriter
from .xml import Element, local_name, parse_xml, text_of

_DIVISION = re.compile(r"div\d?")
_BLOCKS = re.compile(
    r"text|body|front|back|div\d?|p|ab|head|lg|sp|speaker|list|item|table|row|cell|opener|closer"
    r"|salute|signed|dateline|byline|trailer|epigraph|argument|postscript|addrLine|castItem"
)
_UNREAD = re.compile(
    r"teiHeader|standOff|facsimile|sourceDoc|titlePage|note|fw|figure|del|gap|index|rdg|divGen"
)
_UNREAD_TYPES = re.compile(
    r"title_?page|half_?title|contents|toc|imprint|colophon|copyright|(?:foot|end)?notes|index"
    r"|advert\w*|errata",
    re.IGNORECASE,
)
_SOURCE_READINGS = {"sic", "orig", "abbr"}
_ITALICS = {"emph", "hi", "foreign", "title"}


def read(text: str) -> Draft:
    """Return the blocks, and the title and author from the header."""
    # Older editions take "&mdash;" and the like from a DTD, which is never opened.
    text = re.sub(r"&(\w+);", _numeric_reference, text)
    root = parse_xml(text.encode(), encoding="utf-8")
    if not local_name(root).lower().startswith("tei"):
        raise InputError(f"XML, but not TEI: its root is <{local_name(root)}>")
    title, author = (root.find(f".//{{*}}titleStmt/{{*}}{tag}") for tag in ("title", "author"))
    return Draft(_blocks(root), text_of(title), text_of(author))


def _numeric_reference(entity: re.Match[str]) -> str:
    return f"&#{name2codepoint[entity[1]]};" if entity[1] in name2codepoint else entity[0]


def _blocks(root: Element) -> list[Block]:
    writer = BlockWriter()
    depth = chapters = 0
    skipped = None
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag, opens = local_name(element), event == "start"
        if opens and _is_unread(element, tag):
            walk.skip_subtree()
            skipped = element
        if element is skipped:
            pass
        elif _BLOCKS.fullmatch(tag):
            writer.end_block()
            writer.level = max(depth, 1) if opens and _heads_division(element, tag) else 0
            if _DIVISION.fullmatch(tag):
                depth += 1 if opens else -1
                if opens and element.get("type", "").lower() == "chapter":
                    chapters += 1
                    if element.find("{*}head") is None:
                        writer.blocks.append(Block(f"Chapter {element.get('n', chapters)}", depth))
        elif tag in ("lb", "pb", "cb") and opens:
            if element.get("break") == "no":
                writer.glue()
            elif tag == "lb":
                writer.write(" ")
        elif tag == "l" and not (opens and _follows_line(element)):
            writer.break_line()
        elif tag in _ITALICS and "ital" in element.get("rend", "ital") and not writer.level:
            writer.italics(on=opens)
        # White space between the readings of a <choice> is only layout.
        holder = element if opens else element.getparent()
        if holder is not None and holder is not skipped and local_name(holder) != "choice":
            writer.write(element.text if opens else element.tail)
    writer.end_block()
    return writer.blocks


def _follows_line(element: Element) -> bool:
    above = element.getprevious()
    return above is not None and local_name(above) == "l"


def _heads_division(element: Element, tag: str) -> bool:
    parent = element.getparent()
    return tag == "head" and parent is not None and bool(_DIVISION.fullmatch(local_name(parent)))


def _is_unread(element: Element, tag: str) -> bool:
    if _UNREAD.fullmatch(tag):
        return True
    if _DIVISION.fullmatch(tag):
        return _UNREAD_TYPES.fullmatch(element.get("type", "")) is not None
    if tag == "ref":  # a note's marker
        return len(text_of(element)) <= 5 and not any(map(str.isalpha, text_of(element)))
    parent = element.getparent()
    return tag in _SOURCE_READINGS and parent is not None and local_name(parent) == "choice"
