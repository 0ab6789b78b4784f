"""The work on one book, or on one series: from files to folders of results."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..books import Book, InputError, read_book_bytes
from ..export import Analysis, analyse, render
from ..export.folder import Folder
from .pipelines import pipeline
from .settings import Settings, digest
from .sources import Source
from .tidy import with_copies

_LONGEST_ERROR = 500


@dataclass(frozen=True)
class Outcome:
    """What became of one book. It is "unchanged" if an earlier run's results still hold."""

    source: Path
    folder: Path
    status: Literal["analysed", "unchanged", "failed"]
    error: str | None = None  # one line that names the file and the cause

    @property
    def files(self) -> dict[str, Path]:
        """The path of each file by its usual name, from which it differs beside an edited one."""
        paths = {} if self.error else Folder(self.folder).paths
        return {name: path for name, path in paths.items() if not name.startswith(".")}


@dataclass(frozen=True)
class Task:
    """A book, and the folder for its results."""

    source: Source
    folder: Path

    def keep(self) -> Outcome:
        """Keep the earlier results, following the book if it has moved."""
        if (folder := Folder(self.folder)).origin != self.source.origin:
            folder.record(self.source.origin, fingerprint=folder.fingerprint)
        return Outcome(self.source.path, self.folder, "unchanged")

    def write(self, files: dict[str, bytes], fingerprint: str) -> Outcome:
        folder = Folder(self.folder)
        folder.write(with_copies(files), origin=self.source.origin, fingerprint=fingerprint)
        return Outcome(self.source.path, self.folder, "analysed")

    def fail(self, error: Exception) -> Outcome:
        """Report the failure, and keep the book's earlier results out of the tidy tables."""
        with suppress(OSError):
            if (folder := Folder(self.folder)).origin == self.source.origin:
                folder.record(folder.origin, fingerprint="")
        line = str(error)
        if not isinstance(error, InputError):
            cause = " ".join(line.split())[:_LONGEST_ERROR]
            line = f"{self.source.path}: {type(error).__name__}: {cause}"
        return Outcome(self.source.path, self.folder, "failed", line)


def render_book(data: bytes, name: str, settings: Settings) -> dict[str, bytes]:
    """Turn a book's bytes into those of its results, with no need for the user's files."""
    book = read_book_bytes(data, name=name, encoding=settings.encoding)
    return render(_analyse([book], settings), settings.formats)


def run_book(
    task: Task,
    *,
    settings: Settings,
    fingerprint: str,
    compute: Callable[[bytes, str, Settings], dict[str, bytes]] = render_book,
) -> Outcome:
    """Bring one book's folder up to date. `fingerprint` is that of the settings."""
    try:
        data = task.source.read()
        # The name counts, because it can decide the format and the title.
        fingerprint = digest(fingerprint, task.source.path.name, data)
        if Folder(task.folder).is_current(fingerprint):
            return task.keep()
        return task.write(compute(data, str(task.source.path), settings), fingerprint)
    except Exception as error:  # Whatever is wrong with one book, the others go on.
        return task.fail(error)


def run_series(
    tasks: list[Task], whole: Task, settings: Settings
) -> Generator[Outcome, None, None]:
    """Analyse the readable books as one work. The last outcome is that of the whole."""
    books: dict[Task, Book] = {}
    fingerprint = digest("series", settings.fingerprint())
    for task in tasks:
        try:
            data, path = task.source.read(), task.source.path
            books[task] = read_book_bytes(data, name=str(path), encoding=settings.encoding)
            fingerprint = digest(fingerprint, path.name, data)
        except InputError as error:
            yield task.fail(error)
    if not books:
        return
    targets = [*books, whole]
    if all(Folder(task.folder).is_current(fingerprint) for task in targets):
        yield from (task.keep() for task in targets)
        return
    analysis = _analyse(list(books.values()), settings)
    for task, part in zip(targets, [*analysis.volumes, analysis], strict=True):
        yield task.write(render(part, settings.formats), fingerprint)


def _analyse(books: list[Book], settings: Settings) -> Analysis:
    return analyse(pipeline(settings), *books, window=settings.window, min_count=settings.min_count)
