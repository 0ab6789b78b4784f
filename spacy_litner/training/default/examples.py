"""Every name of every book, with a sample of its contexts."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ...names.contexts import OTHER, sum_rows
from ...names.default.surroundings import read_windows
from ...names.lexicon import Lexicon
from ...names.words import OPENING, Bools, Floats, Ints
from ..corpus import Corpus
from .rules import UNLABELLED, Cues, count_cues, is_a_people, rule_label, surnames_in

_MOST_WINDOWS = 20  # for one name in one book
_MOST_MINOR_MENTIONS = 5


@dataclass(frozen=True)
class Examples:
    """An example is one name in one book. They are in order of book, and then as in `Names`."""

    keys: list[str]  # the corpus's distinct names, each with its usual article in the book
    book_starts: Ints  # (books + 1): each book's first example
    types: Ints  # for each example, its index in `keys`
    counts: Ints  # for each example, its mentions in the book
    is_telling: Bools  # for each example, whether it ever has a capital inside a sentence
    ruled: Ints  # for each example, the class that a rule gives it, or UNLABELLED
    windows: Ints
    owners: Ints  # for each window, its example
    strata: Ints  # for each window: 1 after "the", 2 at the start of a sentence, else 0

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
    for keys, cues, ruled, windows, owners, strata in corpus.each(job, "Collecting names"):
        types = np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)
        columns.append((types, cues, ruled, windows, owners + book_starts[-1], strata))
        book_starts.append(book_starts[-1] + len(keys))
    types, cues, ruled, windows, owners, strata = map(np.concatenate, zip(*columns, strict=True))
    counts, is_telling = cues[:, 0].astype(np.intp), cues[:, 1] > 0

    # A name that a book hardly uses is ruled on from its cues in all the books that hardly use it.
    is_minor = counts <= _MOST_MINOR_MENTIONS
    pooled = sum_rows(cues[is_minor], types[is_minor], len(numbers)).tolist()
    rows = zip(numbers, pooled, strict=True)
    shared = np.array([rule_label(key, Cues(*row), set(), lexicon) for key, row in rows])
    ruled = np.where(is_minor & (ruled == UNLABELLED), shared[types], ruled)
    # "The Dane" may speak, but describes and does not name, if the corpus is full of "a Dane".
    everywhere = zip(numbers, sum_rows(cues, types, len(numbers)).tolist(), strict=True)
    peoples = {f"the {key}" for key, row in everywhere if is_a_people(key, Cues(*row), lexicon)}
    ruled[np.array([key in peoples for key in numbers])[types]] = OTHER
    return Examples(
        list(numbers),
        np.array(book_starts),
        types,
        counts,
        is_telling,
        ruled,
        windows,
        owners,
        strata,
    )


def sample_each(groups: Ints, most: int, random: np.random.Generator) -> Ints:
    """Return the indices of up to `most` random members of each group."""
    order = np.lexsort((random.random(len(groups)), groups))
    place = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return order[place < most]


def _book_examples(
    corpus: Corpus, lexicon: Lexicon, seed: int, book: int
) -> tuple[list[str], Floats, Ints, Ints, Ints, Ints]:
    names = corpus.names(book)
    chosen = sample_each(names.index, _MOST_WINDOWS, np.random.default_rng([seed, book]))
    windows = read_windows(names.mentions, lexicon)[chosen]
    cues, surnames = count_cues(names, lexicon), surnames_in(names.keys)
    rows = zip(names.usual_phrases, cues.tolist(), strict=True)
    ruled = np.array([rule_label(p, Cues(*row), surnames, lexicon) for p, row in rows], np.intp)
    opening = names.mentions.words.positions[names.mentions.starts] == OPENING
    strata = np.where(names.after_article, 1, 2 * opening)
    return names.usual_phrases, cues, ruled, windows, names.index[chosen], strata[chosen]
