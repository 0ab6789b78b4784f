"""Run the books on a Dask cluster.

This machine reads the books and writes the results, so the workers need no shared disk.
"""

from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from typing import Any

from .settings import Settings
from .tasks import Outcome, Task, render_book, run_book

_PATIENCE = 30  # seconds to wait for the first worker


def on_cluster(
    address: str, tasks: Iterable[Task], settings: Settings
) -> Generator[Outcome, None, None]:
    """Yield the outcomes as they come."""
    client, fingerprint = _connect(address), settings.fingerprint()

    def compute(data: bytes, name: str, settings: Settings) -> dict[str, bytes]:
        future = client.submit(_render_alike, data, name, settings, fingerprint, pure=False)
        return dict(future.result())

    run = partial(run_book, settings=settings, fingerprint=fingerprint, compute=compute)
    # Each thread sees one book through. Twice as many keep the workers fed.
    threads = ThreadPoolExecutor(2 * max(1, sum(client.nthreads().values())))
    try:
        for future in as_completed([threads.submit(run, task) for task in tasks]):
            yield future.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        client.close()


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError as error:
        raise ImportError('Dask is not installed. Install the extra "dask".') from error
    dask: Any = distributed  # Most of it has no type annotations.
    client = dask.Client(address, set_as_default=False)
    try:
        client.wait_for_workers(1, timeout=_PATIENCE)
    except TimeoutError:
        client.close()
        raise ConnectionError(f"{address}: the Dask cluster has no workers") from None
    return client


def _render_alike(data: bytes, name: str, settings: Settings, fingerprint: str) -> dict[str, bytes]:
    if settings.fingerprint() != fingerprint:
        raise RuntimeError("the Dask worker has another model, or another spacy-litner or spaCy")
    return render_book(data, name, settings)
