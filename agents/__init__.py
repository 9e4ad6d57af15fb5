"""Who answers: random, scripted, model-driven and human agents, and the models behind them."""

from .agent import Agent, ModelAgent, RandomAgent
from .human import HumanAgent
from .llm import LLMAgent
from .models import CannedModel, Completion, Model, Request, Usage, load_model
from .reflective import ReflectiveAgent
from .scripted import ScriptedAgent

__all__ = [
    "Agent",
    "CannedModel",
    "Completion",
    "HumanAgent",
    "LLMAgent",
    "Model",
    "ModelAgent",
    "RandomAgent",
    "ReflectiveAgent",
    "Request",
    "ScriptedAgent",
    "Usage",
    "load_model",
]
