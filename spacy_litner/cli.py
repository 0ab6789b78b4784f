"""The `litner` command."""

import sys
from importlib.metadata import version as installed_version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from typer import Argument, Option

from .books import InputError, read_cast
from .books.files import MAX_FILE_BYTES
from .cast.corrections import Corrections
from .export import DEFAULT_FORMATS
from .library import Settings, analyse_library
from .library.display import Display
from .library.sources import Source
from .pipeline.components import Rank, Resolve
from .wordlists import DATA

EXAMPLE = DATA / "example.txt"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.command(context_settings={"help_option_names": ["-h", "--help"]})
def litner(
    books: Annotated[
        list[str] | None,
        Argument(
            metavar="BOOK_OR_FOLDER",
            help="Plain text, Markdown, HTML, EPUB, TEI or .docx; - is standard input.",
        ),
    ] = None,
    example: Annotated[bool, Option("--example", help="Read the bundled short story.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON, one line a book.")] = False,
    top: Annotated[int, Option(min=0, metavar="N", help="Characters to show; 0 for all.")] = 20,
    out: Annotated[
        Path | None,
        Option("--out", "-o", metavar="DIR", help="Write tables, a network and a report here."),
    ] = None,
    tei: Annotated[bool, Option("--tei", help="With --out, also write TEI.")] = False,
    docbin: Annotated[bool, Option("--docbin", help="With --out, also write a DocBin.")] = False,
    cast: Annotated[
        list[Path] | None,
        Option(metavar="CSV", help="An edited characters.csv or places.csv; can be repeated."),
    ] = None,
    series: Annotated[bool, Option("--series", help="Give the books one shared cast.")] = False,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="The books' encoding, if it is misdetected.")
    ] = None,
    model: Annotated[
        str, Option(metavar="NAME", help="default, paper, or a folder that training wrote.")
    ] = "default",
    rank: Annotated[Rank, Option(help="How to rank the cast.")] = "frequency",
    resolve: Annotated[Resolve, Option(help="Who gets an ambiguous name.")] = "context",
    narrator: Annotated[bool, Option(help='Count a narrator\'s "I" toward the rank.')] = True,
    window: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Link characters within N tokens, not by paragraph."),
    ] = None,
    min_count: Annotated[
        int, Option(min=1, metavar="N", help="Leave out links that weigh less than N.")
    ] = 1,
    jobs: Annotated[
        int | None,
        Option("--jobs", "-j", min=1, metavar="N", help="Processes to use.  [default: all cores]"),
    ] = None,
    dask: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
    ] = None,
    version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """Find the characters and places of a novel, or of a library of them.

    Try: litner --example
    """
    if version:
        print(f"litner {installed_version('spacy-litner')}")
        return
    display = Display()
    try:
        if out is None and (tei or docbin):
            raise InputError("--tei and --docbin write files, so they need --out")
        config = {"model": model, "rank": rank, "resolve": resolve, "narrator": narrator}
        settings = Settings(
            config=config | {"cast": _corrections(cast or [])},
            encoding=encoding,
            window=window,
            min_count=min_count,
            formats=[*DEFAULT_FORMATS, *["tei"] * tei, *["docbin"] * docbin] if out else ["json"],
        )
        inputs = _inputs(books or [], example=example)
        with TemporaryDirectory(prefix="litner-") as scratch:
            with display.progress() as progress:
                outcomes = analyse_library(
                    inputs,
                    out or scratch,
                    settings,
                    series=series,
                    jobs=jobs,
                    dask=dask,
                    progress=progress,
                )
            shown = outcomes[-1:] if series else outcomes
            if as_json or out is None or len(shown) == 1:
                for outcome in shown:
                    if not outcome.error:
                        display.cast(outcome, as_json=as_json, top=top)
        if out:
            display.written(outcomes, out)
    except BrokenPipeError:
        raise  # as into `head`, which typer ends quietly
    except (ValueError, OSError, ImportError) as error:
        display.error(error)
        raise typer.Exit(1) from error
    except KeyboardInterrupt:
        display.error("interrupted" + ("; the same command resumes" if out else ""))
        raise typer.Exit(130) from None
    if any(outcome.error for outcome in outcomes):
        raise typer.Exit(1)


def _inputs(names: list[str], *, example: bool) -> list[str | Source]:
    if not names and not example:
        if sys.stdin.isatty():
            raise InputError("name a book or a folder, or try --example or --help")
        names = ["-"]
    if "" in names:  # as from an unset shell variable, and not a wish to read this whole folder
        raise InputError("a book's name is empty")
    inputs: list[str | Source] = [
        Source(Path("stdin"), sys.stdin.buffer.read(MAX_FILE_BYTES + 1)) if name == "-" else name
        for name in dict.fromkeys(names)
    ]
    if example:
        inputs.append(Source(Path("The Clock at Saltmarket.txt"), EXAMPLE.read_bytes()))
    return inputs


def _corrections(tables: list[Path]) -> list[dict[str, Any]]:
    rows = [row for table in dict.fromkeys(tables) for row in read_cast(table)]
    try:
        Corrections(rows)
    except ValueError as error:
        raise InputError(f"{' and '.join(map(str, tables))}: {error}") from error
    return rows
