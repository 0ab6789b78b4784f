"""The cast survives being stored or sent, and a pipeline survives being saved."""

import gzip
import os
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest
import spacy
import srsly
from pipelines import build, cast, entities, result
from spacy.tokens import Doc, DocBin

from spacy_litner.model import BUNDLED
from spacy_litner.storage import ModelError, pack, unpack

NARRATED = (
    "My name is Ned Abney, and I was born in Leeds. I had one sister. "
    '"Ned," said Martha, "come in."'
    '\n\n"No," said I.\n\n"Do come, Ned," said Martha. '
    'She sighed, and I went in.\n\n"Well," I said.'
)


def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


ROUND_TRIPS = {
    "bytes": lambda doc: Doc(spacy.blank("en").vocab).from_bytes(doc.to_bytes()),
    "copy": lambda doc: doc.copy(),
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "DocBin": lambda doc: next(
        DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(spacy.blank("en").vocab)
    ),
    "merge_entities": lambda doc: spacy.pipeline.merge_entities(doc).copy(),
}


@pytest.mark.parametrize("trip", ROUND_TRIPS.values(), ids=ROUND_TRIPS)
def test_the_whole_cast_survives(nlp, trip):
    expected = result(nlp(NARRATED))
    assert [(c.gender, c.is_narrator) for c in nlp(NARRATED)._.characters][1] == ("female", False)
    assert nlp(NARRATED)._.characters[0].is_narrator
    assert result(trip(nlp(NARRATED))) == expected


def test_ids_survive_slicing_and_joining(nlp):
    doc = nlp(NARRATED)
    counts = {c.id: c.count for c in doc._.characters}
    assert {c.id: c.count for c in doc[:].as_doc()._.characters} == counts
    joined = Doc.from_docs([doc, doc.copy()])
    assert {c.id: c.count // 2 for c in joined._.characters} == counts


def test_a_default_docbin_opens_in_a_new_process(nlp, tmp_path):
    DocBin(docs=[nlp(NARRATED)]).to_disk(tmp_path / "a.spacy")
    script = """
import sys, spacy
doc, = spacy.tokens.DocBin().from_disk(sys.argv[1]).get_docs(spacy.blank("en").vocab)
print([(c, c.is_narrator) for c in doc._.characters])
"""
    expected = [(c, c.is_narrator) for c in nlp(NARRATED)._.characters]
    assert python("-c", script, tmp_path / "a.spacy").strip() == str(expected)


@pytest.mark.parametrize(("method", "hash_seed"), [("fork", "1"), ("spawn", "2")])
def test_workers_and_hash_seeds_change_nothing(nlp, story, tmp_path, method, hash_seed):
    (tmp_path / "story.txt").write_text(story, "utf-8")
    (tmp_path / "run.py").write_text(f"""
import multiprocessing, pathlib, sys, spacy
from pipelines import result
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    nlp = spacy.blank("en")
    nlp.add_pipe("litner")
    texts = [pathlib.Path(sys.argv[1]).read_text("utf-8"), {NARRATED!r}]
    print(ascii([result(doc) for doc in nlp.pipe(texts, n_process=2, batch_size=1)]))
""")
    paths = tmp_path / "run.py", tmp_path / "story.txt"
    printed = python(*paths, PYTHONHASHSEED=hash_seed, PYTHONPATH=os.pathsep.join(sys.path))
    assert printed.strip() == ascii([result(nlp(story)), result(nlp(NARRATED))])


def test_earlier_books_change_nothing(story):
    nlp = build()
    first = result(nlp(NARRATED))
    nlp(story)
    assert result(nlp(NARRATED)) == first


@pytest.fixture
def all_places(tmp_path):
    """A model folder whose weights call every name a place."""
    folder = shutil.copytree(BUNDLED, tmp_path / "model")
    (folder / "default.msgpack.gz").unlink()
    data = unpack((folder / "paper.msgpack.gz").read_bytes(), "paper")
    data |= {"intercept": np.array([0.0, 99.0, 0.0]), "initial": {}, "final": {}}
    (folder / "paper.msgpack.gz").write_bytes(pack(data))
    return folder


@pytest.mark.parametrize(
    "factories", [("litner",), ("litner_spans", "litner_classifier", "litner_characters")]
)
def test_a_saved_pipeline_keeps_its_model_and_corrections(all_places, tmp_path, factories):
    rows = [{"name": "The Ke$ha 100%", "aliases": ["Ned"], "gender": "female"}]
    nlp = build(*factories, model=str(all_places), cast=rows)
    expected = result(nlp(NARRATED))
    assert ("Martha", "LOCATION") in entities(nlp(NARRATED))
    assert rows[0]["name"] in [place.name for place in nlp(NARRATED)._.places]
    nlp.to_disk(tmp_path / "saved")
    saved = nlp.to_bytes()
    shutil.rmtree(all_places)
    loaded = spacy.load(tmp_path / "saved")
    shutil.rmtree(tmp_path / "saved")
    assert result(loaded(NARRATED)) == expected
    assert result(build(*factories).from_bytes(saved)(NARRATED)) == expected
    assert result(pickle.loads(pickle.dumps(loaded))(NARRATED)) == expected


def test_settings_can_be_overridden_on_loading(tmp_path):
    build(cast=[{"name": "Edward", "aliases": ["Ned"]}]).to_disk(tmp_path)
    config = {"model": "paper", "cast": [{"name": "Martha", "label": "OTHER"}]}
    loaded = spacy.load(tmp_path, config={"components": {"litner": config}})
    assert result(loaded(NARRATED)) == result(build(**config)(NARRATED))


def test_saving_over_another_model_leaves_none_of_it(tmp_path):
    build().to_disk(tmp_path)
    paper = build(model="paper")
    paper.to_disk(tmp_path)
    assert spacy.load(tmp_path)(NARRATED)._.names == paper(NARRATED)._.names


DAMAGE = {
    "cut short": (lambda data: data[:1000], "damaged"),
    "one bit": (lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:], "damaged"),
    "empty": (lambda data: b"", "damaged"),
    "other data": (lambda data: pack({"hello": 1}), "damaged"),
    "stale": (lambda data: pack(unpack(data, "") | {"lexicon": 1}), "another lexicon"),
    "newer": (lambda data: gzip.compress(srsly.msgpack_dumps({"format": 2})), "Upgrade"),
}


@pytest.mark.parametrize(("spoil", "message"), DAMAGE.values(), ids=DAMAGE)
def test_a_bad_model_is_a_clear_error(all_places, spoil, message):
    path = all_places / "paper.msgpack.gz"
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(ModelError, match=f"paper.msgpack.gz.*{message}"):
        build(model=str(all_places))(NARRATED)


@pytest.mark.parametrize("text", ["", NARRATED])
def test_a_missing_model_is_a_clear_error(text):
    with pytest.raises(ModelError, match=r"'papr'.*a folder that training wrote"):
        build(model="papr")(text)


def test_the_bundled_models_are_small():
    assert sum(path.stat().st_size for path in BUNDLED.iterdir()) < 15e6


def test_assemble_evaluate_and_package(nlp, tmp_path):
    build().config.to_disk(tmp_path / "config.cfg")
    python("-m", "spacy", "assemble", tmp_path / "config.cfg", tmp_path / "pipeline")
    assert cast(spacy.load(tmp_path / "pipeline")(NARRATED)) == cast(nlp(NARRATED))

    DocBin(docs=[nlp(NARRATED)]).to_disk(tmp_path / "gold.spacy")
    scores = tmp_path / "scores.json"
    python("-m", "spacy", "evaluate", tmp_path / "pipeline", tmp_path / "gold.spacy", "-o", scores)
    assert srsly.read_json(scores)["ents_f"] == 1.0

    python("-m", "spacy", "package", tmp_path / "pipeline", tmp_path, "--build", "none")
    (packaged,) = tmp_path.glob("en_pipeline-*/en_pipeline/en_pipeline-*")
    assert cast(spacy.load(packaged)(NARRATED)) == cast(nlp(NARRATED))
