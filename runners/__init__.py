"""Playing games with agents, and the runs and studies that this leaves on disk."""

from ..util import Stopped
from .evolving import evolve
from .interviewing import interview
from .playing import fork, play, replay, resume
from .record import Run, load_run
from .studies import Estimate, Standing, Study, estimate, load_study, study

__all__ = [
    "Estimate",
    "Run",
    "Standing",
    "Stopped",
    "Study",
    "estimate",
    "evolve",
    "fork",
    "interview",
    "load_run",
    "load_study",
    "play",
    "replay",
    "resume",
    "study",
]
