"""Tune a pipeline's tokenizer and length limit for novels."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Final, cast

from spacy.language import Language
from spacy.tokenizer import Tokenizer

from ..model import Model

MAX_LENGTH: Final = 30_000_000  # characters: about fifty novels
_STOCK_LIMIT = 1_000_000

_DASH = r"(?:--+|[—―]+)"
_MARK = r"""[,;:!?"“”‘’'_()\[\]]"""
_INVISIBLE = r"[\u200b\u2060\ufeff]"
_CLITIC = r"(?<=[^\W\d_])['’](?:s|ll|d|ve)"
# A Span cannot cover part of a token, so each of these frees a name from one: `Emma,--Jane`,
# `said--"Emma`, `Emma's--and`, `Emma'll`, `Emma[1]`, `Emma;Jane`.
_PREFIXES = [_DASH, _INVISIBLE, "[‹›]"]
_SUFFIXES = [_DASH, _INVISIBLE, "[‹›]", _CLITIC, r"(?<=[\u0300-\u036f])\."]
_INFIXES = [
    _DASH,
    rf"(?<![^\W\d_]){_INVISIBLE}|{_INVISIBLE}(?![a-z])",  # but not inside a word
    rf"(?:{_CLITIC}|{_MARK}|(?<![A-Z])\.+)(?=(?:{_MARK}|\.){{0,4}}{_INVISIBLE}?{_DASH})",
    rf"(?<=[-—―]){_MARK}",
    rf"(?<=[-—―]{_MARK}){_MARK}",
    r"(?<=[a-z])[;!?](?=[A-Z])",
    r"(?<=[a-z,.])\[(?=\d)",
]


def check_language(nlp: Language) -> None:
    """Refuse a pipeline for another language, or one whose tokens would hide the names."""
    if nlp.lang not in ("en", "xx"):
        raise ValueError(
            f'litner reads English, and this pipeline is for "{nlp.lang}". Use spacy.blank("en").'
        )
    if "Ann" not in [token.text for token in nlp.tokenizer("Well, Ann, come in")]:
        raise ValueError(
            "litner needs a tokenizer that parts words from punctuation, as spaCy's own does."
        )


def tune(nlp: Language) -> "WarmCache | None":
    """Make a pipeline fit for whole novels, changing no token that a trained component reads."""
    tokenizer = nlp.tokenizer
    if not _any_trained(nlp.components):
        if nlp.max_length == _STOCK_LIMIT:
            nlp.max_length = _LiftedLimit.of(nlp)
        if isinstance(tokenizer, Tokenizer):
            split_glued_names(tokenizer)
    return WarmCache(tokenizer) if isinstance(tokenizer, Tokenizer) else None


class WarmCache:
    """Keeps a tokenizer's cache filled, also in a worker process, which gets it empty."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self.fill()

    def fill(self) -> None:
        warm(self._tokenizer, cast(list[str], Model("default").part("chunks")))

    def __reduce__(self) -> tuple[type, tuple[Tokenizer]]:
        return WarmCache, (self._tokenizer,)


class _LiftedLimit(int):
    """A `max_length` that falls back to the former one while a trained component is enabled.

    A stock `ner` takes 4 GB per million characters, and may be added later, even in front of us.
    spaCy's `len(text) > nlp.max_length` is then the only check that comes early enough.
    """

    nlp: Language
    former: int

    @classmethod
    def of(cls, nlp: Language) -> "_LiftedLimit":
        limit = cls(MAX_LENGTH)
        limit.nlp, limit.former = nlp, nlp.max_length
        return limit

    def _in_force(self) -> int:
        return self.former if _any_trained(self.nlp.pipeline) else int(self)

    def __lt__(self, length: int) -> bool:
        return length > self.former and length > self._in_force()

    def __format__(self, spec: str) -> str:
        return format(self._in_force(), spec)


def _any_trained(components: Sequence[tuple[str, object]]) -> bool:
    return any(getattr(component, "is_trainable", False) for _, component in components)


def split_glued_names(tokenizer: Tokenizer) -> None:
    """Add the rules that part names from dashes and clitics. A second call changes nothing."""
    suffixes = [f"{suffix}$" for suffix in _SUFFIXES]
    prefixes = [f"^{prefix}" for prefix in _PREFIXES]
    for name, method, rules in (
        ("prefix_search", "search", prefixes),
        ("suffix_search", "search", suffixes),
        ("infix_finditer", "finditer", _INFIXES),
    ):
        pattern, added = _pattern(getattr(tokenizer, name)), "|".join(rules)
        if pattern is not None and added not in pattern:
            setattr(tokenizer, name, getattr(re.compile(f"{added}|{pattern}"), method))


def _pattern(method: Callable[..., Any] | None) -> str | None:
    """Return the pattern behind a rule, or None for a user's own function, which we leave."""
    owner = getattr(method, "__self__", None)
    return owner.pattern if isinstance(owner, re.Pattern) else None


def warm(tokenizer: Tokenizer, chunks: Sequence[str]) -> None:
    """Fill the cache with common chunks, which changes no token.

    Within one call spaCy caches nothing after the first special case, and a line end is one, so on
    a novel the cache stays empty unless it is filled a chunk at a time.
    """
    tokenizer.max_cache_size = max(tokenizer.max_cache_size, 2 * len(chunks))
    for chunk in chunks:
        tokenizer(chunk)
