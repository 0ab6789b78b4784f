"""Installed outside the checkout, the package tags a text."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SCRIPT = """
import json, pathlib, spacy
from spacy.cli.package import get_third_party_dependencies
nlp = spacy.blank("en")
nlp.add_pipe("litner")
doc = nlp(pathlib.Path("novel.txt").read_text("utf-8"))
import spacy_litner
assert pathlib.Path(spacy_litner.__file__).with_name("py.typed").exists()
print(json.dumps([[c.name for c in doc._.characters], get_third_party_dependencies(nlp.config)]))
"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("uv"), reason="uv is not installed")
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_install(nlp, story, tmp_path, route):
    if route == "wheel":
        subprocess.run(["uv", "build", "--out-dir", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"spacy-litner @ git+{ROOT.as_uri()}"
    (tmp_path / "novel.txt").write_text(story, "utf-8")
    command = ["uv", "run", "--isolated", "--no-project", "--with", package, "python", "-c", SCRIPT]
    names, needs = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert names == [character.name for character in nlp(story)._.characters]
    assert needs[0].replace("_", "-").startswith("spacy-litner")
