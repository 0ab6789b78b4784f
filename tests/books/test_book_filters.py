import pytest
from books.book_files import ENDING, MIDDLE, OPENING, read, text_of

STORY = text_of("CHAPTER I", "DAWN", OPENING, "CHAPTER II", "FOG", MIDDLE, "CHAPTER III", ENDING)
LONG_STORY = text_of(STORY, *[MIDDLE] * 30)


def test_gutenberg_header_gives_the_title_and_is_left_out():
    book = read(
        text_of(
            "Title: The Ferry, or\n   Over the Water\nAuthor: Ida Penn",
            "*** START OF THE PROJECT GUTENBERG EBOOK THE FERRY ***",
            STORY,
            "*** END OF THE PROJECT GUTENBERG EBOOK THE FERRY ***",
            "Here would stand a licence.",
        )
    )
    assert (book.title, book.author) == ("The Ferry, or Over the Water", "Ida Penn")
    assert book.text == STORY


@pytest.mark.parametrize(
    "front",
    [
        "THE FERRY\n\n_By_ IDA PENN\n\nLondon: Reed & Co.\n\n_All rights reserved._",
        "CONTENTS\n\nI. Dawn .... 1\nII. Fog .... 9\nIII. Noon .... 20",
        "Contents\n\nCHAPTER I\n\nDAWN 1\n\nCHAPTER II\n\nFOG 9",
        "CONTENTS\n\nChapter I\n\nThey set out.\n\nChapter II\n\nThey are lost in the fog.",
        "Chapter I. Dawn\n\nChapter II. Fog\n\nChapter III. Noon",
        "Chapter I. Dawn\nChapter II. Fog\nChapter III. Noon",
        "LIST OF ILLUSTRATIONS\n\n“You are late,” he said 3\n\nThe post in the fog 10",
        "Transcriber's Note:\n\nThe spelling is left as it was found.",
        "[Illustration: THE FERRY\n\nAt Saltcote]",
    ],
)
def test_front_matter_is_left_out(front):
    assert read(text_of(front, STORY)).text == STORY


@pytest.mark.parametrize(
    "back",
    [
        "PRINTED BY REED AND SONS, SALTCOTE",
        "Transcriber’s Notes\n\nQuill was once Quil.",
        "THE QUAY. 12mo, $1.25\n\nFor boys.\n\nTHE DOG. Cloth, $1.00\n\nTHE POST. 8vo, $2.00",
    ],
)
def test_back_matter_is_left_out(back):
    assert read(text_of(LONG_STORY, back)).text == LONG_STORY


@pytest.mark.parametrize(
    "sentence",
    [
        "Mr. Quill[1] rowed on.[A]",
        "Mr. [Pg 12] Quill {13} rowed on.",
        "Mr. Quill [Footnote 1: See [2] and\n\nPenn.] rowed on.",
        "Mr. Quill rowed on.\n\n[Illustration]\n\n[Sidenote: Penn]",
        "[Illustration: M]r. Quill rowed on.",
        "Mr. Quill\n\n- 12 -\n\nrowed on.",
        "Mr. Quill\n\nPage 12\n\nrowed on.",
        "Mr. Quill rowed on.[Footnote: See\n\nthis\n\nand that.]",
        "Mr. Qu\xadi\u200bll\xa0rowed on.",
    ],
)
def test_interruptions_are_left_out(sentence):
    text = read(text_of(OPENING, sentence, ENDING)).text
    assert text.replace("\nrowed", " rowed") == text_of(OPENING, "Mr. Quill rowed on.", ENDING)


@pytest.mark.parametrize(
    "blocks",
    [
        ["Tom met Ann.", STORY],
        ["“Zoë!”", "“By Jove!”", OPENING],
        ["Printed in red on the door was a name.", OPENING],
        ["Contents of the bag: a comb and a key.", OPENING],
        [STORY, "[Illustration: a bracket left open", MIDDLE, "[He rows on.]", ENDING],
        [LONG_STORY, "Oars $1.50", "Rope $0.25", "Tar $0.10", ENDING],
        ["Chapter 1", "He rowed.", "Chapter 2", "She bailed.", "Chapter 3", "They sank."],
        ["I", "Row on, my love,", "II", "Row home, my love.", "I", OPENING],
        ["1. Row on.", "2. Bail the boat.", "3. Say nothing.", STORY],
        [STORY.upper()],
        [STORY.title()],
    ],
    ids=lambda blocks: blocks[0][:20],
)
def test_story_is_kept(blocks):
    assert read(text_of(*blocks)).text == text_of(*blocks)


@pytest.mark.parametrize("case", [str, str.upper])
def test_a_contents_list_ends_where_short_chapters_begin(case):
    story = case(text_of("Chapter 1", "He rowed.", "Chapter 2", "She bailed."))
    assert read(text_of("Contents", "Chapter 1", "Chapter 2", story)).text.endswith(story)


def test_accents_are_composed():
    assert read("Zoe\u0308 ran.").text == "Zoë ran."


def test_a_long_caption_is_the_authors_prose():
    caption = " ".join([MIDDLE] * 4)
    assert read(text_of(OPENING, f"[Illustration: {caption}]")).text == text_of(OPENING, caption)
