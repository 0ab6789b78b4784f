"""The user's corrections: the `cast` setting."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..names.contexts import CLASSES, LOCATION, PERSON
from ..names.grouping import Names
from ..names.mentions import name_key
from ..names.spelling import describe
from ..names.words import Ints

_CHOICES = {"label": ("PERSON", "LOCATION", "OTHER"), "gender": ("female", "male")}
_KEYS = ("name", "aliases", *_CHOICES)


class Row(NamedTuple):
    """One corrected character, place or dropped name. An empty string leaves it to the model."""

    name: str
    aliases: list[str]
    label: str
    gender: str


class Corrections:
    """Validated rows. Strings match whatever their case, full stops and typesetting.

    The classifier obeys `classes`, and the segmenter looks for the strings in `sought`.
    """

    def __init__(self, rows: Sequence[Mapping[str, Any]] | None = None) -> None:
        if rows is not None and not isinstance(rows, list | tuple):
            raise ValueError(f"cast must be a list of rows, not {type(rows).__name__}.")
        self.rows = [_checked(number, row) for number, row in enumerate(rows or (), 1)]
        self._row_of_key: dict[str, int] = {}
        for number, row in enumerate(self.rows):
            for text in map(_plain, (row.name, *row.aliases)):
                first = self._row_of_key.setdefault(name_key(text), number)
                if first != number:
                    raise ValueError(
                        f"cast rows {first + 1} ({self.rows[first].name!r}) and {number + 1} "
                        f"({row.name!r}) both claim the alias {text!r}. Remove it from one."
                    )
        self.sought = [text for row in self.rows for text in _sought(row)]
        # A mention is read without its article.
        for key, number in list(self._row_of_key.items()):
            self._row_of_key.setdefault(key.removeprefix("the "), number)

    def __len__(self) -> int:
        return len(self.rows)

    def label_of(self, key: str) -> str:
        """Return the class that a row gives to a name, if any does."""
        return self.rows[self._row_of_key[key]].label if key in self._row_of_key else ""

    def classes(self, names: Names, predicted: Ints) -> Ints:
        """Return the class that the rows give each name, or -1 where they leave it to the model.

        A row without a label takes the class of most of its mentions, but is never OTHER.
        """
        rows = [self._row_of_key.get(key, -1) for key in names.keys]
        leanings: Counter[tuple[int, int]] = Counter()
        for work, row, label, count in zip(names.works, rows, predicted, names.counts, strict=True):
            leanings[work, row] += count * (int(label == LOCATION) - int(label == PERSON))
        given = np.full(len(names), -1)
        for number, (work, row) in enumerate(zip(names.works, rows, strict=True)):
            if row >= 0:
                likelier = CLASSES[LOCATION if leanings[work, row] > 0 else PERSON]
                given[number] = CLASSES.index(self.rows[row].label or likelier)
        return given

    def rows_of(self, names: Names, label: str) -> Ints:
        """Return the index of the row that claims each mention of one class, or -1."""
        rows = [
            self._row_of_key.get(key, -1) if self.label_of(key) in ("", label) else -1
            for key in names.keys
        ]
        return np.array(rows, dtype=np.intp)[names.index]


def regroup(owners: Ints, claims: Ints, names: Names) -> Ints:
    """Return new owners, under which the mentions of one claim, and of no other, share one.

    Corrections are laid over the automatic cast and never steer it, so rows that repeat it
    change nothing. An unclaimed mention follows the claim on its owner's other names.
    """
    pairs = Counter(zip(owners.tolist(), names.index.tolist(), claims.tolist(), strict=True))
    n_owners = Counter(name for _, name in {pair[:2] for pair in pairs})
    claimed: defaultdict[int, Counter[int]] = defaultdict(Counter)
    words: defaultdict[int, set[str]] = defaultdict(set)
    for (owner, name, claim), count in pairs.items():
        if claim >= 0:
            words[claim].update(names.keys[name].split())
            # Whoever gets all of "Miss Bennet" does not get all the sisters with it.
            if n_owners[name] == 1:
                claimed[owner][claim] += count

    first_claim = int(owners.max()) + 1
    moved = {}
    for owner, name, claim in pairs:
        heir = claim
        if claim < 0 and (rivals := claimed.get(owner)):
            own = set(names.keys[name].split())
            heir = max(rivals, key=lambda rival: (len(own & words[rival]), rivals[rival]))
        moved[owner, name, claim] = first_claim + heir if heir >= 0 else owner
    mentions = zip(owners.tolist(), names.index.tolist(), claims.tolist(), strict=True)
    return np.array([moved[mention] for mention in mentions], dtype=np.intp)


def _checked(number: int, row: object) -> Row:
    if not isinstance(row, Mapping):
        raise ValueError(f"cast row {number} must be a dict with a 'name', not {row!r}.")
    for key in row:
        if key not in _KEYS:
            raise ValueError(
                f"cast row {number} has the unknown key {key!r}. Use {', '.join(_KEYS)}."
            )
    name, aliases = row.get("name"), row.get("aliases") or []
    if not _is_name(name):
        raise ValueError(f"cast row {number} needs a 'name' that is a string of words.")
    if not isinstance(aliases, list | tuple | dict) or not all(map(_is_name, aliases)):
        raise ValueError(f"cast row {number} ({name!r}): 'aliases' must be a list of names.")
    for key, choices in _CHOICES.items():
        if row.get(key) not in (None, "", *choices):
            raise ValueError(
                f"cast row {number} ({name!r}) has the unknown {key} {row[key]!r}. "
                f"Use {', '.join(choices)}, or leave it out."
            )
    return Row(row["name"].strip(), list(aliases), row.get("label") or "", row.get("gender") or "")


def _sought(row: Row) -> list[str]:
    """Return the strings for the segmenter to look for.

    An exported name can be an alias without its title, or out of capitals. Looking for that could
    only move the edges of mentions in a table that nobody has edited.
    """
    name, aliases = _plain(row.name), list(map(_plain, row.aliases))
    is_derived = " " in name and any(name.lower() in alias.lower() for alias in aliases)
    sought = aliases if is_derived else [name, *aliases]
    # "the stranger" may open a sentence, and "The Stranger" may not.
    other_case = [text[0].swapcase() + text[1:] for text in sought if " " in text]
    return sought + [text for text in other_case if text.lower().startswith("the ")]


def _is_name(value: object) -> bool:
    return isinstance(value, str) and bool(_plain(value))


def _plain(text: str) -> str:
    return " ".join(filter(None, (describe(word)[0] for word in text.split())))
