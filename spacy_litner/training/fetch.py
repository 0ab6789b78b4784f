"""Get the corpus and the gold sets, from their repositories at pinned commits or from a copy."""

import csv
import hashlib
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import srsly

from . import TrainingError


@dataclass(frozen=True)
class Source:
    """One entry of `assets/sources.yml`."""

    name: str
    url: str
    commit: str
    paths: list[str]  # the files and folders to take
    root: str = ""  # the folder that they are in, where that is not the repository's top
    sha256: str | None = None  # of the files in order, for a copy, which has no commit to check


def read_sources(manifest: Path) -> list[Source]:
    """Read the manifest. An entry's `listed_in` names a table beside it with a `path` column."""
    sources = []
    for name, entry in srsly.read_yaml(manifest).items():
        if table := entry.pop("listed_in", None):
            with (manifest.parent / table).open(encoding="utf-8", newline="") as file:
                rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
                entry["paths"] = [row["path"] for row in rows]
        sources.append(Source(name, **entry))
    return sources


def fetch(source: Source, assets: Path, local: Path | None = None) -> None:
    """Put a source at `assets/<name>`. What is there stays until the new data is verified."""
    scratch = assets / f"{source.name}.partial"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    try:
        origin = local / source.name if local else _download(source, scratch / "repository")
        _verify(source, origin, is_copy=local is not None)
        for path in source.paths:
            target = scratch / "data" / path
            target.parent.mkdir(parents=True, exist_ok=True)
            copy = shutil.copytree if (origin / path).is_dir() else shutil.copyfile
            copy(origin / path, target)
        shutil.rmtree(assets / source.name, ignore_errors=True)
        (scratch / "data").rename(assets / source.name)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def checksum(folder: Path, paths: list[str]) -> str:
    """Return the SHA-256 of these files, one after another."""
    digest = hashlib.sha256()
    for path in paths:
        digest.update((folder / path).read_bytes())
    return digest.hexdigest()


def _download(source: Source, folder: Path) -> Path:
    """Check out only the wanted paths. Git verifies them against the commit's hash."""

    def git(*arguments: str, given: str = "") -> None:
        command = ["git", "-C", str(folder), "-c", "core.autocrlf=false", *arguments]
        try:
            subprocess.run(command, input=given.encode(), check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise TrainingError(
                f"Could not download {source.name} from {source.url} at {source.commit}: {error}"
            ) from error

    folder.mkdir()
    literal = (
        re.sub(r"[*?\[\\]", r"\\\g<0>", Path(source.root, p).as_posix()) for p in source.paths
    )
    git("init", "--quiet")
    git("remote", "add", "origin", source.url)
    git("sparse-checkout", "set", "--no-cone", "--stdin", given="".join(f"/{p}\n" for p in literal))
    git("fetch", "--depth=1", "--filter=blob:none", "origin", source.commit)
    git("checkout", "--quiet", source.commit)
    return folder / source.root


def _verify(source: Source, folder: Path, *, is_copy: bool) -> None:
    missing = [path for path in source.paths if not (folder / path).exists()]
    if missing:
        where = folder if is_copy else source.url
        raise TrainingError(f"{where} lacks {len(missing)} of its paths, such as {missing[0]}.")
    if is_copy and source.sha256 and checksum(folder, source.paths) != source.sha256:
        raise TrainingError(
            f"{folder} is not a true copy of {source.name}: its checksum differs. To train on "
            "other books, set vars.books."
        )
