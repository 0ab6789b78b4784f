"""One work in many texts."""

from collections.abc import Iterable

from spacy.language import Language
from spacy.tokens import Doc

from .components import Component
from .work import Work


def series(nlp: Language, texts: Iterable[str]) -> list[Doc]:
    """Annotate the chapters of a serial, or the volumes of a series, as one work.

    The texts pool their evidence, and a character has the same id in every Doc. Each Doc's
    `_.characters` lists those who appear in it. Other components run on each Doc as usual.
    """
    if isinstance(texts, str):
        raise TypeError("series takes several texts, not one string. For one, call nlp(text).")
    if not any(isinstance(component, Component) for _, component in nlp.pipeline):
        raise ValueError('series needs a litner component. Add it: nlp.add_pipe("litner").')
    docs = [nlp.make_doc(text) for text in texts]
    for _, component in nlp.pipeline if docs else []:
        if isinstance(component, Component):
            component.process(Work(docs))
        else:
            docs = [component(doc) for doc in docs]
    return docs
