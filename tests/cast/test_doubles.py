"""Who is who in a long book, where the use of names outweighs their spelling."""

import pytest
from cast.marked import cast_of, far_apart, groups


def owners(doc, *names):
    return {ent.id_ for ent in doc.ents if ent.text in names}


def by_turns(*names, times=12):
    """Return a text in which the names share scenes and never a sentence."""
    return far_apart(*names * times)


@pytest.mark.parametrize(
    "names",
    [
        ("Dr. Owen Marsh", "Professor Marsh"),
        ("Lieutenant Marsh", "Colonel Marsh"),
        ("Harriet Quill", "Mrs. Harriet Marsh"),
        ("Owen Marsh", "Owen", "Zorvy Owen"),
        ("Hugh Wyatt", "Wyatt", "Wyatty"),
        ("Samuel", "Sam'l"),
    ],
    ids=" = ".join,
)
def test_names_that_share_scenes_and_never_meet_are_one_persons(names):
    text = by_turns(*names).replace("[Dr. Owen Marsh]", "[Dr. Owen Marsh] with his bag")
    assert len(cast_of(text.replace("at last.", "and took a chair."))._.characters) == 1


@pytest.mark.parametrize(
    "names",
    [
        ("Lieutenant Marsh", "Colonel Marsh"),
        ("Harriet Quill", "Mrs. Harriet Marsh"),
        ("Hugh", "Mr. Marsh"),
    ],
    ids=" / ".join,
)
def test_the_same_names_are_two_peoples_when_they_meet(names):
    meeting = "Then [{}] turned to [{}].\n\n".format(*names)
    assert len(cast_of(meeting * 8 + by_turns(*names))._.characters) == 2


@pytest.mark.parametrize(
    "names",
    [("Owen Marsh", "Owen Quill"), ("Mr. Hardy", "Mr. Hard"), ("Mrs. Quill", "Miss Quill")],
    ids=" / ".join,
)
def test_sharing_scenes_is_not_enough(names):
    assert len(cast_of(by_turns(*names))._.characters) == 2


@pytest.mark.parametrize(("times", "n_characters"), [(2, 2), (12, 1)])
def test_a_given_name_and_a_titled_surname_join_after_many_scenes(times, n_characters):
    assert len(cast_of(by_turns("Hugh", "Mr. Marsh", times=times))._.characters) == n_characters


def test_a_hero_stays_one_through_false_clashes():
    doc = cast_of(
        '"Ask [Mr. Marsh]," said [Marsh].\n\n' * 40 + far_apart("Owen Marsh", "Mr. Marsh")
    )
    assert len(owners(doc, "Marsh", "Mr. Marsh")) == 1


def test_a_heroine_is_not_the_mrs_of_her_family():
    doc = cast_of(far_apart("Lucy Quill", *["Lucy"] * 40, "Mrs. Quill"))
    assert len(doc._.characters) == 2


def test_a_namesake_met_once_takes_no_distant_mentions():
    filler = "The day went by. " * 120
    doc = cast_of(
        far_apart("Piers Marsh")
        + filler
        + far_apart("Owen Marsh", *["Mr. Owen"] * 20)
        + f"\n\n{filler}Then [Mr. Marsh] left." * 10
    )
    assert owners(doc, "Mr. Marsh") == owners(doc, "Owen Marsh")


def test_a_compound_title_alone_is_its_bearer():
    doc = cast_of(far_apart("Chief Constable Quill", "Chief Constable"))
    assert len(doc._.characters) == 1


def test_the_narrator_does_not_lose_her_surname_to_a_niece():
    call = '"Good night, [{}]."\n\n"Good night," said I.\n\n'
    doc = cast_of(
        call.format("Miss Quill") * 6
        + call.format("Miss Agatha Quill")
        + far_apart("Miss Lucy Quill", *["Lucy"] * 40)
    )
    assert {"Miss Quill", "Miss Agatha Quill"} in groups(doc._.characters)
