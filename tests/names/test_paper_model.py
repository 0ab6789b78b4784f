import numpy as np
import pytest
import spacy
from pipelines import build, entities

from spacy_litner.names.contexts import LOCATION, PERSON
from spacy_litner.names.grouping import Names
from spacy_litner.names.lexicon import Lexicon
from spacy_litner.names.mentions import Mentions
from spacy_litner.names.paper import PaperClassifier, PhraseScorer, context_keys, feature_entries
from spacy_litner.names.words import Words
from spacy_litner.training.fit_paper import example_matrix, fit_regression, select_features

LEXICON = Lexicon(
    ["", *"from to went we said the , . he".split()], np.zeros(10), np.zeros(10), frozenset()
)


def names_of(text):
    words = Words.read([spacy.blank("en")(text)])
    starts = np.array([at for at, i in enumerate(words.ids) if words.types[i].istitle()])
    return Names.group(Mentions(words, starts, starts + 1))


def test_equation_1_worked_example():
    scorer = PhraseScorer(
        initial={"mr": [90, 5, 5], "new": [2, 14, 4]},
        final={"city": [1, 8, 1], "smith": [18, 1, 1], "day": [0, 0, 30]},
    )
    # Mean shares of PERSON and LOCATION: initial .5 and .375; final 1/3 and .85/3.
    expected = {
        "new york city": [(0.1 - 0.5) + (0.1 - 1 / 3), (0.7 - 0.375) + (0.8 - 0.85 / 3), 0],
        "mr jones": [0.9 - 0.5, 0.05 - 0.375, 0],
        "old day": [0 - 1 / 3, 0 - 0.85 / 3, 0],
        "old jones": [0, 0, 0],
    }
    assert scorer(list(expected)) == pytest.approx(np.array(list(expected.values())))


def test_a_neighbouring_name_is_its_clusters_class():
    clustered = {"york": LOCATION, "leeds": LOCATION, "ann": PERSON}
    york, leeds, ann = (
        context_keys(names_of(f"we went from Hull to {name} ."), LEXICON, clustered)[0].tolist()
        for name in ("York", "Leeds", "Ann")
    )
    assert york == leeds != ann


def test_a_leading_article_is_inside_the_name():
    bare, with_article = (
        context_keys(names_of(f"we went to {article} Hague , he said"), LEXICON, {})
        for article in ("", "the")
    )
    assert bare.tolist() == with_article.tolist()


def test_a_bigram_subsumes_its_unigrams_and_rows_are_binary_over_their_count():
    keys = context_keys(names_of("we went to Ann , he . " * 2), LEXICON, {})
    went, to, comma, he, went_to, _, _ = keys[0]
    features = np.sort([went, to, comma, he, went_to])
    rows, columns, values = feature_entries(keys, np.array([0, 0]), features)
    assert rows.tolist() == [0, 0, 0]
    assert set(features[columns]) == {went_to, comma, he}
    assert values == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize(("n_names", "expected"), [(9, [8]), (10, [7, 8])])
def test_a_feature_needs_ten_different_names(n_names, expected):
    keys = np.array([7] * 40 + [8] * 10)[:, None]
    names = np.concatenate([np.arange(40) % n_names, np.arange(10)])
    assert select_features([(keys, names)]).tolist() == expected


def test_numpy_inference_equals_scikit_learn():
    random = np.random.default_rng(0)
    pool = [*LEXICON.words[1:], *(f"N{letter}" for letter in "abcdefghijklmnopqrstuvwx")]
    names = names_of(" ".join(random.choice(pool, 2000)))
    keys = context_keys(names, LEXICON, {})
    features = select_features([(keys, names.index)])
    examples = example_matrix(keys, names.index, features)
    fitted = fit_regression(examples, np.arange(len(names)) % 3)
    ours = PaperClassifier({}, features, fitted.coef_.T, fitted.intercept_, PhraseScorer({}, {}))
    assert ours.probabilities(names, LEXICON, names.index) == pytest.approx(
        fitted.predict_proba(examples)
    )


def test_the_bundled_model_gives_a_name_one_label_a_text():
    doc = build(model="paper")(
        '"No," said Verney. Verney smiled, and they dined at Verney. They went to Ulverby.'
    )
    assert entities(doc) == [("Verney", "PERSON")] * 3 + [("Ulverby", "LOCATION")]
