"""The extensions, and entities that come from other components."""

import pytest
import spacy
from cast.marked import blank, cast_of, groups, marked, pipe, summary
from spacy.tokens import DocBin, Span

from spacy_litner import series

TEXT = (
    "[Owen\nMarsh] rode to {Ashby}.\n\n[Mrs. Quill] waited.\n\nAt last [Owen] came, and [Owen] sat."
)


def test_a_character_holds_its_aliases_and_mentions():
    doc = cast_of(TEXT)
    owen, quill = doc._.characters
    assert (owen.id, owen.name, owen.rank, owen.count) == ("owen-marsh", "Owen Marsh", 1, 3)
    assert list(owen.aliases.items()) == [("Owen", 2), ("Owen Marsh", 1)]
    assert owen.mentions == [ent for ent in doc.ents if ent.id_ == owen.id]
    assert [ent._.character for ent in doc.ents] == [owen, None, quill, owen, owen]


@pytest.mark.parametrize(
    ("start", "end", "name"), [(2, 3, "Owen Marsh"), (2, 4, None), (3, 3, None)]
)
def test_only_a_span_inside_a_mention_has_a_character(start, end, name):
    character = cast_of(TEXT)[start:end]._.character
    assert (character and character.name) == name


def test_a_person_and_a_place_of_one_name_get_different_ids():
    assert [ent.id_ for ent in cast_of("[Ashby] rode to {Ashby}.").ents] == ["ashby", "ashby-2"]


@pytest.mark.parametrize("name", ["characters", "places", "names"])
def test_extensions_are_empty_before_a_run_and_cannot_be_set(name):
    doc = blank()("Nothing yet.")
    assert doc._.get(name) == []
    with pytest.raises(AttributeError, match="cannot be set"):
        doc._.set(name, [])


def test_the_cast_survives_a_docbin_and_a_second_run():
    doc = cast_of(TEXT)
    before = summary(doc)
    (loaded,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(doc.vocab)
    assert summary(loaded) == before
    assert summary(pipe()(loaded)) == before


def test_a_second_run_replaces_the_ids_of_the_first():
    doc = pipe(cast=[{"name": "The Rider", "aliases": ["Owen"]}])(cast_of(TEXT))
    assert doc.ents[0].id_ == "the-rider"


def test_the_cast_follows_edited_entities():
    doc = cast_of(TEXT)
    doc.ents = doc.ents[3:]
    assert [(c.name, c.aliases) for c in doc._.characters] == [("Owen Marsh", {"Owen": 2})]
    assert doc._.places == []


def test_a_stretch_copied_to_a_doc_keeps_its_ids():
    part = cast_of(TEXT)[8:].as_doc()
    assert [(c.id, c.count) for c in part._.characters] == [("owen-marsh", 2), ("mrs-quill", 1)]


def test_a_rulers_id_is_kept_and_joins_its_mentions():
    doc = marked("[Owen Marsh] came.\n\n[Owen] sat.\n\n[Bunny] slept.\n\n[Hugh] left.")
    first, second, third, fourth = doc.ents
    first.id_ = third.id_ = "Q1"
    doc.ents = [first, second, third, fourth]
    for _ in range(2):
        assert [(c.id, c.count) for c in pipe()(doc)._.characters] == [("Q1", 3), ("hugh", 1)]


def test_titles_and_possessives_of_a_stock_recogniser_are_mended():
    doc = cast_of("Mr. [Quill] came.\n\nMrs. [Quill's] dog barked.\n\nCapt. [Marsh] hid.")
    assert groups(doc._.characters) == {
        frozenset([name]) for name in ("Mr. Quill", "Mrs. Quill", "Capt. Marsh")
    }
    assert [ent.text for ent in doc.ents] == ["Quill", "Quill's", "Marsh"]


def test_stock_and_renamed_labels_are_read():
    doc = blank()("Owen left Ashby for Wend in May")
    labels = {0: "PER", 2: "GPE", 4: "FAC", 6: "DATE"}
    doc.ents = [Span(doc, at, at + 1, label) for at, label in labels.items()]
    doc = pipe(labels={"PERSON": "PER"})(doc)
    assert [ent.id_ for ent in doc.ents] == ["owen", "ashby", "wend", ""]
    assert [p.name for p in doc._.places] == ["Ashby", "Wend"]
    assert doc.ents[0]._.character == doc._.characters[0]


def test_the_texts_of_a_series_share_ids_and_list_their_own():
    nlp = spacy.blank("en")
    patterns = [{"label": "PERSON", "pattern": p} for p in ("Harriet Quill", "Miss Quill", "Owen")]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.add_pipe("litner_characters")
    docs = series(nlp, ["Harriet Quill came.", "", "Owen rose. Owen bowed. Miss Quill sat."])
    assert [[(c.id, c.rank, c.count) for c in doc._.characters] for doc in docs] == [
        [("harriet-quill", 1, 1)],
        [],
        [("owen", 1, 2), ("harriet-quill", 2, 1)],
    ]
