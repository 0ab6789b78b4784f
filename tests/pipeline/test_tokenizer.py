import pickle
import sys

import pytest
import spacy
from pipelines import build, entities
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from spacy_litner.pipeline.tokenizer import MAX_LENGTH, split_glued_names

LONG = "it rained " * 100_001


def tokens(tokenizer, text):
    return [token.text for token in tokenizer(text)]


def is_warm(nlp):
    """A cached chunk never reaches the rules, and `find_prefix` is the first to be asked."""
    calls = []
    sys.setprofile(lambda frame, event, argument: calls.append(frame.f_code.co_name))
    try:
        nlp.tokenizer("\nsomething, nothing.")
    finally:
        sys.setprofile(None)
    return "find_prefix" not in calls


def test_warming_changes_no_token(nlp, story):
    cold = spacy.blank("en").tokenizer
    split_glued_names(cold)
    text = story + " don't (can't), “Mr. e.g. :) U.S. http://a.b/c--d 10km"
    assert tokens(nlp.tokenizer, text) == tokens(cold, text)


def test_the_tuning_survives_saving_and_pickling(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert not is_warm(build())
    for again in (nlp, spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        assert is_warm(again)
        assert tokens(again.tokenizer, "so,--Ann") == ["so", ",", "--", "Ann"]
        assert len(again.make_doc(LONG)) == 200_002


def test_untuned_the_tokenizer_and_the_limit_stay():
    nlp = build()
    assert tokens(nlp.tokenizer, "so,--Ann") == ["so,--Ann"]
    assert nlp.max_length == 1_000_000


def test_a_trained_component_keeps_its_tokens_and_its_limit():
    nlp = build("ner", "litner", tune_tokenizer=True)
    assert tokens(nlp.tokenizer, "so,--Ann") == ["so,--Ann"]
    assert nlp.max_length == 1_000_000


@pytest.mark.parametrize("place", [{"first": True}, {"last": True}])
def test_a_trained_component_added_later_brings_the_limit_back(place):
    nlp = build(tune_tokenizer=True)
    nlp.add_pipe("ner", **place)
    with pytest.raises(ValueError, match=r"E088.*maximum of 1000000\."):
        nlp(LONG)
    with nlp.select_pipes(disable="ner"):
        assert nlp.make_doc(LONG)
    nlp.max_length = 2_000_000
    assert nlp.make_doc(LONG)


def test_text_past_the_limit_is_refused(nlp):
    with pytest.raises(ValueError, match="E088"):
        nlp("a" * (MAX_LENGTH + 1))


@pytest.mark.parametrize("limit", [50, 2 * MAX_LENGTH])
def test_the_users_own_limit_stays(limit):
    nlp = spacy.blank("en")
    nlp.max_length = limit
    nlp.add_pipe("litner")
    assert nlp.max_length == limit


def test_another_language_is_refused():
    with pytest.raises(ValueError, match=r'English.*"de"'):
        spacy.blank("de").add_pipe("litner")


def test_a_tokenizer_that_keeps_punctuation_on_words_is_refused():
    nlp = spacy.blank("en")
    nlp.tokenizer = Tokenizer(nlp.vocab)
    with pytest.raises(ValueError, match="punctuation"):
        nlp.add_pipe("litner")


def test_another_tokenizer_works():
    nlp = spacy.blank("en")
    nlp.tokenizer = lambda text: Doc(nlp.vocab, text.replace(",", " ,").split())
    nlp.add_pipe("litner")
    assert entities(nlp("Well, said Martha, in Leeds")) == [
        ("Martha", "PERSON"),
        ("Leeds", "LOCATION"),
    ]
