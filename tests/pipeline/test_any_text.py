"""Hostile but possible text."""

import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pipelines import cast

PIECES = [
    *"Mr. Mrs Miss de of the The la van Ann ANN Abney Jr. J. A I. IV Will said in St. Hall".split(),
    *"' ’s \" “ ” , . ! ? - -- — _ * ( ] 7 d'Or O'Dee É İ ß ǅ \ufeff \xad \u0301 \u2060".split(" "),
    *[" "] * 12,
    *["\n", "\r\n", "\n\n", "\t", "\xa0", "\x00", "\f", "Gutenberg"],
]
TEXTS = st.text() | st.lists(st.sampled_from(PIECES), max_size=60).map("".join)


@given(st.lists(TEXTS, min_size=1, max_size=8))
def test_any_text_gives_sound_entities(nlp, texts):
    for text, doc in zip(texts, nlp.pipe(texts), strict=True):
        assert doc.text == text
        assert all(a.end <= b.start for a, b in zip(doc.ents, doc.ents[1:], strict=False))
        owned = sorted((m.start, m.end) for c in doc._.characters for m in c.mentions)
        assert owned == [(e.start, e.end) for e in doc.ents if e.label_ == "PERSON"]
        assert cast(doc) == cast(nlp(text))


@given(
    width=st.integers(30, 120) | st.just(10_000),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    straight=st.booleans(),
    dash=st.sampled_from(["—", "--"]),
)
def test_layout_leaves_the_cast_alone(nlp, story, width, line_end, straight, dash):
    wrapper = textwrap.TextWrapper(width, break_on_hyphens=False, break_long_words=False)
    text = "\n\n".join(map(wrapper.fill, story.replace("—", dash).split("\n\n")))
    text = re.sub("[“”]", '"', re.sub("[‘’]", "'", text))
    if not straight:
        text = re.sub(r"(?<![^\s—-])'", "‘", re.sub(r'(?<![^\s—-])"(?=\S)', "“", text))
        text = text.replace('"', "”").replace("'", "’")
    assert cast(nlp(text.replace("\n", line_end))) == cast(nlp(story))


@pytest.mark.parametrize("recase", [str.upper, str.title])
def test_a_text_without_telling_capitals_keeps_its_known_names(nlp, recase):
    text = 'then mr. abney went to the window, and martha sat still. "so cold!" martha felt. ' * 3
    assert {c.name.lower() for c in nlp(recase(text))._.characters} == {"mr. abney", "martha"}
