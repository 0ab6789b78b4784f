"""How names are written in a table's cells, shared by the writer and the reader."""

import re
from collections.abc import Iterable

# Not a comma, which names contain: "John Smith, Jr."
ALIAS_SEPARATOR = " | "

# Apostrophes count too, so that a guard can always be told from the text's own.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")
_ALIAS_END = re.compile(r"[|;\n]")


def guard(text: str) -> str:
    """Return the text, after an apostrophe if a spreadsheet would take it for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    """Undo `guard`. A name's own apostrophe stays, as in "'Lias"."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def join_aliases(aliases: Iterable[str]) -> str:
    """Return the aliases as one cell, not yet guarded."""
    return ALIAS_SEPARATOR.join(aliases)


def split_aliases(cell: str) -> list[str]:
    """Return a cell's distinct aliases, also where a person parted them by `;` or new lines."""
    aliases = (" ".join(alias.split()) for alias in _ALIAS_END.split(cell))
    return list(dict.fromkeys(filter(None, aliases)))
