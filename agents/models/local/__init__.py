"""Models that run in this process, with transformers and Outlines."""

from pathlib import Path
from typing import Any

from ..loading import ModelSettings
from ..model import Model
from . import checkpoint
from .model import LocalModel

__all__ = ["LocalModel", "local_model"]


def local_model(source: Any, settings: ModelSettings) -> Model:
    if isinstance(source, str | Path) and checkpoint.needs_pictures(str(source)):
        from .vision import VisionModel

        return VisionModel(str(source), settings)
    return LocalModel(source, settings)
