"""The cast and the places as plain data."""

import json
from typing import Any

from .analysis import Analysis, Member


def summary(analysis: Analysis) -> dict[str, Any]:
    """Return what `litner --json` prints: the book's title and size, its characters and places."""
    book = analysis.book
    return {
        "title": book.title,
        "author": book.author,
        "words": analysis.n_words,
        "chapters": len(book.chapters),
        "characters": [
            _entry(analysis, member) | {"gender": member.gender, "is_narrator": member.is_narrator}
            for member in analysis.characters
        ],
        "places": [_entry(analysis, member) for member in analysis.places],
    }


def summary_json(analysis: Analysis) -> str:
    """Return the summary as one line of ASCII, which any terminal and any locale can take."""
    return json.dumps(summary(analysis)) + "\n"


def _entry(analysis: Analysis, member: Member) -> dict[str, Any]:
    return {
        "id": member.id,
        "name": member.name,
        "rank": member.rank,
        "score": round(member.score, 4),
        "count": member.count,
        "aliases": dict(member.aliases),
        "first_chapter": analysis.first_chapter(member),
    }
