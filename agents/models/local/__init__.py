"""Models that run in this process, with transformers and Outlines."""

from .model import LocalModel

__all__ = ["LocalModel"]
