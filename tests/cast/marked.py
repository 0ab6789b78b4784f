"""Build Docs from texts whose entities are marked: [a person] and {a place}."""

import re
from functools import cache

import spacy
from spacy.tokens import Doc

_MARK = re.compile(r"\[([^\]]+)\]|\{([^}]+)\}")

# "Miss Quill" is each of them in turn.
SISTERS = (
    "[Harriet Quill] rose early. [Harriet] lit the fire. Then [Miss Quill] went out.\n\n"
    + "The day went by. " * 20
    + "\n\n[Lucy Quill] rose late. Then [Miss Quill] went out."
)


@cache
def blank():
    return spacy.blank("en")


def marked(text: str) -> Doc:
    """Return a Doc with the marked entities, so that a test does not depend on the classifier."""
    spans = [
        (match.start() - 2 * n, match.end() - 2 * n - 2, "PERSON" if match[1] else "LOCATION")
        for n, match in enumerate(_MARK.finditer(text))
    ]
    doc = blank()(_MARK.sub(lambda match: match[1] or match[2], text))
    doc.ents = [doc.char_span(*span, alignment_mode="expand") for span in spans]
    return doc


def pipe(**config):
    """Return a new `litner_characters` component."""
    component = blank().add_pipe("litner_characters", config=config)
    blank().remove_pipe("litner_characters")
    return component


def cast_of(text: str, **config) -> Doc:
    return pipe(**config)(marked(text))


def far_apart(*names: str) -> str:
    """Return a text that gives each name a paragraph, and so no evidence but the names."""
    return "\n\n".join(f"The door opened, and in came [{name}] at last." for name in names)


def groups(members) -> set[frozenset[str]]:
    return {frozenset(member.aliases) for member in members}


def summary(doc: Doc) -> list:
    """Return everything that a user can see of the cast."""
    return [doc._.characters, doc._.places, [(e.start, e.label_, e.id_) for e in doc.ents]]
