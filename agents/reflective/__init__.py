"""The agent of Xu et al. (2023), which questions its memory, reflects and learns from earlier games."""

from .agent import ReflectiveAgent
from .settings import Reflection

__all__ = ["Reflection", "ReflectiveAgent"]
