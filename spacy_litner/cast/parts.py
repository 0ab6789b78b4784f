"""Take one name apart, by its spelling alone."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from ..wordlists import titles, word_lists

_NUMERAL = re.compile(r"(?=[ivx]{2})x{0,3}(?:ix|iv|v?i{0,3})")
_LATIN_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_GLUED_CLAUSE = re.compile(r"(?<=\w\w)\W?—\w.*")
_GENERATIONS = {"jr": "jr", "jun": "jr", "junior": "jr", "sr": "sr", "sen": "sr", "senior": "sr"}
_CONNECTIVES = ("of", "the")
_SAINT = ("st", "ste", "saint")


class Parts(NamedTuple):
    """A name's words in lower case. Titles are spelt as the first of their synonyms."""

    titles: tuple[str, ...]
    words: tuple[str, ...]  # none in a bare title: "the Colonel"
    suffix: str = ""  # "jr", "sr" or a numeral
    sex: int = 0  # what a title or a patronymic states: 1 female, -1 male
    ends_in_surname: bool = False  # as a particle shows: "de Bourgh", "of York"
    has_patronymic: bool = False  # as the second word

    @property
    def head(self) -> str:
        """The word under which the name is counted across books."""
        return (self.words or self.titles or ("",))[-1]


@lru_cache(maxsize=1 << 12)
def split_name(key: str) -> Parts:
    """Return the parts of a name that `name_key` has spelt."""
    lists = word_lists("titles")
    # A stock tokenizer leaves "Darcy.—But" in one piece.
    key = _GLUED_CLAUSE.sub("", key) or key
    words = [
        piece
        for word in key.replace(",", " ").replace("' ", " ").split()
        for piece in _unhyphenated(word)
    ]
    suffix = ""
    if len(words) > 2 and words[-2] == "the" and words[-1] in _numerals():
        suffix = _numerals()[words[-1]]  # "Henry the Eighth"
        del words[-2:]
    while len(words) > 1 and _ends_in_suffix(words):
        last = words.pop()
        suffix = _GENERATIONS.get(last, "" if last in lists["suffixes"] else last) or suffix
    if len(words) > 1 and words[0] == "the":
        del words[0]
    age = ""
    if len(words) > 1 and (words[0] in lists["elder"] or words[0] in lists["younger"]):
        age = "sr" if words.pop(0) in lists["elder"] else "jr"

    if len(words) > 2 and words[1] in ("le", "la") and _is_title(words, 0) and words[2] in titles():
        del words[:2]  # "Madame la Comtesse"

    n_titles = 0
    # The last word is no title unless it is alone: "Mr. King".
    while n_titles < max(len(words) - 1, len(words) == 1) and _is_title(words, n_titles):
        n_titles += 1
    stating = words[:n_titles] or words[-1:]  # or "the Red Queen"
    sex = next(filter(None, map(_sex_of_title, stating)), 0)
    own_titles = tuple(_synonyms().get(title, title) for title in words[:n_titles])
    core, ends_in_surname = _without_particles([_unaccented(word) for word in words[n_titles:]])
    if not own_titles and len(core) > 1:
        sex = 0  # "Tom King" and "Mary King" alike
    patronymic = _patronymic(core[1]) if len(core) > 1 else None
    if patronymic:
        core[1], sex = patronymic[0], sex or patronymic[1]
    return Parts(own_titles, tuple(core), suffix or age, sex, ends_in_surname, bool(patronymic))


def _ends_in_suffix(words: list[str]) -> bool:
    if words[-1] == "bart":  # a baronet, or else a name
        return words[0] == "sir" and len(words) > 3
    if words[-1] in ("jun", "sen"):  # names too: "Priya Sen"
        return len(words) > 2
    lists = word_lists("titles")
    is_suffix = words[-1] in lists["suffixes"] or bool(_NUMERAL.fullmatch(words[-1]))
    return is_suffix and words[-2] not in lists["plain"]  # "Mr. Senior"


def _is_title(words: list[str], at: int) -> bool:
    word = words[at]
    if word == "m":  # Monsieur, unless among initials
        return at == 0 and len(words) > 1 and len(words[1]) > 1
    return word in titles() and word not in _SAINT


def _sex_of_title(word: str) -> int:
    lists = word_lists("titles")
    return (word in lists["female"]) - (word in lists["male"] or word == "m")


def _unhyphenated(word: str) -> list[str]:
    """Split "Lieutenant-Colonel" and "Winnie-the-Pooh", trim "Kenji-kun", keep "Ashby-Crewe"."""
    if "-" not in word.strip("-"):
        return [word]
    pieces = word.split("-")
    if pieces[-1] in word_lists("titles")["honorifics"]:
        return ["-".join(pieces[:-1])]
    if "the" in pieces or pieces[0] in _SAINT or titles().issuperset(pieces):
        return list(filter(None, pieces))
    return [word]


def _unaccented(word: str) -> str:
    """Spell Adèle as Adele, but leave other scripts alone, where a mark makes another letter."""
    return word if word.isascii() else _LATIN_ACCENT.sub("", unicodedata.normalize("NFD", word))


def _without_particles(words: list[str]) -> tuple[list[str], bool]:
    """Return the words that tell people apart, and whether a particle marks the last."""
    lists = word_lists("titles")
    kept: list[str] = []
    marked = False
    for at, word in enumerate(words):
        if kept and kept[-1] in _SAINT:
            kept[-1] = f"st {word}"  # St. John is not John.
        elif at == len(words) - 1:
            elided = word.startswith("d'") and len(word) > 3
            kept.append(word[2:] if elided else word)
            marked |= elided
        elif word in _CONNECTIVES:
            return [*kept, " ".join(w for w in words[at:] if w not in _CONNECTIVES)], True
        elif word in lists["capital_particles"] or (at and word in lists["particles"]):
            marked = True
        else:
            kept.append(word)
    return kept, marked


def _patronymic(word: str) -> tuple[str, int] | None:
    """Return one spelling for Ivanovich, Ivanovitch and Ivanitch, and the sex that it states."""
    found = _patronymic_pattern().fullmatch(word)
    if not found:
        return None
    return (f"{found[1]}ovich", -1) if found[2] else (f"{found[1]}ovna", 1)


@cache
def _patronymic_pattern() -> re.Pattern[str]:
    lists = word_lists("titles")
    son, daughter = ("|".join(sorted(lists[f"{child}_endings"])) for child in ("son", "daughter"))
    # Aldrich, Ulrich and Norwich are no one's sons.
    return re.compile(rf"(?!.*(?:[dln]r|w)ich$)(.{{2,}}?)[iy]?(?:({son})|{daughter})")


@cache
def _numerals() -> dict[str, str]:
    return dict(entry.split("/") for entry in word_lists("titles")["ordinals"])


@cache
def _synonyms() -> dict[str, str]:
    sets = (entry.split("/") for entry in word_lists("titles")["synonyms"])
    return {title: spellings[0] for spellings in sets for title in spellings}
