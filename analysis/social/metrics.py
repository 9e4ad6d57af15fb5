"""Each metric of EcoLANG's paper, as a function of a sample of users."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import fmean, stdev
from typing import Any, TypeVar

from ...envs.social.scoring import Task
from . import formulas

T = TypeVar("T")
RESAMPLES = 200


@dataclass
class Side:
    """One user's real posts, or its simulated ones."""

    posts: int = 0
    tokens: int = 0
    words: Counter[str] = field(default_factory=Counter)
    labels: dict[str, str] = field(default_factory=dict)
    attitudes: Sequence[float] = ()


@dataclass
class Subject:
    """A user, as it really was and as it was simulated."""

    real: Side
    simulated: Side
    could_post: bool
    """A member of a crowd has an attitude and nothing else."""
    similarity: float | None = None
    voice: str = ""
    """Its name, or that of the archetype who acted for it."""


class _Drawn(list[Subject]):
    """A run that the bootstrap draws again and again, and so keeps what has been measured on it."""

    def __init__(self, run: Sequence[Subject]) -> None:
        super().__init__(run)
        self.measured: dict[object, Any] = {}


def _once(metric: Callable[[Sequence[Subject]], T], run: Sequence[Subject]) -> T:
    measured = run.measured if isinstance(run, _Drawn) else {}
    if metric not in measured:
        measured[metric] = metric(run)
    return measured[metric]


Cohorts = Sequence[Sequence[Subject]]
"""The users of each run."""
Metric = Callable[[Cohorts], float | None]


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _both(run: Sequence[Subject]) -> list[Subject]:
    return [user for user in run if user.real.posts and user.simulated.posts]


def _pairs(run: Sequence[Subject], task: str) -> list[tuple[str, str]]:
    labels = ((user.real.labels.get(task), user.simulated.labels.get(task)) for user in run)
    return [(real, simulated) for real, simulated in labels if real and simulated]


def _pooled(formula: Callable[[formulas.LabelPairs], float], task: str, sample: Cohorts) -> float | None:
    return formula(pairs) if (pairs := [pair for run in sample for pair in _pairs(run, task)]) else None


def _by_run(metric: Callable[[Sequence[Subject]], float | None]) -> Metric:
    return lambda sample: _mean(_once(metric, run) for run in sample)


def _by_user(metric: Callable[[Subject], float | None]) -> Metric:
    def of_users(run: Sequence[Subject]) -> list[float | None]:
        return [metric(user) for user in _both(run)]

    return lambda sample: _mean(value for run in sample for value in _once(of_users, run))


def _belief_js(run: Sequence[Subject]) -> float | None:
    pairs = _pairs(run, "belief")
    return formulas.js_divergence(*map(Counter, zip(*pairs, strict=True))) if pairs else None


def _word_js(run: Sequence[Subject]) -> float | None:
    real, simulated = Counter[str](), Counter[str]()
    for user in _both(run):
        real.update(user.real.words)
        simulated.update(user.simulated.words)
    return formulas.js_divergence(real, simulated) if real and simulated else None


def _delta(formula: Callable[[Sequence[Sequence[float]]], float], run: Sequence[Subject]) -> float | None:
    users = [user for user in run if user.real.attitudes and user.simulated.attitudes]
    real, simulated = [user.real.attitudes for user in users], [user.simulated.attitudes for user in users]
    return abs(formula(real) - formula(simulated)) if users else None


def _length(unit: Callable[[Side], int], sample: Cohorts) -> float | None:
    """The difference in tokens a unit, which is a post or a word."""
    users = [user for run in sample for user in _both(run)]
    sides = [user.real for user in users], [user.simulated for user in users]
    real, simulated = (sum(each.tokens for each in side) / max(1, sum(map(unit, side))) for side in sides)
    return abs(real - simulated) if users else None


def silent(sample: Cohorts) -> float | None:
    return _mean(not user.simulated.posts for run in sample for user in run if user.could_post)


def compared(sample: Cohorts, task: Task) -> tuple[int, int]:
    """How many users have a label on both sides, and how many posted on both."""
    return sum(len(_pairs(run, task.name)) for run in sample), sum(len(_both(run)) for run in sample)


def _share_of(task: str, label: str, sample: Cohorts) -> float | None:
    labels = (user.simulated.labels.get(task) for run in sample for user in run)
    return _mean(given == label for given in labels if given)


def mix_metrics(task: Task) -> dict[str, Metric]:
    """The share of users who take each stance."""
    return {f"{task.name}: {label}": partial(_share_of, task.name, label) for label in task.labels}


def better(name: str) -> int:
    """1 for a metric of which more is better, and -1 for a distance."""
    return -1 if name.startswith("delta_") or name.endswith("_js") else 1


def label_metrics(task: Task) -> dict[str, Metric]:
    parts = {"": formulas.consistency, "_baseline": formulas.majority_baseline, "_macro_f1": formulas.macro_f1}
    metrics: dict[str, Metric] = {task.name + part: partial(_pooled, each, task.name) for part, each in parts.items()}
    return metrics | ({"belief_js": _by_run(_belief_js)} if task.name == "belief" else {})


ATTITUDE_METRICS: Mapping[str, Metric] = {
    "delta_bias": _by_run(partial(_delta, formulas.bias)),
    "delta_diversity": _by_run(partial(_delta, formulas.diversity)),
}
TEXT_METRICS: Mapping[str, Metric] = {
    "cos_sim": _by_user(lambda user: user.similarity),
    "jaccard": _by_user(lambda user: formulas.jaccard(user.real.words, user.simulated.words)),
    "word_js": _by_run(_word_js),
    "delta_post_length": partial(_length, lambda side: side.posts),
    "delta_word_length": partial(_length, lambda side: side.words.total()),
}


def resampled(sample: Cohorts, threads: Sequence[str | None] = ()) -> list[Cohorts]:
    """Bootstrap samples of what is independent: the runs' `threads` if there are several, and otherwise the voices.

    They are the same every time.
    """
    rng, by_thread = Random(0), defaultdict(list)
    for thread, run in zip(threads, sample, strict=False):
        by_thread[thread].append(_Drawn(run))
    if len(groups := list(by_thread.values())) > 1:
        return [[run for group in rng.choices(groups, k=len(groups)) for run in group] for _ in range(RESAMPLES)]
    voices = list(dict.fromkeys(user.voice for run in sample for user in run))
    draws = (Counter(rng.choices(voices, k=len(voices))) for _ in range(RESAMPLES if len(voices) > 1 else 0))
    return [[[user for user in run for _ in range(drawn[user.voice])] for run in sample] for drawn in draws]


def margin(metric: Metric, resamples: Sequence[Cohorts]) -> float | None:
    """Half of a 95% interval, from the bootstrap's standard error."""
    values = [value for value in map(metric, resamples) if value is not None]
    return 1.96 * stdev(values) if len(values) > 1 else None
