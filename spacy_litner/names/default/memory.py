"""What the books of the corpus made of the same name."""

from dataclasses import dataclass
from functools import cached_property

from ..words import Floats


@dataclass(frozen=True, eq=False)
class Memory:
    """For the names that several books share, about how many books give each class."""

    keys: list[str]
    votes: Floats  # (keys + 1, classes); the last row, for any other name, is zero

    @cached_property
    def rows(self) -> dict[str, int]:
        return {key: row for row, key in enumerate(self.keys)}

    def __call__(self, phrases: list[str]) -> Floats:
        """Return the votes for each name, which is given with its usual article."""
        find, other = self.rows.get, len(self.keys)
        return self.votes[[find(phrase, other) for phrase in phrases]]

    def of_twins(self, phrases: list[str]) -> Floats:
        """Return the votes with the article switched: "a Dane" says much about "the Dane"."""
        return self([p[4:] if p.startswith("the ") else f"the {p}" for p in phrases])
