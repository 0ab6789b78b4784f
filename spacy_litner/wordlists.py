"""The closed word classes in `data/lists`, each read on first use."""

import tomllib
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


@cache
def word_lists(file: str) -> dict[str, frozenset[str]]:
    """Return each list of `data/lists/<file>.toml`, where a list is a string of words."""
    table = tomllib.loads((DATA / "lists" / f"{file}.toml").read_text("utf-8"))
    return {name: frozenset(words.split()) for name, words in table.items()}


@cache
def titles() -> frozenset[str]:
    """Return every title that can open a person's name, in lower case without a full stop."""
    lists = word_lists("titles")
    return lists["female"] | lists["male"] | lists["neutral"]
