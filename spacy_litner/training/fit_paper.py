"""Bootstrap the paper's classifier from the seed clusters (sections 3.3 and 3.4)."""

from collections import defaultdict
from functools import partial

import numpy as np
from scipy.sparse import csr_array, vstack
from sklearn.linear_model import LogisticRegression

from ..names.contexts import CLASSES
from ..names.lexicon import Lexicon
from ..names.paper import (
    PaperClassifier,
    PhraseScorer,
    WordCounts,
    context_keys,
    feature_entries,
)
from ..names.words import Ints
from . import TrainingError
from .corpus import Corpus
from .seeds import Clusters

COMMON_ABOVE = 100  # occurrences of a name in the corpus
FEWEST_TYPES = 10  # different names beside which an n-gram stands
FEWEST_PHRASE_USES = 10  # of a word at one end of a phrase


def fit_paper(corpus: Corpus, lexicon: Lexicon, clusters: Clusters) -> PaperClassifier:
    """Build one example for each common name in each book, and fit the classifier to them."""
    clustered = clusters.classes()
    common = {p: n for n, p in enumerate(clusters.phrases) if clusters.counts[n] > COMMON_ABOVE}
    job = partial(_book_contexts, corpus, lexicon, clustered, common)
    books = [book for book in corpus.each(job, "Collecting contexts") if len(book[0])]
    labels = [np.minimum(clusters.of_phrases[phrases], len(CLASSES) - 1) for phrases, _, _ in books]
    if len({label for of_book in labels for label in of_book.tolist()}) < len(CLASSES):
        raise TrainingError(
            "The corpus is too small: people, places and other names each need one name that "
            f"occurs more than {COMMON_ABOVE} times."
        )
    features = select_features([(keys, phrases[rows]) for phrases, rows, keys in books])
    examples = vstack([example_matrix(keys, rows, features) for _, rows, keys in books])
    model = fit_regression(csr_array(examples), np.concatenate(labels))
    scorer = PhraseScorer(*count_phrase_words(clusters))
    return PaperClassifier(clustered, features, model.coef_.T, model.intercept_, scorer)


def fit_regression(examples: csr_array, labels: Ints) -> LogisticRegression:
    """Fit with L2 and C = 1. The paper used SGD, and found that the solver makes no difference."""
    return LogisticRegression(C=1.0, class_weight="balanced", max_iter=300).fit(examples, labels)


def select_features(books: list[tuple[Ints, Ints]]) -> Ints:
    """Return the n-grams seen with enough names, given each mention's n-grams and its name."""
    names = np.concatenate([of_mentions for _, of_mentions in books])
    selected = []
    for template in range(books[0][0].shape[1]):
        keys, index = np.unique(
            np.concatenate([keys[:, template] for keys, _ in books]), return_inverse=True
        )
        beside = np.unique(index.astype(np.int64) << 32 | names) >> 32
        selected.append(keys[np.bincount(beside) >= FEWEST_TYPES])
    if not sum(map(len, selected)):
        raise TrainingError(
            f"The corpus is too small: no context is shared by {FEWEST_TYPES} common names."
        )
    return np.concatenate(selected)


def example_matrix(keys: Ints, rows: Ints, features: Ints) -> csr_array:
    """Return the examples that these mentions make: (rows, features)."""
    cell_rows, columns, values = feature_entries(keys, rows, features)
    cells = (cell_rows.astype(np.int32), columns.astype(np.int32))
    return csr_array((values, cells), shape=(int(rows.max()) + 1, len(features)))


def count_phrase_words(clusters: Clusters) -> tuple[WordCounts, WordCounts]:
    """Return c(w, t, s) of Equation 1, for the initial and the final words of all names."""
    ends: list[WordCounts] = [defaultdict(lambda: [0] * len(CLASSES)) for _ in range(2)]
    for (phrase, label), count in zip(clusters.classes().items(), clusters.counts, strict=True):
        words = phrase.split()
        ends[0][words[0]][label] += int(count)
        ends[1][words[-1]][label] += int(count)
    initial, final = (
        {word: counts for word, counts in end.items() if sum(counts) >= FEWEST_PHRASE_USES}
        for end in ends
    )
    return initial, final


def _book_contexts(
    corpus: Corpus, lexicon: Lexicon, clustered: dict[str, int], common: dict[str, int], book: int
) -> tuple[Ints, Ints, Ints]:
    """Return a book's common phrases, and for their mentions the example and the n-grams."""
    names = corpus.names(book)
    phrases = np.array([common.get(phrase, -1) for phrase in names.usual_phrases], dtype=np.int64)
    is_common = phrases >= 0
    kept = is_common[names.index]
    rows = (np.cumsum(is_common) - 1)[names.index[kept]]
    return phrases[is_common], rows, context_keys(names, lexicon, clustered)[kept]
