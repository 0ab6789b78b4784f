"""Bootstrap the default classifier from raw books: seeds, then rounds of self-training."""
