"""Tell a file's format and hand it to that format's reader, which is imported only then."""

import re
from importlib import import_module

from ..blocks import Draft
from ..errors import InputError
from ..files import ZIP_SIGNATURE, as_text

_FORMATS = {
    **dict.fromkeys([".txt", ".text"], "plain"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".xml", ".tei"], "tei"),
    ".epub": "epub",
    ".docx": "docx",
}
SUFFIXES = frozenset(_FORMATS)

_ROOT_ELEMENTS = {
    "tei": re.compile(r"<(?:\w+:)?(?:TEI|teiCorpus)\b"),
    "html": re.compile(r"<(?:!doctype\s+html|html|head|body|h1|h2|p|div)[\s>]", re.IGNORECASE),
}
_MARKDOWN_SIGN = re.compile(r"^#{1,6} \w|\A---\n\w+:", re.MULTILINE)
_OPENING_LENGTH = 10_000


def read_draft(data: bytes, suffix: str, encoding: str | None) -> Draft:
    """Return a file's blocks and metadata. Its content says more than its suffix."""
    expected = _FORMATS.get(suffix)
    source: object
    if data.startswith(ZIP_SIGNATURE):
        from .archive import Archive

        source = Archive(data)
        name = source.format()
    else:
        source = as_text(data, encoding, save_as="plain text, EPUB or .docx")
        if expected in ("epub", "docx"):
            raise InputError(f"broken {suffix} file: it is not a zip archive")
        name = _text_format(source[:_OPENING_LENGTH].lstrip(), expected)
    draft: Draft = import_module(f".{name}", __name__).read(source)
    return draft


def _text_format(opening: str, expected: str | None) -> str:
    if opening.startswith("<") and expected != "markdown":
        for name, root in _ROOT_ELEMENTS.items():
            if root.search(opening):
                return name
        if opening.startswith("<?xml"):
            return "tei"
    return expected or ("markdown" if _MARKDOWN_SIGN.search(opening) else "plain")
