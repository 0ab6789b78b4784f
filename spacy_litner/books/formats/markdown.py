"""Markdown, by way of HTML."""

import re

import cmarkgfm
from cmarkgfm.cmark import Options

from ..blocks import Draft
from .html import parse_html, read_body

_FRONT_MATTER = re.compile(r"\s*+---\n(\w[\w -]*:.*\n(?:.*\n){0,100}?)(?:---|\.\.\.)[ ]*$", re.M)
# Raw HTML is wanted for its text, and is never shown.
_OPTIONS = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES


def read(text: str) -> Draft:
    """Return the blocks, and the title and author from front matter or a sole top heading."""
    front = _FRONT_MATTER.match(text)
    fields = dict(re.findall(r"(?m)^(\w+): +[\"']?(.*?)[\"']?$", front[1] if front else ""))
    page = cmarkgfm.markdown_to_html_with_extensions(
        text[front.end() if front else 0 :], options=_OPTIONS, extensions=["table"]
    )
    blocks, _ = read_body(parse_html(page))
    tops = [block for block in blocks if block.level == 1]
    heading = tops[0].text if tops == blocks[:1] and tops else None
    return Draft(blocks, fields.get("title") or heading, fields.get("author"))
