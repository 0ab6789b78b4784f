"""What the words around one mention say about it."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from ..contexts import look_up, ngram_keys, softmax, windows
from ..lexicon import Lexicon
from ..mentions import Mentions
from ..words import Floats, Ints

WIDTH: Final = 3
LEFT_3, LEFT_2, LEFT_1, RIGHT_1, RIGHT_2, RIGHT_3 = range(2 * WIDTH)
TEMPLATES: Final = [
    *((column, column) for column in range(2 * WIDTH)),
    (LEFT_3, LEFT_2),
    (LEFT_2, LEFT_1),
    (LEFT_1, RIGHT_1),
    (RIGHT_1, RIGHT_2),
    (RIGHT_2, RIGHT_3),
    (LEFT_3, LEFT_1),
    (LEFT_2, RIGHT_1),
]


def read_windows(mentions: Mentions, lexicon: Lexicon) -> Ints:
    """Return each mention's window, in which all other names are one symbol."""
    return windows(mentions, lexicon, np.zeros(len(mentions), dtype=np.intp), WIDTH)


@dataclass(frozen=True, eq=False)
class Surroundings:
    """Logistic regression on the n-grams of one window."""

    features: Ints  # sorted n-gram keys
    weights: Floats  # (features + 1, classes); the last row, for any other n-gram, is zero
    intercept: Floats

    def __call__(self, window: Ints) -> Floats:
        """Return each window's probability of each class."""
        columns = look_up(self.features, ngram_keys(window, TEMPLATES))
        return softmax(self.weights[columns].sum(axis=1) + self.intercept)
