"""The files that each format writes."""

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import Final

from spacy.tokens import DocBin

from . import tables
from .analysis import Analysis
from .folder import Folder
from .gexf import gexf
from .report import report
from .summary import summary_json
from .tei import tei

SUMMARY_FILE: Final = "cast.json"
REPORT_FILE: Final = "report.html"

_WRITERS: dict[str, dict[str, Callable[[Analysis], str | bytes]]] = {
    "text": {"text.txt": lambda analysis: analysis.book.text},
    "json": {SUMMARY_FILE: summary_json},
    "csv": {
        "characters.csv": tables.characters_csv,
        "places.csv": tables.places_csv,
        "mentions.csv": tables.mentions_csv,
        "chapters.csv": tables.chapters_csv,
        "edges.csv": tables.edges_csv,
    },
    "gexf": {"network.gexf": gexf},
    "report": {REPORT_FILE: report},
    "tei": {"book.tei.xml": tei},
    "docbin": {"book.spacy": lambda analysis: DocBin(docs=analysis.docs).to_bytes()},
}
FORMATS: Final = tuple(_WRITERS)
DEFAULT_FORMATS: Final = ("text", "json", "csv", "gexf", "report")


def check_formats(formats: Iterable[str]) -> None:
    """Refuse a format that is not in FORMATS."""
    for name in formats:
        if name not in _WRITERS:
            raise ValueError(f"Unknown format {name!r}. Give a list of: {', '.join(FORMATS)}.")


def render(analysis: Analysis, formats: Iterable[str] = DEFAULT_FORMATS) -> dict[str, bytes]:
    """Return the name and the content of each file. Equal analyses give equal bytes."""
    formats = list(formats)
    check_formats(formats)
    files = {file: write(analysis) for name in formats for file, write in _WRITERS[name].items()}
    return {
        file: content.encode(errors="replace") if isinstance(content, str) else content
        for file, content in files.items()
    }


def write_results(
    analysis: Analysis, folder: str | PathLike[str], formats: Iterable[str] = DEFAULT_FORMATS
) -> dict[str, Path]:
    """Write the files into a folder, and return the path of each.

    A file that the user has edited stays, and the new one goes beside it: "characters.new.csv".
    """
    target = Folder(Path(folder))
    target.write(render(analysis, formats))
    return target.paths
