"""Keep a pipeline from one book to the next, but not for ever."""

import gc
import threading

import spacy
from spacy.language import Language

from .settings import Settings

# The vocabulary keeps every word that it has met. A new one starts at about 40,000 strings,
# and this many more take some hundreds of novels.
MOST_STRINGS = 250_000


class _Kept(threading.local):
    """One for each thread, because a Dask worker runs several."""

    nlp: Language | None = None
    key: object = None


_kept = _Kept()


def pipeline(settings: Settings) -> Language:
    """Return a pipeline for these settings whose vocabulary is still small."""
    key = settings.pipeline_fingerprint()
    if _kept.nlp is not None and (_kept.key != key or len(_kept.nlp.vocab.strings) > MOST_STRINGS):
        _kept.nlp = None
        gc.collect()  # A pipeline refers to itself, and would otherwise stay beside the new one.
    if _kept.nlp is None:
        nlp = spacy.blank("en")
        nlp.add_pipe("litner", config=dict(settings.config))
        _kept.nlp, _kept.key = nlp, key
    return _kept.nlp
