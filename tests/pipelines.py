"""What several test files need to build and compare pipelines."""

import spacy


def build(*factories, **config):
    """A blank pipeline with these components. Warming takes most of a second, so it is off."""
    nlp = spacy.blank("en")
    for factory in factories or ["litner"]:
        known = nlp.get_factory_meta(factory).default_config
        wanted = {"tune_tokenizer": False} | config
        nlp.add_pipe(factory, config={key: wanted[key] for key in wanted if key in known})
    return nlp


def entities(doc):
    return [(ent.text, ent.label_) for ent in doc.ents]


def cast(doc):
    """All that a cast says, apart from where the mentions are."""
    people = [
        (c.id, c.name, c.rank, c.score, c.count, c.aliases, c.gender, c.is_narrator)
        for c in doc._.characters
    ]
    return people, [(p.id, p.name, p.rank, p.aliases) for p in doc._.places]


def result(doc):
    mentions = [(ent.start_char, ent.end_char, ent.label_, ent.id_) for ent in doc.ents]
    return mentions, cast(doc), doc._.names
