"""Links between people whose names share no word: nicknames, dialogue and outright statements."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from .affinity import title_affinity
from .constraints import differ_in_family, differ_in_given_names, differ_in_person
from .discourse import Cue
from .merging import Roster
from .nicknames import formal_names, pet_stems, resemble
from .person import STRAY_TITLE, Person

# Log odds, before the two people's contact is counted.
_STATED = 6.0
_NICKNAME_AND_SURNAME = 3.0
_NICKNAME = 1.0
_WEDDING = 1.5
_ELIDED = 1.5
_PET_FORM = -0.4
_LOOK_ALIKE = -1.3
_ANSWERED = -2.0
_ANSWERED_PET_NAME = -3.5

_FEWEST_ANSWERS = 2
_FEWEST_ANSWERS_TO_PET_NAME = 4
_SHARE_OF_ANSWERS = 0.33
_MOST_NARRATED_PET_NAME = 0.3
_COMMON_GIVEN_NAME = 2.0
_MOST_ELISIONS = 40
_LONGEST_STATEMENT = 9
_WEDDING_REACH = 15
# The words between two names of one person.
_STATEMENT = re.compile(
    r"[,(—] ?(?:or |who (?:was|is|had been) |whom (?:\w+ ){1,3})?"
    r"(?:(?:also|always|better|commonly|generally|usually|otherwise) )?"
    r"(?:called|known (?:to (?:\w+ ){1,3})?as|nicknamed|christened|alias|n[ée]e|formerly)"
    r"(?: the| \"| ')?"
    r"|(?:was|is) (?:\w+ly |always )?(?:called|known as|nicknamed)(?: \"| ')?"
    r"|'s (?:real|true|full|maiden|married) name (?:was|is)"
)
# These need a title after them: "now Tom, now Jack" are two.
_CHANGE = re.compile(r"(?:[,(—] ?|(?:, who )?(?:was|is) )now|(?:had |soon )?bec[ao]me")


class Link(NamedTuple):
    """A proposal to join the bearers of two names, and which constraints it lifts."""

    prior: float  # log odds
    first: int
    second: int
    renames: bool = False  # the given names may differ
    marries: bool = False  # the surnames and stations may differ


def apply_links(roster: Roster, links: Iterable[Link]) -> None:
    """Join people, strongest link first, weighing each again after the joins before it."""

    def odds(link: Link) -> float:
        first, second = roster.owner[link.first], roster.owner[link.second]
        if (
            first is second
            or differ_in_person(first, second)
            or (not link.marries and differ_in_family(first, second))
            or (not link.renames and differ_in_given_names(first, second))
        ):
            return 0.0
        return link.prior + roster.contact(first, second)

    for _, link in sorted((-strength, link) for link in links if (strength := odds(link)) > 0):
        if odds(link) > 0:
            pair = roster.owner[link.first], roster.owner[link.second]
            roster.join(*sorted(pair, key=lambda person: -person.count))


def nickname_links(roster: Roster) -> Iterator[Link]:
    """Link Lizzy to Elizabeth."""
    for person in roster.people():
        for word in (*person.first_names, *person.surnames):
            for stem in pet_stems(word):
                # A lone word may have been read as a surname, but a Mr. Hardy is no Mr. Hard.
                is_bare = (
                    not person.given and sum(person.titles.values()) <= STRAY_TITLE * person.count
                )
                for other in roster.bearers([(stem, ""), ("", stem)]):
                    # Emily is a name of its own, and Jonesy is not.
                    odds = _LOOK_ALIKE if person.people.given(word) > 0 else _PET_FORM
                    numbers = person.numbers[0], other.numbers[0]
                    yield Link(odds, *numbers, renames=True, marries=is_bare)
        # Only the main name counts, or Eliza would lead from Elizabeth to Louisa.
        formal = [name for given in person.first_names[:1] for name in formal_names(given)]
        keys = [(name, surname) for name in formal for surname in (*person.surnames, "")]
        for other in roster.bearers(keys):
            if other is not person:
                shares_surname = not person.surnames.keys().isdisjoint(other.surnames)
                odds = _NICKNAME_AND_SURNAME if shares_surname else _NICKNAME
                odds += min(0, title_affinity(person, other))
                yield Link(odds, person.numbers[0], other.numbers[0])


def elision_links(roster: Roster) -> Iterator[Link]:
    """Link a dialect's Dan'l to Daniel."""
    words = roster.placed_words()
    listed = "\n".join(words)
    for short in islice((word for word in words if "'" in word[1:-1]), _MOST_ELISIONS):
        pattern = re.escape(short).replace("'", r"\w{1,2}")
        for word in re.findall(f"^{pattern}$", listed, re.MULTILINE)[:1]:
            found = (roster.bearers([(w, ""), ("", w)]) for w in (short, word))
            for person, other in product(*found):
                numbers = person.numbers[0], other.numbers[0]
                yield Link(_ELIDED, *numbers, renames=True, marries=person.has_one_name)


def dialogue_links(roster: Roster) -> Iterator[Link]:
    """Link a name to the speaker who keeps answering to it: Miss Woodhouse to Emma."""
    owner = roster.owner
    answers: Counter[tuple[Person, Person]] = Counter()
    calls: Counter[Person] = Counter()
    for (called, speaker), count in roster.voices.answers.items():
        if speaker == len(owner):
            calls[owner[called]] += count
        elif owner[speaker] is not owner[called]:
            calls[owner[called]] += count
            answers[owner[called], owner[speaker]] += count
    for (person, other), count in answers.items():
        numbers = person.numbers[0], other.numbers[0]
        if _look_alike(person, other):
            yield Link(_LOOK_ALIKE, *numbers, renames=True)
        elif count >= max(_FEWEST_ANSWERS, _least_share(person) * calls[person]):
            marries = _may_be_wife(person, other) or _may_be_wife(other, person)
            odds = _ANSWERED + (0 if marries else min(0, title_affinity(person, other)))
            yield Link(odds, *numbers, marries=marries)
            if count >= _FEWEST_ANSWERS_TO_PET_NAME and _is_pet_name(person, roster):
                # A lone unknown word may have been read as a surname.
                is_lone = not person.given and not person.titles
                yield Link(_ANSWERED_PET_NAME, *numbers, renames=True, marries=is_lone)


def stated_links(roster: Roster) -> Iterator[Link]:
    """Link the names of "Charlotte Lucas, now Mrs. Collins" and "Jean Valjean, alias Madeleine"."""
    discourse = roster.evidence.discourse
    if not discourse.has(Cue.NAMING):
        return
    starts, ends, index = discourse.starts[1:], discourse.ends[:-1], discourse.names.index
    has_cue = discourse.follows(Cue.NAMING, _LONGEST_STATEMENT)[1:]
    for at in np.flatnonzero(has_cue & (starts - ends <= _LONGEST_STATEMENT)).tolist():
        first, second = index[at : at + 2].tolist()
        between = discourse.words.text(ends[at], starts[at])
        is_change = roster.names[second].titles and _CHANGE.fullmatch(between)
        if (is_change or _STATEMENT.fullmatch(between)) and not discourse.is_possessive[at + 1]:
            # "Now Mrs. Collins" may be a name that another woman bears too.
            renames = all(
                roster.names[n].given or not roster.names[n].titles for n in (first, second)
            )
            yield Link(_STATED, first, second, renames, marries=True)


def wedding_links(roster: Roster) -> Iterator[Link]:
    """Link a bride to the woman who bears the groom's surname from then on."""
    discourse, owner = roster.evidence.discourse, roster.owner
    if not discourse.has(Cue.WEDDING):
        return
    starts, index = discourse.starts, discourse.names.index
    cues = np.flatnonzero(discourse.cues & Cue.WEDDING)
    first_mention = np.unique(index, return_index=True)[1].tolist()
    couples: dict[tuple[Person, Person], list[int]] = {}
    sentences = discourse.words.sentences
    firsts = np.maximum(
        np.searchsorted(starts, cues - _WEDDING_REACH),
        np.searchsorted(sentences[starts], sentences[cues]),
    )
    lasts = np.minimum(
        np.searchsorted(starts, cues + _WEDDING_REACH),
        np.searchsorted(sentences[starts], sentences[cues], side="right"),
    )
    for first, last in zip(firsts.tolist(), lasts.tolist(), strict=True):
        present = [owner[number] for number in index[first:last].tolist()]
        for bride in present:
            for groom in present:
                if bride.female > 0 > groom.female:
                    couples.setdefault((bride, groom), []).append(first)
    # A heroine stands near everyone's wedding, so her mentions count for less.
    ranked = sorted(couples, key=lambda pair: len(couples[pair]) ** 2 / pair[0].count)
    likeliest_bride = {groom: bride for bride, groom in ranked}
    for (bride, groom), (wedding, *_) in couples.items():
        for wife in roster.bearers(("", surname) for surname in groom.surnames):
            is_namesake = not set(wife.first_names).isdisjoint(bride.first_names)
            is_new = min(first_mention[number] for number in wife.numbers) >= wedding
            is_his = not wife.husband or wife.husband in groom.first_names
            is_hers = is_new and is_his and likeliest_bride[groom] is bride
            if is_namesake or (is_hers and _may_be_wife(wife, bride)):
                odds = _NICKNAME_AND_SURNAME if is_namesake else _WEDDING
                yield Link(odds, bride.numbers[0], wife.numbers[0], marries=True)


def _least_share(person: Person) -> float:
    """Return how many of the calls one speaker must answer: most, for a "Sir" or a "Madam"."""
    return _SHARE_OF_ANSWERS if person.is_named else 2 * _SHARE_OF_ANSWERS


def _is_pet_name(person: Person, roster: Roster) -> bool:
    """Return whether this is no ordinary name, and one that the narration avoids."""
    return (
        person.is_named
        and all(person.people.given(name) < _COMMON_GIVEN_NAME for name in person.first_names)
        and roster.voices.narrated(person.numbers) <= _MOST_NARRATED_PET_NAME * person.count
    )


def _look_alike(first: Person, second: Person) -> bool:
    others = [*second.first_names, *second.surnames]
    return any(
        resemble(own, other) and own != other for own in first.first_names for other in others
    )


def _may_be_wife(wife: Person, maiden: Person) -> bool:
    return (
        wife.has_title("married")
        and maiden.female > 0
        and (bool(maiden.given) or "miss" in maiden.titles)
    )
