import pytest
import spacy

from spacy_litner import read_book
from spacy_litner.books import Book, Chapter
from spacy_litner.cli import EXAMPLE
from spacy_litner.export import Analysis, analyse


@pytest.fixture(scope="session")
def story(nlp):
    return analyse(nlp, read_book(EXAMPLE))


@pytest.fixture(scope="session")
def marked():
    """Make an Analysis from text like "{Ann|ann} left {York|@york}", whatever the model thinks."""
    blank = spacy.blank("en")

    def make(marked_text, title="A Tale"):
        text, names = "", []
        for number, piece in enumerate(marked_text.replace("}", "{").split("{")):
            if number % 2:
                piece, id_ = piece.rsplit("|", 1)
                names.append((len(text), len(text) + len(piece), id_))
            text += piece
        doc = blank(text)
        doc.ents = [
            doc.char_span(
                start, end, "LOCATION" if id_[0] == "@" else "PERSON", span_id=id_.lstrip("@")
            )
            for start, end, id_ in names
        ]
        return Analysis([Book(title, title, text, (Chapter(title, 0, len(text)),))], [doc])

    return make


@pytest.fixture(scope="session")
def hostile(marked):
    """A book whose every word would like to be code."""
    return marked(
        '😀 {=Ann()|ann} met {<img src=x onerror=alert(1)>|img} at {@York & "Sons"|@1-york} .\n\n'
        "</script><script>window.hacked = 1</script> <!-- ]]> $title \ufffe 😀😀 {Bo|bo} ran.",
        title='=1+1</title><script>window.hacked = 1</script>"&',
    )
