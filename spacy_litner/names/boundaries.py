"""Trim and split one run of capitalised words into the names that it holds."""

from collections.abc import Iterator
from typing import NamedTuple

from ..wordlists import titles, word_lists
from .runs import Part
from .usage import Usage, key_of
from .words import DISPLAY, OPENING

# Two names side by side are an accident, so they repeat no more often than this.
_MOST_ACCIDENTS = 2
# A word that the corpus capitalises this often is some people's name: Rose, Flint, Hope.
_NAME_LIKE_SHARE = 0.1
_LONGEST_KNOWN_NAME = 6

Name = list[Part]


class Setting(NamedTuple):
    """What surrounds a run."""

    position: int  # TELLING, OPENING or DISPLAY
    before_object: bool  # "Will you", "Mark my words"
    before_speech_verb: bool  # "Flint said"
    before_verb: bool  # "Will took"
    after_fronted_preposition: bool  # "In London Holmes was"
    between_clauses: bool  # "told Ann Tom was", "at the sight of Ann Tom fled"
    between_place_and_verb: bool  # "at Ulverby Tom began"


def names_in(run: Name, setting: Setting, usage: Usage) -> list[Name]:
    """Return the names in a run, in order."""
    if setting.position == DISPLAY:
        stretches = list(_without_display_words(run, usage))
    elif setting.position == OPENING and not _opens_with_name(run, setting, usage):
        stretches = [run[1:]]
    else:
        stretches = [run]
    names = (name for stretch in stretches if stretch for name in _split(stretch, setting, usage))
    return [name for name in names if _names_something(name)]


def _opens_with_name(run: Name, setting: Setting, usage: Usage) -> bool:
    """Return whether the first word of a sentence would have its capital elsewhere too."""
    first = run[0]
    word = first.word
    is_modal = word in word_lists("words")["modals"]
    if len(run) > 1:
        second = run[1]
        if usage.in_names[key_of(run[:2])] or first.shape in "AL":
            return True
        if word in titles():
            return second.word != "mr" and second.word != "mrs"
        if second.word in titles():
            # "Poor Mr. Smith", "Tell Aunt Jane", and the like of "Twas Mr. Smith".
            return bool(usage.in_names[word]) and usage.is_proper(word)
        if not second.joint and not usage.is_proper(word):
            if second.word in word_lists("words")["place_heads"] and len(run) == 2:
                return True
            return not is_modal and _is_name_here(word, usage)
    if usage.is_proper(word):
        return True
    if setting.before_object and (is_modal or usage.in_lower_case(word)):
        return False
    if _is_name_here(word, usage) or (is_modal and (usage.telling[word] or word in usage.subjects)):
        return True
    name_like = (usage.capital_share(word) or 0) >= _NAME_LIKE_SHARE
    repeated = usage.alone[word] > 1 + 4 * usage.in_lower_case(word)
    return name_like and (repeated or setting.before_speech_verb)


def _is_name_here(word: str, usage: Usage) -> bool:
    """Return whether this text has made a name of an ordinary word."""
    is_attested = word in usage.subjects or usage.in_names[word] > 0
    if is_attested and word in usage.leaders and not usage.in_lower_case(word):
        return True  # "Miles Abney sighed. Miles sat down."
    as_name = usage.telling[word]
    if (usage.capital_share(word) or 0) >= _NAME_LIKE_SHARE:
        as_name = usage.in_names[word]
    elif usage.in_lower_case(word) and usage.alone[word] > 3 * as_name:
        return False  # Names open fewer sentences than "Well" does.
    return as_name > 0 and 4 * as_name >= usage.in_lower_case(word)


def _without_display_words(run: Name, usage: Usage) -> Iterator[Name]:
    """Yield what is left of a heading or a shout without its ordinary words."""
    kept: Name = []
    at = 0
    while at < len(run):
        length = _known_length(run[at : at + _LONGEST_KNOWN_NAME], usage)
        part = run[at]
        word = part.word
        is_head = word in word_lists("words")["place_heads"]
        completes = bool(kept) and (is_head or kept[-1].word in titles())
        opens = at + 1 < len(run) and (word in titles() or part.shape in "AL")
        if length > 1 or _is_display_name(word, usage):
            kept += run[at : at + length]
        elif completes or opens:
            kept.append(part)
        else:
            yield kept
            kept = []
        at += length
    yield kept


def _known_length(parts: Name, usage: Usage) -> int:
    """Return how many of the parts make a name that the prose has, or else 1."""
    return next((n for n in range(len(parts), 1, -1) if usage.telling[key_of(parts[:n])]), 1)


def _is_display_name(word: str, usage: Usage) -> bool:
    if usage.capital_share(word) is None:
        # An unknown word in capitals, met once, is more often a noise or an acronym.
        return usage.in_names[word] + usage.alone[word] > 1 and usage.is_proper(word)
    return usage.is_proper(word) or usage.telling[word] > usage.in_lower_case(word)


def _split(run: Name, setting: Setting, usage: Usage) -> Iterator[Name]:
    start = 0
    for at in range(1, len(run)):
        # A few parts each way decide, which keeps a run of any length linear.
        left = run[max(start, at - _LONGEST_KNOWN_NAME) : at]
        right = _first_stretch(run[at : at + _LONGEST_KNOWN_NAME])
        if _are_apart(left, right, setting, usage):
            yield run[start:at]
            start = at
    yield run[start:]


def _first_stretch(parts: Name) -> Name:
    loose = ("of", "of the", "the", "'s")
    return parts[: next((n for n in range(1, len(parts)) if parts[n].joint in loose), len(parts))]


def _are_apart(left: Name, right: Name, setting: Setting, usage: Usage) -> bool:
    """Return whether one name ends and another begins between two parts."""
    last, joint = left[-1].word, right[0].joint
    if not joint:
        return _are_side_by_side(left, right, setting, usage)
    left_alone, right_alone = usage.alone[key_of(left)], usage.alone[key_of(right)]
    if joint == "'s":
        # "St. James's Square" and "Lincoln's Inn", but not "Emma's Harriet".
        if left[0].word in ("st", "saint"):
            return False
        is_head = right[-1].word in word_lists("words")["place_heads"]
        together = usage.in_names[key_of([left[-1], right[0]])]
        if is_head or together > (_MOST_ACCIDENTS if left_alone else 1):
            return left_alone > 2 * together or (usage.is_proper(right[-1].word) and not is_head)
        return usage.is_proper(right[-1].word) or usage.is_proper(last) or bool(right_alone)
    if joint == "the":
        # "Charles the Second", but not "told Alice the Queen was".
        return bool(right_alone) or usage.is_proper(right[-1].word)
    if joint in ("of", "of the"):
        # "the Duke of York" and "Joan of Arc", but not "Mr. Brown of York".
        if last in titles():
            return False
        whole = usage.alone[f"{key_of(left)} {key_of(right)}"]
        if last not in word_lists("words")["place_heads"] and right_alone > _MOST_ACCIDENTS + whole:
            return True  # "the Siege of Troy", in a book about Troy
        if usage.is_proper(last):
            return len(left) > 1 or bool(left_alone) or usage.is_proper(right[0].word)
        return left[0].word in titles() or (len(left) > 1 and usage.is_proper(left[0].word))
    return False


def _are_side_by_side(left: Name, right: Name, setting: Setting, usage: Usage) -> bool:
    last, first = left[-1], right[0]
    if last.word in titles() or last.shape in "AL" or first.shape in "JR":
        return False
    if setting.position == DISPLAY and last.shape == "U" != first.shape and len(left) > 1:
        return True  # A heading runs on into the next line.
    left_key, right_key = key_of(left), key_of(right)
    if first.word in titles() and len(right) > 1 and first.word not in ("st", "saint"):
        is_formal = first.shape == "A" or first.word == "miss"
        if is_formal or (usage.alone[right_key] and usage.is_proper(last.word)):
            return True
    is_head = first.word in word_lists("words")["place_heads"]
    if left_key in word_lists("words")["days"] and usage.is_proper(first.word) and not is_head:
        return right_key not in word_lists("words")["days"]  # but "Easter Monday"
    if not usage.alone[right_key] or usage.alone[f"{left_key} {right_key}"] > _MOST_ACCIDENTS:
        return False
    if is_head:
        return False
    given = usage.lexicon.given_names
    if left[0].word in titles() and len(left) == 2:
        return False
    if not usage.alone[left_key]:
        # The text may have no other word of the place.
        is_place = setting.between_place_and_verb and last.word not in given
        return is_place and usage.is_proper(last.word)
    if len(left) == 2 and first.word not in given and _is_patronymic(last.word):
        return False
    if last.word in given and usage.closes[right_key] > _MOST_ACCIDENTS:
        return False  # a rare full name of a well-known family
    if first.word in given:
        return True
    fronted = setting.after_fronted_preposition and last.word not in given
    return fronted or setting.between_clauses or usage.meet(left_key, right_key)


def _is_patronymic(word: str) -> bool:
    lists = word_lists("titles")
    return word.endswith((*lists["son_endings"], *lists["daughter_endings"]))


def _names_something(name: Name) -> bool:
    """Rule out a lone letter, numeral or suffix, and the "Mr." of "Mr. and Mrs. Brown"."""
    if len(name) > 1:
        return name[0].word not in word_lists("words")["divisions"] and not all(
            part.shape == "A" and part.word in titles() for part in name
        )
    part = name[0]
    return part.shape in "NUCE" or any(mark in part.word for mark in " -—")
