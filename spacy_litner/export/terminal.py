"""The cast as tables for a terminal."""

from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

_MOST_ALIASES = 4


def printable(text: object, style: str = "") -> Text:
    """Return text that neither rich nor the terminal takes for a command."""
    return Text("".join(c if c.isprintable() else " " for c in str(text)), style)


def counted(number: int, noun: str) -> str:
    """Return "1 book" or "1,266 books"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def cast_tables(summary: dict[str, Any], top: int) -> RenderableType:
    """Return the first `top` characters of a summary, and half as many places. 0 is all."""
    characters, places = summary["characters"], summary["places"]
    heading = printable(summary["title"], "bold")
    if summary["author"]:
        heading += printable(f", by {summary['author']}", "not bold")
    sizes = {
        "word": summary["words"],
        "chapter": summary["chapters"],
        "character": len(characters),
        "place": len(places),
    }
    return Group(
        heading,
        Text(", ".join(counted(number, noun) for noun, number in sizes.items()) + "\n", "dim"),
        *_table("Character", characters, top or len(characters)),
        *_table("Place", places, (top + 1) // 2 or len(places)),
    )


def _table(noun: str, members: list[dict[str, Any]], top: int) -> list[RenderableType]:
    if not members:
        return []
    table = Table(
        Column("#", justify="right", style="dim", no_wrap=True),
        Column(noun, style="bold", overflow="fold"),
        Column("Mentions", justify="right", no_wrap=True),
        Column("Also called", overflow="fold"),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
    )
    for member in members[:top]:
        name = member["name"] + (" (narrator)" if member.get("is_narrator") else "")
        aliases = [alias for alias in member["aliases"] if alias != member["name"]]
        if len(aliases) > _MOST_ALIASES + 1:
            aliases[_MOST_ALIASES:] = [f"and {len(aliases) - _MOST_ALIASES} more"]
        cells = member["rank"], name, f"{member['count']:,}", ", ".join(aliases)
        table.add_row(*map(printable, cells))
    return [table, ""]
