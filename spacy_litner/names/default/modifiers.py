"""Names that only describe a noun, as in "a Dresden vase"."""

import numpy as np

from ...wordlists import word_lists
from ..lexicon import Lexicon
from ..mentions import Mentions
from ..spelling import LOWER
from ..words import Bools


def are_modifiers(mentions: Mentions, lexicon: Lexicon) -> Bools:
    """Return whether each mention stands between a determiner and a noun."""
    words, lists = mentions.words, word_lists("words")
    # Only the words beside a mention are looked up.
    beside = np.unique(words.ids.take([mentions.starts - 1, mentions.ends], mode="clip"))
    is_noun = np.zeros(len(words.types), dtype=np.bool_)
    is_noun[beside] = lexicon.are_nouns[lexicon.ids(words.lower_types[i] for i in beside.tolist())]
    is_noun = (is_noun & (words.type_flags & LOWER != 0))[words.ids]
    determiner = words.among(*lists["determiners"])
    determined = mentions.near(-1, determiner) | mentions.near(-2, determiner) & mentions.near(
        -1, is_noun
    )
    # "The Essex marshes" are a place in Essex.
    return determined & mentions.near(1, is_noun & ~words.among(*lists["place_heads"]))
