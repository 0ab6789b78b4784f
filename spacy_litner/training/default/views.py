"""Fit the two regressions, on contexts and on names' forms, to whatever is labelled so far."""

import warnings
from collections import Counter
from functools import partial

import numpy as np
from scipy.sparse import csr_array
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from ...names.contexts import CLASSES, look_up, ngram_keys, softmax, sum_rows
from ...names.default.form import Form, form_features
from ...names.default.surroundings import TEMPLATES, Surroundings, read_windows
from ...names.lexicon import Lexicon
from ...names.mentions import Mentions
from ...names.spelling import LOWER
from ...names.words import Floats, Ints
from .. import TrainingError
from ..corpus import Corpus
from ..fit_paper import select_features
from .examples import Examples, sample_each
from .rules import UNLABELLED

_FEWEST_NAMES_A_FORM = 3
_FOLDS = 3
_STEPS_A_ROUND = 70
_FEWEST_NOUN_USES = 5


class ContextView:
    """The windows of all the examples, as a matrix."""

    def __init__(self, examples: Examples) -> None:
        self.examples = examples
        keys = ngram_keys(examples.windows, TEMPLATES)
        self.features = select_features([(keys, examples.types[examples.owners])])
        columns = look_up(self.features, keys)
        self.regression = _Regression(strength=1.5)
        self.matrix = _binary_matrix(
            columns.ravel(), np.full(len(keys), len(TEMPLATES)), self.features
        )

    def fit(self, labels: Ints) -> tuple[Surroundings, Floats]:
        """Return the model and its probabilities for every window."""
        examples = self.examples
        # Neither a book's hero nor a name that is in every book may drown the rare ones.
        weights = 1 / np.sqrt(examples.n_books * examples.n_windows)
        rows = np.flatnonzero(labels[examples.owners] != UNLABELLED)
        classes, weights = labels[examples.owners[rows]], weights[examples.owners[rows]]
        # Balanced, or each round would drift further toward PERSON.
        # Apart after "the", or that word would hand "the Rabbit" and "the Alps" to OTHER.
        # Apart at a sentence's start, or a cry of "Nan!" would look like one of "Oho!".
        strata = examples.strata[rows]
        cells = strata * len(CLASSES) + classes
        weights *= np.bincount(strata, weights)[strata] / np.bincount(cells, weights)[cells] / 3
        coefficients, intercept = self.regression.fit(self.matrix[rows], classes, weights)
        model = Surroundings(self.features, coefficients, intercept)
        return model, softmax(self.matrix @ coefficients[:-1] + intercept)


class FormView:
    """The forms of all the distinct names, as a matrix."""

    def __init__(self, examples: Examples, lexicon: Lexicon, word_kinds: Ints, seed: int) -> None:
        self.examples, self.word_kinds = examples, word_kinds
        described = [form_features(key, lexicon, word_kinds) for key in examples.keys]
        counts = Counter(feature for features in described for feature in features)
        self.features = sorted(f for f, count in counts.items() if count >= _FEWEST_NAMES_A_FORM)
        numbers = {feature: column for column, feature in enumerate(self.features)}
        columns = [numbers.get(f, len(numbers)) for features in described for f in features]
        lengths = np.array([len(features) for features in described])
        self.matrix = _binary_matrix(np.array(columns), lengths, self.features)
        self.folds = np.random.default_rng(seed).integers(_FOLDS, size=len(described))
        self.regressions = [_Regression(strength=0.3) for _ in range(_FOLDS + 1)]

    def fit(self, votes: Floats) -> tuple[Form, Floats]:
        """Return the model, and each name's probabilities from a model that has not seen it."""
        shares = votes / np.maximum(votes.sum(axis=1, keepdims=True), 1)
        types, classes = np.nonzero(shares > 0.05)
        weights = shares[types, classes]

        def without(fold: int) -> tuple[Floats, Floats]:
            rows = self.folds[types] != fold
            matrix = self.matrix[types[rows]]
            return self.regressions[fold].fit(matrix, classes[rows], weights[rows])

        unseen = np.empty_like(votes)
        for fold in range(_FOLDS):
            coefficients, intercept = without(fold)
            held_out = np.flatnonzero(self.folds == fold)
            unseen[held_out] = softmax(self.matrix[held_out] @ coefficients[:-1] + intercept)
        return Form(self.features, *without(_FOLDS), self.word_kinds), unseen


def learn_word_kinds(corpus: Corpus, lexicon: Lexicon, surroundings: Surroundings) -> Ints:
    """Grade each common noun by how much "the noun" stands where people do, and where places do.

    That tells "the Hatter" from "the Marshes" at first sight. Kind 0 is any other word.
    """
    totals = np.zeros((len(lexicon), len(CLASSES)))
    for ids, sums in corpus.each(partial(_noun_contexts, corpus, lexicon, surroundings), "Nouns"):
        totals[ids] += sums
    uses = totals.sum(axis=1)
    is_noun = uses >= _FEWEST_NOUN_USES
    kinds = np.zeros(len(lexicon), dtype=np.uint8)
    if is_noun.any():
        shares = totals[is_noun] / uses[is_noun, None]
        person, place = (
            np.searchsorted(np.quantile(shares[:, c], [0.5, 0.75, 0.87, 0.95]), shares[:, c])
            for c in range(2)
        )
        kinds[is_noun] = 1 + 5 * person + place
    return kinds


def _noun_contexts(
    corpus: Corpus, lexicon: Lexicon, surroundings: Surroundings, book: int
) -> tuple[Ints, Floats]:
    words = corpus.words(book)
    starts = 1 + np.flatnonzero(words.among("the")[:-1] & (words.flags[1:] & LOWER != 0))
    ids = lexicon.ids(words.lower_types)[words.ids[starts]]
    # Sparse, because the nouns in a window are read as if they were names.
    chosen = np.sort(sample_each(ids, 3, np.random.default_rng(book)))
    nouns = Mentions(words, starts[chosen], starts[chosen] + 1)
    distinct, index = np.unique(ids[chosen], return_inverse=True)
    return distinct, sum_rows(surroundings(read_windows(nouns, lexicon)), index, len(distinct))


def _binary_matrix(columns: Ints, row_lengths: Ints, features: Ints | list[str]) -> csr_array:
    """Build rows of ones. A column past the last feature is dropped."""
    bounds = np.concatenate([[0], np.cumsum(row_lengths)]).astype(np.int32)
    entries = np.ones(len(columns), dtype=np.float32), columns.astype(np.int32), bounds
    return csr_array(entries, shape=(len(row_lengths), len(features) + 1))[:, :-1]


class _Regression:
    """A logistic regression that goes on each round from where the last one stopped."""

    def __init__(self, strength: float) -> None:
        self._model = LogisticRegression(C=strength, max_iter=_STEPS_A_ROUND, warm_start=True)

    def fit(self, matrix: csr_array, classes: Ints, weights: Floats) -> tuple[Floats, Floats]:
        """Return the weights, with a last row of zeros, and the intercept."""
        if len(set(classes.tolist())) < len(CLASSES):
            raise TrainingError("The corpus is too small: it lacks people, places or other names.")
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            self._model.fit(matrix, classes, sample_weight=weights)
        return np.vstack([self._model.coef_.T, np.zeros(len(CLASSES))]), self._model.intercept_
