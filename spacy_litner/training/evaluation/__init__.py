"""Measure a model on public gold sets. Nothing here feeds back into training."""
