import math
from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
from scipy.sparse import csr_array

from spacy_litner.training.brown import brown_clusters, mutual_information


def bigrams_of(stream, n_words):
    counts = np.zeros((n_words, n_words), dtype=np.int64)
    np.add.at(counts, (stream[:-1], stream[1:]), 1)
    return csr_array(counts)


def by_definition(stream, clusters):
    pairs = [(clusters[a], clusters[b]) for a, b in pairwise(stream)]
    first, second = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    return sum(
        n / len(pairs) * math.log(n * len(pairs) / (first[a] * second[b]))
        for (a, b), n in Counter(pairs).items()
    )


@pytest.mark.parametrize("seed", range(3))
def test_finds_the_optimum_that_brute_force_finds(seed):
    random = np.random.default_rng(seed)
    slots = [[0, 1], [2, 3, 4], [5, 6]]
    stream = [
        random.choice(slot) if random.random() < 0.8 else random.integers(7) for slot in slots * 40
    ]
    best = max(by_definition(stream, [0, *rest]) for rest in product(range(3), repeat=6))
    found = brown_clusters(bigrams_of(stream, 7), 3, seed=seed)
    assert by_definition(stream, found) == pytest.approx(best)
    assert mutual_information(bigrams_of(stream, 7), found) == pytest.approx(best)


def test_no_single_move_improves_the_objective():
    stream = np.random.default_rng(0).integers(12, size=300).repeat([1, 1, 2] * 100).tolist()
    found = brown_clusters(bigrams_of(stream, 12), 4, seed=0).tolist()
    for word, cluster in product(range(12), range(4)):
        moved = [*found[:word], cluster, *found[word + 1 :]]
        assert by_definition(stream, moved) <= by_definition(stream, found) + 1e-9
