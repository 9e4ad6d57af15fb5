"""Reads finished runs and studies."""

from .breakdown import break_down
from .comparison import Comparison, compare, score_event
from .differences import compare_contestants
from .drawing import pictures
from .exports import Export, export, register_export
from .measuring import measure
from .ratings import rate
from .social import Scorer, score
from .summary import summarise

__all__ = [
    "Comparison",
    "Export",
    "Scorer",
    "break_down",
    "compare",
    "compare_contestants",
    "export",
    "measure",
    "pictures",
    "rate",
    "register_export",
    "score",
    "score_event",
    "summarise",
]
