"""Reads finished runs."""

from .comparison import Comparison, compare
from .exports import export

__all__ = ["Comparison", "compare", "export"]
