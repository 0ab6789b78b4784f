"""Who speaks and who is spoken to, as far as quotation marks and speech tags show."""

from functools import cache, cached_property, reduce
from operator import or_
from typing import Final

import numpy as np

from ..names.gaps import GLUED, LINE
from ..names.grouping import Names
from ..names.spelling import CAPITAL, DASH, LOWER, NUMBER
from ..names.words import Bools, Ints
from ..wordlists import word_lists

NOBODY: Final = -1
_WORD = LOWER | CAPITAL | NUMBER
_MOST_SPEECHES_A_PARAGRAPH = 2
_NAMED_TAG, _UNNAMED_TAG = 5, 4


class Cue:
    """Bit flags for the classes of words that matter here."""

    SHE, HE, HIM, HER, FEMALE_NOUN, MALE_NOUN, ENDEARMENT, SPEECH_VERB = (1 << n for n in range(8))
    NAMING, WEDDING, PREPOSITION, FUNCTION, FIRST_PERSON, AND = (1 << n for n in range(8, 14))
    DOUBLE_QUOTE, SINGLE_QUOTE, POSSESSIVE = (1 << n for n in range(14, 17))


class Discourse:
    """The mentions of people, seen as part of narration and dialogue.

    Arrays have one entry a mention. A speaker is the number of a name, or NOBODY, or
    `narrator` for the "I" of the narration. Everything is worked out on first use.
    """

    def __init__(self, names: Names) -> None:
        self.names = names
        self.narrator = len(names)
        self.words = names.mentions.words
        self.starts, self.ends = names.mentions.starts, names.mentions.ends
        find = _cues_by_word().get
        of_type = [find(word, 0) for word in self.words.lower_types]
        self._present = reduce(or_, set(of_type))
        self._cues_of_type = of_type

    def has(self, cues: int) -> bool:
        """Return whether the text has a word with any of these cues."""
        return bool(self._present & cues)

    @cached_property
    def cues(self) -> Ints:
        """Each word's cues, and then a 0 that serves for the words beyond both ends."""
        cues = np.zeros(len(self.words) + 1, dtype=np.int32)
        cues[:-1] = np.array(self._cues_of_type, dtype=np.int32)[self.words.ids]
        return cues

    def follows(self, cues: int, reach: int) -> Bools:
        """Return whether a word with any of these cues stands shortly before each mention."""
        at = np.flatnonzero(self.cues & cues)
        return np.searchsorted(at, self.starts) > np.searchsorted(at, self.starts - reach)

    def in_quotes(self, at: Ints) -> Bools:
        """Return whether the words at these positions are spoken."""
        marks, opens = self._quote_marks
        if len(marks) == 1:
            return np.zeros(at.shape, dtype=np.bool_)
        last = np.searchsorted(marks, at, side="right") - 1
        # A paragraph ends a speech: one that goes on is opened again.
        paragraphs = self.words.paragraphs
        spoken: Bools = opens[last] & (paragraphs[marks[last]] == paragraphs[at])
        return spoken

    @cached_property
    def clauses(self) -> Ints:
        """Numbers that are equal for the mentions of one sentence and one voice."""
        return 2 * self.words.sentences[self.starts] + self.is_spoken

    @cached_property
    def is_spoken(self) -> Bools:
        """Whether a mention is inside quotation marks."""
        return self.in_quotes(self.starts)

    @cached_property
    def is_vocative(self) -> Bools:
        """Whether a mention calls to its bearer: "Come here, Tom." """
        if not self.is_spoken.any():
            return self.is_spoken
        flags, before = self.words.flags, self.starts - 1
        opens = (flags[before] & _WORD == 0) | (self.cues[before] & Cue.ENDEARMENT != 0)
        closes = flags[np.minimum(self.ends, len(flags) - 1)] & _WORD == 0
        called: Bools = self.is_spoken & opens & closes & ~self.is_possessive
        return called

    @cached_property
    def first_person(self) -> Ints:
        """The position of each "I" in the narration."""
        at = np.flatnonzero(self.cues & Cue.FIRST_PERSON)
        narrated: Ints = at[~self.in_quotes(at) & (self.words.flags[at] & CAPITAL != 0)]
        return narrated

    @cached_property
    def n_narrated_words(self) -> int:
        """About how many words stand outside quotation marks."""
        step = 1 + len(self.words) // 2000
        return step * int((~self.in_quotes(np.arange(0, len(self.words), step))).sum())

    @cached_property
    def turns(self) -> Ints:
        """The turn of each mention: a stretch with one speaker, which is usually a paragraph."""
        return self._turn_of(self.starts)

    @cached_property
    def speakers(self) -> Ints:
        """Who speaks in each turn, and then NOBODY for those beyond both ends."""
        cues = self.cues
        narrated = ~self.is_spoken & ~self.is_possessive
        starts = np.concatenate([self.starts[narrated], self.first_person])
        ends = np.concatenate([self.ends[narrated], self.first_person + 1])
        who = np.append(self.names.index[narrated], np.full(len(self.first_person), self.narrator))
        after_quote = cues[starts - 1] & (Cue.DOUBLE_QUOTE | Cue.SINGLE_QUOTE) != 0
        after_verb, before_verb = (cues[at] & Cue.SPEECH_VERB != 0 for at in (starts - 1, ends))
        # Failing a tag, the speaker is whoever acts: "No." Tom shook his head.
        merit = 2 * before_verb + self.words.opens_sentence[starts] + after_quote
        merit[after_verb | after_quote & before_verb] = _NAMED_TAG
        # But not if a tag has no name: "No," said his mother. Tom shook his head.
        marks, opens = self._quote_marks
        closing = marks[~opens & (marks >= 0) & (marks < len(cues) - 2)]
        unnamed = closing[(cues[closing + 1] | cues[closing + 2]) & Cue.SPEECH_VERB != 0]
        starts, who = np.append(starts, unnamed), np.append(who, np.full(len(unnamed), NOBODY))
        merit = np.append(merit, np.full(len(unnamed), _UNNAMED_TAG))

        order = np.lexsort((starts, -merit))[: np.count_nonzero(merit)]
        turns, best = np.unique(self._turn_of(starts[order]), return_index=True)
        speakers = np.full(len(self._has_speech), NOBODY)
        speakers[turns] = who[order[best]]
        speakers[~self._has_speech] = NOBODY
        return speakers

    @cached_property
    def hearers(self) -> Ints:
        """For a vocative, the other party: who speaks next, or else spoke last."""
        here, speakers, has_speech = self.turns, self.speakers, self._has_speech
        hearers = np.full(len(here), NOBODY)
        # Two speakers take turns, so three turns away is the same side again.
        for way, reach in ((1, 3), (-1, 3), (-1, 1), (1, 1)):
            other = speakers[here + way * reach]
            known = (other != NOBODY) & (other != speakers[here])
            if reach > 1:
                known &= has_speech[here + way] & has_speech[here + 2 * way]
            hearers[known] = other[known]
        hearers[~self.is_vocative] = NOBODY
        return hearers

    def _turn_of(self, at: Ints) -> Ints:
        return np.searchsorted(self._turn_starts, at, side="right")

    @cached_property
    def _turn_starts(self) -> Ints:
        starts = np.flatnonzero(self.words.gaps >= LINE)
        marks, opens = self._quote_marks
        if opens.sum() < _MOST_SPEECHES_A_PARAGRAPH * len(starts):
            return starts
        # The text has lost its paragraphs, so each speech that opens a sentence is a turn.
        speeches = marks[opens & (marks < len(self.words) - 1)]
        return np.union1d(starts, speeches[self.words.opens_sentence[speeches + 1]])

    @cached_property
    def is_possessive(self) -> Bools:
        """Whether "'s" follows a mention."""
        return np.asarray(self.cues[self.ends] & Cue.POSSESSIVE != 0)

    @cached_property
    def _has_speech(self) -> Bools:
        marks, opens = self._quote_marks
        has_speech = np.zeros(len(self._turn_starts) + 4, dtype=np.bool_)
        has_speech[self._turn_of(marks[opens])] = True
        return has_speech

    @cached_property
    def _quote_marks(self) -> tuple[Ints, Bools]:
        """Where the book's outer kind of quotation mark stands, and whether each one opens."""
        best = np.zeros(0, dtype=np.intp), np.zeros(0, dtype=np.bool_)
        words = self.words
        for kind in filter(self.has, (Cue.DOUBLE_QUOTE, Cue.SINGLE_QUOTE)):
            at = np.flatnonzero(self.cues & kind)
            after = np.minimum(at + 1, len(words) - 1)
            before, following = words.flags[at - 1], words.flags[after]
            leads = (words.gaps[after] == GLUED) & (following & (_WORD | DASH) != 0)
            opens = (words.gaps[at] >= LINE) | leads & (
                (words.gaps[at] > GLUED) | (before & DASH != 0)
            )
            if kind == Cue.SINGLE_QUOTE:
                # The rest are apostrophes: goin', 'em.
                real = (before & _WORD == 0) | opens & (following & CAPITAL != 0)
                at, opens = at[real], opens[real]
            if opens.sum() > best[1].sum():
                best = at, opens
        # A closing mark before the text gives every word a last mark.
        return np.concatenate([[-1], best[0]]), np.concatenate([[False], best[1]])


@cache
def _cues_by_word() -> dict[str, int]:
    cues, words = word_lists("cues"), word_lists("words")
    classes = {
        Cue.SHE: cues["female_pronouns"],
        Cue.HE: cues["male_pronouns"],
        Cue.HIM: cues["object_pronouns"],
        Cue.HER: {"her"},
        Cue.FEMALE_NOUN: cues["female_nouns"],
        Cue.MALE_NOUN: cues["male_nouns"],
        Cue.ENDEARMENT: cues["endearments"],
        Cue.SPEECH_VERB: cues["speech_verbs"] | words["speech_verbs"],
        Cue.NAMING: cues["naming"],
        Cue.WEDDING: cues["wedding"],
        Cue.PREPOSITION: words["prepositions"],
        Cue.FUNCTION: words["function"],
        Cue.FIRST_PERSON: {"i", "i."},
        Cue.AND: {"and"},
        Cue.DOUBLE_QUOTE: {'"'},
        Cue.SINGLE_QUOTE: {"'"},
        Cue.POSSESSIVE: {"'s"},
    }
    table: dict[str, int] = {}
    for cue, members in classes.items():
        for word in members:
            table[word] = table.get(word, 0) | cue
    return table
