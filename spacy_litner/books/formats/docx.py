"""Word documents, as they read with all tracked changes accepted."""

import re

from lxml import etree

from ..blocks import Draft
from ..errors import InputError
from .archive import OFFICE_RELATIONS, Archive
from .writer import BlockWriter
from .xml import Element, local_name, text_of

_STYLES = "word/styles.xml"
_PROPERTIES = "docProps/core.xml"
# Word stores the names of its own styles in English, whatever language it shows.
_HEADING_STYLE = re.compile(r"heading ?([1-9])")
_UNREAD_STYLE = re.compile(r"toc ?(?:\d|heading)|caption|table of figures|title|subtitle")
_UNREAD = ("{*}del", "{*}moveFrom", "{*}drawing", "{*}pict", "{*}AlternateContent", "{*}rt")
_BODY_TEXT_OUTLINE = 9
_CHARACTERS = {"tab": " ", "noBreakHyphen": "-"}


def read(archive: Archive) -> Draft:
    """Return the body's blocks, without notes, comments, page headers or text boxes."""
    document = archive.xml(_main_part(archive))
    etree.strip_elements(document, *_UNREAD, with_tail=False)
    namespace = str(document.tag).removesuffix(local_name(document))
    styles = _Styles(archive.xml(_STYLES) if _STYLES in archive else None, namespace)
    writer = BlockWriter()
    printed_title = ""
    for paragraph in document.iter(f"{namespace}p"):
        settings = styles.settings(paragraph, "pPr")
        style = settings.get("pStyle", "")
        if styles.name(style) == "title":
            printed_title = printed_title or text_of(paragraph)
        if _UNREAD_STYLE.fullmatch(styles.name(style)):
            continue
        writer.level = _level(settings.get("outlineLvl")) or styles.level(style)
        for run in paragraph.iter(f"{namespace}r"):
            _write_run(writer, run, styles)
        frame = (
            paragraph.find(f"{namespace}pPr/{namespace}framePr") if "framePr" in settings else None
        )
        # A drop cap is a paragraph of its own.
        if frame is None or frame.get(f"{namespace}dropCap", "none") == "none":
            writer.end_block()
    writer.end_block()
    if _PROPERTIES not in archive:
        return Draft(writer.blocks, printed_title)
    properties = archive.xml(_PROPERTIES)
    title, author = (text_of(properties.find(f"{{*}}{tag}")) for tag in ("title", "creator"))
    return Draft(writer.blocks, title or printed_title, author)


def _main_part(archive: Archive) -> str:
    if OFFICE_RELATIONS not in archive:
        return "word/document.xml"
    for relation in archive.xml(OFFICE_RELATIONS):
        if relation.get("Type", "").endswith("/officeDocument"):
            return relation.get("Target", "").lstrip("/")
    raise InputError("broken .docx: it names no document")


def _level(outline: str | None) -> int:
    is_heading = outline is not None and outline in map(str, range(_BODY_TEXT_OUTLINE))
    return int(outline or 0) + 1 if is_heading else 0


class _Styles:
    """What the document's styles and direct formatting say."""

    def __init__(self, root: Element | None, namespace: str) -> None:
        self._namespace = namespace
        styles = [] if root is None else root.findall(f"{namespace}style")
        self._styles = {
            style.get(f"{namespace}styleId"): self._values(style) | self.settings(style, "pPr")
            for style in styles
        }

    def settings(self, element: Element, group: str) -> dict[str, str]:
        """Return the values in an element's group of properties."""
        properties = next(element.iterchildren(self._namespace + group), None)
        return {} if properties is None else self._values(properties)

    def name(self, style: str) -> str:
        """Return a style's name in lower case."""
        return self._styles.get(style, {}).get("name", style).lower()

    def level(self, style: str) -> int:
        """Return the heading level of a style or of the one that it is based on, or 0."""
        for candidate in style, self._styles.get(style, {}).get("basedOn", ""):
            if heading := _HEADING_STYLE.fullmatch(self.name(candidate)):
                return int(heading[1])
            if outline := self._styles.get(candidate, {}).get("outlineLvl"):
                return _level(outline)
        return 0

    def _values(self, parent: Element) -> dict[str, str]:
        return {local_name(child): child.get(f"{self._namespace}val", "on") for child in parent}


def _write_run(writer: BlockWriter, run: Element, styles: _Styles) -> None:
    settings = styles.settings(run, "rPr")
    on = {name for name, value in settings.items() if value not in ("0", "false", "off")}
    raised = settings.get("vertAlign") == "superscript"
    if "vanish" in on or (raised and not any(map(str.isalpha, text_of(run)))):
        return
    italic = not writer.level and (
        "i" in on or styles.name(settings.get("rStyle", "")) == "emphasis"
    )
    if italic:
        writer.italics(on=True)
    for child in run:
        tag = local_name(child)
        if tag in ("br", "cr"):
            writer.break_line()
        else:
            writer.write(child.text if tag == "t" else _CHARACTERS.get(tag))
    if italic:
        writer.italics(on=False)
