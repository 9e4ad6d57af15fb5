"""Dark Forest: strategies, resources and alliances, epoch by epoch."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ...util.drawing import (
    BLUE,
    COLOURS,
    GREEN,
    GREY,
    INK,
    MARKERS,
    ORANGE,
    RED,
    Picture,
    cell,
    grid,
    legend,
    over_time,
    shortened,
)
from ..core import History
from .declaration import ATTACK, CONCEALMENT, EXPANSION, SURVIVAL

LOOKS = {SURVIVAL: ("S", GREY), EXPANSION: ("E", ORANGE), CONCEALMENT: ("C", BLUE), ATTACK: ("→", RED)}
ENDINGS = {"broken": ("s", INK), "betrayed": ("X", RED), "dissolved": ("v", GREY)}


def pictures(run: History) -> Iterator[Picture]:
    facts = run.facts("payoffs", "recap", "treaty")
    if not (recaps := facts["recap"]):
        return
    names, epochs = list(recaps[0]["resources"]), len(recaps)
    frames = {0: partial(_strategies, names, facts["payoffs"][:epochs])}
    caption = "What each civilisation did. An arrow points at the target of an attack."
    yield Picture("strategies", "Strategies", caption, 0.95 + 0.3 * len(names), frames, epochs)
    frames = {0: partial(_standing, names, recaps)}
    yield Picture("resources", "Resources and survival", "At the end of each epoch.", 3.6, frames, epochs)
    if pairs := list(dict.fromkeys(frozenset((each["by"], each["other"])) for each in facts["treaty"])):
        frames = {0: partial(_alliances, pairs, recaps, facts["treaty"])}
        caption = "The epochs in which each alliance stood, and how it ended."
        yield Picture("alliances", "Alliances", caption, 0.95 + 0.27 * len(pairs), frames, epochs)


def _strategies(names: Sequence[str], epochs: Sequence[Any], figure: Figure) -> None:
    axes, room = figure.add_subplot(xlabel="epoch"), 46 // len(epochs) - 1
    targets = shortened(names, room) if room > 2 else {}
    grid(axes, list(shortened(names).values()), (str(each["epoch"]) for each in epochs), start=1)
    for move in (move for each in epochs for move in each["situations"]):
        letter, colour = LOOKS[move["strategy"]]
        target = targets.get(move["target"], "")
        cell(axes, move["epoch"], names.index(move["name"]), letter + target, colour, 0.45, 7.5 if target else 8.5)
    legend(
        figure, [Patch(facecolor=c, alpha=0.45, label=f"{key} {name.split()[-1]}") for name, (key, c) in LOOKS.items()]
    )


def _standing(names: Sequence[str], recaps: Sequence[Any], figure: Figure) -> None:
    labels = shortened(names)
    for axes, what in zip(figure.subplots(2, sharex=True), ("resources", "survival"), strict=True):
        for name, colour, marker in zip(names, cycle(COLOURS), cycle(MARKERS[:5])):
            values = [each[what][name] for each in recaps]
            axes.plot(range(1, len(recaps) + 1), values, color=colour, marker=marker, label=f" {labels[name]}")
        axes.set_ylabel(what)
        over_time(axes, len(recaps), "epoch" * (what == "survival"))
    legend(figure)


def _alliances(pairs: Sequence[frozenset[str]], recaps: Sequence[Any], changes: Sequence[Any], figure: Figure) -> None:
    axes = figure.add_subplot(xlabel="epoch")
    labels = shortened(recaps[0]["resources"], 10)
    rows = [" + ".join(labels[name] for name in sorted(pair)) for pair in pairs]
    grid(axes, rows, (str(each["epoch"]) for each in recaps), start=1)
    for recap in recaps:
        for pair in recap["alliances"]:
            axes.barh(pairs.index(frozenset(pair)), 1, 0.45, recap["epoch"] - 0.5, color=GREEN, lw=0)
    for each in (each for each in changes if each["change"] in ENDINGS):
        (marker, colour), row = ENDINGS[each["change"]], pairs.index(frozenset((each["by"], each["other"])))
        axes.plot(each["epoch"] - 0.3, row, marker, color=colour, ms=6.5, label=each["change"])
    legend(figure, [Patch(facecolor=GREEN, label="allied"), *axes.lines])
