"""An annotated book, read once into the plain values that every export needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, Final, NamedTuple

import numpy as np
from spacy.attrs import IDX, LENGTH
from spacy.language import Language
from spacy.tokens import Doc

from ..books import Book
from ..books.blocks import SEPARATOR
from ..cast.cooccurrence import by_paragraph, by_window
from ..names.gaps import LINE
from ..names.words import Ints, Words
from ..pipeline.extensions import CLASS_OF_KIND, EntityIndex, Kind, cast_rows, pooled
from ..pipeline.series import series
from .examples import example

# One paragraph that lists 5,000 people would otherwise make twelve million edges.
MOST_LINKED: Final = 1000

# Nan is a common name in novels, and pandas reads her id as a missing value even in quotes.
_RESPELT_IDS = {"nan": "nan_", "null": "null_"}


@dataclass(frozen=True, eq=False)
class Member:
    """A character or a place, with the offsets of its mentions in the book's text."""

    id: str
    name: str
    label: str  # PERSON or LOCATION, whatever the pipeline calls them
    rank: int
    score: float
    aliases: dict[str, int]
    gender: str | None
    is_narrator: bool
    starts: Ints
    ends: Ints

    @property
    def count(self) -> int:
        return len(self.starts)


class Mention(NamedTuple):
    chapter: int
    start: int
    end: int
    member: Member


class Edge(NamedTuple):
    source: Member
    target: Member
    weight: int


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    """A book, or the books of a series, with the Docs that the pipeline made of their texts.

    `window` and `min_count` shape the network, as they do in `network`.
    """

    books: Sequence[Book]
    docs: Sequence[Doc]
    window: int | None = field(default=None, kw_only=True)
    min_count: int = field(default=1, kw_only=True)
    whole: "Analysis | None" = field(default=None, kw_only=True)  # the series of a volume

    def __post_init__(self) -> None:
        lengths = [doc[-1].idx + len(doc[-1].text_with_ws) if doc else 0 for doc in self.docs]
        if not self.books or lengths != [len(book.text) for book in self.books]:
            raise ValueError("An Analysis needs one or more books, and the Doc of each one's text.")
        if self.window is not None and self.window < 1:
            raise ValueError(f"window must be at least 1 token or None, not {self.window}.")

    @cached_property
    def volumes(self) -> list["Analysis"]:
        """Each book of a series by itself, with the ids that they share."""
        pairs = zip(self.books, self.docs, strict=True)
        return [replace(self, books=[book], docs=[doc], whole=self) for book, doc in pairs]

    @cached_property
    def book(self) -> Book:
        """The book, or the books of a series bound as one."""
        first, *others = self.books
        if not others:
            return first
        chapters = tuple(
            replace(c, title=f"{book.title}: {c.title}", start=c.start + at, end=c.end + at)
            for book, at in zip(self.books, self._offsets, strict=True)
            for c in book.chapters
        )
        authors = dict.fromkeys(book.author for book in self.books if book.author)
        title = f"{first.title} to {others[-1].title}"
        text = SEPARATOR.join(book.text for book in self.books)
        return Book(title, ", ".join(authors) or None, text, chapters)

    @cached_property
    def characters(self) -> list[Member]:
        """The characters, most central first."""
        return self._members("characters")

    @cached_property
    def places(self) -> list[Member]:
        """The places, most central first."""
        return self._members("places")

    @cached_property
    def mentions(self) -> list[Mention]:
        """The mentions of all characters and places, in text order."""
        members = self.characters + self.places
        if not members:
            return []
        owners, starts, ends = _in_text_order(members)
        columns = self.chapters_at(starts), starts, ends, np.array(members)[owners]
        return list(map(Mention, *(column.tolist() for column in columns)))

    @cached_property
    def edges(self) -> list[Edge]:
        """The edges of `network` among the first MOST_LINKED characters, the more central first."""
        linked = self.characters[:MOST_LINKED]
        if not linked:
            return []
        owners, starts, _ = _in_text_order(linked)
        if self.window is None:
            openings = self._word_starts[self._words.gaps >= LINE]
            weights = by_paragraph(owners, openings.searchsorted(starts, side="right"))
        else:
            window = min(self.window, len(self._token_starts))
            # A window's width between the volumes keeps their mentions apart.
            gaps = window * np.searchsorted(self._offsets, starts, side="right")
            weights = by_window(owners, self._token_starts.searchsorted(starts) + gaps, window)
        return [
            Edge(linked[first], linked[second], weight)
            for (first, second), weight in sorted(weights.items())
            if weight >= self.min_count
        ]

    @cached_property
    def examples(self) -> dict[str, str]:
        """For each member's id, a sentence that names it."""
        text, openings = self.book.text, self._word_starts[self._words.opens_sentence].tolist()
        return {
            member.id: example(text, openings, member.starts, member.ends)
            for member in self.characters + self.places
        }

    @cached_property
    def corrections(self) -> list[dict[str, Any]]:
        """The value of the `cast` setting that gives this result again."""
        return self.whole.corrections if self.whole else cast_rows(self.docs)

    @cached_property
    def n_words(self) -> int:
        """The length of the text in words."""
        return len(self.book.text.split())

    def chapters_at(self, offsets: Ints) -> Ints:
        """Return the number of the chapter that holds each offset, counting from 1."""
        return self._chapter_starts.searchsorted(offsets, side="right")

    def first_chapter(self, member: Member) -> int:
        """Return the number of the chapter that first names a member."""
        return int(self.chapters_at(member.starts[:1])[0])

    def _members(self, kind: Kind) -> list[Member]:
        indices = [EntityIndex(doc, kind) for doc in self.docs]
        ranges: dict[str, list[Ints]] = {}
        for index, (starts, ends) in zip(indices, self._token_ranges, strict=True):
            table = np.stack([starts[index.entities.starts], ends[index.entities.ends - 1]])
            for id_, chosen in index.by_id.items():
                ranges.setdefault(id_, []).append(table[:, chosen])
        return [
            Member(
                _RESPELT_IDS.get(id_, id_),
                record["name"],
                CLASS_OF_KIND[kind],
                record["rank"],
                record["score"],
                record["aliases"],
                record.get("gender"),
                record.get("is_narrator", False),
                *np.concatenate(ranges[id_], axis=1),
            )
            for id_, record in pooled(indices).items()
        ]

    @cached_property
    def _offsets(self) -> list[int]:
        return [0, *accumulate(len(book.text) + len(SEPARATOR) for book in self.books[:-1])]

    @cached_property
    def _chapter_starts(self) -> Ints:
        return np.array([chapter.start for chapter in self.book.chapters])

    @cached_property
    def _token_ranges(self) -> list[tuple[Ints, Ints]]:
        """For each Doc, where its tokens start and end in the text."""
        tables = (doc.to_array([IDX, LENGTH]).reshape(-1, 2).astype(np.int64) for doc in self.docs)
        return [
            (table[:, 0] + at, table[:, 0] + table[:, 1] + at)
            for table, at in zip(tables, self._offsets, strict=True)
        ]

    @cached_property
    def _token_starts(self) -> Ints:
        return np.concatenate([starts for starts, _ in self._token_ranges])

    @cached_property
    def _words(self) -> Words:
        return Words.read(self.docs)

    @cached_property
    def _word_starts(self) -> Ints:
        return self._token_starts[self._words.tokens]


def _in_text_order(members: list[Member]) -> tuple[Ints, Ints, Ints]:
    """Return each mention's owner, as an index into `members`, and its start and end."""
    starts = np.concatenate([member.starts for member in members])
    ends = np.concatenate([member.ends for member in members])
    owners = np.repeat(np.arange(len(members)), [member.count for member in members])
    order = np.argsort(starts)
    return owners[order], starts[order], ends[order]


def analyse(nlp: Language, *books: Book, window: int | None = None, min_count: int = 1) -> Analysis:
    """Run the pipeline over a book, or over several as a series with one shared cast."""
    docs = series(nlp, [book.text for book in books])
    return Analysis(books, docs, window=window, min_count=min_count)
