"""Parse XML without reading anything outside it."""

from typing import Any

from lxml import etree

from ..blocks import one_line
from ..errors import InputError

Element = etree._Element


class _NothingOutside(etree.Resolver):
    """Answers for every other file, since `collect_ids=False` makes libxml2 ask for the DTD."""

    def resolve(self, system_url: str | None, public_id: str | None, context: Any, /) -> Any:
        return self.resolve_string(" ", context)


def parse_xml(data: bytes, *, what: str = "XML", encoding: str | None = None) -> Element:
    """Return the root. An entity from another file is an error, as is one that balloons."""
    parser = etree.XMLParser(
        encoding=encoding,
        resolve_entities="internal",
        load_dtd=False,
        no_network=True,
        huge_tree=True,
        collect_ids=False,  # a repeated xml:id does no harm here
        remove_comments=True,
        remove_pis=True,
    )
    parser.resolvers.add(_NothingOutside())
    try:
        return etree.fromstring(data.lstrip() if data[1:2] != b"\0" else data, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"broken {what}: {error.msg}") from error


def local_name(element: Element) -> str:
    """Return the element's tag without its namespace."""
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element | None) -> str:
    """Return all the text within an element on one line, or nothing if there is no element."""
    return "" if element is None else one_line("".join(element.itertext()))
