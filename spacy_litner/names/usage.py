"""How one text uses its capitalised words: the evidence for trimming and splitting runs."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from .lexicon import Lexicon
from .mentions import Mentions, name_key
from .runs import Part
from .words import DISPLAY, TELLING

_PROPER_SHARE = 0.5


def key_of(parts: Sequence[Part]) -> str:
    """Return the parts' words, without what joins them."""
    return parts[0].word if len(parts) == 1 else " ".join(part.word for part in parts)


class Concordance:
    """Look-ups over all the works of a batch, each built on first use."""

    def __init__(self, runs: Mentions) -> None:
        self._runs = runs

    def count(self, work: int, word: str) -> int:
        """Return how often a work has exactly this spelling."""
        types = self._runs.words.types
        at = bisect_left(types, word)
        is_known = at < len(types) and types[at] == word
        return self._counts.get(work * len(types) + at, 0) if is_known else 0

    def sentences(self, work: int, key: str) -> set[int]:
        """Return the sentences of a work in which a run has this key."""
        return self._sentences.get((work, key), set())

    @cached_property
    def _counts(self) -> dict[int, int]:
        words = self._runs.words
        lengths = np.diff(words.work_starts, append=len(words))
        cells = np.repeat(np.arange(len(lengths)) * len(words.types), lengths) + words.ids
        distinct, counts = np.unique(cells, return_counts=True)
        return dict(zip(distinct.tolist(), counts.tolist(), strict=True))

    @cached_property
    def _sentences(self) -> dict[tuple[int, str], set[int]]:
        surfaces, index = self._runs.surfaces
        found: dict[tuple[int, str], set[int]] = {}
        scoped = zip(self._runs.surface_works, map(name_key, surfaces), strict=True)
        sets = [found.setdefault(key, set()) for key in scoped]
        sentences = self._runs.words.sentences[self._runs.starts]
        for surface, sentence in zip(index.tolist(), sentences.tolist(), strict=True):
            sets[surface].add(sentence)
        return found


class Usage:
    """Counts over one work's runs, and the corpus's word on what they leave open."""

    def __init__(self, work: int, concordance: Concordance, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._work = work
        self._concordance = concordance
        self.alone: Counter[str] = Counter()  # as a whole run, anywhere
        self.telling: Counter[str] = Counter()  # as a whole run, inside a sentence
        self.in_names: Counter[str] = Counter()  # words and word pairs, inside a sentence
        self.closes: Counter[str] = Counter()  # as the last word of a longer run, likewise
        self.subjects: set[str] = set()  # words that open a sentence alone, before a verb
        self.leaders: set[str] = set()  # words that open a run, before a proper word

    def add(self, parts: Sequence[Part], position: int, count: int, before_verb: bool) -> None:
        """Count a run that stands `count` times in one kind of position."""
        key = key_of(parts)
        self.alone[key] += count
        if position == DISPLAY:
            return
        if position == TELLING:
            self.telling[key] += count
            self.closes[parts[-1].word] += count * (len(parts) > 1)
        elif len(parts) == 1 and before_verb:
            self.subjects.add(key)
        if len(parts) == 2 and not parts[1].joint and self.is_proper(parts[1].word):
            self.leaders.add(parts[0].word)
        for at in range(position != TELLING, len(parts)):
            self.in_names[parts[at].word] += count
            if at + 1 < len(parts):
                self.in_names[key_of(parts[at : at + 2])] += count

    def in_lower_case(self, word: str) -> int:
        """Return how often the text has the word without a capital."""
        return self._concordance.count(self._work, word)

    def capital_share(self, word: str) -> float | None:
        """Return the corpus's share of capitals for a word, or for a compound's first word."""
        return self.lexicon.capital_share(word.partition("-")[0])

    def is_proper(self, word: str) -> bool:
        """Return whether a word is mostly a name in the corpus, or is unknown there."""
        share = self.capital_share(word)
        return not self.in_lower_case(word) if share is None else share >= _PROPER_SHARE

    def meet(self, first: str, second: str) -> bool:
        """Return whether two names stand apart in one sentence, as one person's seldom do."""
        find = self._concordance.sentences
        return not find(self._work, first).isdisjoint(find(self._work, second))
