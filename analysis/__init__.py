"""Reads finished runs and studies."""

from .comparison import Comparison, compare
from .drawing import pictures
from .exports import Export, export, register_export
from .ratings import rate
from .social import Scorer, score
from .summary import summarise

__all__ = [
    "Comparison",
    "Export",
    "Scorer",
    "compare",
    "export",
    "pictures",
    "rate",
    "register_export",
    "score",
    "summarise",
]
