"""Werewolf: the table after each night and day, and every vote."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any

from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Patch

from ...util.drawing import (
    BLUE,
    GREEN,
    GREY,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PINK,
    RED,
    Picture,
    cell,
    grid,
    legend,
    shortened,
)
from .. import PASS
from ..core import History
from .roles import WEREWOLF, WOLVES

ARROWS = {
    "vote": ("votes for", MUTED, "-"),
    "kill": ("attacks", RED, "-"),
    "protect": ("protects", GREEN, "--"),
    "inspect": ("checks", BLUE, ":"),
    "heal": ("heals", ORANGE, "-."),
    "poison": ("poisons", PINK, (0, (5, 1, 1, 1, 1, 1))),
    "shoot": ("shoots", INK, "-"),
    "badge": ("hands the badge to", ORANGE, ":"),
}
UNDRAWN = ("speak", "last_words", "plot", "campaign", "defend", "elect", "first_speaker")
"""Any other ask whose answer is a player gets an arrow, such as that of a user's own role."""


def _arrow(ask: str) -> tuple[str, str, Any]:
    return ARROWS.get(ask, (ask.replace("_", " "), INK, "--"))


@dataclass
class _Scene:
    title: str
    fates: dict[str, str]
    """Of all who are dead at its end."""
    sheriff: str | None = None
    moves: list[tuple[str, str, str]] = field(default_factory=list)


def pictures(run: History) -> Iterator[Picture]:
    facts = run.facts("roles", "votes")
    roles = facts["roles"][0]["roles"] if facts["roles"] else {}
    if not (scenes := _scenes(run, roles)):
        return
    packs = (message["to"] for message in run.stream("message") if message["data"].get("event") == "pack")
    teams = {name: labels for ending in run.stream("outcome") for name, labels in ending["labels"].items()}
    wolves = {*next(packs, ()), *(name for name in roles if roles[name] == WEREWOLF)}
    wolves |= {name for name, labels in teams.items() if labels.get("team") == WOLVES}
    frames = {number: partial(_table, roles, wolves, scene) for number, scene in enumerate(scenes, 1)}
    caption = "Who is alive at the end of the phase, and who chose whom."
    if any(scene.sheriff for scene in scenes):
        caption += " ★ is the sheriff."
    yield Picture("table", "The table", caption, 4.1, frames)
    if votes := facts["votes"]:
        caption = "Whom each player voted to exile."
        yield Picture(
            "votes", "The votes", caption, 0.7 + 0.27 * len(roles), {0: partial(_votes, roles, wolves, votes)}
        )


def _scenes(run: History, roles: Mapping[str, str]) -> list[_Scene]:
    scenes: list[_Scene] = []
    day = 0
    for event in run.stream("phase", "reply", "fact", "message"):
        data, ask = event.get("data", {}), event.get("ask")
        if event["type"] == "phase":
            last = scenes[-1] if scenes else _Scene("", {})
            scenes.append(_Scene(event["title"], dict(last.fates), last.sheriff))
        elif ask and ask not in UNDRAWN and isinstance(target := event.get("value"), str) and target in roles:
            scenes[-1].moves.append(("kill" if ask == "kill_too" else ask, event["player"], target))
        elif event.get("name") == "night":
            day = data["day"]
            scenes[-1].fates |= dict.fromkeys(data["poisoned"], f"poisoned, night {day}")
            scenes[-1].fates |= {data["killed"]: f"killed, night {day}"} if data["killed"] else {}
        elif event.get("name") == "death":
            scenes[-1].fates[data["player"]] = f"{data['cause']}, day {day}"
        elif event.get("name") == "sheriff":
            scenes[-1].sheriff = data["player"]
        elif data.get("event") == "exiled":
            scenes[-1].fates[data["player"]] = f"exiled, day {day}"
    return scenes


def _table(roles: Mapping[str, str], wolves: Collection[str], scene: _Scene, figure: Figure) -> None:
    axes, crowded = figure.add_axes((0, 0.07, 1, 0.93)), len(roles) > 10
    figure.set_layout_engine("none")  # so that the seats keep their places from frame to frame
    turn, size = 2 * math.pi / len(roles), 13 if crowded else 19
    seats = {name: (math.sin(turn * place), math.cos(turn * place)) for place, name in enumerate(roles)}
    labels = shortened(roles, 12)
    for name, (x, y) in seats.items():
        wolf, dead = name in wolves, name in scene.fates
        colour, mark = RED if wolf else BLUE, "D" if wolf else "o"
        axes.plot(x, y, mark, ms=size * (0.85 if wolf else 1), mec=colour, mew=1.6, mfc=PAPER if dead else colour)
        axes.plot([x] * dead, [y] * dead, "x", ms=size / 2.6, color=colour, mew=1.6)
        lines = [
            roles[name] + " ★" * (name == scene.sheriff),
            *([scene.fates[name].partition(",")[0] if crowded else scene.fates[name]] if dead else []),
        ]
        _label(axes, x, y, labels[name], [", ".join(lines)] if crowded else lines, MUTED if dead else INK, size)
    for kind, player, target in scene.moves:
        _, colour, dashes = _arrow(kind)
        if player == target:
            axes.scatter(*seats[player], s=(size + 9) ** 2, facecolor="none", edgecolor=colour, ls=dashes, lw=1.5)
            continue
        ends = {
            "shrinkA": size * 0.7,
            "shrinkB": size * 0.8,
            "connectionstyle": f"arc3,rad={0.1 + 0.1 * (kind == 'poison')}",
        }
        look = {"arrowstyle": "-|>", "mutation_scale": 11, "color": colour, "ls": dashes, "lw": 1.4}
        axes.add_patch(FancyArrowPatch(seats[player], seats[target], **ends, **look))
    axes.set(xlim=(-2.05, 2.05), ylim=(-1.58, 1.68), aspect="equal")
    axes.axis("off")
    figure.text(0.02, 0.97, scene.title, va="top", weight="bold", size=10.5)
    used = [_arrow(kind) for kind in dict.fromkeys(move[0] for move in scene.moves)]
    keys = [Line2D([], [], label=label, color=colour, ls=dashes) for label, colour, dashes in used]
    figure.legend(handles=keys, loc="lower center", ncols=5, fontsize=8.5, handlelength=2.1)


def _label(axes: Any, x: float, y: float, name: str, notes: list[str], colour: str, size: float) -> None:
    """Outside the ring, however many lines it has."""
    side = "left" if x > 0.2 else "right" if x < -0.2 else "center"
    top = (size * 0.75 + 6) * y + 5.2 * len(notes) * (1 + (y if side == "center" else y / 2))
    for row, text in enumerate([name, *notes]):
        look = {"color": MUTED, "size": 7.5} if row else {"color": colour, "weight": "bold"}
        place = (size * 0.72 * (side != "center") * math.copysign(1, x), top - 10.4 * row)
        axes.annotate(text, (x, y), place, textcoords="offset points", ha=side, va="center", **look)


def _heading(vote: Any, before: Any) -> str:
    return "Run-off" if before and before["day"] == vote["day"] else f"Day {vote['day']}"


def _votes(roles: Mapping[str, str], wolves: Collection[str], days: list[Any], figure: Figure) -> None:
    axes, names = figure.add_subplot(), list(roles)
    rows = [label + " ◆" * (name in wolves) for name, label in shortened(names).items()]
    targets = shortened([*names, PASS], max(3, 44 // len(days) - 2))
    grid(axes, rows, (_heading(vote, before) for before, vote in pairwise([None, *days])))
    for x, each in enumerate(days):
        for voter, target in each["votes"].items():
            hit = target in wolves
            text = f"{targets.get(target, target)}{' ◆' * hit}"
            cell(
                axes,
                x,
                names.index(voter),
                text,
                RED if hit else GREY,
                0.4 if hit else 0.08 if target == PASS else 0.25,
            )
    legend(figure, [Patch(facecolor=RED, alpha=0.4, label="◆ a werewolf")])
