"""A book's results as tables, JSON, a network, TEI and a report."""

from .analysis import Analysis, analyse
from .formats import DEFAULT_FORMATS, FORMATS, render, write_results
from .summary import summary

__all__ = [
    "DEFAULT_FORMATS",
    "FORMATS",
    "Analysis",
    "analyse",
    "render",
    "summary",
    "write_results",
]
