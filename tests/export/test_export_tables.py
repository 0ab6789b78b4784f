import csv
import io
import json

import pandas
import pytest
import spacy

from spacy_litner import read_cast
from spacy_litner.books import read_book_bytes
from spacy_litner.export import FORMATS, Analysis, analyse, render, summary, write_results


def rows(analysis, name):
    text = render(analysis, ["csv"])[name].decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def corrected(story, cast):
    nlp = spacy.blank("en")
    nlp.add_pipe("litner", config={"cast": cast})
    return analyse(nlp, story.book)


@pytest.mark.parametrize("kind", ["characters", "places"])
def test_summary_and_table_agree_with_the_doc(story, kind):
    members = getattr(story.docs[0]._, kind)
    printed = json.loads(render(story, ["json"])["cast.json"])
    assert printed == summary(story)
    assert [(m["id"], m["aliases"], m["count"]) for m in printed[kind]] == [
        (m.id, m.aliases, m.count) for m in members
    ]
    assert [(row["name"], int(row["count"])) for row in rows(story, f"{kind}.csv")] == [
        (m.name, m.count) for m in members
    ]


def test_mentions_are_the_entities_with_their_chapters(story):
    mentions, chapters = rows(story, "mentions.csv"), rows(story, "chapters.csv")
    assert [
        (int(m["start"]), int(m["end"]), m["surface"], m["label"], m["id"]) for m in mentions
    ] == [(e.start_char, e.end_char, e.text, e.label_, e.id_) for e in story.docs[0].ents]
    for mention in mentions:
        chapter = chapters[int(mention["chapter"]) - 1]
        assert int(chapter["start"]) <= int(mention["start"]) < int(chapter["end"])


def test_a_row_has_gender_first_chapter_and_example(story):
    (doctor,) = (row for row in rows(story, "characters.csv") if "Dr. Ashby" in row["aliases"])
    assert (doctor["gender"], doctor["first_chapter"]) == ("male", "2")
    assert (
        doctor["example"]
        == '"It\'s Dr. Ashby," said Tom, who felt that the point was being missed.'
    )


@pytest.mark.parametrize(
    ("text", "example"),
    [
        ("{Ann|ann}", "Ann"),
        ("It rained. “Come, {Ann|ann}.” “No.”", "“Come, Ann.”"),
        ("Mr. Low saw _her_,\n{Ann|ann}. She ran.", "Mr. Low saw her, Ann."),
        (
            "{Ann|ann}! Then {Ann|ann} went up the hill to see what had become of the goats. Alas.",
            "Then Ann went up the hill to see what had become of the goats.",
        ),
        ("on " * 500 + "{Ann|ann}" + " on" * 500, "… " + "on " * 39 + "Ann" + " on" * 39 + " …"),
    ],
    ids=["bare", "quoted", "wrapped", "too short", "too long"],
)
def test_example_is_a_readable_sentence(marked, text, example):
    assert marked(text).examples == {"ann": example}


@pytest.mark.parametrize("name", ["characters.csv", "places.csv", "mentions.csv", "chapters.csv"])
def test_no_cell_is_a_formula(hostile, name):
    cells = [cell for row in rows(hostile, name) for cell in row.values()]
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+", "-"))]
    assert any(cell.startswith(("'=", "'@")) for cell in cells)


def test_guarded_names_are_read_back(hostile, tmp_path):
    paths = write_results(hostile, tmp_path)
    assert read_cast(paths["characters.csv"])[0]["name"] == "=Ann()"


def test_pandas_does_not_lose_nan(marked):
    files = render(marked("{Nan|nan} met {Tom|tom}."), ["csv"])
    assert pandas.read_csv(io.BytesIO(files["mentions.csv"]))["id"].notna().all()
    assert pandas.read_csv(io.BytesIO(files["edges.csv"])).notna().all(axis=None)


def test_a_shared_alias_is_shown_but_not_claimed(marked):
    book = marked(
        "{Ann|ann} and {Ann|ann}, {Bo|bo} and {Bo|bo}, {Miss Low|ann}, {Miss Low|bo} came."
    )
    assert [(row["aliases"], row["shared_aliases"]) for row in rows(book, "characters.csv")] == [
        ("Ann", "Miss Low"),
        ("Bo", "Miss Low"),
    ]


def test_unedited_tables_change_nothing(story, tmp_path):
    paths = write_results(story, tmp_path)
    cast = read_cast(paths["characters.csv"]) + read_cast(paths["places.csv"])
    assert render(corrected(story, cast)) == render(story)


def test_the_new_table_carries_the_corrections_on(story, tmp_path):
    cast = [{"name": "Tom", "label": "OTHER"}, {"name": "The Aunt", "aliases": ["Mrs. Pargeter"]}]
    first = corrected(story, cast)
    assert "The Aunt" in [member.name for member in first.characters]
    again = corrected(story, read_cast(write_results(first, tmp_path)["characters.csv"]))
    assert summary(again) == summary(first)


def test_a_book_without_names_gives_every_file(marked):
    files = render(marked("nobody came."), FORMATS)
    assert files["mentions.csv"] == b"chapter,start,end,surface,label,id\r\n"
    assert json.loads(files["cast.json"])["characters"] == []


def test_a_series_is_one_text_with_one_cast(nlp, story):
    halves = [read_book_bytes(half.encode()) for half in story.book.text.split("CHAPTER III")]
    whole = analyse(nlp, *halves)
    assert len(whole.mentions) == sum(len(volume.mentions) for volume in whole.volumes)
    assert all(whole.book.text[m.start : m.end] in m.member.aliases for m in whole.mentions)
    assert all(whole.characters[0].id in volume.examples for volume in whole.volumes)


def test_another_texts_doc_is_refused(nlp, story):
    with pytest.raises(ValueError, match="Doc of each one's text"):
        Analysis(story.books, [nlp("Ann came.")])


def test_an_unknown_format_is_refused(story):
    with pytest.raises(ValueError, match="Unknown format 'pdf'"):
        render(story, ["pdf"])
