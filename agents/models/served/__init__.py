"""Models behind an OpenAI-compatible server."""

from .model import ServedModel

__all__ = ["ServedModel"]
