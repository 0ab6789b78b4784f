"""Cluster the corpus's words and names, and take the seed classes from it (section 3.2)."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np
import srsly
from scipy.sparse import coo_array, csr_array

from ..names.contexts import LOCATION, OTHER, PERSON, collapse
from ..names.lexicon import Lexicon
from ..names.paper import with_articles
from ..names.words import Ints
from ..wordlists import word_lists
from . import TrainingError
from .brown import brown_clusters
from .corpus import Corpus, in_parallel

_FEWEST_USES = 5  # Rarer names share one symbol: their clusters would be chance.
_BOOKS_A_SUM = 100
# The objective has optima that are about equally good. In some, the second cluster holds whatever
# follows a preposition ("God", "Nature") and not places alone, so we search several times.
_SEARCHES = 6
_LEAST_PLACE_SHARE = 0.15
_AS_GOOD = 0.9


@dataclass(frozen=True)
class Clusters:
    """The Brown clusters, numbered by their count of names: 0 is PERSON and 1 is LOCATION."""

    phrases: list[str]  # commonest first
    counts: Ints
    of_phrases: Ints

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(**srsly.read_msgpack(path))

    def write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        srsly.write_msgpack(path, vars(self))

    def classes(self) -> dict[str, int]:
        """Return the class of each phrase's cluster."""
        return dict(zip(self.phrases, np.minimum(self.of_phrases, OTHER).tolist(), strict=True))

    def commonest(self, cluster: int, n: int = 10) -> list[str]:
        """Return a cluster's commonest names."""
        return [self.phrases[at] for at in np.flatnonzero(self.of_phrases == cluster)[:n]]


def cluster_corpus(corpus: Corpus, lexicon: Lexicon, n_clusters: int, *, seed: int) -> Clusters:
    """Cluster the segmented corpus so that the first two clusters are people and places."""
    totals: Counter[str] = Counter()
    for counts in corpus.each(partial(_count_phrases, corpus), "Counting names"):
        totals.update(counts)
    phrases = sorted(
        (p for p in totals if totals[p] >= _FEWEST_USES), key=lambda p: (-totals[p], p)
    )
    if not phrases:
        raise TrainingError("The corpus is too small: it repeats no name often enough.")
    bigrams = _count_bigrams(corpus, lexicon, phrases)
    uses, first_phrase = np.array([totals[phrase] for phrase in phrases]), len(lexicon) + 1
    probes = [
        bigrams[[i for i in lexicon.ids(word_lists("words")[probe]) if i]].sum(axis=0)[
            first_phrase:
        ]
        for probe in ("speech_verbs", "place_prepositions")
    ]
    job = partial(_search, bigrams, n_clusters, seed)
    tries = []
    for found in in_parallel(job, range(_SEARCHES), "Clustering", unit="search"):
        sizes = np.bincount(found[first_phrase:], uses, minlength=n_clusters)
        ranks = np.argsort(np.argsort(-sizes, kind="stable"))
        tries.append(Clusters(phrases, uses, ranks[found[first_phrase:]]))
    shares = [_place_share(clusters, *probes) for clusters in tries]
    rivals = [c for c, share in zip(tries, shares, strict=True) if share >= _AS_GOOD * max(shares)]
    # Of those with a clean place cluster, the one that has left fewest places among the people.
    best = min(rivals, key=lambda clusters: probes[1][clusters.of_phrases == PERSON].sum())
    if max(shares) < _LEAST_PLACE_SHARE:
        first, second = (", ".join(best.commonest(c, 6)) or "none" for c in (PERSON, LOCATION))
        raise TrainingError(
            f"The seed clusters are not people and places. The first has {first}; the second has "
            f"{second}. Try more fiction, another number of clusters or another seed."
        )
    return best


def _search(bigrams: csr_array, n_clusters: int, seed: int, number: int) -> Ints:
    return brown_clusters(bigrams, n_clusters, seed=seed * _SEARCHES + number)


def _place_share(clusters: Clusters, speaking: Ints, holding: Ints) -> float:
    """Return the share of the second cluster's mentions that follow "in", "at" and the like.

    It is 0 unless the first cluster speaks and the second does not. The probes are grammar and not
    names, so that any corpus can pass.
    """
    people, places = (clusters.of_phrases == cluster for cluster in (PERSON, LOCATION))
    are_people = speaking[people].sum() > holding[people].sum()
    are_places = holding[places].sum() > 5 * speaking[places].sum()
    share = holding[places].sum() / max(1, clusters.counts[places].sum())
    return float(share) if are_people and are_places else 0.0


def _count_phrases(corpus: Corpus, book: int) -> dict[str, int]:
    phrases, index = corpus.names(book).phrases()
    counts: Counter[str] = Counter()
    for number, count in enumerate(np.bincount(index).tolist()):
        counts[phrases[number]] += count
    return +counts


def _count_bigrams(corpus: Corpus, lexicon: Lexicon, phrases: list[str]) -> csr_array:
    """Count adjacent symbols: the lexicon's words, then one for rare names, then the phrases."""
    symbols = {phrase: len(lexicon) + 1 + at for at, phrase in enumerate(phrases)}
    size = len(lexicon) + 1 + len(phrases)
    total = csr_array((size, size), dtype=np.int64)
    waiting = []
    job = partial(_book_bigrams, corpus, lexicon, symbols)
    for done, entries in enumerate(corpus.each(job, "Counting pairs"), start=1):
        waiting.append(entries)
        if len(waiting) == _BOOKS_A_SUM or done == len(corpus):
            first, second, counts = np.concatenate(waiting, axis=1)
            total = total + coo_array((counts, (first, second)), shape=(size, size)).tocsr()
            waiting.clear()
    return total


def _book_bigrams(corpus: Corpus, lexicon: Lexicon, symbols: dict[str, int], book: int) -> Ints:
    names = corpus.names(book)
    words = names.mentions.words
    phrases, index = names.phrases()
    of_phrases = np.array([symbols.get(p, len(lexicon)) for p in phrases], dtype=np.int64)
    of_words = lexicon.encode(words)
    stream, _ = collapse(with_articles(names), of_words, of_phrases[index])
    pairs, counts = np.unique(stream[:-1] << 32 | stream[1:], return_counts=True)
    return np.stack([pairs >> 32, pairs & 0xFFFFFFFF, counts]).astype(np.int32)
