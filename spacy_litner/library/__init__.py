"""Analyse many books, on all cores or on a cluster, and resume where a run stopped."""

from .job import analyse_library
from .settings import Settings
from .tasks import Outcome

__all__ = ["Outcome", "Settings", "analyse_library"]
