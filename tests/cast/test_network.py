import io

import networkx
import pytest
from cast.marked import cast_of

from spacy_litner import network

TEXT = (
    "[Owen] met [Hugh], and\nthen [Owen] left.\n\n"
    "[Hugh] ran after [Owen] and far down the long road found [Zorvath].\n\n[Mrs. Quill] slept."
)


def weights(graph):
    return {"+".join(sorted(pair)): weight for *pair, weight in graph.edges(data="weight")}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, {"hugh+owen": 2, "hugh+zorvath": 1, "owen+zorvath": 1}),
        ({"min_count": 2}, {"hugh+owen": 2}),
        ({"window": 2}, {"hugh+owen": 1}),
        ({"window": 3}, {"hugh+owen": 2, "mrs-quill+zorvath": 1}),
    ],
)
def test_edges(options, expected):
    graph = network(cast_of(TEXT), **options)
    assert weights(graph) == expected
    assert len(graph) == 4


def test_a_span_counts_only_its_own_mentions():
    graph = network(cast_of(TEXT)[1:10])
    assert dict(graph.nodes(data="count")) == {"owen": 1, "hugh": 1}
    assert weights(graph) == {"hugh+owen": 1}


def test_several_docs_add_up():
    graph = network([cast_of(TEXT), cast_of("[Hugh] hit [Owen]."), cast_of("")])
    assert graph.nodes["owen"] == {"name": "Owen", "count": 4, "gender": "male", "rank": 1}
    assert weights(graph)["hugh+owen"] == 3


def test_gexf_can_write_the_graph():
    file = io.BytesIO()
    networkx.write_gexf(network(cast_of(TEXT)), file)
    assert networkx.read_gexf(io.BytesIO(file.getvalue())).nodes["zorvath"]["rank"] == 3


def test_a_window_must_be_positive():
    with pytest.raises(ValueError, match="at least 1"):
        network(cast_of(TEXT), window=0)
