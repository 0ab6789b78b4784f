import pytest

from spacy_litner.cli import EXAMPLE


@pytest.fixture
def shelf(tmp_path):
    """A folder of three books, two of which have one file name."""
    story = EXAMPLE.read_text("utf-8")
    for path, aunt in {"a/tale": "Pargeter", "b/tale": "Oakes", "b/yarn, 2": "Finch"}.items():
        file = tmp_path / "books" / f"{path}.txt"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(story.replace("Mrs. Pargeter", f"Mrs.\n{aunt}"), "utf-8")
    return tmp_path / "books"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def snapshot():
    def read(folder):
        files = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

    return read
