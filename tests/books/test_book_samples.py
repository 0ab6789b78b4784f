import re
from collections import Counter
from pathlib import Path

import pytest

from spacy_litner.books import read_book

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the books in ../shared are absent")


@pytest.mark.parametrize(
    ("file", "title", "chapters", "last_words"),
    [
        ("alice-tei.xml", "Alice's Adventures in Wonderland", 12, "summer days"),
        ("little-colonel-latin1.txt", "The Little Colonel's Hero", 16, "old locusts"),
        ("little-colonel.html", "The Little Colonel's Hero", 16, "old locusts"),
        ("peter-and-wendy.txt", "Peter and Wendy", 17, "and heartless"),
        ("pride-and-prejudice.epub", "Pride and Prejudice", 61, "uniting them"),
    ],
)
def test_downloaded_books(file, title, chapters, last_words):
    book = read_book(SAMPLES / file)
    assert book.title.startswith(title)
    assert len(book.chapters) == chapters
    assert last_words in book.text[-30:]
    assert not re.search("Gutenberg|Standard Ebooks|CONTENTS|Illustration|Copyright", book.text)


def test_html_and_text_of_one_book_have_the_same_commonest_capitals():
    html, text = (
        Counter(re.findall(r"[A-Z][a-z]+", read_book(SAMPLES / file).text)).most_common(20)
        for file in ("little-colonel.html", "little-colonel-latin1.txt")
    )
    assert dict(html).keys() == dict(text).keys()
