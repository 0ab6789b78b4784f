"""Run the books in worker processes on this machine."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress

from threadpoolctl import threadpool_limits

from .tasks import Outcome, Task

Run = Callable[[Task], Outcome]


def n_cores() -> int:
    """Return the number of cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_processes(run: Run, tasks: Iterable[Task], jobs: int) -> Generator[Outcome, None, None]:
    """Yield the outcomes as they come. A book that kills its worker fails alone."""
    waiting = deque(tasks)
    while waiting:
        suspects = yield from _until_a_death(run, waiting, jobs)
        # A death takes the whole pool with it. Alone, only the book that caused it dies again,
        # and not even that one if the workers had run out of memory together.
        for task in suspects:
            if (yield from _until_a_death(run, deque([task]), 1)):
                yield task.fail(ChildProcessError("its worker died, perhaps for lack of memory"))


def _until_a_death(
    run: Run, waiting: deque[Task], jobs: int
) -> Generator[Outcome, None, list[Task]]:
    """Work through `waiting` in one pool. If it breaks, return the tasks that were under way."""
    running: dict[Future[Outcome], Task] = {}
    with (
        suppress(BrokenExecutor),
        ProcessPoolExecutor(min(jobs, len(waiting)), initializer=_prepare_worker) as pool,
    ):
        while waiting or running:
            # No more are handed out than can start, so that Ctrl-C has few to wait for.
            while waiting and len(running) < jobs:
                running[pool.submit(run, waiting[0])] = waiting[0]
                waiting.popleft()
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield future.result()
                del running[future]
    return list(running.values())


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threadpool_limits(1)  # The other workers have the other cores.
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """The workers of a killed pool would otherwise wait for a task for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
