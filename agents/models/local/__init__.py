"""Models that run in this process, with transformers and Outlines."""

from pathlib import Path
from typing import Any

from ..model import Model
from ..settings import LocalOptions
from ..trained import source_of
from . import checkpoint
from .model import LocalModel

__all__ = ["LocalModel", "local_model"]


def local_model(source: Any, settings: LocalOptions) -> Model:
    if isinstance(source, str | Path) and checkpoint.needs_pictures(source_of(str(source))):
        from .vision import VisionModel

        return VisionModel(str(source), settings)
    return LocalModel(source, settings)
