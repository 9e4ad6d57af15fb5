"""Reads finished runs and studies."""

from .comparison import Comparison, compare
from .drawing import pictures
from .exports import export
from .ratings import rate
from .social import Scorer, score
from .summary import summarise

__all__ = ["Comparison", "Scorer", "compare", "export", "pictures", "rate", "score", "summarise"]
