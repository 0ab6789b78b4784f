"""HTML, also as the pages of an EPUB and as rendered Markdown."""

import re

from lxml import etree

from ..blocks import Block, Draft
from ..errors import InputError
from .writer import BlockWriter
from .xml import Element, text_of


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_BLOCKS = _names(
    """address article aside blockquote body caption center dd details div dl dt fieldset figure
    footer form header hgroup hr li main ol p pre section summary table td th tr ul"""
)
_LEVELS = {f"h{level}": level for level in range(1, 7)}
_ITALICS = _names("i em cite")
_UNREAD_TAGS = _names(
    "title script style template noscript nav svg math figcaption rt rp del button select iframe"
)
# The vocabulary of epub:type and ARIA roles.
_UNREAD_TYPES = _names(
    """toc toc-brief loi lot landmarks page-list pagelist cover titlepage halftitlepage imprint
    colophon copyright-page other-credits contributors acknowledgments seriespage index
    noteref backlink footnote footnotes endnote endnotes rearnote rearnotes navigation"""
)
_UNREAD_CLASSES = _names(
    """pagenum pageno page-number pagenumber x-ebookmaker-pageno linenum fnanchor noteref
    footnote-ref footnote footnotes sidenote caption transnote tnote"""
)
# These names also go on wrappers of story text, so they count only on a short element.
_UNREAD_IF_SHORT = _names("pagebreak figcenter figleft figright")
_LONGEST_CAPTION = 200
_NOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[*†‡§]{1,3})[\])]?")
_INITIAL = re.compile(r"""["'“‘]?[A-Z]""")
_DROP_CAP = re.compile(r"drop-?cap|initial")
_HIDDEN = re.compile(r"display\s*:\s*none")


def read(text: str) -> Draft:
    """Return the blocks, title and author of a page."""
    root = parse_html(text)
    meta = {tag.get("name", "").lower(): tag.get("content") for tag in root.iter("meta")}
    return Draft(
        read_body(root)[0],
        meta.get("dc.title") or text_of(root.find("head/title")),
        meta.get("dc.creator") or meta.get("author"),
    )


def parse_html(text: str) -> Element:
    """Return the root of a page, however untidy."""
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True, collect_ids=False
    )
    # The parser drops whatever follows an end tag that comes too early.
    root = etree.fromstring(re.sub(r"(?i)</(?:html|body)\s*>", "", text).encode() or b" ", parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise InputError(f"broken HTML: {fatal[0].message.strip()}")
    return etree.Element("html") if root is None else root


def read_body(root: Element) -> tuple[list[Block], dict[str, int]]:
    """Return a page's blocks, and for each anchor the number of the block that it leads to."""
    writer = BlockWriter()
    anchors: dict[str, int] = {}
    preformatted = 0
    skipped = None
    initial_waits = False
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag, opens = str(element.tag), event == "start"
        if opens and _is_unread(element, tag):
            walk.skip_subtree()
            skipped = element
        if tag in _BLOCKS or tag in _LEVELS:
            if not initial_waits:
                writer.end_block()
            initial_waits = initial_waits or (opens and _is_floating_initial(element))
            if tag in _LEVELS:
                writer.level = _LEVELS[tag] if opens else 0
            elif tag == "pre":
                preformatted += 1 if opens else -1
        elif tag in _ITALICS and not writer.level:
            writer.italics(on=opens)
        elif opens and tag == "br":
            writer.break_line()
        elif opens and tag == "img" and _INITIAL.fullmatch(element.get("alt", "")):
            writer.write(_missing_initial(element))
        if opens and (anchor := element.get("id") or element.get("name")):
            anchors[anchor] = len(writer.blocks)
        text = element.tail if not opens else None if element is skipped else element.text
        if text and initial_waits:
            text = text.lstrip()
            initial_waits = not text or _INITIAL.fullmatch(text) is not None
        if text and preformatted:
            _write_lines(writer, text)
        else:
            writer.write(text)
    writer.end_block()
    return writer.blocks, anchors


def _write_lines(writer: BlockWriter, text: str) -> None:
    first, *others = text.split("\n")
    writer.write(first)
    for line in others:
        writer.break_line()
        writer.write(line)


def _is_unread(element: Element, tag: str) -> bool:
    if tag in _UNREAD_TAGS:
        return True
    # A raised or linked number marks a note, but "M<sup>r</sup>" and a linked heading stay.
    if tag == "sup" or (tag == "a" and "#" in element.get("href", "") and _follows_word(element)):
        return _NOTE_MARK.fullmatch(text_of(element)) is not None or _is_marked_unread(element)
    return bool(element.attrib) and _is_marked_unread(element)


def _follows_word(element: Element) -> bool:
    """Return whether the element comes directly after some text, without a space."""
    previous, parent = element.getprevious(), element.getparent()
    if previous is not None:
        return bool((previous.tail or previous.text or "")[-1:].strip())
    return parent is not None and bool((parent.text or "")[-1:].strip())


def _missing_initial(image: Element) -> str:
    """Return the letter that a picture shows, unless the text has it too."""
    initial, rest = image.get("alt", ""), (image.tail or "").lstrip()
    return "" if rest.startswith(initial) and rest[len(initial) :][:1].islower() else initial


def _is_marked_unread(element: Element) -> bool:
    roles = element.get("role", "").replace("doc-", "")
    types = f"{element.get('epub:type', '')} {roles}".split()
    classes = element.get("class", "").lower().split()
    if not (_UNREAD_TYPES.isdisjoint(types) and _UNREAD_CLASSES.isdisjoint(classes)):
        return True
    if "pagebreak" in types or not _UNREAD_IF_SHORT.isdisjoint(classes):
        initials = (_INITIAL.fullmatch(image.get("alt", "")) for image in element.iter("img"))
        longest = 12 if "pagebreak" in types + classes else _LONGEST_CAPTION
        return len(text_of(element)) <= longest and not any(initials) and element.tag not in _LEVELS
    return element.get("hidden") is not None or bool(_HIDDEN.search(element.get("style", "")))


def _is_floating_initial(element: Element) -> bool:
    """Return whether a block holds only the first letter of the next one."""
    floats = _DROP_CAP.search(element.get("class", "")) is not None
    return floats and _INITIAL.fullmatch(text_of(element)) is not None
