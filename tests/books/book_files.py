"""Small books in each format, written for these tests."""

import io
import zipfile

from spacy_litner.books import Book, read_book_bytes

OPENING = (
    "Zoë Marsh came down to the ferry at Saltcote before the sun was up, and she found that "
    "Mr. Quill had got there first. “You are late,” he said, and he would not look at her, "
    "for he had been told what she meant to do with the boat."
)
MIDDLE = (
    "They were half way over when the fog came in. Mr. Quill rowed on as if he knew the way, "
    "but Zoë had seen the same post three times, and she told him so."
)
ENDING = "It was noon when they came to land, and there was nobody on the quay but a dog."
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def read(source: str | bytes, suffix: str = ".txt") -> Book:
    data = source.encode() if isinstance(source, str) else source
    return read_book_bytes(data, name=f"ferry{suffix}")


def text_of(*blocks: str) -> str:
    return "\n\n".join(blocks)


def titles(book: Book) -> list[str]:
    return [chapter.title for chapter in book.chapters]


def zipped(parts: dict[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def epub_parts(*bodies: str, manifest: str = "", guide: str = "") -> dict[str, str | bytes]:
    numbers = range(len(bodies))
    items = "".join(f'<item id="p{n}" href="text/page%20{n}.xhtml"/>' for n in reversed(numbers))
    spine = "".join(f'<itemref idref="p{n}"/>' for n in numbers)
    return {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
        "book/all.opf": f"""<package xmlns="http://www.idpf.org/2007/opf">
            <metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
            <dc:title>The Ferry</dc:title><dc:creator>Ida Penn</dc:creator></metadata>
            <manifest>{items}{manifest}</manifest><spine>{spine}</spine>
            <guide>{guide}</guide></package>""",
    } | {
        f"book/text/page {n}.xhtml": '<?xml version="1.0" encoding="utf-8"?>'
        '<html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a.js"/></head>'
        f"<body>{body}</body></html>"
        for n, body in enumerate(bodies)
    }


def tei(body: str, *, doctype: str = "") -> str:
    return f"""{doctype}<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt>
        <title>The Ferry</title><author>Ida Penn</author></titleStmt></fileDesc></teiHeader>
        <text><body>{body}</body></text></TEI>"""


def word_run(text: str, properties: str = "") -> str:
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def word_paragraph(*runs: str, properties: str = "") -> str:
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def docx(*paragraphs: str) -> bytes:
    body = "".join(paragraphs)
    return zipped(
        {
            "word/document.xml": f"<w:document {WORD}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"""<w:styles {WORD}>
                <w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
                <w:style w:styleId="TM1"><w:name w:val="toc 1"/></w:style></w:styles>""",
            "docProps/core.xml": '<p xmlns:dc="http://purl.org/dc/elements/1.1/">'
            "<dc:title>The Ferry</dc:title><dc:creator>Ida Penn</dc:creator></p>",
        }
    )
