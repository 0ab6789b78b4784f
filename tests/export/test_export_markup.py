import io
from dataclasses import replace

import networkx
import pytest
from lxml import etree
from rich.console import Console
from spacy.tokens import DocBin

from spacy_litner import network
from spacy_litner.books import read_book_bytes
from spacy_litner.export import analyse, render, summary
from spacy_litner.export.terminal import cast_tables


def graph_of(analysis):
    return networkx.read_gexf(io.BytesIO(render(analysis, ["gexf"])["network.gexf"]))


def tei_of(analysis):
    root = etree.fromstring(render(analysis, ["tei"])["book.tei.xml"])
    return lambda path: root.xpath(path, namespaces={"t": "http://www.tei-c.org/ns/1.0"})


def shown(data, top):
    console = Console(file=io.StringIO(), width=200)
    console.print(cast_tables(data, top))
    return console.file.getvalue()


@pytest.mark.parametrize("options", [{}, {"window": 10}, {"min_count": 3}])
def test_gexf_is_the_network(story, options):
    read, made = graph_of(replace(story, **options)), network(story.docs[0], **options)
    assert made.edges
    assert list(read.edges(data="weight")) == list(made.edges(data="weight"))
    assert dict(read.nodes(data=True)) == {
        id_: node | {"label": node["name"]} for id_, node in made.nodes(data=True)
    }


@pytest.mark.parametrize("window", [None, 200])
def test_a_series_has_the_network_of_its_docs(nlp, story, window):
    whole = analyse(nlp, story.book, story.book, window=window)
    made = network(whole.docs, window=window)
    assert list(graph_of(whole).edges(data="weight")) == list(made.edges(data="weight"))


def test_only_the_leading_characters_are_linked(marked, monkeypatch):
    monkeypatch.setattr("spacy_litner.export.analysis.MOST_LINKED", 2)
    graph = graph_of(marked("{Ann|ann}, {Bo|bo} and {Cy|cy} came."))
    assert (list(graph), list(graph.edges)) == (["ann", "bo", "cy"], [("ann", "bo")])


def test_tei_links_each_mention_to_a_list(story):
    find = tei_of(story)
    names = find("//t:body//t:persName | //t:body//t:placeName")
    assert [(name.text, name.get("ref")) for name in names] == [
        (ent.text, f"#{ent.id_}") for ent in story.docs[0].ents
    ]
    assert find("//t:listPerson/t:person/@xml:id") == [c.id for c in story.characters]
    assert find("//t:listPlace/t:place/@xml:id") == [place.id for place in story.places]
    assert find("//t:div[2]/t:head/text()") == ["CHAPTER II"]
    assert find("string(//t:body)").split() == story.book.text.split()


def test_tei_read_as_a_book_gives_the_same_cast(nlp, story):
    again = analyse(nlp, read_book_bytes(render(story, ["tei"])["book.tei.xml"]))
    assert summary(again)["characters"] == summary(story)["characters"]


@pytest.mark.parametrize(
    ("text", "italics"),
    [
        ("It was _dear {Ann|ann}_ & _I_.", ["dear Ann", "I"]),
        ("It was {Mr. _Low|low} again_.", []),
        ("_So\n\nit was_ {Ann\n\nLow|ann}.", []),
    ],
)
def test_tei_italics_nest(marked, text, italics):
    assert [hi.xpath("string()") for hi in tei_of(marked(text))("//t:hi")] == italics


def test_words_stay_text_in_xml(hostile):
    names = [member.name for member in hostile.characters]
    assert [label for _, label in graph_of(hostile).nodes(data="label")] == names
    find = tei_of(hostile)
    assert find("//t:person/t:persName/text()") == names
    assert find("//t:titleStmt/t:title/text()") == [hostile.book.title]
    assert find("//t:body//t:placeName/@ref") == ["#" + find("//t:place/@xml:id")[0]]


def test_words_stay_text_in_the_terminal(marked):
    text = shown(summary(marked("{[red]Ann[/blue]|ann} ran.", title="\x1b[2J[/b] :smile:")), 5)
    assert "[red]Ann[/blue]" in text
    assert "[/b] :smile:" in text
    assert "\x1b" not in text


@pytest.mark.parametrize(("top", "is_shown"), [(2, False), (0, True)])
def test_top_limits_the_terminal_tables(story, top, is_shown):
    text = shown(summary(story), top)
    assert story.characters[1].name in text
    assert (story.characters[-1].name in text) == is_shown


def test_docbin_keeps_the_cast(nlp, story):
    (doc,) = DocBin().from_bytes(render(story, ["docbin"])["book.spacy"]).get_docs(nlp.vocab)
    assert doc.text == story.book.text
    assert doc._.characters == story.docs[0]._.characters
