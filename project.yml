title: "Training spacy-litner"
description: >-
  Reproduces the bundled models from raw books, or trains a model on your own.
  docs/training.md explains each step.

vars:
  # The folder of .txt books to train on. Any other than this one is your own corpus.
  books: "assets/gutenberg"
  # A folder that holds copies of the sources, to use in place of downloading them.
  local: ""
  clusters: 50
  seed: 0

directories: ["assets", "corpus", "training"]

workflows:
  all: [fetch, read, segment, cluster, fit-paper, fit-default, learn-people, evaluate, package]
  train: [read, segment, cluster, fit-paper, fit-default, learn-people]

commands:
  - name: fetch
    help: "Get and verify the corpus and the gold sets."
    script:
      - 'python -m spacy_litner.training fetch assets/sources.yml assets "${vars.books}" --local "${vars.local}"'
    deps:
      - assets/sources.yml
      - assets/fiction.tsv
    outputs:
      - assets/gutenberg
      - assets/litbank
      - assets/dekker
      - assets/pdnc

  - name: read
    help: "Strip Gutenberg boilerplate, tokenize, and learn how each word is capitalised."
    script:
      - 'python -m spacy_litner.training read "${vars.books}" corpus training/model'
    deps:
      - "${vars.books}"
      - spacy_litner/data/lists
      - spacy_litner/gutenberg.py
      - spacy_litner/names/gaps.py
      - spacy_litner/names/runs.py
      - spacy_litner/names/spelling.py
      - spacy_litner/names/words.py
      - spacy_litner/pipeline/tokenizer.py
      - spacy_litner/training/prepare.py
    outputs:
      - corpus/words
      - training/model/chunks.msgpack.gz
      - training/model/lexicon.msgpack.gz

  - name: segment
    help: "Find the candidate names."
    script:
      - "python -m spacy_litner.training segment corpus training/model"
    deps:
      - corpus/words
      - training/model/lexicon.msgpack.gz
      - spacy_litner/data/lists
      - spacy_litner/names/boundaries.py
      - spacy_litner/names/runs.py
      - spacy_litner/names/segmenter.py
      - spacy_litner/names/usage.py
    outputs:
      - corpus/spans

  - name: cluster
    help: "Brown-cluster the words and names, and pick the seed clusters."
    script:
      - "python -m spacy_litner.training cluster corpus training/model training/clusters.msgpack --n-clusters ${vars.clusters} --seed ${vars.seed}"
    deps:
      - corpus/words
      - corpus/spans
      - spacy_litner/training/brown.py
      - spacy_litner/training/seeds.py
    outputs:
      - training/clusters.msgpack

  - name: fit-paper
    help: "Build the examples of the paper's classifier, and fit it."
    script:
      - "python -m spacy_litner.training paper corpus training/model training/clusters.msgpack"
    deps:
      - corpus/words
      - corpus/spans
      - training/clusters.msgpack
      - spacy_litner/names/contexts.py
      - spacy_litner/names/paper.py
      - spacy_litner/training/fit_paper.py
    outputs:
      - training/model/paper.msgpack.gz

  - name: fit-default
    help: "Bootstrap the default classifier."
    script:
      - "python -m spacy_litner.training default corpus training/model training/clusters.msgpack --seed ${vars.seed}"
    deps:
      - corpus/words
      - corpus/spans
      - training/clusters.msgpack
      - spacy_litner/data/lists
      - spacy_litner/names/contexts.py
      - spacy_litner/names/default/form.py
      - spacy_litner/names/default/judge.py
      - spacy_litner/names/default/modifiers.py
      - spacy_litner/names/default/relatives.py
      - spacy_litner/names/default/surroundings.py
      - spacy_litner/training/default/bootstrap.py
      - spacy_litner/training/default/examples.py
      - spacy_litner/training/default/excerpts.py
      - spacy_litner/training/default/rules.py
      - spacy_litner/training/default/views.py
    outputs:
      - training/model/default.msgpack.gz

  - name: learn-people
    help: "Learn given names, their gender and document frequencies from the tagged corpus."
    script:
      - "python -m spacy_litner.training people corpus training/model"
    deps:
      - corpus/words
      - corpus/spans
      - training/model/default.msgpack.gz
      - spacy_litner/data/lists
      - spacy_litner/names/default/exceptions.py
      - spacy_litner/names/default/ties.py
      - spacy_litner/training/people.py
    outputs:
      - training/model/people.msgpack.gz

  - name: evaluate
    help: "Measure the model on LitBank, the Dekker chapters and PDNC."
    script:
      - "python -m spacy_litner.training evaluate assets training/model training/clusters.msgpack training/metrics.json"
    deps:
      - assets/litbank
      - assets/dekker
      - assets/pdnc
      - training/model
    outputs:
      - training/metrics.json

  - name: package
    help: "Put the model into the package, unless it was trained on your own books."
    script:
      - 'python -m spacy_litner.training package training/model spacy_litner/data/models assets "${vars.books}"'
    deps:
      - training/model
    outputs:
      - spacy_litner/data/models
