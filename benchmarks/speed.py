"""Time spacy-litner beside spaCy's tokenizer and stock NER: `python benchmarks/speed.py FOLDER`.

FOLDER holds at least twenty .txt novels that the model was not trained on. Every time is taken in
a new process, so that no cache carries over. The comparisons with NER need en_core_web_sm.
"""

import html
import multiprocessing
import platform
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

Result = TypeVar("Result")
N_PARAGRAPHS = 10_000


def fresh(job: Callable[..., Result], *arguments: object) -> Result:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def pipeline(system: str, **config: Any) -> Any:
    import spacy

    if system == "ner":
        return spacy.load("en_core_web_sm", enable=["ner"])
    nlp = spacy.blank("en")
    if system == "litner":
        nlp.add_pipe("litner", config=config)
    else:
        nlp.max_length = sys.maxsize
    return nlp


def run(system: str, texts: list[str]) -> tuple[float, float]:
    """Return the seconds for the texts, and the process's peak megabytes."""
    nlp = pipeline(system)
    docs = nlp.pipe(texts) if len(texts) > 1 else map(nlp, texts)
    took = seconds(
        lambda: sum(len(doc._.characters if system == "litner" else doc) for doc in docs)
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return took, peak / (1e6 if sys.platform == "darwin" else 1e3)


def start_up() -> float:
    importing = seconds(lambda: __import__("spacy"))
    nlp = pipeline("tokenizer")
    return seconds(lambda: nlp.add_pipe("litner")) / importing


def command(*groups: list[Path], jobs: int) -> float:
    """Time one `litner` command for each group of books, all at once."""
    with tempfile.TemporaryDirectory() as out:
        program = Path(sys.executable).with_name("litner")
        start = time.perf_counter()
        running = [
            subprocess.Popen(
                [program, *books, "--out", f"{out}/{number}", "--jobs", str(jobs)],
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            for number, books in enumerate(groups)
        ]
        if {process.wait() for process in running} != {0}:
            raise RuntimeError("litner failed on these books")
        return time.perf_counter() - start


def write_formats(text: str, folder: Path) -> list[Path]:
    paragraphs = [html.escape(part) for part in text.split("\n\n")]
    body = "".join(f"<p>{part}</p>" for part in paragraphs)
    page = f'<html xmlns="http://www.w3.org/1999/xhtml"><body>{body}</body></html>'
    tei = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'
    for suffix, content in {"txt": text, "md": text, "html": page, "xml": tei}.items():
        (folder / f"book.{suffix}").write_text(content, "utf-8")
    runs = "".join(f"<p><r><t>{part}</t></r></p>" for part in paragraphs)
    word = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    archives = {
        "docx": {"word/document.xml": f'<document xmlns="{word}"><body>{runs}</body></document>'},
        "epub": {
            "META-INF/container.xml": '<container><rootfile full-path="a.opf"/></container>',
            "a.opf": '<package><manifest><item id="a" href="a.xhtml" media-type="application/'
            'xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>',
            "a.xhtml": page,
        },
    }
    for suffix, members in archives.items():
        with zipfile.ZipFile(folder / f"book.{suffix}", "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
    return sorted(folder.iterdir())


def other_calls(text: str) -> dict[str, float]:
    """Return the milliseconds of everything else that a user calls, after a first small call."""
    from spacy_litner import network, read_book, series
    from spacy_litner.export import FORMATS, Analysis, render
    from spacy_litner.pipeline.extensions import cast_rows

    nlp = pipeline("litner")
    calls: dict[str, Callable[[], object]] = {}
    with tempfile.TemporaryDirectory() as folder:
        paths = write_formats(text, Path(folder))
        book = read_book(Path(folder, "book.txt"))
        doc = nlp(book.text)
        corrected = pipeline("litner", cast=cast_rows(doc))
        chapters = [book.text[chapter.start : chapter.end] for chapter in book.chapters]
        calls["nlp(text)"] = partial(nlp, book.text)
        calls["nlp(text), every row corrected"] = partial(corrected, book.text)
        calls["series(nlp, chapters)"] = partial(series, nlp, chapters)
        calls["network(doc)"] = partial(network, doc)
        calls["ent._.character, for all"] = lambda: [ent._.character for ent in doc.ents]
        calls |= {f"read {path.suffix}": partial(read_book, path) for path in paths}
        for name in FORMATS:
            calls[f"write {name}"] = partial(lambda n: render(Analysis([book], [doc]), [n]), name)
        return {name: 1000 * min(seconds(call), seconds(call)) for name, call in calls.items()}


def main(folder: Path) -> None:
    paths = sorted(folder.glob("*.txt"), key=lambda path: path.stat().st_size)
    texts = [path.read_text("utf-8") for path in paths]
    ten = texts[:: len(texts) // 10][:10]
    print(platform.platform(), f"{multiprocessing.cpu_count()} cores", sep=", ")

    ours = [fresh(run, "litner", [text])[0] for text in ten]
    ratios = [
        took / fresh(run, "tokenizer", [text])[0] for took, text in zip(ours, ten, strict=True)
    ]
    print(
        "A novel, against the stock tokenizer:",
        f"median {median(ratios):.2f}, worst {max(ratios):.2f}",
    )
    print("  from shortest to longest:", *(f"{ratio:.2f}" for ratio in ratios))
    print(f"Words a second: {sum(len(text.split()) for text in ten) / sum(ours):,.0f}")
    print(f"add_pipe, against import spacy: {median(fresh(start_up) for _ in range(5)):.2f}")
    joined = [
        fresh(run, "litner", ["\n\n".join(ten)])[0] / fresh(run, "litner", ten)[0] for _ in range(5)
    ]
    print("Ten novels as one Doc, against one by one:", *(f"{r:.2f}" for r in sorted(joined)))
    peaks = [fresh(run, system, texts[-1:])[1] for system in ("litner", "tokenizer")]
    print(f"Peak memory over bare tokenizing, on {paths[-1].name}: {peaks[0] - peaks[1]:.0f} MB")

    if find_spec("en_core_web_sm"):
        print(f"A novel, times as fast as ner: {fresh(run, 'ner', [ten[4]])[0] / ours[4]:.0f}")
        paragraphs = [part for text in ten for part in text.split("\n\n") if part.strip()]
        sample = paragraphs[:: max(1, len(paragraphs) // N_PARAGRAPHS)][:N_PARAGRAPHS]
        faster = fresh(run, "ner", sample)[0] / fresh(run, "litner", sample)[0]
        print(f"{len(sample):,} paragraphs, times as fast as ner: {faster:.1f}")

    together, alone = command(paths, jobs=2), command(paths, jobs=1)
    apart = command(paths[::2], paths[1::2], jobs=1)
    print(f"--jobs 2, against two independent commands: {together / apart:.2f}")
    print(f"--jobs 2, against --jobs 1: {together / alone:.2f}")

    small, large = fresh(other_calls, texts[0]), fresh(other_calls, texts[-1])
    sizes = (f"{len(text.split()):,} words" for text in (texts[0], texts[-1]))
    print(f"{'Milliseconds':32}", *(f"{size:>16}" for size in sizes))
    for name in small:
        print(f"{name:32} {small[name]:16.0f} {large[name]:16.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
