"""Playing games with agents, and the runs and studies that this leaves on disk."""

from ..util import Stopped
from .evolving import evolve
from .examining import exam
from .exams import Exam, load_exam
from .interviewing import interview
from .one_seat import seat_env
from .playing import fork, play, replay, resume
from .record import Run, load_run
from .rolling_out import Rollout, Step, rollouts
from .studies import Estimate, Standing, Study, estimate, load_study, study
from .training import Training, train

__all__ = [
    "Estimate",
    "Exam",
    "Rollout",
    "Run",
    "Standing",
    "Step",
    "Stopped",
    "Study",
    "Training",
    "estimate",
    "evolve",
    "exam",
    "fork",
    "interview",
    "load_exam",
    "load_run",
    "load_study",
    "play",
    "replay",
    "resume",
    "rollouts",
    "seat_env",
    "study",
    "train",
]
