"""Gender, narrator and rank."""

import pytest
from cast.marked import cast_of, far_apart


@pytest.mark.parametrize(
    ("text", "gender"),
    [
        ("[Mrs. Zorvath] left.", "female"),
        ("[Sir Zorvath] left.", "male"),
        ("[Zorvath] took off her hat.", "female"),
        ("[Zorvath] stood up. He was tall.", "male"),
        ("It was my sister [Zorvath].", "female"),
        ("[Margaret] left.", "female"),
        ("[Zorvath Petrovna] left.", "female"),
        ("[George] took off her hat. " * 8, "female"),
        ("[Zorvath] left.", None),
        ("[Dr. Zorvath] left.", None),
        ("[Zorvath] thanked her.", None),
        ("He saw [Zorvath] and took off his hat.", None),
    ],
)
def test_gender(text, gender):
    assert [c.gender for c in cast_of(text)._.characters] == [gender]


MEMOIR = (
    "I rose early, and I found [Owen] in the yard, where I had left [Owen] the night before.\n\n"
    '"You are late, [Harriet]," said [Owen].\n\n"I overslept," I said, and I sat down.\n\n'
    "I waited, and I watched, and I thought that I had never been so cold as I was then.\n\n"
)


def test_the_narrators_i_counts_toward_the_rank_but_not_the_count():
    first, second = cast_of(MEMOIR)._.characters
    assert (first.name, first.is_narrator, first.count) == ("Harriet", True, 1)
    assert (second.name, second.is_narrator, second.count) == ("Owen", False, 3)
    assert first.score > second.score == 3


def test_narrator_off_ranks_by_names_alone():
    characters = cast_of(MEMOIR, narrator=False)._.characters
    assert [(c.name, c.score, c.is_narrator) for c in characters] == [
        ("Owen", 3, False),
        ("Harriet", 1, True),
    ]


def test_a_narrator_may_give_their_own_name():
    doc = cast_of("My name is [Owen Marsh]. I was born at sea, and I never knew [Hugh]. I am old.")
    assert [c.name for c in doc._.characters if c.is_narrator] == ["Owen Marsh"]


def test_the_names_that_a_narrator_answers_to_are_one():
    calls = '"Come, [Harriet]."\n\n"No," said I.\n\n"Come, [Miss Quill]."\n\n"No," said I.\n\n'
    assert [(c.count, c.is_narrator) for c in cast_of(calls * 4)._.characters] == [(8, True)]


@pytest.mark.parametrize(
    "text",
    [
        '"I know, [Owen], I do, I do," said [Harriet].\n\n"So do I," he said.',
        "I met [Owen], and I liked [Owen], and I said so.",
        '"Come in, [Sir]."\n\nI went in, and I sat, and I waited.',
        '"Come in, [Ma\'am]."\n\nI went in, and I sat, and I waited.',
        "I walked, and I sat, and I waited. " * 100 + '\n\nA man cried, "Run, [Harriet]!"',
    ],
    ids=["third person", "never named", "a form of address", "another", "a stray call"],
)
def test_no_narrator(text):
    assert not any(c.is_narrator for c in cast_of(text)._.characters)


def test_a_narrators_pet_name_need_not_be_a_known_one():
    calls = '"Come, [Zorvath]."\n\n"No," said I.\n\n"Come, [Mr. Quill]."\n\n"No," said I.\n\n'
    assert [(c.count, c.is_narrator) for c in cast_of(calls * 4)._.characters] == [(8, True)]


def test_a_form_of_address_does_not_outrank_a_character():
    doc = cast_of('"Yes, [Madam]."\n\n' * 5 + far_apart("Owen", "Captain", "Captain"))
    assert [(c.name, c.score, c.count) for c in doc._.characters] == [
        ("Captain", 2, 2),
        ("Owen", 1, 1),
        ("Madam", 0, 5),
    ]


@pytest.mark.parametrize(("name", "score"), [("Madam", 0), ("Agatha Quill", 5)])
def test_a_form_of_address_scores_once_a_correction_names_its_bearer(name, score):
    doc = cast_of('"Yes, [Madam]."\n\n' * 5, cast=[{"name": name, "aliases": ["Madam"]}])
    assert [c.score for c in doc._.characters] == [score]


@pytest.mark.parametrize(("rank", "first"), [("frequency", "John"), ("tfidf", "Zorvath")])
def test_tfidf_favours_the_name_that_other_books_lack(rank, first):
    doc = cast_of(far_apart("John", "John", "John", "Zorvath", "Zorvath"), rank=rank)
    assert doc._.characters[0].name == first
    assert [c.rank for c in doc._.characters] == [1, 2]
