import csv
import json
import textwrap
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_litner import cli

SAMPLES = Path(__file__).parents[2] / "shared" / "samples"
STORY = cli.EXAMPLE.read_text("utf-8")

needs_samples = pytest.mark.skipif(not SAMPLES.exists(), reason="../shared/samples is absent")


@pytest.fixture(autouse=True)
def in_a_folder_with_a_novel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("novel.txt").write_text(STORY, "utf-8")


def litner(*arguments, stdin=None, charset="utf-8"):
    runner = CliRunner(charset=charset)
    return runner.invoke(cli.app, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def cast(*arguments, stdin=None):
    result = litner("--json", *arguments, stdin=stdin)
    assert result.exit_code == 0, result.stderr
    printed = json.loads(result.stdout)
    return {kind: printed[kind] for kind in ("characters", "places")}


def test_the_example_shows_its_cast():
    result = litner("--example")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("The Clock at Saltmarket\n")
    (first,) = (line for line in result.stdout.splitlines() if "Miss Lovell" in line)
    assert first.startswith("1") and "Harriet" in first
    assert "Wexcombe" in result.stdout


def test_the_example_has_six_people():
    names = ["Hattie", "Dr. Ashby", "Mr. Quill", "Colonel Thorne", "Mrs. Pargeter", "Tom"]
    found = [set(names) & set(member["aliases"]) for member in cast("--example")["characters"]]
    assert sorted(map(sorted, found)) == [[name] for name in sorted(names)]


def test_a_terminal_need_not_know_unicode():
    result = litner("-", stdin=STORY.replace("Harriet", "Zoë").encode(), charset="ascii")
    assert "Zo?" in result.stdout


@pytest.mark.parametrize("arguments", [["-"], []])
def test_standard_input(arguments):
    assert cast(*arguments, stdin=STORY.encode()) == cast("novel.txt")


@pytest.mark.parametrize("width", [None, 60])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_one_text_however_saved_gives_one_cast(encoding, line_end, width):
    text = STORY.replace("Ashby", "Brontë")
    lines = [textwrap.fill(line, width) if width else line for line in text.split("\n")]
    Path("saved.txt").write_text("\n".join(lines), encoding, newline=line_end)
    assert cast("saved.txt") == cast(stdin=text.encode())


def test_several_books_print_a_line_each_and_a_bad_one_sets_the_exit_code():
    Path("other.txt").write_text(STORY, "utf-8")
    result = litner("other.txt", "lost.txt", "novel.txt", "--json", "--jobs", 2)
    assert [json.loads(line)["title"] for line in result.stdout.splitlines()] == ["other", "novel"]
    assert result.exit_code == 1
    assert result.stderr.startswith("litner: lost.txt: ")


def test_a_series_prints_one_cast():
    Path("sequel.txt").write_text(STORY, "utf-8")
    alone, together = cast("novel.txt"), cast("novel.txt", "sequel.txt", "--series")
    assert together["characters"][0]["count"] == 2 * alone["characters"][0]["count"]


@pytest.mark.parametrize(
    ("flags", "extra"), [([], []), (["--tei", "--docbin"], ["book.spacy", "book.tei.xml"])]
)
def test_out_writes_the_files(flags, extra):
    assert cast("novel.txt", "--out", "out", *flags) == cast("novel.txt")
    assert sorted(path.name for path in Path("out/novel").glob("[!.]*")) == [
        *extra,
        *["cast.json", "chapters.csv", "characters.csv", "edges.csv", "mentions.csv"],
        *["network.gexf", "places.csv", "report.html", "text.txt"],
    ]


def test_flags_reach_the_settings(monkeypatch):
    seen = []
    monkeypatch.setattr(cli, "analyse_library", lambda *args, **_: seen.append(args[2]) or [])
    flags = "--model paper --rank tfidf --resolve frequency --no-narrator --window 9 --min-count 2"
    litner("novel.txt", *flags.split(), "--encoding", "cp850")
    (settings,) = seen
    assert list(settings.config.values()) == ["paper", "tfidf", "frequency", False, []]
    assert (settings.window, settings.min_count, settings.encoding) == (9, 2, "cp850")


def test_the_correction_loop():
    before = cast("novel.txt", "--out", "out")
    table, places = Path("out/novel/characters.csv"), "out/novel/places.csv"
    again = ["novel.txt", "--out", "out", "--cast", table, "--cast", places]
    assert cast(*again) == before

    header, *rows = csv.reader(table.read_text("utf-8-sig").splitlines())
    rows[0][header.index("name")] = "Héroïne"
    with table.open("w", encoding="cp1252", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["My cast"], [], header, *rows])
    edited = table.read_bytes()
    assert "the new one is characters.new.csv" in litner(*again).stderr
    assert cast(*again)["characters"][0]["name"] == "Héroïne"
    assert "Héroïne" in table.with_suffix(".new.csv").read_text("utf-8")
    assert cast("novel.txt", "--out", "out") == before
    assert table.read_bytes() == edited


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        ("bad", b"%PDF-1.4", "bad: a PDF"),
        ("bad", b"", "bad: the file is empty"),
        ("bad", bytes(range(256)) * 9, "bad: binary"),
        ("lost\x1b[2J.txt", b"", "lost [2J.txt: No such file"),
        ("novel.txt --encoding klingon", b"", "novel.txt: unknown encoding"),
        ("novel.txt --cast bad", b"name,gender\nTom,7\n", "bad: row 2"),
        ("novel.txt --cast bad", b"name,aliases\nTom,\nAnn,Tom\n", "bad: "),
        ("novel.txt --out bad", b"", "bad: "),
        ("novel.txt --model nowhere", b"", "'nowhere'"),
        ("novel.txt --tei", b"", "need --out"),
        ("novel.txt --series --dask unused", b"", "not on Dask"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_is_one_line(arguments, content, message):
    Path("bad").write_bytes(content)
    result = litner(*arguments.split(), "--json")
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in line


@needs_samples
@pytest.mark.parametrize(
    ("sample", "leads"),
    [
        ("alice-tei.xml", ["Alice"]),
        ("peter-and-wendy.txt", ["Peter", "Wendy", "Hook"]),
        ("pride-and-prejudice.epub", ["Elizabeth", "Mr. Darcy"]),
        ("little-colonel.html", ["Lloyd"]),
    ],
)
def test_samples_have_their_leads_on_top(sample, leads):
    for lead, member in zip(leads, cast(SAMPLES / sample)["characters"], strict=False):
        assert lead in member["aliases"]


@needs_samples
@pytest.mark.parametrize("sample", ["peter-and-wendy.txt", "pride-and-prejudice.epub"])
def test_a_novels_unedited_table_changes_nothing(sample):
    before = cast(SAMPLES / sample, "--out", "out")
    assert cast(SAMPLES / sample, "--cast", *Path("out").glob("*/characters.csv")) == before


@needs_samples
def test_html_and_latin1_give_one_top_ten():
    html, latin1 = (
        [member["name"] for member in cast(SAMPLES / name)["characters"][:10]]
        for name in ("little-colonel.html", "little-colonel-latin1.txt")
    )
    assert html == latin1
