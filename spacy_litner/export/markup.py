"""Keep a book's words text in XML and HTML."""

import html
import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """Return the text as it can stand in an element or in a quoted attribute."""
    return html.escape(_NOT_IN_XML.sub("\ufffd", text), quote=False).replace('"', "&quot;")
