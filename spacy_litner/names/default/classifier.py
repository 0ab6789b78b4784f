"""The default classifier's parts, put together."""

from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np

from ..grouping import Names
from ..lexicon import Lexicon
from ..words import Floats, Ints
from .exceptions import mention_classes
from .form import Form
from .judge import Judge, judge_inputs
from .memory import Memory
from .modifiers import are_modifiers
from .surroundings import Surroundings, read_windows
from .ties import with_family_ties


@dataclass(frozen=True, eq=False)
class DefaultClassifier:
    """Labels each name from the whole text, and then the few mentions that are exceptions."""

    surroundings: Surroundings
    form: Form
    memory: Memory
    judge: Judge

    def classify(self, names: Names, lexicon: Lexicon) -> tuple[Floats, Ints]:
        """Return each name's probability of each class, and each mention's class."""
        contexts = self.surroundings(read_windows(names.mentions, lexicon))
        modifiers = are_modifiers(names.mentions, lexicon)
        phrases = names.usual_phrases
        known = self.form(phrases, lexicon), self.memory(phrases), self.memory.of_twins(phrases)
        scores = self.judge(judge_inputs(names, lexicon, contexts, modifiers, *known))
        scores = with_family_ties(names, scores, lexicon)
        return scores, mention_classes(names, scores.argmax(axis=1), contexts, modifiers)

    def to_dict(self) -> dict[str, Any]:
        return {
            name: {field.name: _stored(getattr(part, field.name)) for field in fields(part)}
            for name, part in vars(self).items()
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        parts = {
            name: {field: _restored(value) for field, value in part.items()}
            for name, part in data.items()
        }
        form, memory = Form(**parts["form"]), Memory(**parts["memory"])
        _ = form.columns, memory.rows  # Builds the indexes now, and not during the first text.
        return cls(Surroundings(**parts["surroundings"]), form, memory, Judge(**parts["judge"]))


def _stored(value: object) -> object:
    is_float = isinstance(value, np.ndarray) and value.dtype.kind == "f"
    return np.asarray(value, dtype=np.float16) if is_float else value


def _restored(value: Any) -> Any:
    is_float = isinstance(value, np.ndarray) and value.dtype.kind == "f"
    return value.astype(np.float32) if is_float else value
