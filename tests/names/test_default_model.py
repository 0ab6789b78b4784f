"""The bundled default model, by kind of evidence. Entities are marked [person] and {place}."""

import re

import numpy as np
import pytest

from spacy_litner.model import Model
from spacy_litner.names.contexts import OTHER, PERSON
from spacy_litner.names.default.ties import with_family_ties
from spacy_litner.names.grouping import Names
from spacy_litner.names.segmenter import segment
from spacy_litner.names.words import Words

CASES = {
    "invented person": '"Sit down," said [Orvandel]. Nobody argued with [Orvandel].',
    "invented place": "They reached {Quarnmouth} at dusk, and stayed in {Quarnmouth} a week.",
    "place by apposition": "He was born in the village of {Ulverby}, and died there.",
    "place by its head": "She lived in {Tanner Street}, near {Ossery Bridge}.",
    "place with an article": "They sailed up the {Orm}, and camped on the banks of the {Orm}.",
    "places in a list": "He had lived in {Spain}, {Portugal} and {Tarvonia}.",
    "epithet": '"Next," said the [Registrar], and the [Registrar] dipped his pen.',
    "talking animal": '"I am cold," said the [Otter]. The [Otter] shook himself.',
    "title speaks for a surname": "[Mr. Thornby] was out. I left a note for [Thornby].",
    "the book overrules the corpus": (
        '"Come in," said [Paris]. [Paris] shut his book. "Sit down," [Paris] said kindly.'
    ),
    "the corpus decides alone": "He often thought of {Vienna} and of [Martha].",
    "house named after its family": (
        '"No," said [Verney]. [Lord Verney] frowned, and [Verney] put on his hat. They dined at '
        '{Verney} that night. "Never," said [Verney]. He had lived at {Verney} all his life.'
    ),
    "girl and month": '"Wait," said [May]. "I am coming," [May] cried. It was the first of May.',
    "family": "We called on the Abneys, but only [Mrs. Abney] was in.",
    "family name before a noun": '"Come," said [Abney]. [Abney] sat down with the Abney children.',
    "nationality as a description": "We passed the Frenchman on the stairs.",
    "modifier": "She broke a Dresden vase.",
    "ship": "He sailed in the schooner _Martha_, and wrote to his wife.",
    "peoples and languages": "He was an Italian, and spoke French to the Russians.",
    "dates": "She came on Tuesday, and stayed from Easter until October.",
    "feast after a preposition": "The lease ran out at Lammas, and he left at Michaelmas.",
    "oaths": '"Good God!" he cried. "Thank Heaven!"',
    "forms of address": '"Yes, Sir," said [Martha].',
}


@pytest.mark.parametrize("marked", CASES.values(), ids=CASES)
def test_entities(nlp, marked):
    doc = nlp(re.sub(r"[][{}]", "", marked))
    wanted = re.findall(r"([\[{])(.*?)[]}]", marked)
    labels = {"[": "PERSON", "{": "LOCATION"}
    assert [(ent.text, ent.label_) for ent in doc.ents] == [(t, labels[m]) for m, t in wanted]


@pytest.mark.parametrize(
    ("text", "scores", "classes"),
    [
        ("I met Ilvexa Dorn. I met Ilvexa.", [[1, 0, 0], [0.2, 0, 0.8]], [PERSON, PERSON]),
        ("I met Ilvexa Dorn. I met the Ilvexa.", [[1, 0, 0], [0.2, 0, 0.8]], [PERSON, OTHER]),
        ("I met Tuesday Dorn. I met on Tuesday.", [[1, 0, 0], [0.2, 0, 0.8]], [PERSON, OTHER]),
        ("I met the Dorns. I met the Duchess.", [[0.6, 0, 0.4], [0.6, 0, 0.4]], [OTHER, PERSON]),
    ],
)
def test_ties_between_names_overrule_a_doubtful_score(nlp, text, scores, classes):
    lexicon = Model("default").lexicon
    names = Names.group(segment(Words.read([nlp.make_doc(text)]), lexicon))
    assert with_family_ties(names, np.array(scores), lexicon).argmax(axis=1).tolist() == classes


def test_names_table_has_every_class_and_probabilities(nlp):
    doc = nlp('"It is Tuesday," said Martha in Leeds. MARTHA! Yes, Martha.')
    assert [(n.text, n.label, n.count) for n in doc._.names] == [
        ("Martha", "PERSON", 3),
        ("Tuesday", "OTHER", 1),
        ("Leeds", "LOCATION", 1),
    ]
    for name in doc._.names:
        assert sum(name.scores.values()) == pytest.approx(1, abs=1e-3)
        assert max(name.scores, key=name.scores.get) == name.label
