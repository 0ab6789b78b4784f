"""Give each entity of a person or a place its owner's id, and note the cast on the Docs."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from ..cast.assembly import Cast, Settings, find_characters, find_places
from ..cast.corrections import Corrections
from ..cast.mending import with_titles, without_trimmings
from ..cast.people import People
from ..cast.ranking import ranked
from ..names.grouping import Names
from ..names.mentions import Mentions
from ..names.words import Ints
from .entities import Hashes, token_bounds
from .extensions import CLASS_OF_KIND, Kind, classes_of_names, entity_labels, own_ids
from .notes import write_notes
from .work import Work

_NOT_IN_ID = re.compile(r"[\W_]+")


def annotate_cast(
    work: Work,
    *,
    people: People,
    corrections: Corrections,
    labels: dict[str, str],
    rank: Literal["frequency", "tfidf"],
    resolve: Literal["context", "frequency"],
    narrator: bool,
) -> None:
    """Set the ids of `work.entities`, and write the notes that the extensions read."""
    if corrections:
        _relabel(work, corrections, labels)
    settings = Settings(people, corrections, rank, resolve)
    ids = _given_ids(work)
    taken = {work.strings[key] for key in set(ids.tolist()) if key}
    unclaimed = set(taken)
    dropped = [[row.name, *row.aliases] for row in corrections.rows if row.label == "OTHER"]
    notes: list[dict[str, Any]] = [
        {"characters": {}, "places": {}, "labels": dict(labels), "dropped": dropped}
        | {"given_ids": sorted(taken)}
        for _ in work.docs
    ]
    for kind in CLASS_OF_KIND:
        chosen, names = _names(work, kind, labels)
        if names is None:
            continue
        given = ids[chosen]
        claims = np.unique(given, return_inverse=True)[1] - (given == 0) if taken else None
        find = find_characters if kind == "characters" else find_places
        cast = find(names, claims, settings)
        if taken:
            _keep_ids(cast, [work.strings[key] for key in given.tolist()], unclaimed)
        _make_ids(cast, taken)
        hashes = np.array([work.strings.add(member.id) for member in cast.members], dtype=np.uint64)
        ids[chosen] = hashes[cast.owners]
        for doc_notes, table in zip(notes, _tables(work, names, cast, narrator), strict=True):
            doc_notes[kind] = table
    work.entities = replace(work.entities, ids=ids)
    for doc, doc_notes in zip(work.docs, notes, strict=True):
        write_notes(doc, **doc_notes)


def _given_ids(work: Work) -> Hashes:
    """Return the entities' ids, less those that an earlier run of ours left."""
    ids = work.entities.ids.copy()
    if ours := [work.strings[id_] for doc in work.docs for id_ in own_ids(doc)]:
        ids[np.isin(ids, np.array(ours, dtype=np.uint64))] = 0
    return ids


def _names(work: Work, kind: Kind, labels: dict[str, str]) -> tuple[Ints, Names | None]:
    """Return the indices of the entities of one kind, and their names if there are any."""
    entities = work.entities
    wanted = {work.strings[label] for label in entity_labels(kind, labels)}
    chosen = np.array([at for at, key in enumerate(entities.labels.tolist()) if key in wanted])
    if not len(chosen):
        return chosen, None
    mentions, kept = Mentions.from_tokens(
        work.words, entities.starts[chosen], entities.ends[chosen]
    )
    if not len(mentions):
        return chosen, None
    mentions = without_trimmings(mentions)
    return chosen[kept], Names.group(with_titles(mentions) if kind == "characters" else mentions)


def _relabel(work: Work, corrections: Corrections, labels: dict[str, str]) -> None:
    """Make the entities obey the rows' labels, which another recogniser knows nothing of."""
    classes = classes_of_names(work.docs)
    new_labels = work.entities.labels.copy()
    for kind, own_class in CLASS_OF_KIND.items():
        chosen, names = _names(work, kind, labels)
        if names is None:
            continue
        for at, number in zip(chosen.tolist(), names.index.tolist(), strict=True):
            label = corrections.label_of(names.keys[number])
            # Where our classifier agrees with the row, its exceptions for single mentions stand.
            if label not in ("", own_class, classes.get(names.keys[number])):
                new_labels[at] = work.strings.add(labels[label]) if label in labels else 0
    work.entities = replace(work.entities, labels=new_labels).select(new_labels != 0)


def _keep_ids(cast: Cast, given: list[str], unclaimed: set[str]) -> None:
    """Give each member the commonest id that its mentions came with."""
    for (owner, id_), _ in Counter(zip(cast.owners, given, strict=True)).most_common():
        if id_ in unclaimed and not cast.members[owner].id:
            cast.members[owner].id = id_
            unclaimed.remove(id_)


def _make_ids(cast: Cast, taken: set[str]) -> None:
    """Spell the missing ids from the names: "mr-darcy", and then "mr-darcy-2"."""
    uses: dict[str, int] = {}
    for member in cast.members:
        if not member.id:
            stem = member.id = _NOT_IN_ID.sub("-", member.name.lower()).strip("-") or "unnamed"
            while member.id in taken:
                uses[stem] = uses.get(stem, 1) + 1
                member.id = f"{stem}-{uses[stem]}"
            taken.add(member.id)


def _tables(work: Work, names: Names, cast: Cast, narrator: bool) -> list[dict[str, Any]]:
    """Return, for each Doc, the plain record of each member that it mentions, in rank order."""
    surfaces, surface_index = names.mentions.surfaces
    if len(work.docs) == 1:
        stretches = [[0, len(cast.owners), 0, len(cast.first_person)]]
    else:
        bounds = np.searchsorted(work.words.tokens, token_bounds(work.docs))
        sought = (names.mentions.starts, cast.first_person)
        stretches = np.hstack([np.searchsorted(at, bounds) for at in sought]).tolist()
    tables = []
    for start, end, first_i, last_i in stretches:
        owners = cast.owners[start:end]
        records: dict[int, dict[str, Any]] = {}
        scores = ranked(cast.members, owners, last_i - first_i if narrator else 0)
        for rank, (owner, score) in enumerate(scores.items(), 1):
            member = cast.members[owner]
            records[owner] = {"name": member.name, "rank": rank, "score": score, "aliases": {}}
            if member.gender:
                records[owner]["gender"] = member.gender
            if member.is_narrator:
                records[owner]["is_narrator"] = True
        uses = Counter(zip(owners, surface_index[start:end].tolist(), strict=True))
        for (owner, surface), count in uses.most_common():
            records[owner]["aliases"][surfaces[surface]] = count
        tables.append({cast.members[owner].id: record for owner, record in records.items()})
    return tables
