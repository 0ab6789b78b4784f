"""F1 of the entities found in marked passages."""

import re
from collections import Counter
from dataclasses import dataclass, field

from .gold import Marked, Passage

_FROM_CAPITAL_TO_CAPITAL = re.compile(r"\b[^\W\da-z]\w*(?:.*\b[^\W\da-z]\w*)?")


@dataclass
class EntityScore:
    """Counts over passages.

    An entity is right if it overlaps a marked name of its class that no other has claimed, and
    exact if it also has the same words. One that ends a marked description is not counted.
    """

    right: Counter[str] = field(default_factory=Counter)
    found: Counter[str] = field(default_factory=Counter)
    marked: Counter[str] = field(default_factory=Counter)
    exact: int = 0

    def add(self, passage: Passage, entities: list[Marked]) -> None:
        self.marked.update(name.label for name in passage.names)
        unclaimed = list(passage.names)
        for entity in entities:
            rivals = [n for n in unclaimed if n.label == entity.label and n.overlaps(entity)]
            if rivals:
                name = min(
                    rivals, key=lambda n: abs(n.start - entity.start) + abs(n.end - entity.end)
                )
                unclaimed.remove(name)
                self.right[entity.label] += 1
                self.exact += _words(passage.text, name) == _words(passage.text, entity)
            if rivals or not ends_description(entity, passage):
                self.found[entity.label] += 1

    def figures(self) -> dict[str, float]:
        everything = self.found.total() + self.marked.total()
        by_class = {
            label.lower(): f1(self.right[label], self.found[label] + self.marked[label])
            for label in ("PERSON", "LOCATION")
        }
        overall = f1(self.right.total(), everything)
        return {"f1": overall, **by_class, "exact": f1(self.exact, everything)}


def f1(right: int, found_and_marked: int) -> float:
    return 2 * right / found_and_marked if right else 0.0


def ends_description(entity: Marked, passage: Passage) -> bool:
    """Return whether the entity is the head of a description of its class, as in "the Queen"."""
    return any(
        label == entity.label and start <= entity.start and 0 <= end - entity.end <= 1
        for start, end, label in passage.descriptions
    )


def _words(text: str, name: Marked) -> list[str]:
    """Leave out what conventions differ on: an article, a possessive and small outer words."""
    words = " ".join(re.findall(r"[^\W_]+", text[name.start : name.end])).removeprefix("The ")
    core = _FROM_CAPITAL_TO_CAPITAL.search(words)
    return (core[0] if core else words).split()
