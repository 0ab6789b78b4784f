"""Teach the judge on excerpts: it must guess from a little what the whole corpus showed."""

import warnings
from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from ...names.default.judge import Judge, judge_inputs
from ...names.default.modifiers import are_modifiers
from ...names.default.surroundings import Surroundings, read_windows
from ...names.grouping import Names
from ...names.lexicon import Lexicon
from ...names.words import Floats, Ints
from ..corpus import Corpus, in_parallel

_EXCERPT_WORDS = (100, 100, 100, 300, 300, 1_000, 1_000, 3_000, 10_000, 30_000, 10**9)
_FORGOTTEN_SHARE = 0.3
_BORROWED_SHARE = 0.1  # of the names that an excerpt repeats
_NETWORKS = 4
_HIDDEN_UNITS = 32
_FEWEST_STEPS = 6_000
_BATCH = 512


@dataclass(frozen=True)
class Teacher:
    """What is known of each example, which is one name in one book."""

    book_starts: Ints
    n_books: Ints
    beliefs: Floats  # from the whole book, the other books and the rules
    form: Floats
    votes: Floats  # from the other books
    twins: Floats  # the votes for the name with its article switched


def fit_judge(
    corpus: Corpus, lexicon: Lexicon, surroundings: Surroundings, teacher: Teacher, *, seed: int
) -> Judge:
    """Fit the network to names in excerpts of many lengths, some made strange to the memory."""
    cut = partial(_book_rows, corpus, lexicon, surroundings, teacher, seed)
    rows = [row for of_book in corpus.each(cut, "Cutting excerpts") for row in of_book]
    inputs, examples = (np.concatenate(column) for column in zip(*rows, strict=True))
    job = partial(_fit_network, inputs, teacher.beliefs[examples], seed)
    return averaged(list(in_parallel(job, range(_NETWORKS), "Fitting the judge", unit="network")))


def _fit_network(inputs: Floats, beliefs: Floats, seed: int, number: int) -> Judge:
    # Labels are drawn from the beliefs, so that the teacher's doubts reach the scores.
    draws = np.random.default_rng([seed, number]).random((len(beliefs), 1))
    labels = (draws > beliefs.cumsum(axis=1)[:, :-1]).sum(axis=1)
    scaler = StandardScaler().fit(inputs)
    network = MLPClassifier(
        (_HIDDEN_UNITS,),
        batch_size=min(_BATCH, len(inputs)),
        max_iter=max(10, _FEWEST_STEPS * _BATCH // len(inputs)),
        random_state=seed * _NETWORKS + number,
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit(scaler.transform(inputs), labels)
    return as_judge(network, scaler)


def averaged(judges: list[Judge]) -> Judge:
    """Return one wider network whose logits are the mean of theirs, and so steadier."""
    return Judge(
        np.hstack([judge.hidden_weights for judge in judges]),
        np.hstack([judge.hidden_bias for judge in judges]),
        np.vstack([judge.weights for judge in judges]) / len(judges),
        np.mean([judge.intercept for judge in judges], axis=0),
    )


def as_judge(network: MLPClassifier, scaler: StandardScaler) -> Judge:
    """Copy the weights, with the scaling folded into the first layer."""
    hidden = network.coefs_[0] / scaler.scale_[:, None]
    bias = network.intercepts_[0] - scaler.mean_ @ hidden
    return Judge(hidden, bias, network.coefs_[1], network.intercepts_[1])


def _book_rows(
    corpus: Corpus,
    lexicon: Lexicon,
    surroundings: Surroundings,
    teacher: Teacher,
    seed: int,
    book: int,
) -> list[tuple[Floats, Ints]]:
    random = np.random.default_rng([seed, book])
    whole = corpus.names(book)
    mentions, n_words = whole.mentions, len(whole.mentions.words)
    contexts = surroundings(read_windows(mentions, lexicon))
    modifiers = are_modifiers(mentions, lexicon)
    rows: list[tuple[Floats, Ints]] = []
    bare = [at for at, phrase in enumerate(whole.usual_phrases) if " " not in phrase]
    lenders = teacher.book_starts[book] + np.array(bare, dtype=np.intp)
    for length in _EXCERPT_WORDS:
        start = random.integers(max(1, n_words - length))
        chosen = np.arange(*np.searchsorted(mentions.starts, [start, start + length]))
        if not len(chosen):
            continue
        names = Names.group(mentions.select(chosen))
        examples = np.empty(len(names), dtype=np.intp)
        examples[names.index] = teacher.book_starts[book] + whole.index[chosen]
        # A forgotten name stands for an invented one. Each is forgotten in one book or so.
        forgotten = random.random(len(names)) < _FORGOTTEN_SHARE / np.sqrt(
            teacher.n_books[examples]
        )
        # A borrowed name stands for a Florence or a Paris: the text must overrule the corpus.
        is_bare = np.array([" " not in phrase for phrase in names.usual_phrases])
        chance = _BORROWED_SHARE * np.where(names.counts > 1, 1, 0.1) * (len(lenders) > 0)
        borrows = is_bare & (random.random(len(names)) < chance)
        known_as = examples.copy()
        known_as[borrows] = random.choice(lenders, borrows.sum())
        recalled = (
            votes[known_as] * ~forgotten[:, None] for votes in (teacher.votes, teacher.twins)
        )
        inputs = judge_inputs(
            names, lexicon, contexts[chosen], modifiers[chosen], teacher.form[known_as], *recalled
        )
        rows.append((inputs.astype(np.float32), examples))
    return rows
