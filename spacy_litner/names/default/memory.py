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

    def __call__(self, keys: list[str]) -> Floats:
        """Return each name's votes."""
        find, other = self.rows.get, len(self.keys)
        return self.votes[[find(key, other) for key in keys]]
