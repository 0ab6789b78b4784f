"""Spread the seed labels over the corpus, and fit the default classifier to the result."""

from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from ...names.contexts import CLASSES, LOCATION
from ...names.default.classifier import DefaultClassifier
from ...names.default.form import Form
from ...names.default.judge import first_guess
from ...names.default.memory import Memory
from ...names.default.surroundings import Surroundings
from ...names.lexicon import Lexicon
from ...names.words import Floats, Ints
from ..corpus import Corpus
from ..fit_paper import COMMON_ABOVE
from ..seeds import Clusters
from .examples import Examples, collect_examples
from .excerpts import Teacher, fit_judge
from .rules import UNLABELLED
from .views import ContextView, FormView, learn_word_kinds

_ROUNDS = 3
_SURE = 0.9
_FEWEST_WINDOWS_TO_TEACH = 3
_FEWEST_BOOKS_TO_REMEMBER = 2


@dataclass(frozen=True)
class Round:
    """The models of one round, and what they make of the corpus."""

    surroundings: Surroundings
    form: Form
    unseen_form: Floats  # for each distinct name
    beliefs: Floats  # for each example, its probability of each class
    votes: Floats  # for each example, what it adds to its name's memory
    labels: Ints


def fit_default(
    corpus: Corpus, lexicon: Lexicon, clusters: Clusters, *, seed: int
) -> DefaultClassifier:
    """Train on raw books alone."""
    examples = collect_examples(corpus, lexicon, seed=seed)
    last = self_train(corpus, lexicon, examples, seed_labels(examples, clusters), seed)
    return assemble(corpus, lexicon, examples, last, seed)


def seed_labels(examples: Examples, clusters: Clusters) -> Ints:
    """Take the rules' labels, and where they are silent the common names of the place cluster.

    The people cluster is not used: it holds most of the rare places too.
    """
    common = clusters.counts > COMMON_ABOVE
    places = {
        clusters.phrases[at] for at in np.flatnonzero(common & (clusters.of_phrases == LOCATION))
    }
    is_place = np.array([key in places for key in examples.keys])[examples.types]
    return np.where((examples.ruled == UNLABELLED) & is_place, LOCATION, examples.ruled)


def self_train(
    corpus: Corpus, lexicon: Lexicon, examples: Examples, labels: Ints, seed: int
) -> Round:
    """Fit to the labels and relabel, a few times."""
    contexts = ContextView(examples)
    word_kinds = learn_word_kinds(corpus, lexicon, contexts.fit(labels)[0])
    forms = FormView(examples, lexicon, word_kinds, seed)
    for _ in tqdm(range(_ROUNDS), "Self-training", unit="round"):
        last = _round(examples, contexts, forms, labels)
        labels = last.labels
    return last


def assemble(
    corpus: Corpus, lexicon: Lexicon, examples: Examples, last: Round, seed: int
) -> DefaultClassifier:
    """Add the memory and the judge to the last round's models."""
    totals = examples.total(last.votes)
    shared = np.flatnonzero(np.bincount(examples.types) >= _FEWEST_BOOKS_TO_REMEMBER)
    keys = [examples.keys[at] for at in shared]
    memory = Memory(keys, np.vstack([totals[shared], np.zeros(len(CLASSES))]))
    # As for a new book: only the other books' votes, and only of a name that they would keep.
    others = np.maximum(totals[examples.types] - last.votes, 0)
    others *= (examples.n_books > _FEWEST_BOOKS_TO_REMEMBER)[:, None]
    form = last.unseen_form[examples.types]
    twins = memory.of_twins(examples.keys)[examples.types]
    teacher = Teacher(examples.book_starts, examples.n_books, last.beliefs, form, others, twins)
    judge = fit_judge(corpus, lexicon, last.surroundings, teacher, seed=seed)
    return DefaultClassifier(last.surroundings, last.form, memory, judge)


def _round(examples: Examples, contexts: ContextView, forms: FormView, labels: Ints) -> Round:
    surroundings, of_windows = contexts.fit(labels)
    log_context = examples.mean(np.log(of_windows + 1e-3))
    # The form learns from contexts alone. Fed its own guesses, it would only harden them.
    _, votes = _agree(examples, log_context, np.ones_like(log_context))
    n_windows = np.bincount(examples.types, examples.n_windows)[examples.types]
    is_known = (n_windows >= _FEWEST_WINDOWS_TO_TEACH) | (examples.ruled != UNLABELLED)
    is_known &= examples.is_telling
    form, unseen = forms.fit(examples.total(votes * is_known[:, None]))
    beliefs, votes = _agree(examples, log_context, unseen[examples.types])
    labels = np.where(beliefs.max(axis=1) >= _SURE, beliefs.argmax(axis=1), UNLABELLED)
    return Round(surroundings, form, unseen, beliefs, votes, labels)


def _agree(examples: Examples, log_context: Floats, form: Floats) -> tuple[Floats, Floats]:
    """Let the books that share a name inform each other. Return their beliefs and votes."""
    is_ruled = examples.ruled != UNLABELLED
    weights = np.minimum(1, (1 + examples.counts + 2 * is_ruled) / 4)[:, None]
    others = np.zeros_like(log_context)
    for _ in range(4):
        beliefs = first_guess(log_context, examples.counts, form, others)
        beliefs[is_ruled] = np.eye(len(CLASSES))[examples.ruled[is_ruled]]
        votes = weights * beliefs
        others = np.maximum(examples.total(votes)[examples.types] - votes, 0)
    return beliefs, votes
