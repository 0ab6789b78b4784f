"""A small corpus from sentence templates, and gold sets in the upstream layouts."""

import csv
import random

MEN = "Abel Bruno Caspar Dunstan Egbert Fulke Gervase Hob Ivo Jude".split()
WOMEN = "Ada Berta Clio Dorcas Effie Flora Greta Hester Ida Jenny".split()
SURNAMES = "Abney Brill Crake Dunnet Eckle Frome Gaskin Hurrell".split()
PLACES = [start + end for start in ("Ul", "Wen", "Thorn", "Ash") for end in ("by", "ham", "wick")]
DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
TEMPLATES = [
    '"It is late," said {person}.',
    '"Come here," cried {person}.',
    "Then {person} smiled, and {pronoun} sat down.",
    "Soon {person} replied that {pronoun} was tired.",
    "They lived in {place} for years.",
    "The road ran through {place} for miles.",
    "It rained every {day} morning.",
]


def book(seed, templates=TEMPLATES, n_sentences=1200):
    draw = random.Random(seed)
    people = [(name, "he") for name in MEN] + [(name, "she") for name in WOMEN]
    people += [(f"Mr. {name}", "he") for name in SURNAMES]
    people += [(f"Mrs. {name}", "she") for name in SURNAMES]
    sentences = []
    for _ in range(n_sentences):
        person, pronoun = draw.choice(people)
        slots = {"place": draw.choice(PLACES), "day": draw.choice(DAYS)}
        sentences.append(draw.choice(templates).format(person=person, pronoun=pronoun, **slots))
    return "\n\n".join(sentences)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def write_books(folder, n_books=14, **options):
    for number in range(n_books):
        write(folder / "Anon" / f"{number}.txt", book(number, **options))
    return [f"Anon/{number}.txt" for number in range(n_books)]


def write_gold(folder):
    text = '"Come here, Orla," cried Zeb.\n\nThey lived in Quarn for years. Then Orla smiled.'
    write(folder / "litbank/original/1_tale.txt", "A TALE\n\n" + text)
    lines = ['" Come here , Orla , " cried Zeb .', "They lived in Quarn for years ."]
    write(folder / "litbank/coref/tsv/1_tale_brat.txt", "\n".join(lines))
    marks = [(0, 4, "Orla", "PER"), (0, 8, "Zeb", "PER"), (1, 3, "Quarn", "GPE")]
    rows = [f"MENTION\tT\t{s}\t{w}\t{s}\t{w}\t{name}\t{tag}\tPROP" for s, w, name, tag in marks]
    write(folder / "litbank/coref/tsv/1_tale_brat.ann", "\n".join(rows))

    tagged = "Then O|Mr. B-PER|Zeb I-PER|smiled O|. O|They O|lived O|in O|Quarn B-LOC|for O|years O"
    write(folder / "dekker/Tale.conll", tagged.replace("|", "\n"))

    novel = folder / "pdnc/data/Tale"
    write(novel / "novel_text.txt", text)
    tables = {
        "character": [["Main Name", "Aliases", "Gender"], ["Zeb", "{'Zeb'}", "M"]],
        "quotation": [
            ["speaker", "mentionSpansList", "mentionEntitiesList"],
            ["Zeb", "[[[25, 28]]]", "[[['Zeb']]]"],
        ],
    }
    for name, rows in tables.items():
        with (novel / f"{name}_info.csv").open("w", newline="") as file:
            csv.writer(file).writerows(rows)
