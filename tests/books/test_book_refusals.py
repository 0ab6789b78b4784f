import pickle
import random
import re

import pytest
from books.book_files import MIDDLE, OPENING, docx, epub_parts, read, tei, zipped
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_litner.books import InputError, read_book, read_book_bytes
from spacy_litner.books.characters import LONGEST_ORNAMENT, LONGEST_UNSPACED

PARTS = epub_parts(f"<p>{OPENING}</p>")
PAGE = "book/text/page 0.xhtml"
NOISE = random.Random(0).randbytes(3000)
FRENCH = (
    "Zoé descendit au bac avant le lever du soleil, et elle trouva que le passeur était déjà là. "
    "Il ne voulait pas la regarder, car on lui avait dit ce qu'elle comptait faire du bateau."
)


def encrypted(part: str) -> bytes:
    listing = f'<encryption><CipherData><CipherReference URI="{part}"/></CipherData></encryption>'
    return zipped(PARTS | {"META-INF/encryption.xml": listing})


BAD_FILES = {
    "a.pdf": (b"%PDF-1.7\n1 0 obj", "PDF"),
    "pdf.txt": (b"%PDF-1.7\n1 0 obj", "PDF"),
    "a.doc": (b"\xd0\xcf\x11\xe0\xa1\xb1", "Office"),
    "noise.txt": (NOISE, "binary"),
    "zeros.txt": (bytes(1000), "binary"),
    "empty.txt": (b"", "empty"),
    "blank.txt": (b"\xef\xbb\xbf \r\n", "empty"),
    "stars.txt": (b"*" * 100_000, "no text"),
    "blank.html": (b"<html><img src='a.png'></html>", "no text"),
    "deep.html": (b"<div>a" * 5000, "broken HTML"),
    "french.txt": (FRENCH.encode(), "not in English"),
    "russian.txt": ("Паром ушёл на рассвете.".encode(), "not in English"),
    "text.epub": (OPENING.encode(), "not a zip"),
    "cut.epub": (zipped(PARTS)[:400], "damaged"),
    "gap.epub": (zipped({name: PARTS[name] for name in PARTS if name != PAGE}), "is missing"),
    "locked.epub": (encrypted(PAGE.replace(" ", "%20")), "locked with DRM"),
    "scrambled.epub": (zipped(PARTS | {PAGE: NOISE}), "DRM-locked"),
    "other.zip": (zipped({"a.txt": OPENING}), "not a whole EPUB"),
    "broken.docx": (docx("<w:p>"), "broken XML"),
    "broken.xml": (tei("<p>").encode(), "broken XML"),
    "other.xml": (b"<?xml version='1.0'?><feed/>", "not TEI"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_line_with_its_name_and_the_cause(name):
    data, cause = BAD_FILES[name]
    with pytest.raises(InputError, match=rf"\A{name}: .*{cause}.*\Z"):
        read_book_bytes(data, name=name)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(InputError, match=re.escape(f"{tmp_path / name}: ")):
        read_book(tmp_path / name)


@pytest.mark.parametrize(("encoding", "cause"), [("ascii", "not text in"), ("elvish", "unknown")])
def test_a_wrong_encoding(encoding, cause):
    with pytest.raises(InputError, match=f"stdin: {cause}"):
        read_book_bytes(OPENING.encode(), encoding=encoding)


def test_an_error_is_printable_and_crosses_processes():
    with pytest.raises(ValueError, match="empty") as caught:
        read_book_bytes(b"", name="a\n\x1b[31m.txt")
    assert str(pickle.loads(pickle.dumps(caught.value))).isprintable()


def test_obfuscated_fonts_are_not_drm():
    assert read(encrypted("book/fonts/serif.otf"), ".epub").text == OPENING


@pytest.mark.parametrize(
    ("limit", "data", "unit"),
    [
        ("reading.MAX_FILE_BYTES", OPENING.encode() * 30, "bytes"),
        ("files.MAX_SOURCE_BYTES", OPENING.encode() * 30, "bytes of text"),
        ("reading.MAX_CHARACTERS", OPENING.encode() * 30, "characters"),
        (
            "formats.archive.MAX_SOURCE_BYTES",
            zipped(epub_parts(*[MIDDLE * 9] * 4)),
            "once unzipped",
        ),
    ],
    ids=["file", "source", "text", "unzipped"],
)
def test_size_limits(monkeypatch, limit, data, unit):
    monkeypatch.setattr(f"spacy_litner.books.{limit}", 5000)
    with pytest.raises(InputError, match=f"too large: the limit is 5,000 .*{unit}"):
        read(data)


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE TEI [<!ENTITY name SYSTEM "{folder}/name.txt">]>',
        '<!DOCTYPE TEI SYSTEM "{folder}/names.dtd">',
        '<!DOCTYPE TEI [<!ENTITY % names SYSTEM "{folder}/names.dtd">%names;]>',
    ],
)
def test_entities_never_come_from_another_file(tmp_path, doctype):
    (tmp_path / "name.txt").write_text("Quill")
    (tmp_path / "names.dtd").write_text('<!ENTITY name "Quill">')
    with pytest.raises(InputError, match="broken XML"):
        read(tei("<p>&name; rowed.</p>", doctype=doctype.format(folder=tmp_path.as_uri())), ".xml")


def test_entities_within_the_file_are_expanded_up_to_a_point():
    doubling = "".join(f'<!ENTITY e{n + 1} "&e{n}; &e{n};">' for n in range(24))
    doctype = f'<!DOCTYPE TEI [<!ENTITY e0 "row">{doubling}]>'
    assert read(tei("<p>&e1;</p>", doctype=doctype), ".xml").text == "row row"
    with pytest.raises(InputError, match="broken XML"):
        read(tei("<p>&e24;</p>", doctype=doctype), ".xml")


@pytest.mark.parametrize("unit", ["*", "_", "=", "!", "*_=!(", "'s", "a.", "Tom--", "😀", "x"])
def test_no_long_unspaced_run_reaches_the_tokenizer(unit):
    text = read(f"{OPENING} {unit * 20_000} {MIDDLE}").text
    assert max(map(len, text.split())) <= LONGEST_UNSPACED
    assert max(map(len, re.findall(r"[^A-Za-z\s]+", text))) <= LONGEST_ORNAMENT
    assert text.startswith(OPENING) and text.endswith(MIDDLE)
    assert text.count("Tom") == 20_000 * unit.count("Tom")


PIECES = st.sampled_from(
    [
        *("\n", "\n\n", " ", "_", "*", "[", "]", "1", "2", "I", "# ", "<p>", "<i>", "<br>", "<h2>"),
        *(
            "CONTENTS",
            "Chapter 1",
            "Chapter 2",
            "BOOK I",
            "THE END",
            "By Penn",
            "Page 3",
            "Preface",
        ),
        *("[Illustration:", "Transcriber's note", "Copyright 1900", "and so on.", MIDDLE),
    ]
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(PIECES | st.text(max_size=3), max_size=25), st.sampled_from([".txt", ".md", ".htm"])
)
def test_any_text_is_refused_or_covered_by_its_chapters(pieces, suffix):
    try:
        book = read("".join(pieces), suffix)
    except InputError:
        return
    assert "".join(book.text[c.start : c.end] for c in book.chapters) == book.text
    assert all(chapter.start < chapter.end for chapter in book.chapters)
    assert all(block and block == block.strip() for block in book.text.split("\n\n"))
    assert "\r" not in book.text
