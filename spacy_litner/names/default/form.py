"""What a name's own words and letters say about it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...wordlists import titles, word_lists
from ..contexts import softmax
from ..lexicon import Lexicon
from ..words import Floats, Ints

_MOST_WORDS = 6
_MOST_LETTERS = 16


def form_features(phrase: str, lexicon: Lexicon, word_kinds: Ints) -> list[str]:
    """Return a name's features. `word_kinds` says, by lexicon id, how each common noun behaves."""
    key = phrase.removeprefix("the ")
    article = "the" * (key != phrase)
    parts = key.replace("-", " ").split()[-_MOST_WORDS:] or [key]
    first, last = parts[0], parts[-1]
    # The head of "Duke of York" is its first word, and of "York Road" its last.
    has_of = "of" in parts[1:]
    head = parts[parts.index("of", 1) - 1] if has_of else last
    first_kind, head_kind = (_kind(word, lexicon, word_kinds) for word in (first, head))
    length = min(len(parts), 3)
    found = [f"h {head}", f"n {article} {length} {head_kind}", f"o {has_of} {head_kind}"]
    found += [f"a {article} {head}", f"s {article} {head.endswith('s')} {head_kind}"]
    if length > 1:
        found += [
            f"f {first}",
            f"H {head}",
            f"F {first_kind}",
            f"p {article} {first_kind} {head_kind}",
        ]
        found += [f"m {word}" for word in parts[1:-1]]
    else:
        found.append(f"f {first}")
    letters = f"<{head[-_MOST_LETTERS:]}>"
    found += [f"e {length > 1} {letters[-n:]}" for n in (2, 3, 4, 5, 6)]
    if length == 1:
        found += [letters[at : at + 3] for at in range(len(letters) - 3)]
    return found


def _kind(word: str, lexicon: Lexicon, word_kinds: Ints) -> str:
    if word in titles():
        return "title"
    if word in word_lists("words")["place_heads"]:
        return "head"
    if word.removesuffix("s") in word_lists("words")["place_heads"]:
        return "heads"
    if word in lexicon.given_names:
        return "given"
    share = lexicon.capital_share(word)
    if len(word) == 1:
        return "initial"
    if share is None:
        return "unknown"
    if share >= 0.7:
        return "proper"
    return f"{share >= 0.1} {word_kinds[lexicon.id(word)]}"


@dataclass(frozen=True, eq=False)
class Form:
    """Logistic regression on `form_features`."""

    features: list[str]
    weights: Floats  # (features + 1, classes); the last row, for any other feature, is zero
    intercept: Floats
    word_kinds: Ints

    @cached_property
    def columns(self) -> dict[str, int]:
        return {feature: column for column, feature in enumerate(self.features)}

    def __call__(self, phrases: list[str], lexicon: Lexicon) -> Floats:
        """Return each name's probability of each class."""
        find, other = self.columns.get, len(self.features)
        columns: list[int] = []
        starts = []
        for phrase in phrases:
            starts.append(len(columns))
            columns += [find(f, other) for f in form_features(phrase, lexicon, self.word_kinds)]
        return softmax(np.add.reduceat(self.weights[columns], starts) + self.intercept)
