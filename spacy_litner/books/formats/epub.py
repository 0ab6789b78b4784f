"""EPUB 2 and 3."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from ..blocks import Block, Draft, length, wording
from ..errors import InputError
from ..files import as_text
from .archive import EPUB_CONTAINER, Archive
from .html import parse_html, read_body
from .xml import Element, text_of

_ENCRYPTION = "META-INF/encryption.xml"
_PUBLISHERS_PAGES = {"copyright-page", "colophon", "acknowledgements", "loi", "notes"}
_LONGEST_PUBLISHERS_PAGE = 4000


class _Entry(NamedTuple):
    """An entry of the table of contents."""

    target: str
    label: str
    depth: int


def read(archive: Archive) -> Draft:
    """Return the blocks of the pages in reading order, with the title and author."""
    rootfile = archive.xml(EPUB_CONTAINER).find(".//{*}rootfile")
    if rootfile is None:
        raise InputError("broken EPUB: it names no package file")
    base = rootfile.get("full-path", "")
    package = archive.xml(base)
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    pages = _pages(package, items, base)
    _check_unlocked(archive, pages)
    publishers = {
        _resolve(base, reference.get("href", ""))
        for reference in package.iterfind("{*}guide/{*}reference")
        if reference.get("type") in _PUBLISHERS_PAGES
    }
    blocks: list[Block] = []
    targets: dict[str, int] = {}
    for page in pages:
        page_blocks, anchors = read_body(_parse_page(archive, page))
        if page_blocks and (
            page not in publishers or length(page_blocks) > _LONGEST_PUBLISHERS_PAGE
        ):
            targets[page] = len(blocks)
            targets |= {f"{page}#{name}": len(blocks) + at for name, at in anchors.items()}
            blocks += page_blocks
    entries = _table_of_contents(archive, list(items.values()), base)
    starts = {targets[entry.target]: entry for entry in entries if entry.target in targets}
    return Draft(
        _with_headings(blocks, starts),
        text_of(package.find("{*}metadata//{*}title")),
        text_of(package.find("{*}metadata//{*}creator")),
    )


def _resolve(base: str, href: str) -> str:
    path, mark, anchor = unquote(href).partition("#")
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), path)) + mark + anchor


def _pages(package: Element, items: dict[str | None, Element], base: str) -> list[str]:
    """Return the story's pages in reading order."""
    pages = []
    for reference in package.iterfind("{*}spine/{*}itemref"):
        item = items.get(reference.get("idref"))
        if item is None:
            raise InputError(f"broken EPUB: the page {reference.get('idref')!r} is missing")
        aside = reference.get("linear") == "no" or _is_navigation(item)
        if not aside and not item.get("media-type", "").startswith("image/"):
            pages.append(_resolve(base, item.get("href", "")))
    return list(dict.fromkeys(pages))


def _is_navigation(item: Element) -> bool:
    return "nav" in item.get("properties", "").split()


def _check_unlocked(archive: Archive, pages: list[str]) -> None:
    # Many free books list their fonts here, which are only obfuscated.
    if _ENCRYPTION in archive:
        references = archive.xml(_ENCRYPTION).iter("{*}CipherReference")
        if not {_resolve("", ref.get("URI", "")) for ref in references}.isdisjoint(pages):
            raise InputError("the EPUB is locked with DRM; use a copy without it")


def _parse_page(archive: Archive, page: str) -> Element:
    data = archive.read(page)
    try:
        return parse_html(as_text(data, None) if data.strip() else "")
    except InputError as error:
        raise InputError(f"broken or DRM-locked EPUB: {page}: {error}") from error


def _table_of_contents(archive: Archive, items: list[Element], base: str) -> Iterator[_Entry]:
    """Yield the entries of EPUB 3's navigation page, or else of EPUB 2's NCX file."""
    for item in sorted(items, key=_is_navigation, reverse=True):
        is_ncx = item.get("media-type") == "application/x-dtbncx+xml"
        path = _resolve(base, item.get("href", ""))
        if not (is_ncx or _is_navigation(item)) or path not in archive:
            continue
        # The forgiving parser serves for both: a flaw here should not cost the book.
        root = _parse_page(archive, path)
        for point in root.iter("navpoint"):
            content = point.find("content")
            target = _resolve(path, "" if content is None else content.get("src", ""))
            depth = len(list(point.iterancestors("navpoint"))) + 1
            yield _Entry(target, text_of(point.find("navlabel")), depth)
        for nav in root.iter("nav"):
            for link in nav.iter("a") if "toc" in nav.get("epub:type", "toc") else ():
                depth = max(len(list(link.iterancestors("li"))), 1)
                yield _Entry(_resolve(path, link.get("href", "")), text_of(link), depth)
        return


def _with_headings(blocks: list[Block], starts: dict[int, _Entry]) -> list[Block]:
    """Take the headings from the table of contents, if the pages mostly do not mark them."""
    marked = sum(any(block.level for block in blocks[start : start + 2]) for start in starts)
    if len(starts) < 2 or 2 * marked >= len(starts):
        return blocks
    headed = []
    for index, block in enumerate(blocks):
        entry = starts.get(index)
        if entry and block.text and f" {wording(block.text)} " in f" {wording(entry.label)} ":
            headed.append(Block(block.text, entry.depth))
        else:
            headed += [Block(entry.label, entry.depth)] if entry else []
            headed.append(Block(block.text))
    return headed
