import os
import subprocess
from pathlib import Path

import pytest
import spacy
from hypothesis import settings

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("litner")
    return nlp


@pytest.fixture(scope="session")
def story():
    return (ROOT / "spacy_litner" / "data" / "example.txt").read_text("utf-8")


@pytest.fixture(scope="session")
def gold(tmp_path_factory):
    """A folder with litbank/, dekker/ and pdnc/: LITNER_GOLD, or a fresh copy of the shared one."""
    if folder := os.environ.get("LITNER_GOLD"):
        return Path(folder)
    if not (SHARED / "unpack").exists():
        pytest.skip("the gold sets are not in ../shared, and LITNER_GOLD is not set")
    folder = tmp_path_factory.mktemp("gold")
    subprocess.run(["bash", SHARED / "unpack", folder, "gold"], check=True)
    return folder
