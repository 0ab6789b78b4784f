"""A folder of results that is written atomically, and knows its own files from the user's."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final

RECORD_FILE: Final = ".litner.json"

_STAGED = ".litner-{}.tmp"


class Folder:
    """The files in one folder, and a hidden record of what they were made from."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.origin = ""  # the file that the results are of
        self.fingerprint = ""  # of all that they depend on; empty unless they are complete
        self._names: dict[str, str] = {}  # each file's usual name, and the one that it got
        self._digests: dict[str, list[str]] = {}  # for each file, the contents that are ours
        # Without a readable record, every file is taken for the user's.
        with suppress(OSError, ValueError, TypeError, AttributeError):
            origin, fingerprint, names, digests = json.loads((path / RECORD_FILE).read_bytes())
            if all(Path(name).name == name for name in (*names.values(), *digests.keys())):
                self.origin, self.fingerprint = str(origin), str(fingerprint)
                self._names, self._digests = names, digests

    @property
    def paths(self) -> dict[str, Path]:
        """Where the latest version of each file is, by its usual name."""
        return {usual: self.path / name for usual, name in self._names.items()}

    def has_written(self, name: str) -> bool:
        """Return whether a file of this name began as one of ours."""
        return name in self._digests

    def is_untouched(self, name: str) -> bool:
        """Return whether a file is there, exactly as we wrote it."""
        path = self.path / name
        return name in self._digests and path.is_file() and _digest(path) in self._digests[name]

    def is_current(self, fingerprint: str) -> bool:
        """Return whether the results are complete, and were made from the same input."""
        return self.fingerprint == fingerprint and all(map(self.is_untouched, self._names.values()))

    def write(
        self,
        files: Mapping[str, bytes | Iterable[bytes]],
        *,
        origin: str = "",
        fingerprint: str = "",
    ) -> None:
        """Replace the earlier results, but no file that the user has made or edited."""
        self.path.mkdir(parents=True, exist_ok=True)
        for left_by_a_kill in self.path.glob(_STAGED.format("*")):
            left_by_a_kill.unlink()
        names = {usual: self._free_name(usual) for usual in files}
        staged = {names[usual]: self._stage(usual, content) for usual, content in files.items()}
        digests = {name: [digest] for name, (_, digest) in staged.items()}
        # Recorded beforehand, so that after a kill neither version is taken for an edit.
        for name, digest in digests.items():
            self._digests[name] = self._digests.get(name, []) + digest
        self.record(origin, fingerprint="")
        for name, (temporary, _) in staged.items():
            temporary.replace(self.path / name)
        for name in self._digests.keys() - staged.keys():
            if self.is_untouched(name):
                (self.path / name).unlink()  # It would contradict the new results.
        edited = {name: old for name, old in self._digests.items() if (self.path / name).exists()}
        self._names, self._digests = names, edited | digests
        self.record(origin, fingerprint=fingerprint)

    def record(self, origin: str, *, fingerprint: str) -> None:
        """Note what the files were made from."""
        self.origin, self.fingerprint = origin, fingerprint
        record = json.dumps([origin, fingerprint, self._names, self._digests], indent=1)
        self._stage(RECORD_FILE, record.encode())[0].replace(self.path / RECORD_FILE)

    def _free_name(self, usual: str) -> str:
        stem, _, suffix = usual.partition(".")
        others = (f"{stem}.new{number if number > 1 else ''}.{suffix}" for number in count(1))
        name = usual
        while (self.path / name).exists() and not self.is_untouched(name):
            name = next(others)
        return name

    def _stage(self, name: str, content: bytes | Iterable[bytes]) -> tuple[Path, str]:
        """Write a temporary file, and return it with its digest."""
        path, digest = self.path / _STAGED.format(f"{os.getpid()}-{name}"), hashlib.sha256()
        try:
            with path.open("wb") as file:
                for piece in [content] if isinstance(content, bytes) else content:
                    file.write(piece)
                    digest.update(piece)
        except BaseException:
            path.unlink(missing_ok=True)
            raise
        return path, digest.hexdigest()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
