"""Reads finished runs."""

from .comparison import Comparison, compare
from .exports import export
from .social import Scorer, score

__all__ = ["Comparison", "Scorer", "compare", "export", "score"]
