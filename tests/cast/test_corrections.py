import pytest
import spacy
from cast.marked import SISTERS, cast_of, far_apart, groups, pipe, summary

from spacy_litner.cast.corrections import Corrections
from spacy_litner.pipeline.extensions import cast_rows

TEXT = far_apart("Margaret Quill", "Margaret", "Meg", "Bunny", "Owen") + " We left {Ashby}."


def test_a_row_merges_and_the_rest_stays_automatic():
    doc = cast_of(TEXT, cast=[{"name": "Margaret", "aliases": ["BUNNY"]}])
    assert groups(doc._.characters) == {
        frozenset(["Margaret Quill", "Margaret", "Meg", "Bunny"]),
        frozenset(["Owen"]),
    }


def test_two_rows_split_and_other_names_follow_their_words():
    doc = cast_of(TEXT, cast=[{"name": "Meg"}, {"name": "Margaret Quill"}])
    assert {frozenset(["Meg"]), frozenset(["Margaret Quill", "Margaret"])} < groups(
        doc._.characters
    )


def test_a_row_renames_and_sets_gender():
    row = {"name": "The Aunt", "aliases": ["Meg"], "gender": "male"}
    first = cast_of(TEXT, cast=[row])._.characters[0]
    assert (first.id, first.name, first.gender, first.count) == ("the-aunt", "The Aunt", "male", 3)


def test_rows_relabel_and_drop():
    rows = [
        {"name": "Owen", "label": "LOCATION"},
        {"name": "Ashby", "label": "PERSON"},
        {"name": "Bunny", "label": "OTHER"},
    ]
    doc = cast_of(TEXT, cast=rows)
    assert [c.name for c in doc._.characters] == ["Margaret Quill", "Ashby"]
    assert [p.name for p in doc._.places] == ["Owen"]
    assert "Bunny" not in [ent.text for ent in doc.ents]
    assert summary(cast_of(TEXT, cast=cast_rows(doc))) == summary(doc)


def test_a_row_adds_a_missed_name():
    nlp = spacy.blank("en")
    nlp.add_pipe("litner", config={"cast": [{"name": "the old sailor"}]})
    assert [c.name for c in nlp("Then the old sailor sang.")._.characters] == ["the old sailor"]


def test_an_exported_name_that_an_alias_holds_is_not_searched_for():
    rows = [{"name": "Lucy Quill", "aliases": ["Miss Lucy Quill"]}, {"name": "Owen Marsh"}]
    assert Corrections(rows).sought == ["Miss Lucy Quill", "Owen Marsh"]


def test_claiming_a_shared_name_takes_no_sister_with_it():
    doc = cast_of(SISTERS, cast=[{"name": "Lucy Quill", "aliases": ["Miss Quill"]}])
    assert {c.name: c.count for c in doc._.characters} == {"Lucy Quill": 3, "Harriet Quill": 2}


@pytest.mark.parametrize("text", [TEXT, SISTERS, "[Ashby] rode to {Ashby}.", ""])
def test_exported_rows_change_nothing(text):
    doc = cast_of(text)
    assert summary(cast_of(text, cast=cast_rows(doc))) == summary(doc)


def test_an_edit_changes_only_its_own_row():
    rows = cast_rows(cast_of(SISTERS))
    assert [row["aliases"] for row in rows] == [["Harriet Quill", "Harriet"], ["Lucy Quill"]]
    rows[1]["name"] = "Lucy the Younger"
    characters = cast_of(SISTERS, cast=rows)._.characters
    assert characters[0] == cast_of(SISTERS)._.characters[0]
    assert characters[1].aliases == {"Lucy Quill": 1, "Miss Quill": 1}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"name": "A", "aliases": ["Mr. X"]}, {"name": "B", "aliases": ["MR X"]}], "both claim"),
        ([{"name": "Meg"}, {"name": "Margaret", "aliases": ["Meg"]}], "both claim the alias 'Meg'"),
        ([{"name": "Meg", "alias": ["M"]}], "unknown key 'alias'"),
        ([{"name": "Meg", "label": "PER"}], "unknown label 'PER'"),
        ([{"name": "Meg", "gender": "f"}], "unknown gender 'f'"),
        ([{"name": "Meg", "aliases": "Peggy"}], "must be a list"),
        ([{"aliases": ["Meg"]}], "needs a 'name'"),
        ([{"name": " "}], "needs a 'name'"),
    ],
)
def test_bad_rows_are_refused_at_once(rows, message):
    with pytest.raises(ValueError, match=message):
        pipe(cast=rows)
