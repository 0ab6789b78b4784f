"""The factories behind `nlp.add_pipe`. spaCy imports this for every pipeline: keep it light."""

from typing import Any

from spacy.language import Language

from .components import CastBuilder, LitNER, NameClassifier, Rank, Resolve, SpanFinder
from .tokenizer import check_language, tune

# displaCy applies these to every pipeline, so PERSON keeps the colour that it has.
DISPLACY_COLORS = {"LOCATION": "#ff9561", "OTHER": "#e4e7d2"}

_SHARED = {"model": "default", "cast": None}
_SPANS = {"tune_tokenizer": True}
_CLASSIFIER = {"labels": None, "overwrite": False, "keep_spans": False}
_CHARACTERS = {"labels": None, "rank": "frequency", "resolve": "context", "narrator": True}
_SETS_ENTITIES = ["doc.ents", "token.ent_iob", "token.ent_type", "doc._.names"]
_SETS_CAST = ["token.ent_id", "doc._.characters", "doc._.places"]
_SCORE_WEIGHTS = {"ents_f": 1.0, "ents_p": 0.0, "ents_r": 0.0, "ents_per_type": None}


@Language.factory("litner_spans", default_config=_SHARED | _SPANS, assigns=["doc.spans"])
def make_spans(
    nlp: Language, name: str, model: str, cast: list[dict[str, Any]] | None, tune_tokenizer: bool
) -> SpanFinder:
    check_language(nlp)
    return SpanFinder(
        name, model=model, cast=cast, warm_cache=tune(nlp) if tune_tokenizer else None
    )


@Language.factory(
    "litner_classifier",
    default_config=_SHARED | _CLASSIFIER,
    requires=["doc.spans"],
    assigns=_SETS_ENTITIES,
    default_score_weights=_SCORE_WEIGHTS,
)
def make_classifier(
    nlp: Language,
    name: str,
    model: str,
    cast: list[dict[str, Any]] | None,
    labels: dict[str, str] | None,
    overwrite: bool,
    keep_spans: bool,
) -> NameClassifier:
    check_language(nlp)
    return NameClassifier(
        name, model=model, cast=cast, labels=labels, overwrite=overwrite, keep_spans=keep_spans
    )


@Language.factory(
    "litner_characters",
    default_config=_SHARED | _CHARACTERS,
    requires=["doc.ents"],
    assigns=_SETS_CAST,
)
def make_characters(
    nlp: Language,
    name: str,
    model: str,
    cast: list[dict[str, Any]] | None,
    labels: dict[str, str] | None,
    rank: Rank,
    resolve: Resolve,
    narrator: bool,
) -> CastBuilder:
    check_language(nlp)
    return CastBuilder(
        name, model=model, cast=cast, labels=labels, rank=rank, resolve=resolve, narrator=narrator
    )


@Language.factory(
    "litner",
    default_config=_SHARED | _SPANS | _CLASSIFIER | _CHARACTERS,
    assigns=_SETS_ENTITIES + _SETS_CAST,
    default_score_weights=_SCORE_WEIGHTS,
)
def make_litner(
    nlp: Language,
    name: str,
    model: str,
    cast: list[dict[str, Any]] | None,
    tune_tokenizer: bool,
    labels: dict[str, str] | None,
    overwrite: bool,
    keep_spans: bool,
    rank: Rank,
    resolve: Resolve,
    narrator: bool,
) -> LitNER:
    check_language(nlp)
    return LitNER(
        name,
        model=model,
        cast=cast,
        warm_cache=tune(nlp) if tune_tokenizer else None,
        labels=labels,
        overwrite=overwrite,
        keep_spans=keep_spans,
        rank=rank,
        resolve=resolve,
        narrator=narrator,
    )
