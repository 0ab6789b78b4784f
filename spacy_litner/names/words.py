"""A text as arrays, read once from its tokens and shared by every later step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, Self

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from ..gutenberg import body_ranges
from ..wordlists import word_lists
from . import spelling
from .gaps import GLUED, LINE, PARAGRAPH, rejoin_names, unwrap
from .spelling import ABBREVIATION, BRACKET, CAPITAL, DASH, LOWER, QUOTE, STOP, UPPER

Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]

# Where a word stands, which decides whether its capital is evidence of a name.
TELLING: Final = 0  # inside a sentence
OPENING: Final = 1  # at the start of a sentence, a speech or a line of verse
DISPLAY: Final = 2  # in a heading, or in a word that is all capitals

_LONGEST_BARE_SPEECH = 30


@dataclass(frozen=True, eq=False)
class Words:
    """Words and punctuation, less white space, italics marks and boilerplate.

    They are those of one work, or of a batch of short works that share no evidence. A batch only
    spreads numpy's overhead: each work gets the result that it would get alone.

    Arrays have one entry a word, unless they say otherwise.
    """

    types: list[str]  # the distinct plain spellings
    type_flags: Ints  # for each type, its flags from `spelling`
    ids: Ints  # index into `types`
    gaps: Ints  # what stands before the word: GLUED, SPACE, LINE or PARAGRAPH
    emphasised: Bools  # whether an italics mark stands before the word
    tokens: Ints  # the word's token index, counted on through all the Docs
    work_starts: Ints = field(default_factory=lambda: np.zeros(1, dtype=np.intp))

    @classmethod
    def read(cls, docs: Sequence[Doc], *, apart: bool = False) -> Self:
        """Read Docs as the parts of one work, or `apart` as a work each."""
        table = np.concatenate([doc.to_array([ORTH, SPACY]).reshape(-1, 2) for doc in docs])
        hashes, token_ids = np.unique(table[:, 0], return_inverse=True)
        strings = docs[0].vocab.strings
        texts = [strings[key] for key in hashes.tolist()]
        described = [spelling.describe(text) for text in texts]
        # Numbered in sorted order, so that ids depend on the plain spellings alone.
        flags_of = dict(sorted(described))
        number = {word: index for index, word in enumerate(flags_of)}
        ids = np.array([number[word] for word, _ in described], dtype=np.int32)[token_ids]
        flags = np.array([flags for _, flags in described], dtype=np.int32)[token_ids]
        spaces = table[:, 1].astype(np.bool_)

        kept = flags & spelling.BLANK == 0
        if "Gutenberg" in number or "GUTENBERG" in number:
            kept &= _in_body(texts, token_ids, spaces, [len(doc) for doc in docs])
        tokens = np.flatnonzero(kept)

        before = np.zeros(len(flags) + 1, dtype=np.uint8)  # the widest gap up to each token
        before[1:] = spaces | (ids == number.get(" ", -1))
        before[1:][flags & spelling.LINE_END != 0] = LINE
        before[1:][flags & spelling.PARAGRAPH_END != 0] = PARAGRAPH
        doc_starts = np.cumsum([0, *map(len, docs)])
        before[doc_starts] = PARAGRAPH
        owner = np.cumsum(kept) - kept  # for each token, the first word at or after it
        gaps = np.zeros(len(tokens) + 1, dtype=np.uint8)
        np.maximum.at(gaps, owner, before[:-1])
        emphasised = np.zeros(len(tokens) + 1, dtype=np.bool_)
        emphasised[owner[flags & spelling.EMPHASIS != 0]] = True
        lengths = np.fromiter(map(len, flags_of), dtype=np.int32, count=len(flags_of))
        work_starts = np.searchsorted(tokens, doc_starts[: len(docs) if apart else 1])
        ids, flags, gaps = ids[tokens], flags[tokens], gaps[:-1]
        unwrap(gaps, flags, lengths[ids], work_starts)
        rejoin_names(gaps, flags, ids, work_starts)
        type_flags = np.array(list(flags_of.values()), dtype=np.int32)
        return cls(list(flags_of), type_flags, ids, gaps, emphasised[:-1], tokens, work_starts)

    def part(self, work: int, first_token: int) -> Self:
        """Return one work of a batch, as if it had been read alone."""
        bounds = self.work_starts[work : work + 2].tolist()
        within = slice(bounds[0], bounds[1] if len(bounds) > 1 else None)
        used = sorted(set(self.ids[within].tolist()))
        ids = np.searchsorted(used, self.ids[within])
        arrays = self.gaps[within], self.emphasised[within], self.tokens[within] - first_token
        part = type(self)([self.types[i] for i in used], self.type_flags[used], ids, *arrays)
        vars(part)["opens_sentence"] = self.opens_sentence[within]
        return part

    def work_at(self, places: Ints) -> Ints:
        """Return the work that each of these words belongs to."""
        return np.searchsorted(self.work_starts, places, side="right") - 1

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def flags(self) -> Ints:
        """The flags of each word's spelling."""
        return self.type_flags[self.ids]

    @cached_property
    def lower_types(self) -> list[str]:
        """`types` in lower case."""
        return [word.lower() for word in self.types]

    @cached_property
    def paragraphs(self) -> Ints:
        """The number of each word's paragraph or line of verse."""
        return np.cumsum(self.gaps >= LINE) - 1

    @cached_property
    def opens_sentence(self) -> Bools:
        """Whether a word is the first of a sentence, not counting quotes and brackets."""
        flags = self.flags
        stops = flags & STOP != 0
        stops[1:] &= ~(
            (flags[:-1] & ABBREVIATION != 0) & self.among(".")[1:] & (self.gaps[1:] == GLUED)
        )
        proper = np.flatnonzero(flags & (QUOTE | BRACKET) == 0)
        opens = np.zeros(len(self), dtype=np.bool_)
        paragraphs = self.paragraphs[proper]
        opens[proper[:1]] = True
        # A small letter goes on with the sentence: "Who?" said Tom.
        after_stop = stops[proper[:-1]] & (flags[proper[1:]] & (LOWER | STOP) == 0)
        opens[proper[1:]] = after_stop | (paragraphs[1:] != paragraphs[:-1])
        return opens

    @cached_property
    def sentences(self) -> Ints:
        """The number of each word's sentence."""
        return np.cumsum(self.opens_sentence)

    @cached_property
    def opens_quote(self) -> Bools:
        """Whether a word is a quotation mark that opens a speech."""
        opens: Bools = self.flags & QUOTE != 0
        opens[:-1] &= (self.gaps[1:] == GLUED) & (self.flags[1:] & (LOWER | CAPITAL | QUOTE) != 0)
        opens[-1:] = False
        return opens

    @cached_property
    def positions(self) -> Ints:
        """TELLING, OPENING or DISPLAY."""
        flags = self.flags
        positions = self.opens_sentence.astype(np.uint8)
        fresh_start = self.opens_quote | (flags & (DASH | BRACKET) != 0) | self.among(":")
        positions[1:][fresh_start[:-1]] = OPENING

        paragraphs = self.paragraphs
        prose = (flags & LOWER != 0) & ~self.among(*word_lists("words")["function"])
        # A speech is no heading, though it may be a name and nothing else.
        speech = self.among('"', "!", "?")
        if not prose.any() or len(self.work_starts) > 1:
            # Unless a whole text is in Title Case.
            works = self.work_at(np.arange(len(self)))
            has_prose = np.bincount(works, prose) > 0
            speech &= (has_prose | (np.bincount(works) <= _LONGEST_BARE_SPEECH))[works]
        prose |= speech
        is_prose = np.zeros(len(self), dtype=np.bool_)
        is_prose[paragraphs[prose]] = True
        in_capitals = flags & (UPPER | ABBREVIATION) == UPPER
        positions[(flags & CAPITAL != 0) & (in_capitals | ~is_prose[paragraphs])] = DISPLAY
        return positions

    def among(self, *words: str) -> Bools:
        """Return whether each word, in any case, is one of these lower-case words."""
        numbers, lower_ids = self._by_lower_case
        wanted = np.zeros(len(self.types), dtype=np.bool_)
        wanted[[numbers[word] for word in words if word in numbers]] = True
        return wanted.take(lower_ids)

    def text(self, start: int, end: int) -> str:
        """Return the words from `start` up to `end` in plain spelling, on one line."""
        ids, gaps = self.ids[start:end].tolist(), self.gaps[start:end].tolist()
        parts = (" " * (gap > 0) + self.types[i] for i, gap in zip(ids, gaps, strict=True))
        return "".join(parts).lstrip()

    @cached_property
    def _by_lower_case(self) -> tuple[dict[str, int], Ints]:
        """A number for each lower-case spelling, and each word's."""
        numbers = dict(zip(self.lower_types, range(len(self.types)), strict=True))
        of_types = np.fromiter(map(numbers.__getitem__, self.lower_types), dtype=np.intp)
        return numbers, of_types[self.ids]


def _in_body(texts: list[str], token_ids: Ints, spaces: Bools, doc_lengths: list[int]) -> Bools:
    """Return whether each token is the author's and not Project Gutenberg's."""
    # The text is rebuilt here because `Doc.text` takes twenty times as long.
    spaced = [form for text in texts for form in (text, text + " ")]
    forms = np.array(spaced, dtype=object)
    lengths = np.array([len(form) for form in spaced])
    inside = np.zeros(len(token_ids), dtype=np.bool_)
    bounds = np.cumsum(doc_lengths)[:-1]
    parts = zip(np.split(2 * token_ids + spaces, bounds), np.split(inside, bounds), strict=True)
    for chosen, inside_doc in parts:
        offsets = np.cumsum(lengths[chosen]) - lengths[chosen]
        for body in body_ranges("".join(forms[chosen].tolist())):
            first, last = np.searchsorted(offsets, body)
            inside_doc[first:last] = True
    return inside
