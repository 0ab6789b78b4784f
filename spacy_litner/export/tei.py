"""The book as TEI P5, with its names tagged and linked to lists of persons and places."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ..books import Chapter
from ..books.blocks import SEPARATOR, wording
from .analysis import Analysis, Member, Mention
from .markup import escape

_NAME_TAGS = {"PERSON": "persName", "LOCATION": "placeName"}
_XML_ID = re.compile(r"[a-zà-öø-ÿ][a-zà-öø-ÿ0-9_-]*")
# Only around whole names, so that the elements nest.
_ITALICS = re.compile(r"(?<!\w)_((?:[^_<>]++|<\w+ [^>]*>[^<_]*</\w+>)++)_(?!\w)")
_TAG = re.compile(r"<[^>]*>|&\w+;")


def tei(analysis: Analysis) -> str:
    """Return a TEI document with a `div` for each chapter."""
    book = analysis.book
    mentions = defaultdict(list)
    for mention in analysis.mentions:
        mentions[mention.chapter].append(mention)
    author = f"<author>{escape(book.author)}</author>" if book.author else ""
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="en">',
        "<teiHeader>",
        "<fileDesc>",
        f"<titleStmt><title>{escape(book.title)}</title>{author}</titleStmt>",
        "<publicationStmt><p>Names tagged automatically by spacy-litner.</p></publicationStmt>",
        f"<sourceDesc><bibl><title>{escape(book.title)}</title>{author}</bibl></sourceDesc>",
        "</fileDesc>",
        "<profileDesc>",
        *_list("particDesc", "listPerson", "person", analysis.characters),
        *_list("settingDesc", "listPlace", "place", analysis.places),
        "</profileDesc>",
        "</teiHeader>",
        "<text><body>",
    ]
    for number, chapter in enumerate(book.chapters, 1):
        blocks = _blocks(chapter, _tagged(book.text, chapter, mentions[number]))
        lines += [f'<div type="chapter" n="{number}">', *blocks, "</div>"]
    return "\n".join([*lines, "</body></text>", "</TEI>\n"])


def _list(section: str, list_tag: str, item_tag: str, members: list[Member]) -> Iterator[str]:
    if not members:
        return  # The schema allows no empty list.
    yield f"<{section}><{list_tag}>"
    for member in members:
        tag = _NAME_TAGS[member.label]
        gender = f' gender="{member.gender}"' if member.gender else ""
        yield f'<{item_tag} xml:id="{_xml_id(member)}"{gender}>'
        yield f"  <{tag}>{escape(member.name)}</{tag}>"
        for alias in member.aliases:
            if alias != member.name:
                yield f'  <{tag} type="alias">{escape(alias)}</{tag}>'
        yield f"</{item_tag}>"
    yield f"</{list_tag}></{section}>"


def _xml_id(member: Member) -> str:
    return member.id if _XML_ID.fullmatch(member.id) else f"{member.label}.{member.rank}"


def _tagged(text: str, chapter: Chapter, mentions: list[Mention]) -> str:
    pieces, done = [], chapter.start
    for _, start, end, member in mentions:
        tag = _NAME_TAGS[member.label]
        # Another recogniser's entity may cross a blank line, where the paragraph would end.
        name = escape(text[start : min(end, chapter.end)]).replace(SEPARATOR, "\n")
        pieces += [escape(text[done:start]), f'<{tag} ref="#{_xml_id(member)}">{name}</{tag}>']
        done = end
    return "".join([*pieces, escape(text[done : chapter.end])])


def _blocks(chapter: Chapter, tagged: str) -> Iterator[str]:
    title, tag = wording(chapter.title), "head"
    for block in filter(None, tagged.split(SEPARATOR)):
        if tag == "head" and wording(_TAG.sub("", block)) not in title:
            tag = "p"
        italicised = _ITALICS.sub(r'<hi rend="italic">\1</hi>', block)
        yield f"<{tag}>{italicised}</{tag}>"
