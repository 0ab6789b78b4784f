"""The training corpus on disk: each book's words, and the candidate names found in them."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import srsly
from tqdm import tqdm

from ..names.grouping import Names
from ..names.mentions import Mentions
from ..names.words import Words

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each worker holds a tokenizer or a model, so their number also bounds the memory.
_MOST_WORKERS = 8


class Corpus:
    """A folder with `words/` and `spans/`, which hold one file a book."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __len__(self) -> int:
        return sum(1 for _ in (self.folder / "words").iterdir())

    def clear(self, part: str) -> None:
        """Empty `words` or `spans`, so that no book of an earlier corpus stays."""
        shutil.rmtree(self.folder / part, ignore_errors=True)
        (self.folder / part).mkdir(parents=True)

    def write_words(self, book: int, words: Words) -> None:
        fields = {name: getattr(words, name) for name in ("types", "type_flags", "ids", "gaps")}
        srsly.write_msgpack(self._path("words", book), fields | {"emphasised": words.emphasised})

    def words(self, book: int) -> Words:
        fields = srsly.read_msgpack(self._path("words", book))
        return Words(**fields, tokens=np.arange(len(fields["ids"])))

    def write_mentions(self, book: int, mentions: Mentions) -> None:
        srsly.write_msgpack(self._path("spans", book), [mentions.starts, mentions.ends])

    def names(self, book: int) -> Names:
        starts, ends = srsly.read_msgpack(self._path("spans", book))
        return Names.group(Mentions(self.words(book), starts, ends))

    def each(self, job: Callable[[int], Result], activity: str) -> Iterator[Result]:
        """Run a job on every book's number."""
        return in_parallel(job, range(len(self)), activity)

    def _path(self, part: str, book: int) -> Path:
        return self.folder / part / f"{book:06}.msgpack"


def in_parallel(
    job: Callable[[Item], Result], items: Sequence[Item], activity: str, unit: str = "book"
) -> Iterator[Result]:
    """Run a picklable job on all cores, with a progress bar, and yield the results in order."""
    with Pool(min(os.cpu_count() or 1, _MOST_WORKERS), _adopt, (job,)) as pool:
        results = pool.imap(_run, items, chunksize=1 + len(items) // 400)
        yield from tqdm(results, activity, total=len(items), unit=unit, mininterval=2)


_job: list[Callable[[Any], Any]] = []


def _adopt(job: Callable[[Any], Any]) -> None:
    # Sent once a worker, because a job may carry a whole model.
    _job.append(job)


def _run(item: Any) -> Any:
    return _job[-1](item)
