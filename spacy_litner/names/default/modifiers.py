"""Names that only describe a noun, as in "a Dresden vase"."""

from ...wordlists import word_lists
from ..lexicon import Lexicon
from ..mentions import Mentions
from ..spelling import LOWER
from ..words import Bools


def are_modifiers(mentions: Mentions, lexicon: Lexicon) -> Bools:
    """Return whether each mention stands between a determiner and a noun."""
    words, lists = mentions.words, word_lists("words")
    is_noun = lexicon.are_nouns[lexicon.ids(words.lower_types)] & (words.type_flags & LOWER != 0)
    is_noun = is_noun[words.ids]
    determiner = words.among(*lists["determiners"])
    determined = mentions.near(-1, determiner) | mentions.near(-2, determiner) & mentions.near(
        -1, is_noun
    )
    # "The Essex marshes" are a place in Essex.
    return determined & mentions.near(1, is_noun & ~words.among(*lists["place_heads"]))
