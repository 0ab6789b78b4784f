import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from spacy_litner.training import TrainingError
from spacy_litner.training.fetch import Source, checksum, fetch, read_sources

BOOKS = ["Doré, G/Why? [A Tale].txt", "Penn, A/Rain.txt"]


@pytest.fixture
def upstream(tmp_path):
    """A repository that has moved on since the pinned commit."""
    folder = tmp_path / "copies" / "books"

    def git(*arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        command = ["git", "-C", folder, "-c", "core.autocrlf=false", *identity, *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    for path in [*BOOKS, "Penn, A/Essays.txt"]:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(b"pinned\r\n")
    git("init")
    git("config", "uploadpack.allowFilter", "true")
    git("add", ".")
    git("commit", "-m", "Add books")
    source = Source("books", folder.as_uri(), git("rev-parse", "HEAD"), BOOKS)
    source = replace(source, sha256=checksum(folder, BOOKS))
    (folder / BOOKS[1]).write_text("changed")
    git("commit", "-am", "Change a book")
    return source


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_downloads_only_the_listed_paths_at_the_pinned_commit(upstream, tmp_path):
    fetch(upstream, tmp_path / "assets")
    assert files_in(tmp_path / "assets") == {f"books/{path}": b"pinned\r\n" for path in BOOKS}


def test_downloads_a_whole_inner_folder(upstream, tmp_path):
    fetch(replace(upstream, root="Penn, A", paths=["."]), tmp_path / "assets")
    assert set(files_in(tmp_path / "assets" / "books")) == {"Rain.txt", "Essays.txt"}


@pytest.mark.parametrize(
    ("change", "local", "message"),
    [
        ({"commit": "1" * 40}, None, "Could not download books"),
        ({"paths": ["gone.txt"]}, None, "lacks 1 of its paths, such as gone.txt"),
        ({}, "copies", "checksum differs"),
        ({}, "nowhere", "lacks 2 of its paths"),
    ],
)
def test_a_failure_says_why_and_keeps_the_old_data(upstream, tmp_path, change, local, message):
    fetch(upstream, tmp_path / "assets")
    before = files_in(tmp_path / "assets")
    with pytest.raises(TrainingError, match=message):
        fetch(replace(upstream, **change), tmp_path / "assets", local and tmp_path / local)
    assert files_in(tmp_path / "assets") == before


def test_the_manifest_pins_every_source():
    sources = read_sources(Path(__file__).parents[2] / "assets" / "sources.yml")
    assert [source.name for source in sources] == ["gutenberg", "litbank", "pdnc", "dekker"]
    assert {len(source.commit) for source in sources} == {40}
    assert len(set(sources[0].paths)) == 1266
