"""What scoring gives: each figure, with what real posts and what nonsense would score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import Any, NamedTuple

from ...util import Row
from .labellers import Agreement

FLOORS = ("constant", "other_threads")


class Figure(NamedTuple):
    value: float | None
    margin: float | None = None
    """Half of its 95% interval."""
    needs: str | None = None
    """What it would take, if it is not available."""


class Bounds(NamedTuple):
    """What a measure gives for other posts in place of the simulated ones."""

    real: Figure
    """The ceiling: the real posts themselves, through the same labeller."""
    constant: Figure | None = None
    """A floor: one reply, always the same."""
    other_threads: Figure | None = None
    """A floor: real replies, drawn from other threads."""
    better: int = 0
    """1 if more is better, -1 if less is, and 0 if nearer to the real value is."""

    def tells_from(self, floor: str) -> bool | None:
        """Whether real posts beat this floor by more than the margins. None if there is no such floor."""
        other: Figure | None = getattr(self, floor)
        if other is None or other.value is None or self.real.value is None:
            return None
        gap = self.real.value - other.value
        return (self.better * gap if self.better else abs(gap)) > hypot(self.real.margin or 0, other.margin or 0)

    @property
    def separates(self) -> list[str]:
        return [floor for floor in FLOORS if self.tells_from(floor)]

    def summary(self) -> Row:
        figures = {name: figure._asdict() for name in ("real", *FLOORS) if (figure := getattr(self, name))}
        return figures | {"better": self.better, "separates": self.separates}

    @classmethod
    def of(cls, summary: Mapping[str, Any]) -> "Bounds":
        figures = {name: Figure(**summary[name]) for name in ("real", *FLOORS) if name in summary}
        return cls(**figures, better=summary["better"])


class Giveaway(NamedTuple):
    """A trait of posts, and the share of each side's that have it."""

    trait: str
    real: float
    simulated: float


@dataclass(frozen=True)
class Scorecard:
    figures: Mapping[str, Figure]
    """The metrics of EcoLANG's paper, which compare each user with itself."""
    actions: Mapping[str, float]
    """Each action's share of the decisions."""
    compared: Mapping[str, tuple[int, int]]
    """For each task that was labelled, the users with a label on both sides, and those who posted on both."""
    labeller: str
    agreement: Mapping[str, Agreement | None]
    """For each task that was labelled, on the real posts that were scored. With None, it is not validated."""
    realism: Mapping[str, Figure] = field(default_factory=dict)
    """The measures of whether the posts pass for people's."""
    bounds: Mapping[str, Bounds] = field(default_factory=dict)
    """For the `figures` and for `realism`."""
    giveaways: Sequence[Giveaway] = ()
    threads: Sequence[Row] = ()
    """A row for each run of a thread, in the order in which the runs were given."""

    @property
    def measures(self) -> dict[str, Figure]:
        """All of them, with those first that tell real posts from both floors, and those last that tell nothing."""
        figures = {**self.realism, **self.figures}

        def rank(name: str) -> int:
            bounds = self.bounds.get(name.removesuffix("_baseline"))
            return [bounds.tells_from(floor) for floor in FLOORS].count(False) if bounds else len(FLOORS)

        return {name: figures[name] for name in sorted(figures, key=rank)}

    def summary(self) -> dict[str, Any]:
        return {
            "figures": {name: figure._asdict() for name, figure in self.figures.items()},
            "actions": self.actions,
            "compared": self.compared,
            "model_labelled_by": self.labeller,
            "agreement": {task: found and found._asdict() for task, found in self.agreement.items()},
            "realism": {name: figure._asdict() for name, figure in self.realism.items()},
            "bounds": {name: bounds.summary() for name, bounds in self.bounds.items()},
            "giveaways": [giveaway._asdict() for giveaway in self.giveaways],
            "threads": list(self.threads),
        }

    @classmethod
    def of(cls, summary: Mapping[str, Any]) -> "Scorecard":
        return cls(
            figures={name: Figure(**figure) for name, figure in summary["figures"].items()},
            actions=summary["actions"],
            compared=summary["compared"],
            labeller=summary["model_labelled_by"],
            agreement={task: found and Agreement(**found) for task, found in summary["agreement"].items()},
            realism={name: Figure(**figure) for name, figure in summary.get("realism", {}).items()},
            bounds={name: Bounds.of(bounds) for name, bounds in summary.get("bounds", {}).items()},
            giveaways=[Giveaway(**giveaway) for giveaway in summary.get("giveaways", ())],
            threads=summary.get("threads", ()),
        )
