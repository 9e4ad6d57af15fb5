"""Models fill forms. `load_model` finds the right one for a spec such as `local:NAME`."""

from .canned import CannedModel
from .loading import DEFAULT_MODEL, ModelSettings, load_model
from .model import Completion, Model, Request, Stopped, Usage

__all__ = [
    "DEFAULT_MODEL",
    "CannedModel",
    "Completion",
    "Model",
    "ModelSettings",
    "Request",
    "Stopped",
    "Usage",
    "load_model",
]
