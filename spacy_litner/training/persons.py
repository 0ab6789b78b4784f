"""The corpus's people, as the trained classifier finds them."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ..model import Model
from ..names.contexts import PERSON
from ..names.mentions import Mentions
from ..names.words import Bools
from .corpus import Corpus


def person_mentions(corpus: Corpus, model: Model) -> Iterator[Mentions]:
    """Yield each book's PERSON mentions."""
    for book, chosen in enumerate(corpus.each(partial(_are_people, corpus, model), "Tagging")):
        if chosen.any():
            yield corpus.names(book).mentions.select(chosen)


def _are_people(corpus: Corpus, model: Model, book: int) -> Bools:
    names = corpus.names(book)
    if not len(names):
        return np.zeros(0, dtype=np.bool_)
    return np.equal(model.classifier.classify(names, model.lexicon)[1], PERSON)
