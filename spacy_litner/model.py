"""A trained model: a folder of parts, each read when it is first needed."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, Final, cast

from .cast.people import People
from .names.default.classifier import DefaultClassifier
from .names.lexicon import Lexicon
from .names.paper import PaperClassifier
from .storage import ModelError, unpack
from .wordlists import DATA

BUNDLED: Final = DATA / "models"
SUFFIX: Final = ".msgpack.gz"
Classifier = DefaultClassifier | PaperClassifier

_READERS: dict[str, Callable[[dict[str, Any]], object]] = {
    "lexicon": Lexicon.from_dict,
    "paper": PaperClassifier.from_dict,
    "default": DefaultClassifier.from_dict,
    "people": People.from_dict,
    "chunks": lambda data: data["chunks"],
}
_CLASSIFIERS = ("default", "paper")


class Model:
    """The parts behind a `model` setting: "default", "paper" or a folder."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._files: dict[str, bytes] = {}
        self._parts: dict[str, object] = {}
        self._is_restored = False

    @property
    def lexicon(self) -> Lexicon:
        return cast(Lexicon, self.part("lexicon"))

    @property
    def classifier(self) -> Classifier:
        return cast(Classifier, self.part("classifier"))

    @property
    def people(self) -> People:
        return cast(People, self.part("people"))

    def part(self, role: str) -> object:
        """Return the lexicon, classifier, people or chunks."""
        if role not in self._parts:
            name = self._file_name(role)
            source = f"{self.source!r} ({name}{SUFFIX})"
            part, lexicon = _parse(name, self._read(name), source)
            if lexicon is not None and lexicon != self.lexicon.checksum:
                raise ModelError(
                    f"The litner model {source} was trained with another lexicon. Run its "
                    "training again to the end."
                )
            self._parts[role] = part
        return self._parts[role]

    def files(self, roles: Iterable[str]) -> dict[str, bytes]:
        """Return what to save for these parts."""
        return {name: self._read(name) for name in map(self._file_name, roles)}

    def restore(self, files: dict[str, bytes], source: str) -> None:
        """Use saved files from now on, whatever has become of the original folder."""
        self.source, self._files, self._parts, self._is_restored = source, files, {}, True

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_parts": {}}

    def _file_name(self, role: str) -> str:
        if role != "classifier":
            return role
        if self.source in _CLASSIFIERS:
            return self.source
        return next((name for name in _CLASSIFIERS if self._has(name)), "default")

    def _path(self, name: str) -> Path:
        folder = BUNDLED if self.source in _CLASSIFIERS else Path(self.source).expanduser()
        return folder / f"{name}{SUFFIX}"

    def _has(self, name: str) -> bool:
        return name in self._files or (not self._is_restored and self._path(name).is_file())

    def _read(self, name: str) -> bytes:
        if not self._has(name):
            raise ModelError(
                f'The litner model {self.source!r} has no {name}{SUFFIX}. A model is "default", '
                '"paper", or a folder that training wrote.'
            )
        if name not in self._files:
            self._files[name] = self._path(name).read_bytes()
        return self._files[name]


@lru_cache(maxsize=8)
def _parse(name: str, packed: bytes, source: str) -> tuple[object, int | None]:
    """Return a part and the checksum of the lexicon that it needs. Components share one copy."""
    data = unpack(packed, source)
    try:
        lexicon = data.pop("lexicon", None)
        return _READERS[name](data), lexicon
    except (KeyError, TypeError, AttributeError) as error:
        raise ModelError(f"The litner model {source} is damaged ({error!r}).") from error
