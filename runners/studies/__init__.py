"""A study plays every combination of some settings on the same seeds, and keeps one row a run."""

from .estimate import Estimate, estimate
from .folder import Study, load_study
from .running import Standing, study

__all__ = ["Estimate", "Standing", "Study", "estimate", "load_study", "study"]
