"""The classifier of Brooke, Hammond and Baldwin (2016), sections 3.3 and 3.4."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from .contexts import CLASSES, OTHER, look_up, ngram_keys, softmax, sum_rows, windows
from .grouping import Names
from .lexicon import Lexicon
from .mentions import Mentions
from .words import Floats, Ints

# The window's columns are w-2, w-1, w+1 and w+2: four unigrams, then three bigrams.
TEMPLATES = [(0, 0), (1, 1), (2, 2), (3, 3), (0, 1), (2, 3), (1, 2)]
_SUBSUMES = np.array([[1, 1, 0, 0], [0, 0, 1, 1], [0, 1, 1, 0]])  # (bigrams, unigrams)
_UNCLUSTERED = len(CLASSES)

WordCounts = dict[str, list[int]]  # for a word, how often its phrases were clustered as each class


def context_keys(names: Names, lexicon: Lexicon, clustered: Mapping[str, int]) -> Ints:
    """Return each mention's n-grams, with neighbouring names replaced by their cluster's class."""
    phrases, phrase_index = names.phrases()
    kinds = np.array([clustered.get(phrase, _UNCLUSTERED) for phrase in phrases], dtype=np.intp)
    return ngram_keys(windows(with_articles(names), lexicon, kinds[phrase_index], 2), TEMPLATES)


def with_articles(names: Names) -> Mentions:
    """Return the mentions as the paper segments them, with a leading "the" inside."""
    mentions = names.mentions
    starts = mentions.starts - names.after_article
    starts[1:] = np.maximum(starts[1:], mentions.ends[:-1])
    return Mentions(mentions.words, starts, mentions.ends)


def feature_entries(keys: Ints, rows: Ints, features: Ints) -> tuple[Ints, Ints, Floats]:
    """Pool mentions into rows, and return the rows, columns and values of a sparse matrix.

    A unigram is left out where a bigram that holds it is a feature. A row is binary, divided by
    its number of entries.
    """
    columns = look_up(features, keys)
    present = columns < len(features)
    present[:, :4] &= present[:, 4:] @ _SUBSUMES == 0
    cells = np.unique((rows[:, None].astype(np.int64) * len(features) + columns)[present])
    cell_rows, cell_columns = np.divmod(cells, len(features))
    return cell_rows, cell_columns, 1 / np.bincount(cell_rows)[cell_rows]


class PhraseScorer:
    """Equation 1: what a phrase's first and last words add to PERSON and LOCATION."""

    def __init__(self, initial: WordCounts, final: WordCounts) -> None:
        self.initial, self.final = initial, final
        self._by_position = [self._centred_shares(initial), self._centred_shares(final)]

    def __call__(self, phrases: list[str]) -> Floats:
        """Return p' - p for each phrase: (phrases, classes). A single word is no phrase."""
        added = np.zeros((len(phrases), len(CLASSES)))
        for row, phrase in enumerate(phrases):
            parts = phrase.split()
            if len(parts) > 1:
                for word, shares in zip((parts[0], parts[-1]), self._by_position, strict=True):
                    added[row] += shares.get(word, 0)
        return added

    @staticmethod
    def _centred_shares(counts: WordCounts) -> dict[str, Floats]:
        if not counts:
            return {}
        table = np.array(list(counts.values()), dtype=np.float64)
        shares = table / table.sum(axis=1, keepdims=True)
        shares -= shares.mean(axis=0)
        shares[:, OTHER] = 0
        return dict(zip(counts, shares, strict=True))


@dataclass(frozen=True, eq=False)
class PaperClassifier:
    """Logistic regression on the contexts of a name in one text, rescored by Equation 1."""

    clustered: dict[str, int]  # the class of each phrase's Brown cluster
    features: Ints  # sorted n-gram keys
    weights: Floats  # (features, classes)
    intercept: Floats
    phrase_scorer: PhraseScorer

    def classify(self, names: Names, lexicon: Lexicon) -> tuple[Floats, Ints]:
        """Return each name's score for each class, and each mention's class."""
        scores = self.probabilities(names, lexicon, names.index)
        scores += self.phrase_scorer(names.usual_phrases)
        return scores, scores.argmax(axis=1)[names.index]

    def probabilities(self, names: Names, lexicon: Lexicon, rows: Ints) -> Floats:
        """Return p(t|r) from the contexts alone, pooling the mentions that share a row."""
        keys = context_keys(names, lexicon, self.clustered)
        cell_rows, columns, values = feature_entries(keys, rows, self.features)
        logits = sum_rows(self.weights[columns] * values[:, None], cell_rows, int(rows.max()) + 1)
        return softmax(logits + self.intercept)

    def to_dict(self) -> dict[str, Any]:
        return {
            "clustered": self.clustered,
            "features": self.features,
            "weights": self.weights.astype(np.float16),
            "intercept": self.intercept,
            "initial": self.phrase_scorer.initial,
            "final": self.phrase_scorer.final,
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        weights = data["weights"].astype(np.float32)
        scorer = PhraseScorer(data["initial"], data["final"])
        return cls(data["clustered"], data["features"], weights, data["intercept"], scorer)
