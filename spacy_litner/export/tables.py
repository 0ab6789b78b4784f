"""The CSV tables."""

import csv
import io
from collections.abc import Iterable, Sequence

from ..books.cells import guard, join_aliases
from .analysis import Analysis, Member

# Without it, Excel reads UTF-8 as a local code page, and saves the damage.
BYTE_ORDER_MARK = "\ufeff"

_CAST_COLUMNS = (
    *("rank", "name", "aliases", "label", "gender", "count", "first_chapter"),
    *("is_narrator", "id", "shared_aliases", "example"),
)
_PLACE_COLUMNS = tuple(name for name in _CAST_COLUMNS if name not in ("gender", "is_narrator"))


def table(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """Return CSV in which no cell is a formula."""
    guarded = ([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return _csv(header, guarded)


def characters_csv(analysis: Analysis) -> str:
    """Return the characters, and then the dropped names, so that passing it back loses nothing."""
    dropped = [
        {"name": row["name"], "aliases": join_aliases(row["aliases"]), "label": "OTHER"}
        for row in analysis.corrections
        if row["label"] == "OTHER"
    ]
    return _editable(_CAST_COLUMNS, [*_cast_rows(analysis, analysis.characters), *dropped])


def places_csv(analysis: Analysis) -> str:
    """Return the places, in a table that can be passed back like that of the characters."""
    return _editable(_PLACE_COLUMNS, _cast_rows(analysis, analysis.places))


def mentions_csv(analysis: Analysis) -> str:
    """Return every mention, with offsets that count the characters of the book's text."""
    text = analysis.book.text
    # This is the one long table, so only the cells that need it go through the guard.
    ids = {member: guard(member.id) for member in analysis.characters + analysis.places}
    rows = (
        (chapter, start, end, guard(text[start:end]), member.label, ids[member])
        for chapter, start, end, member in analysis.mentions
    )
    return _csv(("chapter", "start", "end", "surface", "label", "id"), rows)


def chapters_csv(analysis: Analysis) -> str:
    """Return the title and the offsets behind each chapter number."""
    chapters = enumerate(analysis.book.chapters, 1)
    rows = ((number, chapter.title, chapter.start, chapter.end) for number, chapter in chapters)
    return table(("chapter", "title", "start", "end"), rows)


def edges_csv(analysis: Analysis) -> str:
    """Return the network as a list of edges between ids."""
    rows = ((source.id, target.id, weight) for source, target, weight in analysis.edges)
    return table(("source", "target", "weight"), rows)


def _cast_rows(analysis: Analysis, members: list[Member]) -> Iterable[dict[str, object]]:
    """Yield the cells. Those that are read back claim only what belongs to one member alone."""
    claims = {(row["label"], row["name"]): row for row in analysis.corrections}
    for member in members:
        claim = claims.get((member.label, member.name), {})
        own = set(claim.get("aliases", ()))
        yield claim | {
            "rank": member.rank,
            "aliases": join_aliases(text for text in member.aliases if text in own),
            "count": member.count,
            "first_chapter": analysis.first_chapter(member),
            "is_narrator": member.is_narrator,
            "id": member.id,
            "shared_aliases": join_aliases(text for text in member.aliases if text not in own),
            "example": analysis.examples[member.id],
        }


def _editable(columns: Sequence[str], rows: Iterable[dict[str, object]]) -> str:
    return BYTE_ORDER_MARK + table(columns, (map(row.get, columns) for row in rows))


def _csv(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(header)
    writer.writerows(rows)
    return file.getvalue()
