"""Read a table of characters or places that the user has edited in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

from .blocks import one_line, wording
from .cells import split_aliases, unguard
from .characters import plain
from .errors import InputError, naming
from .files import as_text, read_bytes


def _spellings(**meanings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split(",")}


_COLUMNS = _spellings(
    name="name,names", aliases="aliases,alias", label="label", gender="gender,sex"
)
_CHOICES = {
    "label": _spellings(
        PERSON="person,per,p,people,character",
        LOCATION="location,loc,l,place,gpe",
        OTHER="other,o,misc,drop,ignore,remove,delete",
    ),
    "gender": _spellings(female="female,f,woman,girl,she,she her", male="male,m,man,boy,he,he him"),
}
_NOT_GIVEN = {"", "none", "unknown", "n a", "na", "nan", "null"}
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|N/A)|Err:\d{3}")
_DELIMITERS = ",;\t|"
_DELIMITER_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_MOST_ROWS_ABOVE_HEADER = 50

Rows = Iterator[tuple[int, list[str]]]


def read_cast(path: str | PathLike[str], *, encoding: str | None = None) -> list[dict[str, Any]]:
    """Read an edited characters.csv or places.csv as a value for the `cast` setting.

    Each row gives `name` and `aliases`, and `label` and `gender` where they are filled in.
    Raises InputError, with one line that names the file, the row and the cause.
    """
    with naming(str(path)):
        header, rows = _table(as_text(read_bytes(Path(path)), encoding, save_as="CSV"))
        cast = []
        claimed: dict[str, int] = {}
        for number, cells in rows:
            if any(cell.strip() for cell in cells) and _columns(cells) != header:
                entry = _entry(number, header, cells)
                for alias in entry["aliases"]:
                    if (first := claimed.setdefault(alias, number)) != number:
                        raise InputError(
                            f"rows {first} and {number} both have the alias {alias!r}; "
                            "remove it from one"
                        )
                if entry["name"]:
                    cast.append(entry)
        return cast


def _table(text: str) -> tuple[list[str], Rows]:
    """Return the header and the rows below it, for the delimiter that shows the best header."""
    stated = _DELIMITER_LINE.match(text)
    # Excel hides that line, so rows are counted without it.
    text = text[stated.end() :] if stated else text
    headers = []
    for delimiter in stated[1] if stated else _DELIMITERS:
        rows = _rows(text, delimiter, strict=False)
        for number, cells in islice(rows, _MOST_ROWS_ABOVE_HEADER):
            if "name" in (columns := _columns(cells)):
                # A title may be "Names" too, but has fewer cells than the header.
                merit = len(_COLUMNS.keys() & columns), sum(map(bool, columns)), -number
                headers.append((merit, number, delimiter, columns))
    if not headers:
        raise InputError("no header row with a column called 'name'")
    _, number, delimiter, header = max(headers, key=lambda candidate: candidate[0])
    for column in _COLUMNS:
        if header.count(column) > 1:
            raise InputError(f"row {number}: two columns are called {column!r}")
    if len(header) == 1:
        delimiter = "\t"  # in a bare list of names, a comma is part of the name
    return header, islice(_rows(text, delimiter, strict=True), number, None)


def _rows(text: str, delimiter: str, *, strict: bool) -> Rows:
    """Yield each row with the number that a spreadsheet shows for it."""
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, cells
    except csv.Error as error:
        if strict:
            raise InputError(f"row {number + 1}: misplaced quotation mark ({error})") from error


def _columns(cells: list[str]) -> list[str]:
    return [_COLUMNS.get(word := wording(cell), word) for cell in cells]


def _entry(number: int, header: list[str], cells: list[str]) -> dict[str, Any]:
    if any(cell.strip() for cell in cells[len(header) :]):
        raise InputError(
            f"row {number} has more cells than the header; "
            "put quotation marks around a cell that holds the delimiter"
        )
    row = {column: unguard(plain(cell)) for column, cell in zip(header, cells, strict=False)}
    name, aliases = one_line(row.get("name", "")), row.get("aliases", "")
    for cell in name, aliases:
        if _SPREADSHEET_ERROR.fullmatch(cell):
            raise InputError(f"row {number}: {cell} is a spreadsheet's error; type the name again")
    entry: dict[str, Any] = {"name": name, "aliases": split_aliases(aliases)}
    for column, choices in _CHOICES.items():
        if (typed := wording(row.get(column, ""))) in choices:
            entry[column] = choices[typed]
        elif typed not in _NOT_GIVEN:
            allowed = ", ".join(dict.fromkeys(choices.values()))
            raise InputError(
                f"row {number}: unknown {column} {row[column]!r}; use {allowed} or an empty cell"
            )
    if not name and (entry["aliases"] or entry.keys() & _CHOICES):
        raise InputError(f"row {number} has no name")
    return entry
