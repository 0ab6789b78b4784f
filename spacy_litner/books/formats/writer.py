"""Gather the pieces of marked-up text into blocks."""

import re

from ..blocks import Block, one_line

# Unicode sets these apart for a program's own use.
_ITALICS_ON, _ITALICS_OFF, _BREAK, _GLUE = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
_ITALICS = re.compile(f"{_ITALICS_ON}( ?)([^{_ITALICS_ON}{_ITALICS_OFF}\n]*){_ITALICS_OFF}")
_GLUED = re.compile(f"[-¬]? ?{_GLUE} ?")
_FEWEST_VERSE_LINES = 3


class BlockWriter:
    """Joins inline pieces with nothing between them, and keeps blocks apart."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.level = 0
        self._pieces: list[str] = []

    def write(self, text: str | None) -> None:
        """Add text, in which white space of any kind is a space."""
        if text:
            self._pieces.append(text)

    def italics(self, *, on: bool) -> None:
        """Begin or end italics."""
        self._pieces.append(_ITALICS_ON if on else _ITALICS_OFF)

    def break_line(self) -> None:
        """End a line. Two breaks in a row end a paragraph."""
        self._pieces.append(_BREAK)

    def glue(self) -> None:
        """Join the halves of a word that the printer divided."""
        self._pieces.append(_GLUE)

    def end_block(self) -> None:
        """End the paragraph, or the heading if `level` is set."""
        text = one_line("".join(self._pieces))
        self._pieces.clear()
        if _GLUE in text:
            text = _GLUED.sub("", text)
        for paragraph in _paragraphs(text) if _BREAK in text else [text]:
            if paragraph := _underscored(paragraph).strip():
                self.blocks.append(Block(paragraph, self.level))


def _paragraphs(text: str) -> list[str]:
    """Split at breaks, except in verse and where they only wrap a sentence."""
    paragraphs = []
    for stanza in "\n".join(line.strip() for line in text.split(_BREAK)).split("\n\n"):
        lines = stanza.strip().split("\n")
        run_on = any(line[:1].islower() for line in lines[1:])
        paragraphs += [stanza] if run_on or len(lines) >= _FEWEST_VERSE_LINES else lines
    return paragraphs


def _underscored(text: str) -> str:
    if _ITALICS_ON in text:
        for gap in "", " ":
            text = text.replace(_ITALICS_OFF + gap + _ITALICS_ON, gap)
        text = _ITALICS.sub(_mark_italics, text)
    return text.replace(_ITALICS_ON, "").replace(_ITALICS_OFF, "")


def _mark_italics(match: re.Match[str]) -> str:
    text, words = match.string, match[2].rstrip()
    lead, trail = match[1], match[2][len(words) :]
    before = lead or text[max(match.start() - 1, 0) : match.start()]
    after = trail or text[match.end() : match.end() + 1]
    # A mark inside a word would split it: <i>D</i>arcy.
    mark = "" if before.isalnum() or after.isalnum() or not words else "_"
    return f"{lead}{mark}{words}{mark}{trail}"
