"""`spacy project run`, end to end, on a made-up corpus."""

import shutil
import subprocess
import sys
from pathlib import Path

import made_up_books
import pytest
import srsly
from pipelines import build, entities

ROOT = Path(__file__).parents[2]
STEPS = srsly.read_yaml(ROOT / "project.yml")["workflows"]["all"]


def new_project(folder):
    """A copy of the project. Commands run in it, so it is its code that they use and change."""
    ignore = shutil.ignore_patterns("__pycache__", "*.msgpack.gz")
    shutil.copytree(ROOT / "spacy_litner", folder / "spacy_litner", ignore=ignore)
    shutil.copy(
        ROOT / "spacy_litner/data/models/chunks.msgpack.gz", folder / "spacy_litner/data/models"
    )
    shutil.copy(ROOT / "project.yml", folder)
    return folder


def run(project, workflow, **variables):
    options = [part for name, value in variables.items() for part in (f"--vars.{name}", str(value))]
    command = [sys.executable, "-m", "spacy", "project", "run", workflow, project, *options]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.returncode, done.stdout


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    project = new_project(tmp_path_factory.mktemp("project"))
    copies = tmp_path_factory.mktemp("local copies")
    made_up_books.write_gold(copies)
    paths = made_up_books.write_books(copies / "gutenberg")
    made_up_books.write(project / "assets/fiction.tsv", "\n".join(["path", *paths]))
    sources = srsly.read_yaml(ROOT / "assets/sources.yml")
    del sources["gutenberg"]["sha256"]
    srsly.write_yaml(project / "assets/sources.yml", sources)
    variables = {"local": copies, "clusters": 20}
    code, output = run(project, "all", **variables)
    assert code == 0, output
    return project, variables


def test_the_trained_model_tags_names_that_it_never_saw(trained):
    nlp = build(model=str(trained[0] / "training/model"))
    doc = nlp('"It is late," said Orla. They lived in Quarn for years. Then Orla smiled.')
    assert entities(doc) == [("Orla", "PERSON"), ("Quarn", "LOCATION"), ("Orla", "PERSON")]


def test_the_model_is_measured_and_put_into_the_package(trained):
    project = trained[0]
    metrics = srsly.read_json(project / "training/metrics.json")
    assert metrics["Entities"]["LitBank: paper"]["f1"] == 1.0
    assert metrics["Entities"]["Dekker: paper"]["exact"] == 1.0
    assert metrics["Table 2: candidate names (LitBank)"]["all PERSON"]["accuracy"] == pytest.approx(
        2 / 3
    )
    assert metrics["Cast (PDNC)"]["default"]["B3"] == 1.0
    trained_files, bundled = (
        {path.name: path.read_bytes() for path in (project / folder).iterdir()}
        for folder in ("training/model", "spacy_litner/data/models")
    )
    assert trained_files == bundled


def test_finished_steps_are_skipped(trained):
    project, variables = trained
    code, output = run(project, "all", **variables)
    assert (code, output.count("Skipping")) == (0, len(STEPS))


def test_own_books_give_the_same_model_again_and_leave_the_package_alone(trained, tmp_path):
    project = new_project(tmp_path / "project")
    made_up_books.write_books(tmp_path / "my books")
    for workflow in ("train", "package"):
        code, output = run(project, workflow, books=tmp_path / "my books", clusters=20)
        assert code == 0, output
    for path in (trained[0] / "training/model").iterdir():
        assert (project / "training/model" / path.name).read_bytes() == path.read_bytes(), path.name
    assert not (project / "spacy_litner/data/models/default.msgpack.gz").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_sentences": 20}, "The corpus is too small"),
        (
            {"templates": made_up_books.TEMPLATES[2:4] + made_up_books.TEMPLATES[6:]},
            "not people and places",
        ),
    ],
)
def test_an_unfit_corpus_stops_training(tmp_path, options, message):
    made_up_books.write_books(tmp_path / "books", **options)
    code, output = run(
        new_project(tmp_path / "project"), "train", books=tmp_path / "books", clusters=20
    )
    assert code != 0
    assert message in output
    assert "Traceback" not in output
