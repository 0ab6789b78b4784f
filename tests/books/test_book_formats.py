import subprocess
import sys

import pytest
from books.book_files import (
    ENDING,
    MIDDLE,
    OPENING,
    docx,
    epub_parts,
    read,
    tei,
    text_of,
    titles,
    word_paragraph,
    word_run,
    zipped,
)

from spacy_litner.books import SUFFIXES, read_book, read_book_bytes

HEADING = '<w:pStyle w:val="Titre1"/>'
ONE_BOOK = {
    ".md": f"---\ntitle: 'The Ferry'\nauthor: Ida Penn\n---\n# Dawn\n{OPENING}\n# Fog\n{MIDDLE}",
    ".html": '<html><head><title>The Ferry</title><meta name="author" content="Ida Penn"></head>'
    f"<h2>Dawn</h2><p>{OPENING}<h2>Fog</h2><p>{MIDDLE}",
    ".epub": zipped(epub_parts(f"<h2>Dawn</h2><p>{OPENING}</p>", f"<h2>Fog</h2><p>{MIDDLE}</p>")),
    ".xml": tei(
        f"<div><head>Dawn</head><p>{OPENING}</p></div><div><head>Fog</head><p>{MIDDLE}</p></div>"
    ),
    ".docx": docx(
        word_paragraph(word_run("Dawn"), properties=HEADING),
        word_paragraph(word_run(OPENING)),
        word_paragraph(word_run("Fog"), properties='<w:outlineLvl w:val="0"/>'),
        word_paragraph(word_run(MIDDLE)),
    ),
}


@pytest.mark.parametrize("named", [True, False], ids=["by suffix", "by content"])
@pytest.mark.parametrize("suffix", ONE_BOOK)
def test_every_format_gives_the_same_book(suffix, named):
    book = read(ONE_BOOK[suffix], suffix if named else "")
    assert suffix in SUFFIXES
    assert (book.title, book.author) == ("The Ferry", "Ida Penn")
    assert book.text == text_of("Dawn", OPENING, "Fog", MIDDLE)
    assert titles(book) == ["Dawn", "Fog"]
    assert book.text[book.chapters[1].start : book.chapters[1].end] == text_of("Fog", MIDDLE)


def test_a_file_without_metadata_is_named_after_its_stem(tmp_path):
    path = tmp_path / "The Ferry.TXT"
    path.write_text(OPENING, "utf-8")
    book = read_book(str(path))
    assert (book.title, book.author, titles(book)) == ("The Ferry", None, ["The Ferry"])


def test_a_given_encoding_overrules_detection():
    assert read_book_bytes("Zoë ran.".encode("mac_roman"), encoding="mac_roman").text == "Zoë ran."


def test_plain_text_needs_no_parser():
    code = (
        "import sys; from spacy_litner.books import read_book_bytes; read_book_bytes(b'Tom ran.');"
        "print(sorted({'lxml', 'cmarkgfm'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<p><span class="dropcap">Q</span>uill rowed.', "Quill rowed."),
        ('<p><img alt="Q" src="q.png">uill rowed.', "Quill rowed."),
        ('<div class="drop-cap">Q</div>\n<p>uill rowed.</p><p>On.', "Quill rowed.\n\nOn."),
        ('<p><img alt="Q" src="q.png">Quill rowed.', "Quill rowed."),
        ('<h2> <a href="#toc">1</a></h2><p>Quill rowed.', "1\n\nQuill rowed."),
        ("<p>Q<small>UILL</small> rowed.", "QUILL rowed."),
        ("<p><i>Q</i>uill rowed.", "Quill rowed."),
        ("<p>Qu&shy;il<!-- x -->l&nbsp;rowed.", "Quill rowed."),
        ("<p>M<sup>r</sup> Quill<sup>12</sup> rowed.", "Mr Quill rowed."),
        ('<p>Quill<a href="#n1">1</a> rowed.', "Quill rowed."),
        ('<p>Qui<span class="pagenum">[12]</span>ll rowed.', "Quill rowed."),
        ('<p>Mr. <span epub:type="pagebreak">7</span>Quill rowed.', "Mr. Quill rowed."),
        ('<div class="pagebreak"><p>Quill rowed all day.</p></div>', "Quill rowed all day."),
        ('<p>He rowed.<aside role="doc-footnote"><p>See Penn.</p></aside>', "He rowed."),
        ("<p>He rowed.<script>Tom()</script><figcaption>Tom</figcaption>", "He rowed."),
        ("<p>He rowed the<em> Grey</em> <em>Gull </em>home.", "He rowed the _Grey Gull_ home."),
        ("<table><tr><td>Zoë</td><td>Quill</td></table>", "Zoë\n\nQuill"),
        ("<div>Zoë<p>Quill</p>Penn</div>", "Zoë\n\nQuill\n\nPenn"),
        ("<p>Yours, Zoë<br>Saltcote", "Yours, Zoë\n\nSaltcote"),
        ("<p>Row on,<br>\nRow on,<br>Row home.<br><br>No.", "Row on,\nRow on,\nRow home.\n\nNo."),
        ("<pre>He rowed\n  on.\n\nShe did not.</pre>", "He rowed\non.\n\nShe did not."),
        ("<body><p>He rowed.</p></body></html><p>She did not.", "He rowed.\n\nShe did not."),
        ("<p>" + "<font>a " * 400, "a " * 399 + "a"),
    ],
)
def test_html_markup(markup, expected):
    assert read(markup, ".html").text == expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("**Q**uill rowed the *Gull*.", "Quill rowed the _Gull_."),
        ("[Quill](quill.html) rowed.[^1] ![A boat](b.png)\n\n[^1]: See Penn.", "Quill rowed."),
        ("> Quill\n> rowed.\n\n- Zoë\n- Penn", "Quill rowed.\n\nZoë\n\nPenn"),
        ("    Quill rowed.", "Quill rowed."),
    ],
)
def test_markdown_markup(markup, expected):
    assert read(markup, ".md").text == expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<p><hi rend="sc">Quill</hi> rowed the <hi>Gull</hi>.</p>', "Quill rowed the _Gull_."),
        ('<p>Qu-\n <lb break="no"/>ill<lb/>rowed.</p>', "Quill rowed."),
        ("<p>Quill<note><p>See Penn.</p></note> <pb n='2'/><fw>2</fw>rowed.</p>", "Quill rowed."),
        ("<p><choice> <sic>Qull</sic> <corr>Quill</corr> </choice>’s oar.</p>", "Quill’s oar."),
        ("<p>Quill&mdash;he rowed &amp; sang.</p>", "Quill—he rowed & sang."),
        ("<lg><l>Row on,</l><l>Row on,</l><l>Row home.</l></lg>", "Row on,\nRow on,\nRow home."),
        ("<p>He sang to Zoë<quote><l>Row on.</l></quote></p>", "He sang to Zoë\n\nRow on."),
        ('<div type="contents"><p>Dawn</p></div><p>He rowed.</p>', "He rowed."),
    ],
)
def test_tei_markup(markup, expected):
    assert read(tei(markup), ".xml").text == expected


def test_tei_chapters_without_headings_are_numbered():
    body = f'<div type="chapter"><p>{OPENING}</p></div><div type="chapter"><p>{MIDDLE}</p></div>'
    assert titles(read(tei(body), ".xml")) == ["Chapter 1", "Chapter 2"]


@pytest.mark.parametrize(
    "paragraphs",
    [
        word_paragraph(word_run("Qu", "<w:i/>"), word_run("ill rowed.")),
        word_paragraph(word_run("Quill rowed.", '<w:i w:val="0"/>')),
        word_paragraph(word_run("Q"), properties='<w:framePr w:dropCap="drop"/>')
        + word_paragraph(word_run("uill rowed.")),
        word_paragraph(
            f"<w:del>{word_run('Penn')}</w:del><w:ins>{word_run('Quill')}</w:ins>",
            "<w:r><w:tab/><w:t>rowed.</w:t></w:r>",
        ),
        word_paragraph(
            word_run("Quill rowed."), word_run("3", '<w:vertAlign w:val="superscript"/>')
        ),
        word_paragraph(word_run("Dawn 3"), properties='<w:pStyle w:val="TM1"/>')
        + word_paragraph(word_run("Quill rowed."), word_run("Hidden", "<w:vanish/>")),
    ],
    ids=["split run", "italics off", "drop cap", "tracked changes", "note marker", "contents"],
)
def test_word_markup(paragraphs):
    assert read(docx(paragraphs), ".docx").text == "Quill rowed."


@pytest.mark.parametrize(
    ("item", "table"),
    [
        (
            'media-type="application/x-dtbncx+xml"',
            '<ncx><navMap><navPoint><navLabel><text>Dawn</text></navLabel><content src="{}"/>'
            '</navPoint><navPoint><navLabel><text>Fog</text></navLabel><content src="{}"/>'
            "</navPoint></navMap></ncx>",
        ),
        (
            'properties="nav"',
            '<nav epub:type="toc"><ol><li><a href="{}">Dawn</a></li><li><a href="{}">Fog</a>',
        ),
    ],
    ids=["EPUB 2", "EPUB 3"],
)
def test_epub_without_headings_takes_chapters_from_its_table_of_contents(item, table):
    parts = epub_parts(
        f'<p>DAWN</p><p>{OPENING}</p><p id="fog">{MIDDLE}</p>',
        f"<p>{ENDING}</p>",
        manifest=f'<item id="toc" href="toc" {item}/>',
    )
    parts["book/toc"] = table.format("text/page%200.xhtml", "text/page%200.xhtml#fog")
    book = read(zipped(parts), ".epub")
    assert titles(book) == ["DAWN", "Fog"]
    assert book.text == text_of("DAWN", OPENING, "Fog", MIDDLE, ENDING)


def test_epub_leaves_out_the_publishers_pages():
    parts = epub_parts(
        "<p>This book was set by hand at Saltcote.</p>",
        f"<p>{OPENING}</p>",
        '<section epub:type="colophon"><p>It was made by Ida Penn.</p></section>',
        "<h2>About the Author</h2><p>Ida Penn lives by the sea.</p>",
        guide='<reference type="copyright-page" href="text/page%200.xhtml"/>',
    )
    assert read(zipped(parts), ".epub").text == OPENING
