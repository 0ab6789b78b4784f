import gc
import gzip
import shutil
import weakref

import pandas
import pytest

from spacy_litner.books import InputError
from spacy_litner.library import Settings, analyse_library, pipelines
from spacy_litner.library.sources import assign_folders, find_sources
from spacy_litner.model import BUNDLED


def statuses(*args, **options):
    return [outcome.status for outcome in analyse_library(*args, jobs=1, **options)]


def test_tidy_tables_stack_the_books(shelf, out):
    outcomes = analyse_library(shelf, out, jobs=1)
    names = [outcome.folder.name for outcome in outcomes]
    assert names == ["tale", "tale-2", "yarn, 2"] == list(pandas.read_csv(out / "books.csv").book)
    for table in "characters", "places", "mentions", "chapters", "edges":
        parts = {name: pandas.read_csv(out / name / f"{table}.csv") for name in names}
        stacked = pandas.concat(parts, names=["book"]).reset_index(0).reset_index(drop=True)
        pandas.testing.assert_frame_equal(pandas.read_csv(out / f"all_{table}.csv"), stacked)


def test_dropped_names_are_not_tidy_characters(shelf, out):
    statuses(shelf, out, Settings(config={"cast": [{"name": "Tom", "label": "OTHER"}]}))
    assert set(pandas.read_csv(out / "all_characters.csv").label) == {"PERSON"}


def test_a_bad_book_is_reported_and_leaves_the_tables(shelf, out):
    statuses(shelf, out)
    (shelf / "a" / "tale.txt").write_bytes(b"")
    (shelf / "scan.pdf").write_bytes(b"%PDF-1.7")
    errors = [outcome.error for outcome in analyse_library(shelf, out, jobs=1)]
    assert [error and error.split(": ")[0] for error in errors] == [
        str(shelf / "a" / "tale.txt"),
        None,
        None,
        str(shelf / "scan.pdf"),
    ]
    assert list(pandas.read_csv(out / "books.csv").book) == ["tale-2", "yarn, 2"]


def test_only_what_changed_is_redone(shelf, out):
    statuses(shelf, out)
    (shelf / "a" / "tale.txt").touch()
    assert statuses(shelf, out) == ["unchanged"] * 3
    with (shelf / "b" / "tale.txt").open("a") as file:
        file.write("\nTom went home.")
    (out / "yarn, 2" / "report.html").unlink()
    assert statuses(shelf, out) == ["unchanged", "analysed", "analysed"]
    assert statuses(shelf, out, Settings(window=20)) == ["analysed"] * 3


def test_a_changed_model_is_noticed(shelf, out, tmp_path):
    model = shutil.copytree(BUNDLED, tmp_path / "model")
    settings = Settings(config={"model": str(model)})
    assert statuses(shelf / "a", out, settings) == ["analysed"]
    assert statuses(shelf / "a", out, settings) == ["unchanged"]
    part = model / "people.msgpack.gz"
    part.write_bytes(gzip.compress(gzip.decompress(part.read_bytes()), 1))
    assert statuses(shelf / "a", out, settings) == ["analysed"]


def test_a_book_keeps_its_folder_from_run_to_run(shelf, out):
    (first,) = analyse_library(shelf / "b" / "tale.txt", out)
    assert not (out / "books.csv").exists()
    (second,) = analyse_library(shelf / "a" / "tale.txt", out)
    assert (first.folder.name, second.folder.name) == ("tale", "tale-2")
    assert len(pandas.read_csv(out / "books.csv")) == 2
    assert statuses(shelf, out) == ["unchanged", "unchanged", "analysed"]


def test_a_moved_library_is_not_redone(shelf, out):
    statuses(shelf, out)
    moved = shelf.rename(shelf.with_name("moved"))
    assert statuses(moved, out) == ["unchanged"] * 3
    books = pandas.read_csv(out / "books.csv")
    assert [file.startswith(str(moved)) for file in books.file] == [True] * 3


@pytest.mark.parametrize("rerun", [".", "b"])
def test_an_edited_table_stays_and_the_tidy_ones_stay_whole(shelf, out, rerun):
    statuses(shelf, out)
    tidy = (out / "all_characters.csv").read_bytes()
    (out / "tale" / "characters.csv").write_text("Name;Label\nTom;other\n")
    (out / "all_characters.csv").unlink()
    statuses(shelf / rerun, out)
    assert (out / "tale" / "characters.csv").read_text() == "Name;Label\nTom;other\n"
    assert (out / "all_characters.csv").read_bytes() == tidy


@pytest.mark.parametrize("inside", [".", "results"])
def test_results_among_the_books_are_not_books(shelf, inside):
    statuses(shelf, shelf / inside)
    assert statuses(shelf, shelf / inside) == ["unchanged"] * 3


def test_books_are_found_once_and_in_order(tmp_path):
    for name in "v10.txt", "v2.TXT", ".hidden.txt", "~$v2.docx", "cover.jpg":
        (tmp_path / name).touch()
    found = find_sources([tmp_path, tmp_path / "v10.txt"])
    assert [source.path.name for source in found] == ["v2.TXT", "v10.txt"]


def test_folder_names_are_safe_and_distinct_on_any_system(tmp_path):
    (tmp_path / "books.csv").touch()
    names = ["Emma.txt", "emma.epub", "Emma-2.txt", "Who?.txt", "...txt", "books.csv.txt"]
    folders = [folder.name for folder in assign_folders(find_sources(names), tmp_path)]
    assert folders == ["Emma", "emma-2", "Emma-2-2", "Who_", "book", "books.csv-2"]


def test_a_folder_without_books_is_refused(tmp_path, out):
    with pytest.raises(InputError, match="no books in this folder"):
        analyse_library(tmp_path, out)


def test_a_series_shares_its_cast_and_is_redone_as_one(shelf, out):
    *volumes, whole = analyse_library(shelf, out, series=True)
    counts = pandas.read_csv(out / "all_characters.csv").groupby("id")["count"].sum()
    shared = pandas.read_csv(whole.files["characters.csv"])
    assert dict(zip(shared["id"], shared["count"], strict=True)) == dict(counts)
    assert len(volumes) == len(pandas.read_csv(out / "books.csv")) == 3
    assert statuses(shelf, out, series=True) == ["unchanged"] * 4
    (shelf / "a" / "tale.txt").write_bytes(b"")
    assert statuses(shelf, out, series=True) == ["failed"] + ["analysed"] * 3


def test_a_pipeline_is_kept_until_its_vocabulary_is_large(monkeypatch):
    first = weakref.ref(pipelines.pipeline(Settings()))
    assert pipelines.pipeline(Settings()) is first()
    monkeypatch.setattr(pipelines, "MOST_STRINGS", 0)
    pipelines.pipeline(Settings())
    gc.collect()
    assert first() is None
