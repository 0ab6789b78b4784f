"""All that a book's results depend on, other than the book."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

import spacy

from ..cast.corrections import Corrections
from ..export import DEFAULT_FORMATS
from ..export.formats import check_formats
from ..model import Model
from ..pipeline.components import LitNER


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How to read, analyse and export each book."""

    config: Mapping[str, Any] = field(default_factory=dict)  # of the `litner` component
    encoding: str | None = None
    window: int | None = None
    min_count: int = 1
    formats: Sequence[str] = DEFAULT_FORMATS

    def check(self) -> None:
        """Raise once, before the work starts, what would otherwise fail every book."""
        check_formats(self.formats)
        Corrections(self.config.get("cast"))
        for role in LitNER.roles:
            self._model().part(role)

    def fingerprint(self) -> str:
        """Return a digest of all the settings."""
        exports = [self.encoding, self.window, self.min_count, sorted(set(self.formats))]
        return digest(self.pipeline_fingerprint(), json.dumps(exports))

    def pipeline_fingerprint(self) -> str:
        """Return a digest of the config, the model's content and the software's versions."""
        weights = self._model().files(LitNER.roles).values()
        config = json.dumps(dict(self.config), sort_keys=True)
        return digest(config, version("spacy-litner"), spacy.about.__version__, *weights)

    def _model(self) -> Model:
        return Model(self.config.get("model", "default"))


def digest(*parts: str | bytes) -> str:
    """Return one digest of several values."""
    total = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="backslashreplace") if isinstance(part, str) else part
        total.update(hashlib.sha256(data).digest())
    return total.hexdigest()
