"""Plain data that the components keep on a Doc."""

from typing import Any

from spacy.tokens import Doc, SpanGroup

# An empty span group's attrs survive a default DocBin and retokenizing; user_data does not.
_NOTES_KEY = "litner_notes"
_NOTES_FORMAT = 1


def read_notes(doc: Doc) -> dict[str, Any]:
    """Return the plain data that the components keep on a Doc."""
    group = doc.spans.data.get(_NOTES_KEY)
    notes: dict[str, Any] = {} if group is None else group.attrs
    if notes.get("format", _NOTES_FORMAT) != _NOTES_FORMAT:
        raise ValueError("This Doc was annotated by a later spacy-litner. Upgrade to read it.")
    return notes


def write_notes(doc: Doc, **notes: Any) -> None:
    """Keep plain data on a Doc: what `ent.id_` cannot carry."""
    if _NOTES_KEY not in doc.spans:
        doc.spans[_NOTES_KEY] = SpanGroup(doc, name=_NOTES_KEY, attrs={"format": _NOTES_FORMAT})
    doc.spans[_NOTES_KEY].attrs.update(notes)
