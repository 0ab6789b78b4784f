"""The report: one page that holds its data, styles and scripts, and so works offline."""

import json
import re
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any

import numpy as np

from ...names.words import Ints
from ..analysis import Analysis, Edge, Member
from ..markup import escape

_SCRIPTS = ("dom.js", "book.js", "cast.js", "layout.js", "network.js", "concordance.js", "main.js")
_MOST_NODES = 60  # More labels than this cannot be read on one screen.
_TWO_CODE_UNITS = re.compile("[\U00010000-\U0010ffff]")


def report(analysis: Analysis) -> str:
    """Return the page. It contains the book's whole text, from which it shows the passages."""
    data = json.dumps(_data(analysis), ensure_ascii=False, separators=(",", ":"))
    return Template(_asset("page.html")).substitute(
        title=escape(analysis.book.title),
        author=escape(analysis.book.author or ""),
        style=_asset("style.css"),
        script="\n".join(map(_asset, _SCRIPTS)),
        data=data.replace("<", "\\u003c"),  # so that no "</script>" in the book ends the element
    )


@cache
def _asset(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")


def _data(analysis: Analysis) -> dict[str, Any]:
    book = analysis.book
    wide = np.array([match.start() for match in _TWO_CODE_UNITS.finditer(book.text)], dtype=int)

    def in_utf16(offsets: Ints) -> list[int]:
        return list((offsets + wide.searchsorted(offsets)).tolist())

    def describe(member: Member) -> dict[str, Any]:
        return {
            "name": member.name,
            "aliases": list(member.aliases.items()),
            "gender": member.gender,
            "isNarrator": member.is_narrator,
            "starts": in_utf16(member.starts),
            "ends": in_utf16(member.ends),
        }

    edges = [e for e in analysis.edges if max(e.source.rank, e.target.rank) <= _MOST_NODES]
    return {
        "words": analysis.n_words,
        "window": analysis.window,
        "chapterTitles": [chapter.title for chapter in book.chapters],
        "chapterStarts": in_utf16(np.array([chapter.start for chapter in book.chapters])),
        "characters": list(map(describe, analysis.characters)),
        "places": list(map(describe, analysis.places)),
        "mostNodes": _MOST_NODES,
        "edges": [(source.rank - 1, target.rank - 1, weight) for source, target, weight in edges],
        "circles": _circles(edges),
        "text": book.text,
    }


def _circles(edges: list[Edge]) -> list[list[int]]:
    """Return the groups of characters who keep company, that of the most central one first."""
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    # Numbers, since the order of a set of strings changes from one run to the next.
    graph.add_weighted_edges_from((a.rank - 1, b.rank - 1, weight) for a, b, weight in edges)
    return sorted(map(sorted, networkx.community.louvain_communities(graph, seed=0)))
