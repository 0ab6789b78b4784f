"""Weigh all the evidence about each name of a text."""

from dataclasses import dataclass

import numpy as np

from ..contexts import softmax, sum_rows
from ..grouping import Names
from ..lexicon import Lexicon
from ..words import OPENING, TELLING, Bools, Floats
from .relatives import from_relatives

_FLOOR = 1e-3


def first_guess(log_context: Floats, counts: np.ndarray, form: Floats, votes: Floats) -> Floats:
    """Multiply the evidence as if it were independent. Contexts count as at most nine."""
    remembered = np.log(votes + 0.5)
    trust = np.sqrt(np.minimum(counts, 9))[:, None]
    return softmax(trust * log_context + 0.7 * np.log(form + 0.02) + remembered)


def judge_inputs(
    names: Names,
    lexicon: Lexicon,
    contexts: Floats,
    modifiers: Bools,
    form: Floats,
    votes: Floats,
    twins: Floats,
) -> Floats:
    """Return one row a name. `contexts` and `modifiers` are by mention, and the rest by name."""
    words, starts = names.mentions.words, names.mentions.starts
    positions = words.positions[starts]
    marks = [
        names.after_article,
        modifiers,
        words.emphasised[starts],
        positions == OPENING,
        positions == TELLING,
    ]
    of_mentions = np.column_stack([np.log(contexts + _FLOOR), contexts, contexts > 0.9, *marks])
    counts = names.counts[:, None]
    means = sum_rows(of_mentions, names.index, len(names)) / counts
    log_context = means[:, :3]
    strongest = np.zeros_like(form)
    np.maximum.at(strongest, names.index, contexts)
    guesses = first_guess(log_context, names.counts, form, votes)
    shares = [lexicon.capital_share(key.rpartition(" ")[2]) for key in names.keys]
    spelling = [
        (share is None, share or 0, " " in key)
        for key, share in zip(names.keys, shares, strict=True)
    ]
    return np.column_stack(
        [
            means,
            strongest,
            np.log1p(means[:, 6:9] * counts),
            np.log(np.minimum(counts, 50)),
            np.log(np.bincount(names.mentions.works)[names.works]),
            guesses,
            np.log(form + _FLOOR),
            np.log1p(votes),
            np.log1p(twins),
            votes / (votes.sum(axis=1, keepdims=True) + 1),
            np.array(spelling, dtype=np.float64),
            from_relatives(names, guesses),
        ]
    )


@dataclass(frozen=True, eq=False)
class Judge:
    """A perceptron with one hidden layer of rectified units."""

    hidden_weights: Floats
    hidden_bias: Floats
    weights: Floats
    intercept: Floats

    def __call__(self, inputs: Floats) -> Floats:
        """Return each row's probability of each class."""
        hidden = np.maximum(inputs @ self.hidden_weights + self.hidden_bias, 0)
        return softmax(hidden @ self.weights + self.intercept)
