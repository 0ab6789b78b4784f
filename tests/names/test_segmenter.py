"""Which stretches are candidate names. Each is marked [like this]."""

import re
import unicodedata

import pytest
import spacy


@pytest.fixture(scope="module")
def spans():
    nlp = spacy.blank("en")
    nlp.add_pipe("litner_spans")
    return nlp


CASES = {
    "title": "We met [Mr. Abney] and [Lady Clara Voss] there.",
    "title without a stop": "We met [Mrs Abney] and [Dr Quill] there.",
    "title with a loose stop": "We met [Capt. Abney] and [Mlle. Roux] there.",
    "title alone": "We met Mr. and [Mrs. Abney] there.",
    "clipped title": "I told [Mis' Abney] all about it.",
    "article": "They all feared the [Harbourmaster] greatly.",
    "possessive": "It was [Abney]'s hat, not [Jones]' at all.",
    "clitics": "I think [Abney]’ll come, and [Quill]'d like that.",
    "particles": "He bowed to [Pieter van der Merl] and to [Rosa de la Vega].",
    "leading particle": "He bowed to [de Vaux] and went out.",
    "elided particle": "He fought [d'Estrel] and [al'Mirren] with [O'Dowd].",
    "dialect for says I": "Come along, s'I, and bring [Abney].",
    "of": "She wed the [Duke of Arle] on the [Isle of Skerry].",
    "of, after a name": "She wed [Mr. Abney] of [Thornby] in the spring.",
    "regnal": "It was built by [Otto the Third] and sold by [Otto IV] again.",
    "hyphens": "She saw [Mrs. Hale-Dunne] at [Stoke-on-Wend].",
    "hyphened tail": "He took the [Thornby]-bound coach.",
    "stutter": "He could only say M-[Martha] over and over.",
    "initials": "It was signed by [R. J. Abney] and [E.W. Quill] too.",
    "suffix": "He called [Tom Abney, Jr.] to the stand.",
    "redacted": "I left [B----] with [Mrs. K—] that night.",
    "honorific": "Thank you, [Emiko-chan], he said.",
    "designation": "The robot [TX-4] rolled in.",
    "possessive place": "They lodged at [Friar's Cross] and near [St. Anne's Square].",
    "two names by a possessive": "He was [Martha]'s [Edwin], and [Edwin] knew it.",
    "adjective before a name": "Poor [Martha] wept. Nobody liked [Martha].",
    "verb before a name": "Ask [Martha] about it. Tell [Mr. Abney] too.",
    "name only at the start": "[Martha] sat down. Rain fell. [Martha] rose.",
    "ordinary word as a name": "[Heath] sat down. Nobody spoke to [Heath] on the heath.",
    "modal": 'I asked [Will]. "Will you come?" [Will] came. "Will [Ann] come?" I asked [Ann].',
    "interjection": '"Hullo," said [Martha]. "Humph," said I.',
    "side by side": "I saw [Martha] with [Edwin]. When he had seen [Martha] [Edwin] went home.",
    "rare full name": (
        "I saw [Mr. Abney], [Mrs. Abney] and [Miss Abney]. So [Martha] told [Abney] that she was "
        "[Martha Abney] now."
    ),
    "after a fronted place": "I left [Leeds] with [Abney]. In [Leeds] [Abney] had no friend.",
    "after a place met once": "I know [Abney]. He slept, and at [Ulverby] [Abney] was robbed.",
    "after a verb of telling": "I know [Ilvex]. I like [Zorn]. So I told [Ilvex] [Zorn] was ill.",
    "before a possessive": "I know [Ilvex]. I like [Zorn]. So I showed [Ilvex] [Zorn]'s note.",
    "patronymic and surname": (
        'I met [Fyodor Lukich Zubov]. "Sit, [Fyodor Lukich]," I said, and [Zubov] sat.'
    ),
    "hyphened particle": "We met [Layla al-Masri], and then [al-Masri] left.",
    "short titles": "We met [Det. Abney] and [Sergt. Quill] there.",
    "zero-width space in a word": "We met [Mar\u200btha] there.",
    "single guillemets": "«He called ‹[Martha]›, I think.»",
    "ragged wrap": (
        "We rode out to [Bleak\nHollow] with the mules and the rest of the party, [Abney] and\n"
        "[Edwin] among them, and at last\n[Martha] too.\n\nNobody was left in [Bleak Hollow]."
    ),
    "after a day": "I know [Abney]. He came, and on [Monday] [Abney] left.",
    "after a day, once": "On [Friday] [Edwin] left, and on [Easter Monday] he wrote.",
    "modal only at the start": '[Will] took the basket. "Will you come?" [Will] sat down.',
    "ordinary word only at the start": "[Chase Abney] sighed. [Chase] sat down. Rain came.",
    "possessive place without a head": "We lived at [Ulver's End], and left [Ulver's End] poor.",
    "before a title": "When he saw [Martha] [Mr. Abney] stopped.",
    "wrapped": "It was then that [Martha\r\nAbney] came in with [Mr.\r\nQuill] at her side.",
    "paragraph end": "She thought of [Martha]\n\n[Edwin] did not.",
    "verse": (
        "Down came the frost on [Thornby]\nCold was the night and long\n"
        "Slowly the bells were ringing,\nDull as a worn-out song"
    ),
    "glued dashes": "It was late,--[Martha] knew it;—[Edwin]—“[Martha]!”--[Edwin]'s--well.",
    "italics": "Not _[Martha]_, but _[Edwin]_--surely.",
    "shout": '"[MARTHA], SHUT THAT DOOR!" he roared at [Martha].',
    "heading": "CHAPTER IV\n\nA Long Wait for [Martha]\n\nIt rained, and [Martha] waited.",
    "contents": "CONTENTS\n\nI. The Broken Gate\nII. A Bad Night\nIII. Home Again\n\nIt rained.",
    "decomposed accents": unicodedata.normalize(
        "NFD", "He loved [Zoë]. [André]--poor man--did not."
    ),
    "invisible": "\ufeff[Martha] met [Ed\xadwin]\u2060—and [Mr.\xa0Abney].",
    "pronoun": "So said I. Then I'll go, and He will see.",
}


@pytest.mark.parametrize("marked", CASES.values(), ids=CASES)
def test_candidates(spans, marked):
    doc = spans(re.sub(r"[\[\]]", "", marked))
    assert [span.text for span in doc.spans["litner"]] == re.findall(r"\[([^]]*)]", marked)


HEADER = """The Project Gutenberg EBook of Rain, by Alice Penn

*** START OF THIS PROJECT GUTENBERG EBOOK RAIN ***

Produced by Robert Smith and the Online
Distributed Proofreading Team

"""
LICENCE = """

End of the Project Gutenberg EBook of Rain, by Alice Penn

*** END OF THIS PROJECT GUTENBERG EBOOK RAIN ***

Write to Michael Hart in Salt Lake City.
"""
OLD_HEADER = """Ask Michael Hart at Project Gutenberg.
*END THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.01*END*
[Portions of this header are copyright by Michael Hart]

"""


@pytest.mark.parametrize("header", [HEADER, HEADER.replace("\n", "\r\n"), OLD_HEADER])
def test_gutenberg_boilerplate_is_not_read(spans, header):
    doc = spans((header + "It rained on Martha." + LICENCE) * 2)
    assert [span.text for span in doc.spans["litner"]] == ["Martha", "Martha"]
