"""From a folder of books to a segmented corpus, a lexicon and the tokenizer's common chunks."""

import re
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np
import spacy
from spacy.tokenizer import Tokenizer

from ..books.decoding import decode
from ..gutenberg import strip_boilerplate
from ..names.lexicon import OPENING_QUOTE, Lexicon
from ..names.runs import Runs
from ..names.segmenter import segment
from ..names.spelling import CAPITAL
from ..names.words import OPENING, TELLING, Words
from ..pipeline.tokenizer import split_glued_names, warm
from ..wordlists import titles, word_lists
from . import TrainingError
from .corpus import Corpus, in_parallel

FEWEST_WORDS = 100_000
_CHUNK_SAMPLE = 250  # books
_SHIPPED_CHUNKS = 60_000
_TRAINING_CHUNKS = 250_000
_FEWEST_BOOKS_A_WORD = 3
_NOUN_SHARE = 0.2
_SPACES = ["\r\n", "\r\n\r\n", "\n\n", "\r\n\r\n\r\n", "\n\n\n", " ", "  "]


def find_books(folder: Path) -> list[Path]:
    """Return the .txt files at any depth, in an order that is the same on every system."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() == ".txt" and path.is_file())
    books = sorted(found, key=Path.as_posix)
    if not books:
        raise TrainingError(f"There is no .txt file in {folder}.")
    return books


def common_chunks(books: list[Path]) -> tuple[str, ...]:
    """Return the books' commonest unspaced chunks, with straight quotes and with curly ones."""
    counts: Counter[str] = Counter()
    sample = books[:: 1 + len(books) // _CHUNK_SAMPLE]
    for of_book in in_parallel(_count_chunks, sample, "Counting chunks"):
        counts.update(of_book)
    common = sorted(counts, key=lambda chunk: (-counts[chunk], chunk))[:_TRAINING_CHUNKS]
    return (*_SPACES, *dict.fromkeys(form for c in common for form in (c, _curly(c))))


def read_books(books: list[Path], corpus: Corpus) -> list[str]:
    """Tokenize the books into the corpus, and return the chunks that warm a tokenizer."""
    chunks = common_chunks(books)
    corpus.clear("words")
    n_words = sum(in_parallel(partial(_read, corpus, chunks), list(enumerate(books)), "Reading"))
    if n_words < FEWEST_WORDS or len(books) < _FEWEST_BOOKS_A_WORD:
        raise TrainingError(
            f"The corpus is too small: {n_words:,} words in {len(books)} books. Training needs at "
            f"least {FEWEST_WORDS:,} words in {_FEWEST_BOOKS_A_WORD} books, and does well with "
            "tens of millions."
        )
    return list(chunks[:_SHIPPED_CHUNKS])


def learn_lexicon(corpus: Corpus) -> Lexicon:
    """Count how the corpus capitalises each word."""
    totals: dict[str, np.ndarray] = {}
    for words, table in corpus.each(partial(_count_uses, corpus), "Counting capitals"):
        for word, row in zip(words, table, strict=True):
            totals[word] = totals.get(word, 0) + row
    kept = sorted(word for word, row in totals.items() if word and row[0] >= _FEWEST_BOOKS_A_WORD)
    _, lower, determined, telling, opening, first, last = np.array(
        [totals[word] for word in kept]
    ).T
    # A word that only ever opens sentences is an interjection: "Humph".
    shares = telling / (telling + lower + 0.2 * opening + 0.01)
    is_given = (first >= 3) & (first >= 4 * last) & (shares >= 0.5)
    given = frozenset(np.array(kept)[is_given].tolist()) - titles()
    are_nouns = determined > _NOUN_SHARE * lower
    return Lexicon(
        ["", OPENING_QUOTE, *kept], np.pad(shares, (2, 0)), np.pad(are_nouns, (2, 0)), given
    )


def segment_books(corpus: Corpus, lexicon: Lexicon) -> int:
    """Find every book's candidate names, and return the number of mentions."""
    corpus.clear("spans")
    return sum(corpus.each(partial(_segment, corpus, lexicon), "Segmenting"))


def _text(path: Path) -> str:
    try:
        return strip_boilerplate(decode(path.read_bytes()))
    except ValueError as error:
        raise TrainingError(f"{path}: {error}") from error


def _count_chunks(path: Path) -> dict[str, int]:
    text = re.sub("[“”]", '"', re.sub("[‘’]", "'", _text(path)))
    # Capped, so that one book's hero does not pass for a common word.
    return {chunk: min(count, 10) for chunk, count in Counter(text.split()).items()}


def _curly(chunk: str) -> str:
    return re.sub("^'", "‘", re.sub('^"', "“", chunk)).replace('"', "”").replace("'", "’")


_tokenizers: list[Tokenizer] = []


def _read(corpus: Corpus, chunks: tuple[str, ...], book: tuple[int, Path]) -> int:
    if not _tokenizers:
        tokenizer = spacy.blank("en").tokenizer
        assert isinstance(tokenizer, Tokenizer)
        split_glued_names(tokenizer)
        warm(tokenizer, chunks)
        _tokenizers.append(tokenizer)
    number, path = book
    words = Words.read([_tokenizers[0](_text(path))])
    corpus.write_words(number, words)
    return len(words)


def _count_uses(corpus: Corpus, book: int) -> tuple[list[str], np.ndarray]:
    """Return a book's words, and a column for each kind of use that `learn_lexicon` names."""
    words = corpus.words(book)
    lower, of_type = np.unique(np.array(words.lower_types, dtype=object), return_inverse=True)
    ids = of_type[words.ids]
    capital, positions = words.flags & CAPITAL != 0, words.positions
    runs = Runs(words).mentions
    pairs = runs.starts[(runs.ends - runs.starts == 2) & (positions[runs.starts] == TELLING)]
    pairs = pairs[~words.among(*titles())[pairs] & capital[pairs + 1]]
    distinct_pairs = np.unique(np.stack([ids[pairs], ids[pairs + 1]]), axis=1)
    determined = ids[1:][words.among(*word_lists("words")["determiners"])[:-1] & ~capital[1:]]
    uses = [
        ids[~capital],
        determined,
        *(ids[capital & (positions == kind)] for kind in (TELLING, OPENING)),
    ]
    counts = [np.bincount(used, minlength=len(lower)) for used in (ids, *uses, *distinct_pairs)]
    # The root keeps one book's habit from outvoting many books.
    table = np.sqrt(np.stack(counts, axis=1), dtype=np.float32)
    table[:, 0] = table[:, 0] > 0
    return lower.tolist(), table


def _segment(corpus: Corpus, lexicon: Lexicon, book: int) -> int:
    mentions = segment(corpus.words(book), lexicon)
    corpus.write_mentions(book, mentions)
    return len(mentions)
