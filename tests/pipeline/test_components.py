import subprocess
import sys

import pytest
import spacy
from pipelines import build, entities, result
from spacy.language import Language
from spacy.matcher import Matcher
from spacy.tokens import Span
from spacy.training import Example

from spacy_litner import series

THREE = ("litner_spans", "litner_classifier", "litner_characters")
TEXT = '"It is Tuesday," said Martha Abney. She went to Leeds with Mr. Quill. Martha was glad.'


@pytest.mark.parametrize(
    "config", [{}, {"model": "paper", "rank": "tfidf", "resolve": "frequency"}]
)
def test_three_components_give_what_litner_gives(story, config):
    apart, together = build(*THREE, **config)(story), build(**config)(story)
    assert result(apart) == result(together)
    assert together._.characters
    assert "litner" not in apart.spans


@pytest.mark.parametrize(
    ("factory", "missing"),
    [("litner_classifier", "litner_spans"), ("litner_characters", "litner_classifier")],
)
def test_a_missing_input_names_the_component_to_add(factory, missing):
    with pytest.raises(ValueError, match=missing):
        build(factory)(TEXT)


@pytest.mark.parametrize("text", ["", " ", "\n\n", "it rained all day.", "...", "The"])
def test_no_names_give_empty_results(nlp, text):
    for doc in (nlp(text), build(*THREE)(text), *nlp.pipe([text, text])):
        assert result(doc) == ([], ([], []), [])
        assert doc.has_annotation("ENT_IOB")


def test_a_batch_gives_each_text_what_it_gets_alone(nlp, story):
    texts = [*story.split("\n\n"), "", story, *(story[at : at + 70] for at in range(0, 3000, 53))]
    assert [result(doc) for doc in nlp.pipe(texts)] == [result(nlp(text)) for text in texts]


def test_a_batch_obeys_corrections_text_by_text():
    nlp = build(cast=[{"name": "Will", "aliases": ["the cook"]}])
    texts = ["I saw Will. Will you ask the cook?", "Will came to the", "cook. Will you?"]
    assert [result(doc) for doc in nlp.pipe(texts)] == [result(nlp(text)) for text in texts]


def test_a_second_run_changes_nothing(story):
    nlp = build("entity_ruler", "litner")
    nlp.get_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "the"}])
    doc = nlp(story)
    first = result(doc)
    assert result(nlp(doc)) == first


def test_a_second_run_replaces_our_own_entities(nlp):
    doc = build(cast=[{"name": "Mr. Quill", "label": "OTHER"}]).get_pipe("litner")(nlp(TEXT))
    assert "Mr. Quill" not in [ent.text for ent in doc.ents]


def test_labels_rename_and_add_other():
    nlp = build(labels={"PERSON": "PER", "LOCATION": "LOC", "OTHER": "MISC"})
    doc = nlp(TEXT)
    assert entities(doc)[:3] == [("Tuesday", "MISC"), ("Martha Abney", "PER"), ("Leeds", "LOC")]
    assert [c.count for c in doc._.characters] == [2, 1]
    assert [p.name for p in doc._.places] == ["Leeds"]
    assert nlp.pipe_labels["litner"] == ["PER", "LOC", "MISC"]


def test_keep_spans_keeps_every_candidate_with_its_label():
    doc = build(keep_spans=True)(TEXT)
    spans = doc.spans["litner"]
    assert [(s.text, s.label_) for s in spans][:2] == [
        ("Tuesday", "OTHER"),
        ("Martha Abney", "PERSON"),
    ]


@pytest.mark.parametrize(
    "config",
    [
        {"rank": "best"},
        {"labels": {"GPE": "X"}},
        {"labels": {"PERSON": "LOCATION"}},
        {"cast": "Martha"},
        {"overwrite": "maybe"},
    ],
)
def test_a_bad_setting_is_refused(config):
    with pytest.raises(ValueError, match=next(iter(config))):
        build(**config)


@pytest.mark.parametrize(
    ("overwrite", "expected"), [(False, ("Quill", "BRAND")), (True, ("Mr. Quill", "PERSON"))]
)
def test_a_rulers_entities_stay_unless_overwritten(overwrite, expected):
    nlp = build("entity_ruler", "litner", overwrite=overwrite)
    patterns = [{"label": "BRAND", "pattern": "Quill"}, {"label": "MOOD", "pattern": "glad"}]
    nlp.get_pipe("entity_ruler").add_patterns(patterns)
    assert entities(nlp(TEXT))[2:] == [expected, ("Martha", "PERSON"), ("glad", "MOOD")]


@pytest.mark.parametrize(
    ("row", "text", "expected"),
    [
        ({"name": "Ann", "aliases": ["Leeds"]}, "I met Ann. Ann lived in Leeds.", {"Ann": 3}),
        (
            {"name": "May", "label": "OTHER"},
            'In May it rained, and in May it froze. "Go," said May.',
            {},
        ),
        ({"name": "The Colonel", "label": "OTHER"}, '"No," said the Colonel.', {}),
        ({"name": "the stranger"}, "The stranger sat. I fed the stranger.", {"the stranger": 2}),
    ],
)
def test_corrections_beat_the_classifier(row, text, expected):
    doc = build(cast=[row])(text)
    assert {member.name: member.count for member in doc._.characters + doc._.places} == expected


def test_a_rulers_id_becomes_the_characters():
    nlp = build("entity_ruler", "litner")
    nlp.get_pipe("entity_ruler").add_patterns(
        [{"label": "PERSON", "pattern": "Martha", "id": "Q7"}]
    )
    doc = nlp("Martha sat down. Nobody spoke to Martha.")
    assert [(c.id, c.count) for c in doc._.characters] == [("Q7", 2)]


@Language.component("note_first_character")
def note_first_character(doc):
    doc.user_data["first"] = doc._.characters[0].name
    return doc


@Language.component("add_candidate")
def add_candidate(doc):
    doc.spans["litner"].extend([Span(doc, 2, 3), Span(doc, 2, 4)])
    return doc


def test_later_components_read_our_entities():
    nlp = build()
    pattern = [{"LOWER": "with"}, {"ENT_TYPE": "PERSON", "OP": "+"}]
    nlp.add_pipe("span_ruler").add_patterns([{"label": "COMPANY", "pattern": pattern}])
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "TOWN", "pattern": "Leeds"}])
    nlp.add_pipe("note_first_character")
    doc = nlp(TEXT)
    matcher = Matcher(nlp.vocab)
    matcher.add("PLACE", [[{"ENT_TYPE": "LOCATION"}]])
    assert [span.text for span in matcher(doc, as_spans=True)] == ["Leeds"]
    assert "with Mr. Quill" in [span.text for span in doc.spans["ruler"]]
    assert doc.user_data["first"] == "Martha Abney"


def test_a_user_can_add_candidates_between_the_components():
    nlp = build(*THREE)
    nlp.add_pipe("add_candidate", after="litner_spans")
    assert [name.text for name in nlp("then said old tom.")._.names] == ["old tom"]


def test_evaluate_scores_entities_and_skips_missing_tokens():
    nlp = build()
    gold = nlp.make_doc("They went to Leeds. There they met Mr. Quill.")
    gold.set_ents([Span(gold, 3, 4, "LOCATION")], outside=[gold[:3]], default="missing")
    scores = nlp.evaluate([Example(nlp.make_doc(gold.text), gold)])
    assert (scores["ents_p"], scores["ents_r"]) == (1.0, 1.0)


def test_initialize_keeps_the_model():
    nlp = build()
    before = result(nlp(TEXT))
    nlp.initialize()
    assert result(nlp(TEXT)) == before


def test_analyze_pipes_sees_what_is_missing():
    assert not any(build(*THREE).analyze_pipes()["problems"].values())
    assert build("litner_characters").analyze_pipes()["problems"]["litner_characters"]


def test_works_in_a_memory_zone():
    nlp = build()
    expected = result(build()(TEXT))
    for _ in range(2):
        with nlp.memory_zone():
            assert result(nlp(TEXT)) == expected


def test_displacy_colours_places(nlp):
    assert "#ff9561" in spacy.displacy.render(nlp(TEXT), style="ent")


def test_series_needs_texts_and_a_component(nlp):
    assert series(nlp, []) == []
    with pytest.raises(TypeError, match="several texts"):
        series(nlp, TEXT)
    with pytest.raises(ValueError, match="add_pipe"):
        series(spacy.blank("en"), [TEXT])


@pytest.mark.parametrize("factories", [("litner",), THREE])
def test_series_pools_the_evidence_for_labels(factories):
    texts = ['"No," said Harwich. Harwich smiled. "Never," said Harwich.', "He thought of Harwich."]
    nlp = build(*factories)
    assert entities(nlp(texts[1])) == [("Harwich", "LOCATION")]
    first, second = series(nlp, texts)
    assert [(e.label_, e.id_) for e in second.ents] == [("PERSON", first._.characters[0].id)]


def test_no_import_is_needed_and_nothing_heavy_is_loaded():
    script = """
import sys, spacy
spacy.blank("de")
from spacy_litner import model, wordlists
assert wordlists.word_lists.cache_info().currsize == model._parse.cache_info().currsize == 0
nlp = spacy.blank("en")
nlp.add_pipe("litner")
assert nlp("I met Mr. Quill.")._.characters
heavy = {"sklearn", "numba", "scipy", "networkx", "lxml", "spacy_litner.training"}
print(*heavy & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stderr, done.stdout.strip()) == ("", "")
