"""Tell text that is plainly not English."""

import re

# Common in English of any period or dialect, and rare in its neighbours, unlike "a" or "was".
_ENGLISH = re.compile(
    "the|and|that|with|he|she|it|you|his|they|not|but|this|have|from|were|said|would|which"
    "|what|there|my|him|them|been"
)
_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[^\x00-\u024f\u1e00-\u1eff]")
_EXCERPTS = 20
_EXCERPT_LENGTH = 500
_FEWEST_DISTINCT_WORDS = 25
_LEAST_ENGLISH_SHARE = 0.05


def is_plainly_foreign(text: str) -> bool:
    """Return whether the text is in another script, or nearly lacks English function words.

    Names say nothing, so only lower-case words count. Too few of them give no verdict.
    """
    step = max(len(text) // _EXCERPTS, _EXCERPT_LENGTH)
    sample = " ".join(text[at : at + _EXCERPT_LENGTH] for at in range(0, len(text), step))
    words = _WORD.findall(sample)
    letters = "".join(words)
    if 2 * len(_NOT_LATIN.findall(letters)) > len(letters):
        return True
    lower_case = [word for word in words if len(word) > 1 and word.islower()]
    if len(set(lower_case)) < _FEWEST_DISTINCT_WORDS:
        return False
    english = sum(_ENGLISH.fullmatch(word) is not None for word in lower_case)
    return english < _LEAST_ENGLISH_SHARE * len(lower_case)
