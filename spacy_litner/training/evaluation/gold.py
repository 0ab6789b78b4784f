"""Read LitBank, the Dekker chapters and PDNC in their upstream layouts."""

import csv
import re
from ast import literal_eval
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

_CLASS_OF_TAG = {"PER": "PERSON", "GPE": "LOCATION", "LOC": "LOCATION", "FAC": "LOCATION"}
_TREEBANK_MARKS = {"``": '"', "''": '"', "`": "'", "-LRB-": "(", "-RRB-": ")"}
_TREEBANK_MARKS |= {"-LSB-": "[", "-RSB-": "]"}
_OPENING_MARKS = ("``", "`", "-LRB-", "-LSB-")
_CLINGS_LEFT = re.compile(r"''?|[.,;:!?]+|-R[RS]B-|n't|'(?:s|d|m|re|ve|ll)")
_MOST_WORDS_IN_A_NAME = 5


class Marked(NamedTuple):
    """A stretch of characters, with its class or its character."""

    start: int
    end: int
    label: str

    def overlaps(self, other: "Marked") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Passage:
    """A text in which the names of one stretch are marked."""

    text: str
    scope: range
    names: list[Marked]
    descriptions: list[Marked] = field(default_factory=list)  # "the Queen", "his wife"

    def excerpt(self) -> "Passage":
        """Return the marked stretch without the rest of its book."""
        shift = self.scope.start
        names, descriptions = (
            [Marked(start - shift, end - shift, label) for start, end, label in marked]
            for marked in (self.names, self.descriptions)
        )
        text = self.text[shift : self.scope.stop]
        return Passage(text, range(len(text)), names, descriptions)


@dataclass(frozen=True)
class Novel:
    """A novel in whose dialogue each name is linked to a character."""

    text: str
    names: list[Marked]
    speakers: list[str]  # those who are named, by their number of quotations
    genders: dict[str, str]


def read_litbank(folder: Path) -> Iterator[Passage]:
    """Yield whole books, less those whose marked excerpt differs from the book's own text."""
    for path in sorted((folder / "coref" / "tsv").glob("*_brat.ann")):
        text = (folder / "original" / path.name.replace("_brat.ann", ".txt")).read_text("utf-8")
        lines = [line.split() for line in path.with_suffix(".txt").read_text("utf-8").splitlines()]
        tokens = [token for line in lines for token in line]
        if not (bounds := _locate(tokens, text)):
            continue
        line_starts = np.cumsum([0, *map(len, lines)]).tolist()
        marked: dict[str, list[Marked]] = {"PROP": [], "NOM": [], "PRON": []}
        for row in path.read_text("utf-8").splitlines():
            match row.split("\t"):
                case ["MENTION", _, line, word, end_line, end_word, _, tag, kind]:
                    start = bounds[line_starts[int(line)] + int(word)][0]
                    end = bounds[line_starts[int(end_line)] + int(end_word)][1]
                    if tag in _CLASS_OF_TAG:
                        marked[kind].append(Marked(start, end, _CLASS_OF_TAG[tag]))
        yield Passage(text, range(bounds[0][0], bounds[-1][1]), marked["PROP"], marked["NOM"])


def _locate(tokens: list[str], text: str) -> list[tuple[int, int]]:
    """Find the tokens in the text, white space apart. Return nothing if they are not there."""
    found = "".join(text.split()).find("".join(tokens))
    if found < 0:
        return []
    visible = np.flatnonzero(~np.strings.isspace(np.array(list(text))))
    edges = found + np.cumsum([0, *map(len, tokens)])
    return list(
        zip(visible[edges[:-1]].tolist(), (visible[edges[1:] - 1] + 1).tolist(), strict=True)
    )


def read_dekker(folder: Path) -> Iterator[Passage]:
    """Yield first chapters, put together again from their CoNLL tokens."""
    for path in sorted(folder.glob("*.conll")):
        rows = [
            row for line in path.read_text("utf-8").splitlines() if len(row := line.split()) == 2
        ]
        text, previous, previous_tag = "", "``", "O"
        names: list[Marked] = []
        for token, tag in rows:
            if token == "``" and previous == "''":
                text += "\n\n"  # The files keep no paragraphs, but a new speaker opens one.
            elif previous not in _OPENING_MARKS and not _CLINGS_LEFT.fullmatch(token):
                text += " "
            start = len(text)
            text += _TREEBANK_MARKS.get(token, token)
            if label := _CLASS_OF_TAG.get(tag[2:]):
                goes_on = tag.startswith("I-") and previous_tag[2:] == tag[2:]
                names.append(Marked(names.pop().start if goes_on else start, len(text), label))
            previous, previous_tag = token, tag
        yield Passage(text, range(len(text)), names)


def read_pdnc(folder: Path) -> Iterator[Novel]:
    """Yield the novels, keeping of PDNC's mentions those that are one character's name."""
    for novel in sorted(path.parent for path in folder.glob("data/*/novel_text.txt")):
        text = (novel / "novel_text.txt").read_text("utf-8")
        cast, quotations = (
            _table(novel / f"{name}_info.csv") for name in ("character", "quotation")
        )
        owner = {alias: row["Main Name"] for row in cast for alias in literal_eval(row["Aliases"])}
        uses = Counter(re.findall(r"\w+", text))
        in_aliases = set(re.findall(r"\w+", " ".join(owner)))
        name_words = {word for word in in_aliases if uses[word] > uses[word.lower()]}
        name_words -= {"I", "Mr", "Mrs", "Miss", "Sir", "Madam", "Madame"}
        names = {
            Marked(start, end, owner.get(who, who))
            for row in quotations
            for start, end, who in _single_references(row)
            if _is_name(text[start:end], name_words)
        }
        named = {name.label for name in names}
        speakers = Counter(owner.get(row["speaker"], row["speaker"]) for row in quotations)
        genders = {"F": "female", "M": "male"}
        yield Novel(
            text,
            sorted(names),
            [who for who, _ in speakers.most_common() if who in named],
            {row["Main Name"]: genders[row["Gender"]] for row in cast if row["Gender"] in genders},
        )


def _single_references(quotation: dict[str, str]) -> Iterator[tuple[int, int, str]]:
    columns = (literal_eval(quotation[f"mention{name}List"]) for name in ("Spans", "Entities"))
    for spans, referents in zip(*columns, strict=False):
        for (start, end), who in zip(spans, referents, strict=False):
            if len(who) == 1 and not who[0].startswith("_"):
                yield start, end, who[0]


def _is_name(mention: str, name_words: set[str]) -> bool:
    words = re.findall(r"\w+", mention)
    is_simple = len(words) <= _MOST_WORDS_IN_A_NAME and not re.search(r"\band\b|['’]s\b", mention)
    return is_simple and bool(words) and words[-1] in name_words


def _table(path: Path) -> list[dict[str, str]]:
    csv.field_size_limit(2**31 - 1)
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
