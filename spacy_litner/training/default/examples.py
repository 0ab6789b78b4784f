"""Every name of every book, with a sample of its contexts."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ...names.contexts import sum_rows
from ...names.default.surroundings import read_windows
from ...names.lexicon import Lexicon
from ...names.words import Floats, Ints
from ..corpus import Corpus
from .rules import rule_labels

_MOST_WINDOWS = 12  # for one name in one book


@dataclass(frozen=True)
class Examples:
    """An example is one name in one book. They are in order of book, and then as in `Names`."""

    keys: list[str]  # the corpus's distinct names
    book_starts: Ints  # (books + 1): each book's first example
    types: Ints  # for each example, its index in `keys`
    counts: Ints  # for each example, its mentions in the book
    ruled: Ints  # for each example, the class that a rule gives it, or UNLABELLED
    windows: Ints
    owners: Ints  # for each window, its example

    def __len__(self) -> int:
        return len(self.types)

    @cached_property
    def n_books(self) -> Ints:
        """For each example, how many books have its name."""
        return np.bincount(self.types)[self.types]

    @cached_property
    def n_windows(self) -> Ints:
        return np.bincount(self.owners, minlength=len(self))

    def mean(self, of_windows: Floats) -> Floats:
        """Average rows over each example's windows."""
        return sum_rows(of_windows, self.owners, len(self)) / self.n_windows[:, None]

    def total(self, of_examples: Floats) -> Floats:
        """Add up rows over each distinct name's examples."""
        return sum_rows(of_examples, self.types, len(self.keys))


def collect_examples(corpus: Corpus, lexicon: Lexicon, *, seed: int) -> Examples:
    """Read the corpus once."""
    numbers: dict[str, int] = {}
    book_starts = [0]
    columns = []
    job = partial(_book_examples, corpus, lexicon, seed)
    for keys, counts, ruled, windows, owners in corpus.each(job, "Collecting names"):
        types = np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)
        columns.append((types, counts, ruled, windows, owners + book_starts[-1]))
        book_starts.append(book_starts[-1] + len(keys))
    joined = (np.concatenate(column) for column in zip(*columns, strict=True))
    return Examples(list(numbers), np.array(book_starts), *joined)


def sample_each(groups: Ints, most: int, random: np.random.Generator) -> Ints:
    """Return the indices of up to `most` random members of each group."""
    order = np.lexsort((random.random(len(groups)), groups))
    place = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return order[place < most]


def _book_examples(
    corpus: Corpus, lexicon: Lexicon, seed: int, book: int
) -> tuple[list[str], Ints, Ints, Ints, Ints]:
    names = corpus.names(book)
    chosen = sample_each(names.index, _MOST_WINDOWS, np.random.default_rng([seed, book]))
    windows = read_windows(names.mentions, lexicon)[chosen]
    return names.keys, names.counts, rule_labels(names, lexicon), windows, names.index[chosen]
