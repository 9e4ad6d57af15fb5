"""Beliefs about hidden roles, with the truth marked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import Patch, Rectangle

from ...runners import Run
from ...runners.record import Belief
from ...util.drawing import HEAT, RED, Picture, cell, grid, legend, short, shortened


def pictures(run: Run) -> Iterator[Picture]:
    sought = run.game_class.suspected_role
    dealt = [fact for fact in run.facts("roles")["roles"] if sought and "roles" in fact]  # known before the end
    roles = dealt[0]["roles"] if dealt else {name: each["role"] for name, each in run.labels.items() if "role" in each}
    phases: defaultdict[int, list[Belief]] = defaultdict(list)
    for belief in run.beliefs if roles else ():
        phases[belief.phase].append(belief)
    if not phases:
        return
    what = f"is a {sought}" if sought else "has its true role"
    frames = {phase: partial(_matrix, roles, sought, beliefs) for phase, beliefs in phases.items()}
    caption = f"Each cell is the row player's probability, in percent, that the column player {what}."
    yield Picture("beliefs", "Beliefs", caption, 1.35 + 0.3 * len(roles), frames)
    caption = "The mean belief about each player after each phase, among the players who did not know for certain."
    frames = {0: partial(_over_time, roles, sought, list(phases.values()))}
    yield Picture("suspicion", "Beliefs over time", caption, 0.9 + 0.27 * len(roles), frames)


def _matrix(roles: Mapping[str, str], sought: str | None, beliefs: Sequence[Belief], figure: Figure) -> None:
    axes, names = figure.add_subplot(), list(roles)
    rows = [f"{label} ({short(roles[name], 9)})" for name, label in shortened(names, 10).items()]
    grid(axes, rows, shortened(names, 8).values())
    for each in beliefs:
        _chance(
            axes, names.index(each.about), names.index(each.player), each.chances.get(sought or roles[each.about], 0)
        )
    axes.set_title(f"After {short(beliefs[0].after, 30)}", weight="bold")
    _mark(figure, sought, [(x - 0.5, -0.5, 1, len(names)) for x, name in enumerate(names) if roles[name] == sought])


def _over_time(
    roles: Mapping[str, str], sought: str | None, phases: Sequence[Sequence[Belief]], figure: Figure
) -> None:
    axes, names = figure.add_subplot(), list(roles)
    grid(axes, list(shortened(names).values()), (short(beliefs[0].after, 9) for beliefs in phases))
    for x, beliefs in enumerate(phases):
        for y, name in enumerate(names):
            role = sought or roles[name]
            if held := [each.chances[role] for each in beliefs if each.about == name and 0 < each.prior[role] < 1]:
                _chance(axes, x, y, fmean(held))
    _mark(figure, sought, [(-0.5, y - 0.5, len(phases), 1) for y, name in enumerate(names) if roles[name] == sought])


def _chance(axes: Any, x: int, y: int, chance: float) -> None:
    cell(axes, x, y, f"{100 * chance:.0f}", HEAT, 0.06 + 0.94 * chance, 8 if axes.get_xlim()[1] < 12 else 6)


def _mark(figure: Figure, sought: str | None, boxes: Sequence[tuple[float, float, int, int]]) -> None:
    for x, y, width, height in boxes:
        figure.axes[0].add_patch(Rectangle((x, y), width, height, fill=False, edgecolor=RED, lw=1.6, clip_on=False))
    legend(figure, [Patch(fill=False, edgecolor=RED, lw=1.6, label=f"really a {sought}")] if boxes else [])
