"""The switches of the reflective agent's stages."""

from pathlib import Path

from pydantic import Field

from ...envs import Options
from ..models import DEFAULT_EMBEDDER


class Reflection(Options):
    recent: int | None = Field(default=10, ge=0)
    """How many recent messages a prompt shows, in addition to the pinned ones. `null` shows all that fit."""
    important: int = Field(default=7, ge=0)
    """How many older messages are added, most important first: deaths, role claims, votes, attacks and the like."""
    chosen: int = Field(default=3, ge=0, le=10)
    """How many questions the player picks from a list for its game and role."""
    questions: list[str] | None = Field(default=None, min_length=1)
    """Your own list of questions for the player to pick from."""
    invented: int = Field(default=2, ge=0, le=10)
    """How many more questions the player writes itself."""
    retrieved: int = Field(default=5, ge=0)
    """How many messages are retrieved for each question, by embedding similarity."""
    similarity: float = Field(default=0.5, ge=-1, le=1)
    """The cosine similarity above which a message or an experience counts as relevant."""
    reflection: bool = True
    """Sum up the situation before deciding."""
    experience: Path | None = None
    """A file of experiences from earlier games to draw advice from. It need not exist yet."""
    learn: bool = True
    """Add this game's experiences to the `experience` file."""
    thought: bool = True
    """Think step by step before the answer."""
    embedder: str = DEFAULT_EMBEDDER
    """A sentence-transformers model, by hub name or folder."""
