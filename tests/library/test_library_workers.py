import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from spacy_litner.cli import EXAMPLE
from spacy_litner.export import FORMATS
from spacy_litner.library import Settings, analyse_library
from spacy_litner.library.processes import in_processes
from spacy_litner.library.sources import Source
from spacy_litner.library.tasks import Task

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def command(start_method="fork"):
    start = f"import multiprocessing; multiprocessing.set_start_method({start_method!r})"
    return [sys.executable, "-c", f"{start}; from spacy_litner.cli import app; app()"]


def die_on_poison(task):
    if task.source.path.name == "poison":
        os.kill(os.getpid(), signal.SIGKILL)
    return task.write({}, "")


def test_workers_and_hash_seed_change_no_byte(shelf, out, tmp_path, snapshot):
    for folder, jobs in (out, "1"), (tmp_path / "two", "2"):
        arguments = [shelf, "--out", folder, "--jobs", jobs, "--tei", "--docbin"]
        environment = os.environ | {"PYTHONHASHSEED": jobs}
        subprocess.run([*command("spawn"), *arguments], env=environment, check=True)
    assert snapshot(tmp_path / "two") == snapshot(out)


def test_dask_gives_equal_output(shelf, out, tmp_path, snapshot):
    distributed = pytest.importorskip("distributed", reason="the dask extra is not installed")
    (shelf / "empty.txt").touch()
    settings = Settings(formats=FORMATS)
    here = analyse_library(shelf, out, settings, jobs=1)
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        there = analyse_library(shelf, tmp_path / "dask", settings, dask=cluster.scheduler_address)
    assert [outcome.error for outcome in there] == [outcome.error for outcome in here]
    assert snapshot(tmp_path / "dask") == snapshot(out)


def test_dask_is_named_where_it_is_missing(shelf, out, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ImportError, match='the extra "dask"'):
        analyse_library(shelf, out, dask="unused")


@posix_only
def test_a_book_that_kills_its_worker_fails_alone(out):
    names = ["a", "b", "poison", "c", "d", "e"]
    tasks = [Task(Source(Path(name)), out / name) for name in names]
    outcomes = list(in_processes(die_on_poison, tasks, 2))
    assert sorted(outcome.source.name for outcome in outcomes) == sorted(names)
    (error,) = (outcome.error for outcome in outcomes if outcome.error)
    assert error.startswith("poison: ") and "worker died" in error


@posix_only
@pytest.mark.parametrize("stop", ["Ctrl-C", "kill"])
def test_the_same_command_resumes(tmp_path, out, stop):
    shelf = tmp_path / "books"
    shelf.mkdir()
    for number in range(10):
        (shelf / f"{number}.txt").write_bytes(EXAMPLE.read_bytes() * 10)
    arguments = [*command(), shelf, "--out", out, "--jobs", "2"]
    # Tests that run in the background ignore Ctrl-C, and the command would inherit that.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        arguments, stderr=subprocess.PIPE, text=True, process_group=0, preexec_fn=heed_ctrl_c
    ) as job:
        while job.poll() is None and len(list(out.glob("*/report.html"))) < 3:
            time.sleep(0.01)
        if stop == "kill":
            job.kill()
        else:
            os.killpg(job.pid, signal.SIGINT)
        # The pipe ends only when the workers have gone too.
        _, message = job.communicate(timeout=60)
    if stop == "Ctrl-C":
        assert (job.returncode, message) == (130, "litner: interrupted; the same command resumes\n")
    tally = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    assert "analysed" in tally and "unchanged: 10 folders" in tally
    assert len((out / "books.csv").read_text().splitlines()) == 11
    assert not [*out.rglob("*.tmp"), *out.rglob("*.new.*")]
