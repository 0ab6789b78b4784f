from pathlib import Path

import pytest

from spacy_litner.export.folder import RECORD_FILE, Folder


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir() if file.name != RECORD_FILE}


def test_our_own_files_are_replaced_or_removed(tmp_path):
    Folder(tmp_path).write({"a.csv": b"1", "b.xml": b"1"}, fingerprint="one")
    Folder(tmp_path).write({"a.csv": iter([b"2", b"3"])}, fingerprint="two")
    assert contents(tmp_path) == {"a.csv": b"23"}
    assert Folder(tmp_path).is_current("two")
    assert not Folder(tmp_path).is_current("one")


def test_edits_outlast_any_number_of_runs(tmp_path):
    Folder(tmp_path).write({"a.csv": b"1"})
    (tmp_path / "a.csv").write_bytes(b"mine")
    Folder(tmp_path).write({"a.csv": b"mine"})  # as when the edited table is the correction
    Folder(tmp_path).write({"a.csv": b"2"})
    assert contents(tmp_path) == {"a.csv": b"mine", "a.new.csv": b"2"}
    (tmp_path / "a.new.csv").write_bytes(b"mine too")
    Folder(tmp_path).write({"a.csv": b"3"})
    assert Folder(tmp_path).paths["a.csv"].read_bytes() == b"3"
    Folder(tmp_path).write({})
    assert contents(tmp_path) == {"a.csv": b"mine", "a.new.csv": b"mine too"}


@pytest.mark.parametrize("record", [None, "", "{}", "[1, 2, 3, 4]", "null"])
def test_a_file_of_unknown_origin_stays(tmp_path, record):
    (tmp_path / "a.csv").write_bytes(b"mine")
    if record is not None:
        (tmp_path / RECORD_FILE).write_text(record)
    Folder(tmp_path).write({"a.csv": b"1"})
    assert contents(tmp_path) == {"a.csv": b"mine", "a.new.csv": b"1"}


@pytest.mark.parametrize("n_renames", range(4))
def test_a_write_that_is_cut_short_leaves_whole_files_and_is_redone(
    tmp_path, monkeypatch, n_renames
):
    Folder(tmp_path).write({"a.csv": b"old", "b.csv": b"old"}, fingerprint="old")
    replace, allowed = Path.replace, iter(range(n_renames))

    def replace_or_stop(path, target):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace_or_stop)
        Folder(tmp_path).write({"a.csv": b"new", "b.csv": b"new"}, fingerprint="new")
    assert {path.read_bytes() for path in tmp_path.glob("*.csv")} <= {b"old", b"new"}
    assert not Folder(tmp_path).is_current("new")
    Folder(tmp_path).write({"a.csv": b"newer", "b.csv": b"newer"})
    assert contents(tmp_path) == {"a.csv": b"newer", "b.csv": b"newer"}
