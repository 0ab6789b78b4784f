import pytest
from cast.marked import SISTERS, cast_of, far_apart, groups


@pytest.mark.parametrize(
    "names",
    [
        ("Harriet Quill", "Harriet", "Miss Quill"),
        ("Owen Marsh", "Owen", "Mr. Marsh", "Marsh"),
        ("Margaret Quill", "Meg", "Peggy"),
        ("Robert Quill", "Bob Quill"),
        ("Jonas Henry Quill", "J. H. Quill", "Jonas Quill"),
        ("Wm. Quill", "William Quill"),
        ("Captain Quill", "Capt. Quill", "the Captain"),
        ("Lieutenant-Colonel Quill", "Colonel Quill"),
        ("Mme. Roux", "Madame Roux"),
        ("M. Roux", "Monsieur Roux"),
        ("Lord Amberley", "the Earl of Amberley"),
        ("Starwarden Ilvex", "Ilvex"),
        ("Nikolai Sergeyevich Belov", "Nikolai Sergeyevitch", "Kolya", "Belov"),
        ("Kenji", "Kenji-kun"),
        ("Aoki Kenji", "Kenji Aoki", "Aoki-san"),
        ("Lady Agatha de Vere", "Lady Agatha"),
        ("Piet van Dorn", "Van Dorn"),
        ("Adèle", "Adele"),
        ("Mrs. Owen Marsh", "Mrs. Marsh"),
        ("Mrs. Harriet Quill", "Harriet"),
        ("OWEN MARSH", "Owen Marsh"),
        ("Mr. Marsh.—But", "Mr. Marsh"),
        ("Uncle Ned", "Ned"),
        ("Mary Ann Quill", "Mary Ann"),
        ("Owen Marsh, Esq.", "Owen Marsh"),
        ("Sir Owen Marsh, Bart.", "Sir Owen"),
        ("Queen Ilvexa", "Ilvexa Dorn"),
        ("Priya Sen", "Miss Sen"),
        ("Det. Quill", "Detective Quill"),
        ("Lucy Bart", "Miss Bart"),
        ("Jonas Henry Quill", "Henry Quill"),
        ("Henry the Eighth", "Henry VIII"),
        ("Monsieur le Comte Roux", "Comte Roux"),
    ],
    ids=" = ".join,
)
def test_forms_of_one_name_are_one_character(names):
    assert len(cast_of(far_apart(*names))._.characters) == 1


@pytest.mark.parametrize(
    "names",
    [
        ("Mr. Quill", "Mrs. Quill", "Miss Quill"),
        ("Sir Hugh Quill", "Mr. Quill"),
        ("Owen Marsh", "Mrs. Owen Marsh"),
        ("Mrs. Owen Marsh", "Mrs. Hugh Marsh"),
        ("Owen Marsh", "Hugh Marsh", "Owen Quill"),
        ("Owen Marsh Jr.", "Owen Marsh Sr."),
        ("Old Tom", "Young Tom"),
        ("Henry IV", "Henry VIII"),
        ("A. Quill", "B. Quill"),
        ("Ivan Petrovich", "Ivan Ilyich"),
        ("Marston", "Marsden"),
        ("Julia", "Julian"),
        ("St. John", "John Quill"),
        ("Lady Margaret", "Meg"),
        ("Captain Quill", "Harriet Quill"),
        ("the Red Queen", "the White Queen"),
        ("Sir Hugh", "Sir"),
        ("Miss Bart", "Miss Quill", "Mr. Senior", "Mr. Marsh"),
        ("King George", "George Quill"),
        ("George III", "George Quill"),
    ],
    ids=" / ".join,
)
def test_different_names_stay_apart(names):
    assert len(cast_of(far_apart(*names))._.characters) == len(names)


@pytest.mark.parametrize(
    "names", [("John Quill", "J. Quill", "James Quill"), ("Edward", "Ned", "Edmund")], ids=str
)
def test_a_weak_link_does_not_chain_two_people(names):
    doc = cast_of(far_apart(*names))
    assert len(doc._.characters) == 2
    assert doc.ents[0].id_ != doc.ents[2].id_


@pytest.mark.parametrize(
    "text",
    [
        "[Margaret] and [Meg] walked home.",
        "[Owen Marsh] and [Mr. Marsh] walked home.",
        "[Owen Marsh] left the farm to [Owen Marsh Jr.] in the end.",
        '"Come in, [Meg]," said [Margaret].\n\n"Thank you," said [Meg].',
    ],
)
def test_names_used_as_two_peoples_stay_apart(text):
    assert len(cast_of(text)._.characters) == 2


@pytest.mark.parametrize(
    "text",
    [
        "There sat [Harriet Quill], now [Mrs. Marsh], by the fire.",
        "There sat [Mrs. Marsh], formerly [Miss Quill], by the fire.",
        "They hanged [Owen Marsh], alias [Jack Sparrowhawk], at dawn.",
        "In came [Theodora], whom everybody called [Bunny].",
        "Her name was [Margaret], but at home they called her [Meg].",
    ],
)
def test_a_stated_identity_is_believed(text):
    assert len(cast_of(text)._.characters) == 1


@pytest.mark.parametrize(
    "text",
    [
        "[Hugh] called [Owen] from the stairs.",
        "Now [Hugh], now [Owen] took the oars.",
        "[Harriet] became [Mrs. Marsh]'s maid.",
    ],
)
def test_other_uses_of_those_words_state_no_identity(text):
    assert len(cast_of(text)._.characters) == 2


def test_a_bride_takes_the_name_that_appears_after_her_wedding():
    doc = cast_of(
        "In June [Harriet Quill] married [Mr. Marsh].\n\nBy August [Mrs. Marsh] was bored.\n\n"
        "It rained, and [Harriet] wrote letters."
    )
    assert {"Harriet Quill", "Mrs. Marsh", "Harriet"} in groups(doc._.characters)


def test_an_unknown_word_is_a_surname_where_it_follows_a_rank():
    doc = cast_of("[Colonel Ilvex] eyed the boy and his dog.\n\nThen [Ilvex] took off her cap.")
    assert len(doc._.characters) == 1


def test_a_king_is_no_friar():
    assert len(cast_of(far_apart(*["King Ilvex", "Brother Ilvex"] * 2))._.characters) == 2


def test_a_bride_is_listed_under_her_own_surname():
    doc = cast_of(
        "[Harriet Quill] sang. [Harriet Quill] married [Mr. Marsh].\n\n"
        + far_apart("Harriet Marsh", *["Mrs. Marsh"] * 3)
    )
    assert [(c.name, c.count) for c in doc._.characters] == [("Harriet Quill", 6), ("Mr. Marsh", 1)]


def test_a_bride_is_not_her_mother_in_law():
    doc = cast_of("[Mrs. Marsh] wept.\n\nIn June [Harriet Quill] married [Mr. Marsh].")
    assert len(doc._.characters) == 3


@pytest.mark.parametrize(("left", "right"), ['""', "“”", "‘’"])
@pytest.mark.parametrize(
    ("called", "speaker"), [("Miss Quill", "Harriet"), ("Bunny", "Theodora Quill")]
)
def test_a_name_belongs_to_whoever_answers_to_it(called, speaker, left, right):
    exchange = (
        f"{left}Are you cold, [{called}]?{right} asked [Owen].\n\n"
        f"{left}Not at all,{right} said [{speaker}].\n\n"
    )
    assert groups(cast_of(exchange * 5)._.characters) == {
        frozenset([called, speaker]),
        frozenset(["Owen"]),
    }


@pytest.mark.parametrize(
    ("resolve", "owners"),
    [("context", ["harriet-quill", "lucy-quill"]), ("frequency", ["harriet-quill"] * 2)],
)
def test_a_shared_name_is_settled_by_the_chosen_method(resolve, owners):
    doc = cast_of(SISTERS, resolve=resolve)
    assert [ent.id_ for ent in doc.ents if ent.text == "Miss Quill"] == owners


def test_the_narrator_keeps_the_surname_for_the_elder_sister():
    doc = cast_of(
        far_apart("Harriet Quill", "Miss Lucy Quill", "Miss Lucy")
        + "\n\nIt was late. [Lucy] yawned.\n\nAt last [Miss Quill] came down."
    )
    assert doc.ents[-1].id_ == "harriet-quill"


@pytest.mark.parametrize(("line", "n_characters"), [("Then [{}] left.", 1), ('"Go, [{}]."', 2)])
def test_a_plain_title_is_someone_only_in_narration(line, n_characters):
    text = "[Madame Roux] came in.\n\n" + f"{line.format('Madame')}\n\n" * 12
    assert len(cast_of(text)._.characters) == n_characters


def test_a_shared_name_goes_to_whoever_answers():
    doc = cast_of(
        "[Lucy Quill] sewed.\n\nIt was late, and [Harriet Quill] had gone up.\n\n"
        '"Good night, [Miss Quill]," he said.\n\n"It is hardly that," said [Lucy].'
    )
    assert doc.ents[2].id_ == "lucy-quill"


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (("Harriet", "Harriet", "Miss Quill", "Miss Harriet Quill"), "Harriet Quill"),
        (("Lady Agatha", "Lady Agatha", "Lady Agatha de Vere"), "Lady Agatha de Vere"),
        (("Mr. Marsh", "Mr. Marsh", "OWEN MARSH"), "Owen Marsh"),
        (("Mr. Marsh", "Mr. Marsh", "Marsh"), "Mr. Marsh"),
        (("Colonel", "Colonel", "Colonel Quill"), "Colonel Quill"),
        (("Aldric", "Aldric", "King", "King Aldric"), "King Aldric"),
        (("Mr. Owen Marsh, Esq.",), "Owen Marsh"),
        (("Mrs. Owen Marsh",), "Mrs. Owen Marsh"),
        (("Mary",) * 30 + ("Mary Contrary",), "Mary"),
        (("Rex",) * 150 + ("Rex Harbour",) * 2, "Rex"),
        (("Rex Harbour",) * 2 + ("Rex",) * 150, "Rex Harbour"),
        (("Zorvath",) * 60 + ("Mad Zorvath",) * 2, "Zorvath"),
        (("Mrs. Quill",) * 30 + ("Harriet Quill",), "Mrs. Quill"),
        (("Mr. Marsh",) * 30 + ("William Marsh",), "William Marsh"),
        (("HARRIET", "HARRIET", "Harriet"), "Harriet"),
        (("Rex",) * 30 + ("Rex Owen Marsh", "Marsh"), "Rex"),
    ],
)
def test_the_name_is_the_one_for_a_cast_list(names, expected):
    assert [c.name for c in cast_of(far_apart(*names))._.characters] == [expected]


@pytest.mark.parametrize(
    ("names", "n_places"),
    [
        (("Ashby", "Ashby Park"), 1),
        (("Wend", "River Wend"), 1),
        (("Mt. Sorrel", "Mount Sorrel"), 1),
        (("Corn-street", "Corn Street"), 1),
        (("Ashby", "Ashby Street"), 2),
        (("Ashby Hall", "Ashby Farm"), 2),
        (("Ashby", "Ashby Hall", "Ashby Farm"), 2),
    ],
)
def test_places_merge_only_plain_variants(names, n_places):
    doc = cast_of(" ".join(f"We saw {{{name}}} then." for name in names))
    assert len(doc._.places) == n_places


@pytest.mark.parametrize("pattern", ["{} Smith", "Mr. {}", "John {} Smith", "John {}"])
def test_thousands_of_namesakes_stay_apart(pattern):
    syllables = [consonant + vowel for consonant in "bdfgklpt" for vowel in "aou"]
    names = [f"Z{a}{b}{c}x" for a in syllables for b in syllables for c in syllables[:3]]
    doc = cast_of(" ".join(f"[{pattern.format(name)}] left." for name in names))
    assert len(doc._.characters) == len(names)
