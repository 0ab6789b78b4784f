import textwrap
from itertools import pairwise

import pytest
from books.book_files import ENDING, MIDDLE, OPENING, read, text_of, titles

LONG = text_of(*[OPENING, MIDDLE] * 6)
NOVEL = [
    *("THE FERRY", "By Ida Penn", "CONTENTS", "I. At Dawn 1", "II. In the Fog 9"),
    *("CHAPTER I", "At Dawn", OPENING, MIDDLE, "CHAPTER II", "In the Fog", MIDDLE, ENDING),
]


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        (["CHAPTER I.", "CHAPTER II."], ["CHAPTER I", "CHAPTER II"]),
        (["Chapter One: Dawn", "Chapter Twenty-Two: Fog"], None),
        (["CHAPTER THE FIRST", "THE SECOND CHAPTER"], None),
        (["CHAPTER 1\nDAWN", "CHAPTER 2\n\nFOG"], ["CHAPTER 1 DAWN", "CHAPTER 2: FOG"]),
        (["_Stave I_", "_Stave II_"], ["Stave I", "Stave II"]),
        (["I", "II", "III"], None),
        (["1", "2", "4"], None),
        (["I. Dawn", "II. Fog"], None),
        (["One", "Two"], None),
        (["Prologue", "Chapter 1", "Chapter 2", "Epilogue"], None),
        (["BOOK I\n\nI", "II", "BOOK II\n\nI", "II"], ["BOOK I: I", "II", "BOOK II: I", "II"]),
        (["THE FERRY", "THE FOG", "THE QUAY"], None),
        (["The Ferry", "Lost in the Fog", "The Quay"], None),
    ],
)
def test_headings_in_plain_text(headings, expected):
    book = read(text_of(*(text_of(heading, LONG) for heading in headings)))
    assert titles(book) == (expected or headings)
    assert (book.chapters[0].start, book.chapters[-1].end) == (0, len(book.text))
    assert all(before.end == after.start for before, after in pairwise(book.chapters))


@pytest.mark.parametrize(
    "inset",
    [
        "Chapter two was the one that she liked best.",
        "Part one of the plan had failed.",
        "I.\n\nRow on, row on.\n\nII.\n\nRow home, row home.",
        "1. That the boat be mended.\n\n2. That the oars be found.",
        "NO DOGS ON THE FERRY",
        "“I!”",
    ],
)
def test_what_only_looks_like_a_heading(inset):
    source = text_of("Chapter 1", LONG, inset, LONG, "Chapter 2", LONG)
    assert titles(read(source)) == ["Chapter 1", "Chapter 2"]
    assert read(source).text == source
    assert titles(read(text_of(LONG, inset, LONG))) == ["ferry"]


@pytest.mark.parametrize(
    ("before", "expected"), [(ENDING, ["Chapter 1"]), (LONG, ["Opening", "Chapter 1"])]
)
def test_text_before_the_first_heading_is_a_chapter_only_if_long(before, expected):
    book = read(text_of(before, "Chapter 1", LONG, "Chapter 2", LONG))
    assert titles(book) == [*expected, "Chapter 2"]
    assert book.text.startswith(before)


@pytest.mark.parametrize(
    ("outline", "expected"),
    [
        ("# The Ferry\n## Dawn\n@## Fog\n@### Later\n@", ["The Ferry: Dawn", "Fog"]),
        ("# Out\n## Dawn\n@## Fog\n@# Home\n## Noon\n@", ["Out: Dawn", "Fog", "Home: Noon"]),
        ("# By the River\n@# Fog\n@", ["By the River", "Fog"]),
        ("# Out\n## I\n@## II\n@# Home\n## I\n@", ["Out: I", "II", "Home: I"]),
        (
            "# Ferry\n## Chapter 1\n@## A Rest\n@## Chapter 2\n@",
            ["Chapter 1", "A Rest", "Chapter 2"],
        ),
        ("# The Ferry\n\nChapter 1\n\n@Chapter 2\n\n@", ["Chapter 1", "Chapter 2"]),
    ],
)
def test_chapter_level_among_marked_headings(outline, expected):
    assert titles(read(outline.replace("@", f"{MIDDLE}\n\n"), ".md")) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends_give_one_book(encoding, line_end):
    source = text_of(*NOVEL)
    assert read(source.replace("\n", line_end).encode(encoding)) == read(source)


@pytest.mark.parametrize(
    ("width", "indent", "gap"),
    [(30, "", "\n\n"), (72, "", "\n \n\n"), (72, "  ", "\n"), (1000, "", "\n"), (1000, "\t", "\n")],
)
def test_layouts_give_the_same_paragraphs_and_chapters(width, indent, gap):
    book = read(gap.join(textwrap.fill(block, width, initial_indent=indent) for block in NOVEL))
    assert [block.replace("\n", " ") for block in book.text.split("\n\n")] == NOVEL[5:]
    assert titles(book) == ["CHAPTER I: At Dawn", "CHAPTER II: In the Fog"]


def test_heading_with_no_blank_line_beneath():
    book = read(text_of(f"Chapter 1\n{OPENING}", ENDING, f"Chapter 2\n{MIDDLE}"))
    assert titles(book) == ["Chapter 1", "Chapter 2"]
