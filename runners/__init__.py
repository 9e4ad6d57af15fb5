"""Playing games with agents, and the runs that this leaves on disk."""

from ..agents.models import Stopped
from .evolving import evolve
from .playing import fork, play, replay, resume
from .run import Run, load_run

__all__ = ["Run", "Stopped", "evolve", "fork", "load_run", "play", "replay", "resume"]
