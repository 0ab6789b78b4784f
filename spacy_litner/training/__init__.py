"""Training and evaluation, run by `spacy project run`. Tagging imports none of this."""


class TrainingError(Exception):
    """The corpus or the data cannot give a sound model. The message says why."""
