"""Whatever another component marks as a person or a place gets exactly one owner."""

from cast.marked import blank, pipe, summary
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, Span

from spacy_litner.pipeline.extensions import cast_rows

WORDS = [
    *("Mr.", "Mrs", "Miss", "Sir", "M.", "Captain", "Old", "Jr.", "St.", "II", "J.", "de", "of"),
    *("Quill", "QUILL", "Marsh", "Meg", "Margaret", "Owen", "Petrovna", "Kenji-kun", "-san", "ß"),
    *("the", "and", "I", "she", "his", "her", "said", "married", "now", "called", "'s"),
    *('"', "'", ",", ".", "-", "—"),
]
PHRASES = st.lists(
    st.tuples(
        st.lists(st.sampled_from(WORDS), min_size=1, max_size=3),
        st.sampled_from(["PERSON", "PERSON", "LOCATION", "", ""]),
        st.sampled_from([[], [], ["\n\n"]]),
    ),
    max_size=25,
)


def build(phrases) -> Doc:
    words, spans = [], []
    for phrase, label, gap in phrases:
        spans += [(len(words), len(words) + len(phrase), label)] * bool(label)
        words += phrase + gap
    doc = Doc(blank().vocab, words=words, spaces=[word != '"' for word in words])
    doc.ents = [Span(doc, *span) for span in spans]
    return doc


@settings(max_examples=150, derandomize=True, deadline=None)
@given(PHRASES, st.sampled_from(["context", "frequency"]))
def test_every_mention_has_one_owner_and_the_rows_repeat_it(phrases, resolve):
    doc = pipe(resolve=resolve)(build(phrases))
    members = doc._.characters + doc._.places
    mentions = sorted(span.start for member in members for span in member.mentions)
    assert mentions == [ent.start for ent in doc.ents]
    assert all(member.count == len(member.mentions) for member in members)
    assert len({member.id for member in members}) == len(members)
    assert summary(pipe(resolve=resolve, cast=cast_rows(doc))(build(phrases))) == summary(doc)
