"""Find what Project Gutenberg adds to a book: its header, credits and licence."""

import re

_MARKER = re.compile(
    r"(?P<start>\*\*\*\s*START\s+OF\s+TH(?:E|IS)\s+(?:COPYRIGHTED\s+)?PROJECT\s+GUTENBERG"
    r"(?:[^*]{0,400}\*+|.*)|\*END[* ]THE\s+SMALL\s+PRINT(?:[^*]{0,200}\*END\*|.*))"
    r"|(?P<end>\*\*\*\s*END\s+OF\s+TH(?:E|IS)\s+(?:COPYRIGHTED\s+)?PROJECT\s+GUTENBERG"
    r"|End\s+of\s+(?:[Tt]h(?:e|is)\s+)?Project\s+Gutenberg)"
)
_PARAGRAPH = r"[^\n]*(?:\n[^\S\n]*\S[^\n]*){0,12}"
_CREDITS = re.compile(
    r"(?:\s*(?:Produced\s+by|E-?text\s+prepared\s+by|Transcribed\s+(?:from|by)|Scanned\s+by"
    r"|This\s+e-?(?:text|book)\s+was|Note:\s+(?:Project\s+Gutenberg|Images\s+of)"
    rf"|Images\s+of\s+the\s+original\s+pages|\[Portions\s+of\s+this\s+header){_PARAGRAPH})*",
    re.IGNORECASE,
)
_OWN_NAME = re.compile(r"Project\s+Gutenberg", re.IGNORECASE)
_LONGEST_HEADER = 20_000


def body_ranges(text: str) -> list[tuple[int, int]]:
    """Return the character ranges that are the author's, also of several books joined."""
    ranges = []
    start: int | None = 0
    for marker in _MARKER.finditer(text):
        if marker["start"]:
            if start is not None and marker.start() - start > _LONGEST_HEADER:
                # A book without a licence stands before this one's header.
                header = _OWN_NAME.search(text, marker.start() - _LONGEST_HEADER)
                ranges.append((start, (header or marker).start()))
            start = (_CREDITS.match(text, marker.end()) or marker).end()
        elif start is not None:
            ranges.append((start, marker.start()))
            start = None
    return ranges if start is None else [*ranges, (start, len(text))]


def strip_boilerplate(text: str) -> str:
    """Return the text without Project Gutenberg's header, credits and licence."""
    return "\n\n".join(text[start:end] for start, end in body_ranges(text))
