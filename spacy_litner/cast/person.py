"""A person in the making: the names found to be theirs so far."""

from ..wordlists import word_lists
from .gender import Votes, female_odds
from .people import People
from .roles import PersonName

# More than any real person has. The limit keeps the cost of comparing two people constant.
_MOST_PARTS = 40
STRAY_TITLE = 0.03  # the share of a person's mentions below which a title says nothing


class Person:
    """What a set of names says about its bearer. Dicts serve as sets that keep their order."""

    def __init__(self, number: int, name: PersonName, count: int, votes: Votes, people: People):
        self.people = people
        self.numbers = [number]  # of the names; the first is this person's alone
        self.count = count
        self.titles = dict.fromkeys(name.titles, count)
        self.given = {name.given: None} if name.given else {}
        self.surnames = {name.surname: None} if name.surname else {}
        # "Miss Ellen" may be an old servant's name for Mrs. Dean, so it tells no station.
        lists = word_lists("titles")
        self.titles_of_given = frozenset(name.titles if name.given and not name.surname else ())
        self._held = lists["stations"].intersection(name.titles) - (
            self.titles_of_given & lists["plain"]
        )
        self.stations = set(self._held)
        self.husband = name.husband
        self.goes_by_husband = bool(name.husband) and not name.surname
        self.goes_by_surname = bool(name.surname) and not name.given
        self.suffix = name.suffix
        self.stated_sex = name.sex * count
        self.votes = votes
        self.female = self._female_odds()

    @property
    def first_names(self) -> list[str]:
        return [given[0] for given in self.given]

    @property
    def is_named(self) -> bool:
        """Whether there is more than a title."""
        return bool(self.given or self.surnames or self.husband)

    @property
    def has_one_name(self) -> bool:
        """Whether there is a given name or a surname, and nothing else but titles."""
        return len(self.given) + len(self.surnames) == 1

    def has_title(self, kind: str) -> bool:
        """Return whether any title is in one of the lists of titles.toml."""
        return not word_lists("titles")[kind].isdisjoint(self.titles)

    def is_usually(self, kind: str, share: float) -> bool:
        """Return whether at least this share of the mentions has a title of one list."""
        listed = word_lists("titles")[kind]
        return sum(n for title, n in self.titles.items() if title in listed) >= share * self.count

    def absorb(self, other: "Person") -> None:
        """Take over another's names."""
        self.numbers += other.numbers
        self.count += other.count
        if len(self.titles) + len(self.given) + len(self.surnames) < _MOST_PARTS:
            for title, count in other.titles.items():
                self.titles[title] = self.titles.get(title, 0) + count
            self.given |= other.given
            self.surnames |= other.surnames
        self._held |= other._held
        # One "Sir Tom" among hundreds of Toms is a joke.
        plain, least = word_lists("titles")["plain"], STRAY_TITLE * self.count
        self.stations = {t for t in self._held if t in plain or self.titles.get(t, 0) > least}
        self.titles_of_given |= other.titles_of_given
        self.husband = self.husband or other.husband
        self.goes_by_husband |= other.goes_by_husband
        self.goes_by_surname |= other.goes_by_surname
        self.suffix = self.suffix or other.suffix
        self.stated_sex += other.stated_sex
        self.votes = Votes(
            self.votes.female + other.votes.female, self.votes.male + other.votes.male
        )
        self.female = self._female_odds()

    def _female_odds(self) -> float:
        return female_odds(self.stated_sex, self.votes, self.first_names, self.people)
