import pytest
import srsly
from cast.marked import marked

from spacy_litner.cast.people import People
from spacy_litner.names.mentions import Mentions
from spacy_litner.pipeline.work import Work
from spacy_litner.training.people import learn_people

BOOK = (
    "[Zella Vorn] took off her hat. [Sir Ulmo] bowed. [Ulmo Vorn] took off his. [Mr. Vorn] sat. "
    "[Grim Zella] gave a grim smile. [Zella] left."
)


def persons(text):
    work = Work([marked(text)])
    return Mentions.from_tokens(work.words, work.entities.starts, work.entities.ends)[0]


@pytest.fixture(scope="module")
def people():
    return learn_people(map(persons, [BOOK] * 6 + ["[Quarl] left.", "Nobody came."]))


def test_gender_of_given_names(people):
    assert people.female("zella") > 0 > people.female("ulmo")
    assert people.female("vorn") == 0


def test_roles_of_words_and_titles(people):
    assert people.given("ulmo") > 0 > people.given("vorn")
    assert people.given("quarl", "sir") > 0 > people.given("quarl", "mr")
    assert people.epithets == {"grim"}


def test_document_frequencies(people):
    assert people.n_books == 8
    assert people.idf("quarl") > people.idf("vorn") >= 1


def test_round_trip_through_msgpack(people):
    loaded = People.from_dict(srsly.msgpack_loads(srsly.msgpack_dumps(people.to_dict())))
    assert vars(loaded) == vars(people)
