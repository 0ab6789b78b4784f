"""The commands of project.yml: `python -m spacy_litner.training STEP`."""

import shutil
import sys
from pathlib import Path
from typing import Any

import srsly
import typer
from threadpoolctl import threadpool_limits

from ..model import SUFFIX, Model
from ..storage import ModelError, pack
from . import TrainingError, prepare
from .corpus import Corpus
from .default.bootstrap import fit_default
from .evaluation.report import describe_clusters, measure, print_metrics
from .fetch import fetch as fetch_source
from .fetch import read_sources
from .fit_paper import fit_paper
from .people import learn_people
from .persons import person_mentions
from .seeds import Clusters, cluster_corpus

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_CORPUS_SOURCE = "gutenberg"
_PARTS = ("chunks", "lexicon", "paper", "default", "people")


@app.command()
def fetch(manifest: Path, assets: Path, books: Path, local: str = "") -> None:
    """Get and verify the gold sets, and the corpus unless `books` is the user's own folder."""
    for source in read_sources(manifest):
        if source.name != _CORPUS_SOURCE or _is_standard(books, assets):
            typer.echo(f"Getting {source.name}")
            fetch_source(source, assets, Path(local).expanduser() if local else None)


@app.command()
def read(books: Path, corpus: Path, model: Path) -> None:
    """Strip the books' boilerplate, tokenize them, and learn how words are capitalised."""
    chunks = prepare.read_books(prepare.find_books(books), Corpus(corpus))
    _save(model, "chunks", {"chunks": chunks})
    _save(model, "lexicon", prepare.learn_lexicon(Corpus(corpus)).to_dict())


@app.command()
def segment(corpus: Path, model: Path) -> None:
    """Find the candidate names."""
    count = prepare.segment_books(Corpus(corpus), _model(model).lexicon)
    typer.echo(f"{count:,} mentions of candidate names")


@app.command()
def cluster(corpus: Path, model: Path, clusters: Path, n_clusters: int = 50, seed: int = 0) -> None:
    """Brown-cluster the corpus and pick the seed clusters."""
    found = cluster_corpus(Corpus(corpus), _model(model).lexicon, n_clusters, seed=seed)
    found.write(clusters)
    for number, label in enumerate(("PERSON", "LOCATION")):
        typer.echo(f"{label}: {', '.join(found.commonest(number))}")


@app.command()
def paper(corpus: Path, model: Path, clusters: Path) -> None:
    """Build the examples of the paper's classifier and fit it."""
    lexicon = _model(model).lexicon
    fitted = fit_paper(Corpus(corpus), lexicon, Clusters.read(clusters))
    _save(model, "paper", fitted.to_dict() | {"lexicon": lexicon.checksum})


@app.command()
def default(corpus: Path, model: Path, clusters: Path, seed: int = 0) -> None:
    """Bootstrap the default classifier."""
    lexicon = _model(model).lexicon
    fitted = fit_default(Corpus(corpus), lexicon, Clusters.read(clusters), seed=seed)
    _save(model, "default", fitted.to_dict() | {"lexicon": lexicon.checksum})


@app.command()
def people(corpus: Path, model: Path) -> None:
    """Learn given names, titles and document frequencies from the tagged corpus."""
    _save(model, "people", learn_people(person_mentions(Corpus(corpus), _model(model))).to_dict())


@app.command()
def evaluate(assets: Path, model: Path, clusters: Path, metrics: Path) -> None:
    """Measure the model on the gold sets."""
    measured = describe_clusters(Clusters.read(clusters)) | measure(assets, model)
    srsly.write_json(metrics, measured)
    print_metrics(measured)


@app.command()
def package(model: Path, bundled: Path, assets: Path, books: Path) -> None:
    """Put the model into the package, unless it was trained on the user's own books."""
    if not _is_standard(books, assets):
        typer.echo(f'The bundled models stay. Load yours with config={{"model": "{model}"}}.')
        return
    bundled.mkdir(parents=True, exist_ok=True)
    for name in _PARTS:
        shutil.copyfile(model / f"{name}{SUFFIX}", bundled / f"{name}{SUFFIX}")


def _is_standard(books: Path, assets: Path) -> bool:
    return books.resolve() == (assets / _CORPUS_SOURCE).resolve()


def _model(folder: Path) -> Model:
    return Model(str(folder.absolute()))


def _save(folder: Path, name: str, data: dict[str, Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}{SUFFIX}").write_bytes(pack(data))


if __name__ == "__main__":
    try:
        # One thread gives the same sums on every run, and is faster on these sparse problems.
        with threadpool_limits(1):
            app()
    except (TrainingError, ModelError) as error:
        sys.exit(f"Training stopped. {error}")
