import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_litner.books import InputError, read_cast
from spacy_litner.books.cells import guard, join_aliases, split_aliases, unguard

ROWS = [
    ["name", "aliases", "label", "gender", "example"],
    ["Zoë Marsh", "Zoë | Miss Marsh", "PERSON", "female", 'She said, "Row; row on."'],
    ["John Quill, Jr.", "", "", "", "He rowed\non."],
    ["Saltcote", "", "LOCATION", "", ""],
]
CAST = [
    {"name": "Zoë Marsh", "aliases": ["Zoë", "Miss Marsh"], "label": "PERSON", "gender": "female"},
    {"name": "John Quill, Jr.", "aliases": []},
    {"name": "Saltcote", "aliases": [], "label": "LOCATION"},
]


@pytest.fixture
def cast_of(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "characters.csv").write_bytes(text.encode(encoding))
        return read_cast(tmp_path / "characters.csv")

    return read


def table(rows, delimiter=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_as_spreadsheets_save_it(cast_of, encoding, delimiter):
    assert cast_of(table(ROWS, delimiter), encoding) == CAST


@pytest.mark.parametrize(
    "text",
    [
        "sep=:\r\n" + table(ROWS, ":"),
        table([row[::-1] for row in ROWS]),
        table([[f" {cell.upper()} " for cell in ROWS[0]], *ROWS[1:]]),
        table([["The Ferry; a cast, with a name each"], ["Names", "", ""], [], *ROWS], ";"),
        table([ROWS[0], [], *ROWS[1:], [""] * 5, [" "]]),
        table([*ROWS[:2], ROWS[0], *ROWS[2:]]),
        table([["", *row, ""] for row in ROWS]),
    ],
    ids=["sep", "order", "case", "title", "empty rows", "header again", "empty columns"],
)
def test_as_people_arrange_it(cast_of, text):
    assert cast_of(text) == CAST


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name,gender\nZoë,F", {"gender": "female"}),
        ("name,gender\nZoë, m ", {"gender": "male"}),
        ("name,gender\nZoë,?", {}),
        ("name,label\nZoë,Place", {"label": "LOCATION"}),
        ("name,label\nZoë,other", {"label": "OTHER"}),
        ("name,label\nZoë", {}),
        ("name,aliases\nZoë,Zo; Marsh|Zo|", {"aliases": ["Zo", "Marsh"]}),
        ("name,aliases\nZoë,'=Zo | 'Lias", {"aliases": ["=Zo", "'Lias"]}),
        ("Name\nQuill, Jr.", {"name": "Quill, Jr."}),
        ('name\n"Quill, Jr."', {"name": "Quill, Jr."}),
    ],
)
def test_as_people_type_it(cast_of, text, expected):
    assert cast_of(text) == [{"name": "Zoë", "aliases": []} | expected]


def test_a_name_may_be_another_rows_alias(cast_of):
    assert [row["name"] for row in cast_of("name,aliases\nZoë,Zo\nZo,\nZoë,")] == [
        "Zoë",
        "Zo",
        "Zoë",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("PK\x03\x04", "a workbook .* save it as CSV"),
        ("who,aliases\nZoë,Zo", "no header row"),
        ("name,Name\nZoë,Zo", "row 1: two columns"),
        ("Cast\n\nname,gender\nZoë,x", "row 4: unknown gender 'x'; use female, male"),
        ('name,example,label\nZoë,"a\nb",\nGull,,ship', "row 3: unknown label 'ship'"),
        ("name,aliases\n,Zo", "row 2 has no name"),
        ("name,aliases\nZoë,Zo,Marsh", "row 2 has more cells"),
        ('name,aliases\nZoë,"Zo\nQuill,', "row 2: misplaced quotation mark"),
        ("name,aliases\n#NAME?,", "row 2: #NAME"),
        (
            "name,aliases\nZoë,Marsh\n\nTom,Tommy | Marsh",
            "rows 2 and 4 both have the alias 'Marsh'",
        ),
    ],
)
def test_a_fault_is_named_with_its_row(cast_of, text, message):
    with pytest.raises(InputError, match=rf"characters\.csv: {message}"):
        cast_of(text)


@settings(derandomize=True)
@given(st.text("'=+-@\t\r a", max_size=5))
def test_the_guard_stops_formulas_and_can_be_undone(text):
    assert unguard(guard(text)) == text
    assert not guard(text).lstrip(" ").startswith(tuple("=+-@"))


def test_aliases_survive_their_cell():
    assert split_aliases(join_aliases(["Quill, Jr.", "Zoë"])) == ["Quill, Jr.", "Zoë"]
