"""What the command shows while a job runs, and when it has ended."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from ..export.folder import Folder
from ..export.formats import REPORT_FILE, SUMMARY_FILE
from ..export.terminal import cast_tables, counted, printable
from .tasks import Outcome

_N_PROGRESS_LINES = 20


class Display:
    """Results go to standard output, and everything else to standard error."""

    def __init__(self) -> None:
        self._results = Console()
        self._notes = Console(stderr=True, soft_wrap=True)

    def note(self, line: object, style: str = "") -> None:
        """Show one line that is not a result."""
        self._notes.print(printable(line, style))

    def error(self, line: object) -> None:
        """Show what went wrong, on one line."""
        self.note(f"litner: {' '.join(str(line).splitlines())}", "red")

    @contextmanager
    def progress(self) -> Iterator[Callable[[Outcome, int], None]]:
        """Give a callback that reports bad books and moves a bar, or writes lines to a log."""
        columns = BarColumn(), MofNCompleteColumn(), "books", TimeRemainingColumn()
        # It has no thread of its own, which a forked worker could catch holding a lock.
        bar = Progress(*columns, console=self._notes, auto_refresh=False, transient=True)
        task = bar.add_task("", total=None)

        def advance(outcome: Outcome, total: int) -> None:
            if outcome.error:
                self.error(outcome.error)
            bar.update(task, advance=1, total=total)
            done, step = int(bar.tasks[0].completed), total // _N_PROGRESS_LINES
            if self._notes.is_interactive and total > 1:
                bar.start()
                bar.refresh()
            elif step and done % step == 0:
                self.note(f"{done:,} of {total:,} books")

        try:
            yield advance
        finally:
            if bar.live.is_started:
                bar.stop()

    def cast(self, outcome: Outcome, *, as_json: bool, top: int) -> None:
        """Show a finished book's cast."""
        line = outcome.files[SUMMARY_FILE].read_text("ascii")
        if as_json:
            sys.stdout.write(line)
            return
        with self._results.capture() as capture:
            self._results.print(cast_tables(json.loads(line), top))
        text = "".join(f"{row.rstrip()}\n" for row in capture.get().splitlines())
        # A name that the terminal cannot show is no reason to stop.
        encoding = self._results.encoding
        sys.stdout.write(text.encode(encoding, errors="replace").decode(encoding))

    def written(self, outcomes: list[Outcome], out: Path) -> None:
        """Say where the results are, and which of the user's files stood in their way."""
        finished = [outcome for outcome in outcomes if not outcome.error]
        for files in [*(outcome.files for outcome in finished), Folder(out).paths]:
            for usual, path in files.items():
                if path.name != usual:
                    self.note(f"Kept your {path.with_name(usual)}; the new one is {path.name}.")
        if len(outcomes) > 1:
            counts = Counter(outcome.status for outcome in outcomes)
            tally = ", ".join(f"{number:,} {status}" for status, number in sorted(counts.items()))
            self.note(f"{tally}: {counted(len(finished), 'folder')} of results in {out}")
        elif finished:
            self.note(f"The report is {finished[0].files[REPORT_FILE]}, with the tables beside it.")
