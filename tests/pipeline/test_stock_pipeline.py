"""The recipes for en_core_web_sm."""

import pytest
import spacy
from pipelines import entities

pytest.importorskip("en_core_web_sm", reason="en_core_web_sm is not installed")

TEXT = "Mr. Abney paid $40 for it. Mrs. Abney took it to London. She thanked Mr. Abney."


def test_in_place_of_ner():
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    parsed = [(t.text, t.dep_, t.head.i, t.is_sent_start) for t in nlp(TEXT)]
    nlp.add_pipe("litner")
    doc = nlp(TEXT)
    assert [c.name for c in doc._.characters] == ["Mr. Abney", "Mrs. Abney"]
    assert [(t.text, t.dep_, t.head.i, t.is_sent_start) for t in doc] == parsed


def test_beside_ner():
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("litner", before="ner")
    doc = nlp(TEXT)
    assert entities(doc)[:2] == [("Mr. Abney", "PERSON"), ("40", "MONEY")]
    assert [c.count for c in doc._.characters] == [2, 1]
