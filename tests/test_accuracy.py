"""Floors for the bundled models, on the books that docs/accuracy.md describes."""

import pytest
from pipelines import build

from spacy_litner.model import BUNDLED
from spacy_litner.training.evaluation.report import measure

pytestmark = pytest.mark.slow

FLOORS = [
    ("Entities", "LitBank: default", {"f1": 0.938, "location": 0.895, "exact": 0.925}),
    ("Entities", "LitBank, excerpt alone: default", {"f1": 0.935}),
    ("Entities", "Dekker: default", {"f1": 0.94}),
    ("Entities", "LitBank: paper", {"f1": 0.872}),
    ("Cast (PDNC)", "default", {"B3": 0.937, "coverage": 0.91, "clean top": 0.88, "gender": 0.98}),
]


@pytest.fixture(scope="module")
def metrics(gold):
    return measure(gold, BUNDLED)


@pytest.mark.parametrize(("table", "row", "floors"), FLOORS, ids=[row for _, row, _ in FLOORS])
def test_floors(metrics, table, row, floors):
    figures = metrics[table][row]
    assert {name: figures[name] for name in floors if figures[name] < floors[name]} == {}


@pytest.mark.parametrize("model", ["default", "paper"])
def test_pride_and_prejudice(gold, model):
    text = (gold / "litbank/original/1342_pride_and_prejudice.txt").read_text("utf-8")
    doc = build(model=model, tune_tokenizer=True)(text)
    characters = doc._.characters
    assert {"Elizabeth", "Lizzy", "Eliza", "Miss Elizabeth Bennet"} <= set(characters[0].aliases)
    assert {"Mr. Bennet", "Mrs. Bennet"} <= {character.name for character in characters[:15]}
    assert {"Longbourn", "Netherfield"} <= {place.name for place in doc._.places[:5]}


def test_middlemarch_is_one_doc(nlp, gold):
    text = (gold / "litbank/original/145_middlemarch.txt").read_text("utf-8")
    assert len(text) > 1_700_000
    assert {"Dorothea", "Lydgate"} <= {a for c in nlp(text)._.characters[:3] for a in c.aliases}
