"""Classifiers with parts left out, to show what each part is worth."""

import numpy as np

from ...names.contexts import OTHER, PERSON, sum_rows
from ...names.default.classifier import DefaultClassifier
from ...names.default.judge import first_guess
from ...names.default.surroundings import read_windows
from ...names.grouping import Names
from ...names.lexicon import Lexicon
from ...names.paper import PaperClassifier
from ...names.words import Ints


def paper_variants(names: Names, lexicon: Lexicon, paper: PaperClassifier) -> dict[str, Ints]:
    """Return each mention's class under each system of the paper's Table 2."""
    phrases, phrase_index = names.phrases()
    clustered = np.array([paper.clustered.get(phrase, OTHER) for phrase in phrases])
    sentences = names.mentions.words.sentences[names.mentions.starts]
    in_sentence = np.unique(sentences * len(names) + names.index, return_inverse=True)[1]
    by_sentence = paper.probabilities(names, lexicon, in_sentence)[in_sentence]
    by_sentence += paper.phrase_scorer(names.usual_phrases)[names.index]
    by_text = paper.probabilities(names, lexicon, names.index)
    return {
        "all PERSON": np.full(len(names.index), PERSON),
        "clusters alone": clustered[phrase_index],
        "sentence context, with phrases": by_sentence.argmax(axis=1),
        "text context": by_text.argmax(axis=1)[names.index],
        "text context, with phrases": paper.classify(names, lexicon)[1],
    }


def default_variants(names: Names, lexicon: Lexicon, model: DefaultClassifier) -> dict[str, Ints]:
    """Return each mention's class as the default classifier's parts are added one by one."""
    contexts = model.surroundings(read_windows(names.mentions, lexicon))
    pooled = sum_rows(np.log(contexts + 1e-3), names.index, len(names)) / names.counts[:, None]
    form, votes = model.form(names.usual_phrases, lexicon), model.memory(names.usual_phrases)
    scores, classes = model.classify(names, lexicon)
    of_names = {
        "+ all the name's mentions": pooled,
        "+ the name's form": first_guess(pooled, names.counts, form, np.zeros_like(votes)),
        "+ other books": first_guess(pooled, names.counts, form, votes),
        "+ related names and the judge": scores,
    }
    return {
        "one mention's context": contexts.argmax(axis=1),
        **{step: belief.argmax(axis=1)[names.index] for step, belief in of_names.items()},
        "+ exceptions": classes,
    }
