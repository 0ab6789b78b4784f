"""Measure both classifiers, and their parts, on marked passages."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from sklearn.metrics import accuracy_score, f1_score
from spacy.language import Language

from ...names.contexts import CLASSES, OTHER
from ...names.default.classifier import DefaultClassifier
from ...names.grouping import Names
from ...names.lexicon import Lexicon
from ...names.paper import PaperClassifier
from ...names.segmenter import segment
from ...names.words import Words
from .entities import EntityScore, ends_description
from .gold import Marked, Passage
from .variants import default_variants, paper_variants

Table = dict[str, dict[str, float]]

PAPER, DEFAULT = "text context, with phrases", "+ exceptions"
_BAND_EDGES = (0.0, 0.6, 0.8, 0.9, 0.97, 1.0)


class NameScores:
    """What every system makes of the candidate names of some passages."""

    def __init__(
        self,
        passages: Iterable[Passage],
        nlp: Language,
        lexicon: Lexicon,
        paper: PaperClassifier,
        default: DefaultClassifier,
    ) -> None:
        self.entities: dict[str, EntityScore] = defaultdict(EntityScore)
        self.paper_systems: list[str] = []
        # For each candidate whose class the marks settle:
        self._truths: list[int] = []
        self._answers: dict[str, list[int]] = defaultdict(list)
        self._scores: list[float] = []
        for passage in passages:
            doc = nlp.make_doc(passage.text)
            names = Names.group(segment(Words.read([doc]), lexicon))
            if not len(names):
                continue
            starts, ends = names.mentions.token_ranges()
            offsets = doc.to_array(["IDX", "LENGTH"]).astype(np.int64)
            starts, ends = offsets[starts, 0], offsets[ends - 1].sum(axis=1)
            inside = np.flatnonzero((passage.scope.start <= starts) & (starts < passage.scope.stop))
            bounds = list(zip(starts[inside].tolist(), ends[inside].tolist(), strict=True))
            systems = paper_variants(names, lexicon, paper)
            self.paper_systems = list(systems)
            systems |= default_variants(names, lexicon, default)
            scores = default.classify(names, lexicon)[0].max(axis=1)[names.index]
            answers = {system: classes[inside].tolist() for system, classes in systems.items()}
            self._add(passage, bounds, answers, scores[inside].tolist())

    def _add(
        self,
        passage: Passage,
        bounds: list[tuple[int, int]],
        answers: dict[str, list[int]],
        scores: list[float],
    ) -> None:
        truths = [_true_class(start, end, passage) for start, end in bounds]
        settled = [at for at, truth in enumerate(truths) if truth is not None]
        self._truths += [truth for truth in truths if truth is not None]
        self._scores += [scores[at] for at in settled]
        for system, classes in answers.items():
            rows = zip(bounds, classes, strict=True)
            found = [Marked(*bound, CLASSES[label]) for bound, label in rows if label != OTHER]
            self.entities[system].add(passage, found)
            self._answers[system] += [classes[at] for at in settled]

    def candidates(self, system: str) -> dict[str, float]:
        """Return the paper's two measures, over the candidates."""
        answers = self._answers[system]
        return {
            "accuracy": accuracy_score(self._truths, answers),
            "macro F": f1_score(self._truths, answers, average="macro", zero_division=0.0),
        }

    def bands(self) -> Table:
        """Return the default model's accuracy, by the score of the name's label."""
        right = np.equal(self._truths, self._answers[DEFAULT])
        band = np.searchsorted(_BAND_EDGES[1:-1], self._scores, side="right")
        return {
            f"{low:.2f} to {high:.2f}": {
                "mentions": int(np.sum(band == number)),
                "accuracy": float(right[band == number].mean()),
            }
            for number, (low, high) in enumerate(pairwise(_BAND_EDGES))
            if (band == number).any()
        }


def _true_class(start: int, end: int, passage: Passage) -> int | None:
    """Return None for the head of a description, which is a name to some readers only."""
    candidate = Marked(start, end, "")
    if touched := [name for name in passage.names if name.overlaps(candidate)]:
        nearest = min(touched, key=lambda name: abs(name.start - start) + abs(name.end - end))
        return CLASSES.index(nearest.label)
    is_head = any(ends_description(Marked(start, end, label), passage) for label in CLASSES)
    return None if is_head else OTHER
