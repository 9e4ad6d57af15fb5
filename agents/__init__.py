"""Who answers: random, scripted, model-driven and human agents, and the models behind them."""

from .agent import Agent, ModelAgent, RandomAgent
from .human import HumanAgent
from .llm import LLMAgent
from .models import CannedModel, Completion, Model, Provider, Request, Usage, load_model, register_provider
from .reflective import ReflectiveAgent
from .registry import register_agent
from .scripted import ScriptedAgent

__all__ = [
    "Agent",
    "CannedModel",
    "Completion",
    "HumanAgent",
    "LLMAgent",
    "Model",
    "ModelAgent",
    "Provider",
    "RandomAgent",
    "ReflectiveAgent",
    "Request",
    "ScriptedAgent",
    "Usage",
    "load_model",
    "register_agent",
    "register_provider",
]
