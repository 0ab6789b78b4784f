"""The examples in the README and the manual run, and print what the page says that they print."""

import re
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import srsly

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples(page, story, tmp_path):
    examples = blocks(page, "python")
    if not find_spec("en_core_web_sm"):
        examples = [example for example in examples if "en_core_web_sm" not in example]
    script = "\n".join(examples)
    (tmp_path / "novel.txt").write_text(story, "utf-8")
    (tmp_path / "example.py").write_text(script, "utf-8")
    command = [sys.executable, "-X", "utf8", "example.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert set(re.findall(r"^# > (.*)", script, re.M)) <= set(done.stdout.splitlines())


def test_the_readmes_first_command_prints_what_is_shown():
    first = blocks(ROOT / "README.md", "sh")[0].splitlines()[0]
    uv, run, program, *arguments = shlex.split(first, comments=True)
    assert (uv, run) == ("uv", "run")
    command = [Path(sys.executable).with_name(program), *arguments]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    shown = blocks(ROOT / "README.md", "text")[0].removesuffix("...\n")
    assert " ".join(printed.split()).startswith(" ".join(shown.split()))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_workflow_depends_on_code_that_exists():
    commands = srsly.read_yaml(ROOT / "project.yml")["commands"]
    code = {dep for command in commands for dep in command.get("deps", []) if "spacy_litner" in dep}
    assert code
    assert [dep for dep in code if not (ROOT / dep).exists()] == []
