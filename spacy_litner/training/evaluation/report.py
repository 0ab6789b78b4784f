"""Run every measure, and lay the figures out as tables."""

from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any, cast

import rich.table
import spacy
from spacy.language import Language
from tqdm import tqdm

from ...model import Model
from ...names.default.classifier import DefaultClassifier
from ...names.paper import PaperClassifier
from .. import TrainingError
from ..seeds import Clusters
from .cast import cast_figures
from .gold import Novel, read_dekker, read_litbank, read_pdnc
from .names import DEFAULT, PAPER, NameScores, Table

Metrics = dict[str, dict[str, dict[str, Any]]]


def measure(assets: Path, folder: Path) -> Metrics:
    """Return each table by its title, as rows of named figures."""
    litbank, dekker = list(read_litbank(assets / "litbank")), list(read_dekker(assets / "dekker"))
    novels = list(read_pdnc(assets / "pdnc"))
    if not (litbank and dekker and novels):
        raise TrainingError(f"{assets} lacks a gold set. Run `spacy project run fetch`.")
    source = str(folder.absolute())
    model = Model(source)
    paper = cast(PaperClassifier, model.part("paper"))
    default = cast(DefaultClassifier, model.part("default"))
    nlp = spacy.blank("en")
    nlp.add_pipe("litner", config={"model": source})

    sets = {"LitBank": litbank, "LitBank, excerpt alone": [p.excerpt() for p in litbank]}
    scores = {
        name: NameScores(tqdm(passages, name, unit="text"), nlp, model.lexicon, paper, default)
        for name, passages in (sets | {"Dekker": dekker}).items()
    }
    main = scores["LitBank"]
    return {
        "Texts": {
            "LitBank": {"texts": len(litbank), "names": sum(len(p.names) for p in litbank)},
            "Dekker": {"texts": len(dekker), "names": sum(len(p.names) for p in dekker)},
            "PDNC": {"texts": len(novels), "names": sum(len(n.names) for n in novels)},
        },
        "Entities": {
            f"{name}: {model_name}": of_set.entities[system].figures()
            for model_name, system in (("default", DEFAULT), ("paper", PAPER))
            for name, of_set in scores.items()
        },
        "Parts of the default model (F1)": {
            system: {
                name: of_set.entities[system].figures()["f1"] for name, of_set in scores.items()
            }
            for system in main.entities
            if system not in main.paper_systems
        },
        "Accuracy by score (LitBank)": main.bands(),
        "Table 2: candidate names (LitBank)": {
            **{system: main.candidates(system) for system in main.paper_systems},
            "the default model": main.candidates(DEFAULT),
        },
        "Cast (PDNC)": _cast_table(novels, nlp, source),
    }


def describe_clusters(clusters: Clusters) -> Metrics:
    """Return the paper's Table 1."""
    rows = {
        str(number + 1): {
            "mentions": int(clusters.counts[clusters.of_phrases == number].sum()),
            "commonest": ", ".join(clusters.commonest(number)),
        }
        for number in range(5)
    }
    return {"Table 1: the clusters with most names": rows}


def _cast_table(novels: list[Novel], nlp: Language, source: str) -> Table:
    settings: dict[str, dict[str, object]] = {"default": {}}
    settings |= {
        f"{rank}, {resolve}, no narrator": {"rank": rank, "resolve": resolve, "narrator": False}
        for rank, resolve in product(("frequency", "tfidf"), ("context", "frequency"))
    }
    table = {}
    for name, config in tqdm(settings.items(), "PDNC", unit="setting"):
        nlp.replace_pipe("litner", "litner", config={"model": source, **config})
        rows = [cast_figures(novel, nlp(novel.text)._.characters) for novel in novels]
        table[name] = {measure: fmean(row[measure] for row in rows) for measure in rows[0]}
    return table


def print_metrics(metrics: Metrics) -> None:
    for title, rows in metrics.items():
        table = rich.table.Table("", *next(iter(rows.values()), ()), title=title)
        for name, row in rows.items():
            table.add_row(
                name, *(f"{v:.3f}" if isinstance(v, float) else str(v) for v in row.values())
            )
        rich.get_console().print(table, markup=False)
