"""Find the candidate names of a text (Brooke, Hammond and Baldwin 2016, section 3.1).

Runs of capitalised words are found by shape. Each distinct run is then trimmed and split once, on
the evidence of the whole text, and the answer is copied to all its occurrences.
"""

import numpy as np

from ..wordlists import word_lists
from .boundaries import Name, Setting, names_in
from .gaps import SPACE
from .lexicon import Lexicon
from .mentions import Mentions
from .runs import Runs
from .spelling import CAPITAL
from .usage import Concordance, Usage
from .words import Ints, Words

# Of the particles, those that are no English words can also open a name: "de Bourgh".
_LEADING_PARTICLES = ("de", "du", "von", "van", "di", "da", "del", "della")


def segment(words: Words, lexicon: Lexicon) -> Mentions:
    """Return the capitalised phrases that may be names, without an article or a possessive."""
    runs = Runs(words)
    found = runs.mentions
    if not len(found):
        return found
    settings = _settings(found)
    _, first, kind, counts = np.unique(
        found.surfaces[1] * 256 + settings,
        return_index=True,
        return_inverse=True,
        return_counts=True,
    )
    bounds = list(zip(found.starts[first].tolist(), found.ends[first].tolist(), strict=True))
    parts = [runs.parts(start, end) for start, end in bounds]
    described = [
        Setting(s >> 6, s & 32 > 0, s & 16 > 0, s & 8 > 0, s & 4 > 0, s & 2 > 0, s & 1 > 0)
        for s in settings[first].tolist()
    ]
    concordance, works = Concordance(found), found.works[first].tolist()
    by_work = {work: Usage(work, concordance, lexicon) for work in set(works)}
    usages = [by_work[work] for work in works]
    for run, setting, usage, count in zip(parts, described, usages, counts.tolist(), strict=True):
        usage.add(run, setting.position, count, setting.before_verb)

    offsets: list[tuple[int, int]] = []
    n_names = []
    for run, setting, usage, (start, _) in zip(parts, described, usages, bounds, strict=True):
        names = names_in(run, setting, usage)
        offsets += [_offsets(name, start, words, usage) for name in names]
        n_names.append(len(names))
    starts, ends = _spread(found.starts, kind, np.array(n_names), offsets)
    return _with_leading_particles(Mentions(words, starts, ends))


def _settings(runs: Mentions) -> Ints:
    """Return each run's `Setting`, packed into eight bits."""
    words, lists = runs.words, word_lists("words")
    is_preposition = words.among(*lists["prepositions"])
    fronted = runs.near(-1, is_preposition & words.opens_sentence)
    before_verb = runs.beside(1, *lists["speech_verbs"], *lists["past_verbs"])
    # These matter only inside a run, and single words are most of the runs.
    is_long = runs.ends - runs.starts > 1
    is_told = runs.beside(-1, *lists["telling_verbs"])
    between_clauses = is_long & (
        before_verb & (is_told | runs.near(-1, is_preposition)) | is_told & runs.beside(1, "'s")
    )
    packed: Ints = (
        64 * words.positions[runs.starts].astype(np.intp)
        + 32 * runs.beside(1, *lists["after_verb"])
        + 16 * runs.beside(1, *lists["speech_verbs"])
        + 8 * before_verb
        + 4 * fronted
        + 2 * between_clauses
        + (between_clauses & runs.beside(-1, *lists["place_prepositions"]))
    )
    return packed


def _offsets(name: Name, run_start: int, words: Words, usage: Usage) -> tuple[int, int]:
    """Return a name's place in its run, less a stutter and the tail of "London-bound"."""
    start, end = name[0].start, name[-1].end
    if "-" in name[0].word:
        stutter, _, rest = name[0].word.partition("-")
        start += 2 * (len(stutter) == 1 and rest.startswith(stutter))
    if "-" in name[-1].word:
        kept = word_lists("titles")["honorifics"] | word_lists("words")["place_heads"]
        while end - start > 2 and not words.flags[run_start + end - 1] & CAPITAL:
            tail = words.types[words.ids[run_start + end - 1]]
            if tail in kept or usage.capital_share(tail) is None:
                break
            end -= 2
    return start, end


def _spread(
    run_starts: Ints, kind: Ints, n_names: Ints, offsets: list[tuple[int, int]]
) -> tuple[Ints, Ints]:
    """Copy the names of each kind of run to all the runs of that kind."""
    per_run = n_names[kind]
    first_of_kind = (np.cumsum(n_names) - n_names)[kind]
    rows = np.repeat(first_of_kind - np.cumsum(per_run) + per_run, per_run)
    table = np.array(offsets, dtype=np.int64).reshape(-1, 2)[rows + np.arange(len(rows))]
    origins = np.repeat(run_starts, per_run)
    return origins + table[:, 0], origins + table[:, 1]


def _with_leading_particles(names: Mentions) -> Mentions:
    """Move the start of "Bourgh" to "de", and that of "Roca" to "de la"."""
    words = names.words
    particle = words.among(*_LEADING_PARTICLES) & (words.flags & CAPITAL == 0)
    if not particle.any():
        return names
    taken = names.near(-1, particle) + 2 * (names.beside(-1, "la") & names.near(-2, particle))
    starts = names.starts - taken * (words.gaps[names.starts] == SPACE)
    starts[1:] = np.maximum(starts[1:], names.ends[:-1])
    return Mentions(words, starts, names.ends)
