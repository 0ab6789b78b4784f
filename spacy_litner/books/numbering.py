"""Recognise the number that opens a heading: "CHAPTER XII.", "Book the First", "7"."""

import re
from typing import Literal, NamedTuple

Kind = Literal["chapter", "part", "scene", "roman", "arabic", "spelt"]

_CARDINALS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety"""
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
    thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth"""
_SPELT = {
    word: value
    for words in (_CARDINALS, _ORDINALS)
    for word, value in zip(words.split(), [*range(1, 20), *range(20, 100, 10)], strict=True)
} | {"last": 1000}
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500}
_KEYWORDS: dict[str, Kind] = {
    **dict.fromkeys(["chapter", "chap", "stave", "letter", "canto"], "chapter"),
    **dict.fromkeys(["book", "part", "volume", "vol"], "part"),
    **dict.fromkeys(["act", "scene"], "scene"),
}

_KEYWORD = "|".join(_KEYWORDS)
_NUMBER_WORD = rf"(?:{'|'.join(_SPELT)})(?![^\W_])"
_NUMBERING = re.compile(
    rf"""[\s_*=\#~\[—-]{{0,9}}
    (?: (?P<before>{_KEYWORD}) [.:]? \s* )? (?: the \s (?={_NUMBER_WORD}) )?
    (?: (?P<arabic>\d{{1,4}})
      | (?<![a-z]) (?P<roman>[ivxlc][ivxlcd]{{0,9}})
      | (?P<spelt>{_NUMBER_WORD} (?:[\s-]{_NUMBER_WORD})?) (?: \s (?P<after>{_KEYWORD}) )? )
    (?![^\W_]|['’]\w|-[a-z]) (?P<stop>[\s_*=\#~\].:)—–-]{{0,12}})""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)


class Numbering(NamedTuple):
    """A heading's number. A bare number's `kind` is how it is written."""

    kind: Kind
    value: int
    end: int  # where the rest of the heading begins


def numbering(text: str) -> Numbering | None:
    """Return the number that opens the text, if it stands as in a heading or a list."""
    match = _NUMBERING.match(text)
    if match is None:
        return None
    rest = text[match.end() : match.end() + 12]
    keyword = match["before"] or match["after"]
    punctuated = bool(match["stop"].strip(" \n_*"))
    if rest and not punctuated:
        # "Part one of the plan", "Chapter two, he said", "I DO" against "IV THE FLIGHT"
        titled = match["stop"] and (rest[0].isupper() or rest[0] in "\"'“‘(")
        if not titled or (match["spelt"] and not keyword):
            return None
    kind: Kind
    if match["arabic"]:
        kind, value = "arabic", int(match["arabic"])
    elif match["roman"]:
        kind, value = "roman", _roman_value(match["roman"].lower())
    else:
        words = re.split(r"[\s-]", match["spelt"].lower())
        kind, value = "spelt", sum(_SPELT[word] for word in words)
    return Numbering(_KEYWORDS[keyword.lower()] if keyword else kind, value, match.end())


def _roman_value(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))
