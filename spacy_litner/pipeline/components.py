"""The Pipe classes: settings, saving and loading around the three steps."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

import srsly
from spacy.pipeline import Pipe
from spacy.scorer import get_ner_prf
from spacy.tokens import Doc
from spacy.training import Example

from ..cast.corrections import Corrections
from ..cast.nicknames import formal_by_short
from ..model import SUFFIX, Model
from ..names.contexts import CLASSES
from ..names.mentions import Mentions
from ..wordlists import DATA, word_lists
from .characters import annotate_cast
from .labelling import label_candidates
from .spans import find_candidates, take_spans, write_spans
from .tokenizer import WarmCache
from .work import Work

Rank = Literal["frequency", "tfidf"]
Resolve = Literal["context", "frequency"]

_BATCH_TOKENS = 30_000
_SETTINGS_FILE = "settings.json"


class Component(Pipe):
    """What the components share. Each subclass runs some of the steps."""

    roles: ClassVar[tuple[str, ...]]  # the parts of the model that it uses and saves

    def __init__(
        self,
        name: str,
        *,
        model: str,
        cast: list[dict[str, Any]] | None,
        warm_cache: WarmCache | None = None,
        labels: Mapping[str, str] | None = None,
        overwrite: bool = False,
        keep_spans: bool = False,
        rank: Rank = "frequency",
        resolve: Resolve = "context",
        narrator: bool = True,
    ) -> None:
        self.name = name
        # Not `model`: spaCy takes an attribute of that name for a Thinc network.
        self.weights = Model(model)
        self.settings: dict[str, Any] = {"model": model, "cast": cast}
        self.corrections = Corrections(cast)
        self.warm_cache = warm_cache
        self.label_of = _checked_labels(labels or {})
        self.overwrite = overwrite
        self.keep_spans = keep_spans
        self.rank = rank
        self.resolve = resolve
        self.narrator = narrator
        # A folder waits for the first text: `spacy.load` may be about to replace it.
        if model in ("default", "paper"):
            self._load()

    def __call__(self, doc: Doc) -> Doc:
        self.process(Work([doc]))
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        """Annotate each Doc alone, as a call does. Short ones go several times as fast."""
        for docs in _batches(stream, batch_size):
            try:
                self.process(Work(docs, apart=True))
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def process(self, work: Work) -> None:
        """Annotate one text, or the texts of a series together."""
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps([self.settings, self.weights.files(self.roles)]))

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        settings, files = srsly.msgpack_loads(bytes_data)
        self.weights.restore(files, f"saved with {self.name}")
        return self._restored(settings)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        folder, files = Path(path), self.weights.files(self.roles)
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob(f"*{SUFFIX}"):
            stale.unlink()
        for name, packed in files.items():
            (folder / f"{name}{SUFFIX}").write_bytes(packed)
        srsly.write_json(folder / _SETTINGS_FILE, self.settings)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        """Load what was saved, but for a setting that `spacy.load` was told to override."""
        saved = srsly.read_json(Path(path, _SETTINGS_FILE))
        overrides = {
            name: value
            for name, value in self.settings.items()
            if value not in ("default", None) and not _same_setting(value, saved[name])
        }
        if "model" not in overrides:
            source = str(Path(path).absolute())
            self.weights.restore(Model(source).files(self.roles), source)
        return self._restored(saved | overrides)

    def _restored(self, settings: dict[str, Any]) -> Self:
        self.settings, self.corrections = settings, Corrections(settings["cast"])
        self._load()
        if self.warm_cache:
            self.warm_cache.fill()  # Loading the tokenizer has just emptied it.
        return self

    def _load(self) -> None:
        for role in self.roles:
            self.weights.part(role)
        # The tables too are read now, and not during the first text.
        for path in (DATA / "lists").glob("*.toml"):
            word_lists(path.stem)
        import_module("numpy.ma")  # as np.unique would
        if "people" in self.roles:
            formal_by_short()

    def _find(self, work: Work) -> Mentions:
        return find_candidates(work, self.weights.lexicon, self.corrections.sought)

    def _label(self, work: Work, candidates: Mentions) -> None:
        classes = label_candidates(
            work,
            candidates,
            model=self.weights,
            corrections=self.corrections,
            labels=self.label_of,
            overwrite=self.overwrite,
        )
        if self.keep_spans:
            labels = [self.label_of.get(name, name) for name in CLASSES]
            write_spans(work, candidates, [labels[number] for number in classes.tolist()])

    def _merge(self, work: Work) -> None:
        step = partial(
            annotate_cast,
            people=self.weights.people,
            corrections=self.corrections,
            labels=self.label_of,
            rank=self.rank,
            resolve=self.resolve,
            narrator=self.narrator,
        )
        work.each(step)


class SpanFinder(Component):
    """Finds capitalised phrases over the whole Doc and sets `doc.spans["litner"]`."""

    roles = ("lexicon",)

    def process(self, work: Work) -> None:
        write_spans(work, self._find(work))


class NameClassifier(Component):
    """Labels each distinct name from all its contexts, and sets `doc.ents` and `doc._.names`."""

    roles: ClassVar[tuple[str, ...]] = ("lexicon", "classifier")

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.label_of.values())

    def process(self, work: Work) -> None:
        self._label(work, take_spans(work))
        work.commit()

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return get_ner_prf(examples)


class CastBuilder(Component):
    """Merges and ranks the entities' aliases into `doc._.characters` and `doc._.places`."""

    roles = ("people",)

    def process(self, work: Work) -> None:
        if any(len(doc) and not doc.has_annotation("ENT_IOB") for doc in work.docs):
            raise ValueError(
                'litner_characters needs doc.ents. Add "litner_spans" and "litner_classifier" '
                'before it, or a stock "ner".'
            )
        self._merge(work)
        work.commit()


class LitNER(NameClassifier):
    """The three steps in one, with the same result."""

    roles = ("lexicon", "classifier", "people")

    def process(self, work: Work) -> None:
        self._label(work, self._find(work))
        self._merge(work)
        work.commit()


def _same_setting(configured: object, saved: object) -> bool:
    # Each time that spaCy reads a config, every "$" in it is doubled.
    first, second = (srsly.json_dumps(value, sort_keys=True) for value in (configured, saved))
    return bool(first.replace("$", "") == second.replace("$", ""))


def _batches(docs: Iterable[Doc], most_docs: int) -> Iterator[list[Doc]]:
    """Close a batch once it is long, so that a stream of novels is held one at a time."""
    batch, n_tokens = [], 0
    for doc in docs:
        batch.append(doc)
        n_tokens += len(doc)
        if len(batch) >= most_docs or n_tokens >= _BATCH_TOKENS:
            yield batch
            batch, n_tokens = [], 0
    if batch:
        yield batch


def _checked_labels(labels: Mapping[str, str]) -> dict[str, str]:
    for name, label in labels.items():
        if name not in CLASSES or not label:
            classes = ", ".join(CLASSES)
            raise ValueError(f"labels maps {classes} to entity labels, not {name!r} to {label!r}.")
    complete = {"PERSON": "PERSON", "LOCATION": "LOCATION", **labels}
    if len(set(complete.values())) < len(complete):
        raise ValueError(f"labels must give each class a label of its own, not {complete}.")
    return complete
