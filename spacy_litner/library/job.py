"""The whole job: find the books, run them, and gather their tables."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial
from os import PathLike
from pathlib import Path

from ..books.errors import naming
from .cluster import on_cluster
from .processes import in_processes, n_cores
from .settings import Settings
from .sources import SERIES, Source, assign_folders, find_sources
from .tasks import Outcome, Task, run_book, run_series
from .tidy import write_tidy_tables

Input = str | PathLike[str] | Source


def analyse_library(
    books: Input | Iterable[Input],
    out: str | PathLike[str],
    settings: Settings | None = None,
    *,
    series: bool = False,
    jobs: int | None = None,
    dask: str | None = None,
    progress: Callable[[Outcome, int], object] | None = None,
) -> list[Outcome]:
    """Write each book's results to a folder in `out`, and tidy tables if there are several.

    `books` are files, or folders to search for them. A book is skipped if its results are
    up to date, and one that fails does not stop the rest. The outcomes are in the order of the
    books, followed by that of the whole if they are a `series`. `jobs` defaults to all cores, and
    `dask` is a scheduler's address. `progress` gets each outcome as it comes, and their number.
    """
    if jobs is not None and jobs < 1:
        raise ValueError(f"jobs must be at least 1, or None for all cores, not {jobs}.")
    if series and dask:
        raise ValueError("A series is analysed as one work in one process, so not on Dask.")
    given = [books] if isinstance(books, str | PathLike | Source) else list(books)
    settings, out = settings or Settings(), Path(out)
    settings.check()
    sources = find_sources(given) + [SERIES] * series
    with naming(str(out)):
        out.mkdir(parents=True, exist_ok=True)
        tasks = list(map(Task, sources, assign_folders(sources, out)))

    if series:
        running = run_series(tasks[:-1], tasks[-1], settings)
    elif dask:
        running = on_cluster(dask, tasks, settings)
    else:
        running = _on_this_machine(tasks, settings, jobs or n_cores())
    outcomes = {}
    with closing(running):
        for outcome in running:
            outcomes[outcome.folder] = outcome
            if progress:
                progress(outcome, len(tasks))
    with naming(str(out)):
        write_tidy_tables(out, fewest_books=1 if len(tasks) > 1 else 2)
    return [outcomes[task.folder] for task in tasks if task.folder in outcomes]


def _on_this_machine(
    tasks: list[Task], settings: Settings, jobs: int
) -> Generator[Outcome, None, None]:
    run = partial(run_book, settings=settings, fingerprint=settings.fingerprint())
    yield from in_processes(run, tasks, jobs) if min(jobs, len(tasks)) > 1 else map(run, tasks)
