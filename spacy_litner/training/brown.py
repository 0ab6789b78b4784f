"""Brown clustering (Brown et al. 1992): maximise the mutual information of adjacent clusters.

Merging from one cluster a word would take hours. So words are first sorted into a surplus of
clusters by moving one at a time (Kneser and Ney 1993); Brown's greedy merges then remove the
surplus in stages, with more moves after each. Moves alone, from the final number of clusters, reach
a lower objective, and often leave people and places in one cluster.
"""

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from scipy.sparse import csr_array
from scipy.special import xlogy

from ..names.words import Floats, Ints

Function = TypeVar("Function", bound=Callable[..., Any])

_SURPLUS = (3.0, 2.0, 1.4, 1.0)  # clusters at each stage, for each one wanted
_COMMON_WORDS = 15_000  # Only these move until a stage's last passes.
_MOST_PASSES = 8
_LEAST_GAIN = 1e-7


def _compiled(function: Function) -> Function:
    """Compile with numba, whose own annotations lose the signature."""
    return cast(Function, njit(function))


def mutual_information(bigrams: csr_array, clusters: Ints) -> float:
    """Return the mutual information, in nats, between the clusters of adjacent words."""
    pairs = _cluster_pairs(bigrams, clusters, int(clusters.max()) + 1)
    joint = pairs / pairs.sum()
    independent = np.outer(joint.sum(axis=1), joint.sum(axis=0))
    seen = joint > 0
    return float(np.sum(joint[seen] * np.log(joint[seen] / independent[seen])))


def brown_clusters(bigrams: csr_array, n_clusters: int, *, seed: int) -> Ints:
    """Return each word's cluster, given how often each word (row) precedes each (column)."""
    counts = bigrams.sum(axis=0) + bigrams.sum(axis=1)
    order = np.argsort(-counts, kind="stable")
    order = order[counts[order] > 0]
    sides = bigrams.astype(np.float64), bigrams.T.tocsr().astype(np.float64)
    links = [array for side in sides for array in (side.indptr, side.indices, side.data)]
    stages = [round(surplus * n_clusters) for surplus in _SURPLUS]
    clusters = np.random.default_rng(seed).integers(stages[0], size=len(counts))
    pairs = _cluster_pairs(bigrams, clusters, stages[0])
    for wanted in stages:
        while len(pairs) > wanted:
            kept, gone = _cheapest_merge(pairs)
            clusters[clusters == gone] = kept
            clusters[clusters > gone] -= 1
            pairs[kept, :] += pairs[gone, :]
            pairs[:, kept] += pairs[:, gone]
            pairs = np.ascontiguousarray(np.delete(np.delete(pairs, gone, 0), gone, 1))
        last_passes = _MOST_PASSES if wanted == n_clusters else 1
        for words, passes in ((order[:_COMMON_WORDS], _MOST_PASSES), (order, last_passes)):
            for _ in range(passes):
                if not _exchange(words, clusters, pairs, *links):
                    break
    return clusters


def _cheapest_merge(pairs: Floats) -> tuple[int, int]:
    """Return the two clusters, the lower first, whose union loses the least information."""

    def pooled(*parts: Floats) -> Floats:
        whole = sum(parts)
        return np.asarray(xlogy(whole, whole) - sum(xlogy(part, part) for part in parts))

    first, second = np.triu_indices(len(pairs), 1)
    among = np.arange(len(first))
    inside = [pairs[a, b] for a in (first, second) for b in (first, second)]
    change = pooled(*inside)
    for side in (pairs, pairs.T):
        cells, totals = pooled(side[first], side[second]), side.sum(axis=1)
        change += cells.sum(axis=1) - cells[among, first] - cells[among, second]
        change -= pooled(totals[first], totals[second])
    best = change.argmax()
    return int(first[best]), int(second[best])


def _cluster_pairs(bigrams: csr_array, clusters: Ints, n_clusters: int) -> Floats:
    entries = bigrams.tocoo()
    cells = clusters[entries.row] * n_clusters + clusters[entries.col]
    return np.bincount(cells, entries.data, n_clusters**2).reshape(n_clusters, -1).astype(float)


@_compiled
def _growth(count: float, added: float) -> float:
    """Return how much x log x grows from `count` to `count + added`."""
    if added == 0:
        return 0.0
    total = count + added
    return total * math.log(total) - (count * math.log(count) if count > 0 else 0.0)


@_compiled
def _by_cluster(
    word: int, clusters: Ints, n_clusters: int, bounds: Ints, neighbours: Ints, counts: Floats
) -> tuple[Floats, float]:
    """Return a word's counts beside each cluster, and apart from them its count beside itself."""
    totals, beside_itself = np.zeros(n_clusters), 0.0
    for at in range(bounds[word], bounds[word + 1]):
        if neighbours[at] == word:
            beside_itself = counts[at]
        else:
            totals[clusters[neighbours[at]]] += counts[at]
    return totals, beside_itself


@_compiled
def _exchange(
    order: Ints,
    clusters: Ints,
    pairs: Floats,
    after_bounds: Ints,
    after_words: Ints,
    after_counts: Floats,
    before_bounds: Ints,
    before_words: Ints,
    before_counts: Floats,
) -> int:
    """Move each word to its best cluster, in place, and return how many moved.

    Up to constants the objective is the sum of x log x over `pairs`, less the same sum over its
    row totals and over its column totals.
    """
    n, moved = len(pairs), 0
    as_first, as_second = pairs.sum(axis=1), pairs.sum(axis=0)
    for word in order:
        after, loops = _by_cluster(word, clusters, n, after_bounds, after_words, after_counts)
        before, _ = _by_cluster(word, clusters, n, before_bounds, before_words, before_counts)
        first, second = after.sum() + loops, before.sum() + loops
        home = clusters[word]
        pairs[home, :] -= after
        pairs[:, home] -= before
        pairs[home, home] -= loops
        as_first[home] -= first
        as_second[home] -= second

        gains = np.zeros(n)
        for to in range(n):
            gain = _growth(pairs[to, to], after[to] + before[to] + loops)
            for other in range(n):
                if other != to:
                    gain += _growth(pairs[to, other], after[other])
                    gain += _growth(pairs[other, to], before[other])
            gains[to] = gain - _growth(as_first[to], first) - _growth(as_second[to], second)
        best = np.argmax(gains)
        if gains[best] > gains[home] + _LEAST_GAIN:
            home = best
            moved += 1

        clusters[word] = home
        pairs[home, :] += after
        pairs[:, home] += before
        pairs[home, home] += loops
        as_first[home] += first
        as_second[home] += second
    return moved
