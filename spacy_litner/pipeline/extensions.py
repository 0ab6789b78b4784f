"""The values behind `doc._.characters`, `doc._.places`, `doc._.names` and `span._.character`.

Identity lives in `ent.id_`, and the rest in the Doc's notes. The extensions only read them.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, Literal, NoReturn

import numpy as np
from spacy.tokens import Doc, Span

from ..names.mentions import name_key
from .entities import Entities
from .notes import read_notes

Kind = Literal["characters", "places"]
Record = dict[str, Any]

CLASS_OF_KIND: Final[dict[Kind, str]] = {"characters": "PERSON", "places": "LOCATION"}
_DEFAULT_LABELS = {"PERSON": "PERSON", "LOCATION": "LOCATION"}
_STOCK_PLACE_LABELS = ("GPE", "LOC", "FAC")
_CLASSES = ("PERSON", "LOCATION", "OTHER")


def entity_labels(kind: Kind, labels: dict[str, str]) -> list[str]:
    """Return the labels of the entities that are characters, or places."""
    own = [label for name, label in labels.items() if name == CLASS_OF_KIND[kind]]
    stock = _STOCK_PLACE_LABELS if kind == "places" else ()
    return own + [label for label in stock if label not in labels.values()]


class EntityIndex:
    """A Doc's entities of one kind by id, read when they are first needed."""

    def __init__(self, doc: Doc, kind: Kind) -> None:
        self.doc = doc
        self.kind: Kind = kind

    @cached_property
    def entities(self) -> Entities:
        """All the Doc's entities."""
        return Entities.read([self.doc])

    @cached_property
    def by_id(self) -> dict[str, list[int]]:
        """For each id, its indices in `entities`."""
        strings = self.doc.vocab.strings
        labels = read_notes(self.doc).get("labels", _DEFAULT_LABELS)
        wanted = {strings[label] for label in entity_labels(self.kind, labels)}
        found: dict[int, list[int]] = {}
        rows = zip(self.entities.labels.tolist(), self.entities.ids.tolist(), strict=True)
        for at, (label, id_) in enumerate(rows):
            if id_ and label in wanted:
                found.setdefault(id_, []).append(at)
        return {strings[id_]: indices for id_, indices in found.items()}

    def spans(self, id_: str) -> list[Span]:
        """Return the entities with this id."""
        own = self.entities.select(np.array(self.by_id.get(id_, []), dtype=np.intp))
        rows = zip(
            *(c.tolist() for c in (own.starts, own.ends, own.labels, own.kb_ids)), strict=True
        )
        return [
            Span(self.doc, start, end, label, kb_id=kb_id, span_id=id_)
            for start, end, label, kb_id in rows
        ]


@dataclass(frozen=True, kw_only=True)
class _Member:
    id: str
    name: str
    rank: int  # 1 for the most central
    score: float = field(repr=False)
    count: int
    aliases: dict[str, int] = field(repr=False, hash=False)  # commonest first
    _index: EntityIndex = field(repr=False, compare=False)

    @cached_property
    def mentions(self) -> list[Span]:
        """The entities, in text order."""
        return self._index.spans(self.id)


@dataclass(frozen=True, kw_only=True)
class Place(_Member):
    """A location under all its names."""


@dataclass(frozen=True, kw_only=True)
class Character(_Member):
    """A person under all their names."""

    gender: Literal["female", "male"] | None = None  # how the text refers to them
    is_narrator: bool = field(default=False, repr=False)


@dataclass(frozen=True)
class Name:
    """A distinct name, with the classifier's verdict."""

    text: str
    label: str
    count: int
    scores: dict[str, float] = field(repr=False, hash=False)


def get_characters(doc: Doc) -> list[Character]:
    """Return the Doc's characters, most central first."""
    index = EntityIndex(doc, "characters")
    return [Character(**_fields(*item, index)) for item in current_records(index).items()]


def get_places(doc: Doc) -> list[Place]:
    """Return the Doc's places, most central first."""
    index = EntityIndex(doc, "places")
    return [Place(**_fields(*item, index)) for item in current_records(index).items()]


def get_character(span: Span) -> Character | None:
    """Return the character of the mention that the span is, or lies in."""
    if not len(span) or any(token.ent_iob_ != "I" for token in span[1:]):
        return None
    notes, first = read_notes(span.doc), span[0]
    id_, labels = first.ent_id_, notes.get("labels", _DEFAULT_LABELS)
    if not id_ or first.ent_type_ != labels.get("PERSON"):
        return None
    index = EntityIndex(span.doc, "characters")
    record = notes.get("characters", {}).get(id_) or current_records(index).get(id_)
    return Character(**_fields(id_, record, index)) if record else None


def get_names(doc: Doc) -> list[Name]:
    """Return each distinct name that the classifier saw, commonest first."""
    table = read_notes(doc).get("names")
    if table is None:
        return []
    rows = zip(*(table[column] for column in ("text", "label", "count", *_CLASSES)), strict=True)
    return [
        Name(text, label, count, dict(zip(_CLASSES, scores, strict=True)))
        for text, label, count, *scores in rows
    ]


def own_ids(doc: Doc) -> set[str]:
    """Return the ids that an earlier run made up, and did not take from an entity ruler."""
    notes = read_notes(doc)
    ids = {id_ for kind in CLASS_OF_KIND for id_ in notes.get(kind, ())}
    return ids.difference(notes.get("given_ids", ()))


def classes_of_names(docs: Sequence[Doc]) -> dict[str, str]:
    """Return our classifier's class for the key of each name that it saw."""
    return {name_key(name.text): name.label for doc in docs for name in get_names(doc)}


def cast_rows(docs: Doc | Sequence[Doc]) -> list[dict[str, Any]]:
    """Return the value of the `cast` setting that gives this result again, ready to be edited.

    Characters come first, then places, each in rank order, then the names that were dropped.
    A string with several owners ("Miss Bennet") is in no row, and so stays automatic.
    """
    docs = [docs] if isinstance(docs, Doc) else docs
    members = [
        (label, record)
        for kind, label in CLASS_OF_KIND.items()
        for record in pooled([EntityIndex(doc, kind) for doc in docs]).values()
    ]
    holders: dict[str, list[str]] = {}
    for label, record in members:
        for key in set(map(name_key, (record["name"], *record["aliases"]))):
            holders.setdefault(key, []).append(label)
    classes = classes_of_names(docs)

    def is_own(text: str, label: str) -> bool:
        # A name that is a person here and a place there goes with the class that it has as a whole.
        labels = holders[name_key(text)]
        return labels.count(label) == 1 and (
            len(labels) == 1 or classes.get(name_key(text)) == label
        )

    rows = [
        {
            "name": record["name"],
            "aliases": [text for text in record["aliases"] if is_own(text, label)],
            "label": label,
            "gender": record.get("gender"),
        }
        for label, record in members
        if is_own(record["name"], label)
    ]
    dropped = read_notes(docs[0]).get("dropped", ()) if docs else ()
    return rows + [
        {"name": name, "aliases": aliases, "label": "OTHER", "gender": None}
        for name, *aliases in dropped
    ]


def current_records(index: EntityIndex) -> dict[str, Record]:
    """Return the noted records in rank order, brought up to date with the entities.

    They differ where `doc.ents` was edited, or where `Span.as_doc` kept the ids and no notes.
    """
    noted: dict[str, Record] = read_notes(index.doc).get(index.kind, {})
    counts = {id_: len(indices) for id_, indices in index.by_id.items()}
    noted_counts = {id_: sum(record["aliases"].values()) for id_, record in noted.items()}
    if counts == noted_counts:
        return noted
    records = {}
    for id_, count in counts.items():
        record = noted.get(id_)
        if record is None or count != noted_counts[id_]:
            texts = Counter(" ".join(span.text.split()) for span in index.spans(id_))
            aliases = dict(texts.most_common())
            score = record["score"] * count / noted_counts[id_] if record else float(count)
            record = (record or {"name": next(iter(aliases))}) | {
                "aliases": aliases,
                "score": score,
            }
        records[id_] = record
    return _in_rank_order(records)


def pooled(indices: Sequence[EntityIndex]) -> dict[str, Record]:
    """Return the records of the Docs of a series as those of one text."""
    records: dict[str, Record] = {}
    for index in indices:
        for id_, record in current_records(index).items():
            total = records.setdefault(id_, record | {"score": 0.0, "aliases": Counter()})
            total["score"] += record["score"]
            total["aliases"].update(record["aliases"])
    for total in records.values():
        total["aliases"] = dict(total["aliases"].most_common())
    return _in_rank_order(records)


def _in_rank_order(records: dict[str, Record]) -> dict[str, Record]:
    order = sorted(records, key=lambda id_: -records[id_]["score"])
    return {id_: records[id_] | {"rank": rank} for rank, id_ in enumerate(order, 1)}


def _fields(id_: str, record: Record, index: EntityIndex) -> dict[str, Any]:
    aliases = dict(record["aliases"])
    return record | {"id": id_, "aliases": aliases, "count": sum(aliases.values()), "_index": index}


def refuse_assignment(target: Doc | Span, value: object) -> NoReturn:
    """Raise, since spaCy would accept a value for a getter and then ignore it."""
    raise AttributeError(
        "litner's extensions are computed from doc.ents and cannot be set. "
        "Correct the cast with the pipe's `cast` setting."
    )


Doc.set_extension("characters", getter=get_characters, setter=refuse_assignment, force=True)
Doc.set_extension("places", getter=get_places, setter=refuse_assignment, force=True)
Doc.set_extension("names", getter=get_names, setter=refuse_assignment, force=True)
Span.set_extension("character", getter=get_character, setter=refuse_assignment, force=True)
