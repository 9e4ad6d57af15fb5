"""EcoLANG: what each language saves, and how a rule evolved."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from matplotlib.figure import Figure

from ...ecolang import Language
from ...util.drawing import BLUE, COLOURS, GREY, MARKERS, ORANGE, Picture, legend, over_time, shortened
from ..comparison import Comparison
from .studies import Dot, intervals

CURVES = ("fitness", "tokens", "alignment", "expressiveness", "structural_drift", "semantic_drift")


def comparison(compared: Comparison) -> Iterator[Picture]:
    summary = compared.summary()
    panels = {
        f"{cost}, change in %": {name: _percent(each[cost]) for name, each in summary.items() if "change" in each[cost]}
        for cost in ("response_tokens", "total_tokens", "seconds")
    }
    if panels := {title: rows for title, rows in panels.items() if rows}:
        caption = "The change relative to the first language on the same seeds, with paired 95% intervals."
        yield intervals("savings", "What each language saves", caption, panels)
    points = {
        name: (_percent(costs["response_tokens"]), tuple(costs["reward"][part] for part in ("change", "low", "high")))
        for name, costs in summary.items()
        if "change" in costs["response_tokens"] and "change" in costs.get("reward", ())
    }
    if 0 < len(points) <= len(COLOURS):
        caption = "Further left saves more tokens, and higher earns more reward. Lines are paired 95% intervals."
        yield Picture("trade-off", "Token savings against reward", caption, 3.6, {0: partial(_trade_off, points)})


def _trade_off(points: Mapping[str, tuple[Dot, Dot]], figure: Figure) -> None:
    axes: Any = figure.subplots()
    labels = shortened(points, 22)
    axes.axhline(0, color=GREY, lw=0.8)
    axes.axvline(0, color=GREY, lw=0.8)
    for (name, (tokens, reward)), colour, marker in zip(points.items(), COLOURS, MARKERS, strict=False):
        axes.plot(tokens[0], reward[0], marker, color=colour, markersize=6, label=labels[name], zorder=3)
        if None not in (*tokens, *reward):
            axes.plot(tokens[1:], [reward[0]] * 2, [tokens[0]] * 2, reward[1:], color=colour, lw=1, alpha=0.6)
    axes.set(xlabel="change in response tokens, %", ylabel="change in reward")
    legend(figure, columns=3)


def _percent(cost: dict[str, Any]) -> Dot:
    return 100 * cost["change"], cost["low"] and 100 * cost["low"], cost["high"] and 100 * cost["high"]


def evolution(language: Language) -> Iterator[Picture]:
    if curve := language.evolution.get("curve"):
        caption = "Means over each generation's dialogues. A band is one standard deviation on either side."
        yield Picture("evolution", "The evolution of the rule", caption, 5, {0: partial(_curves, curve)})


def _curves(curve: Sequence[Any], figure: Figure) -> None:
    steps = range(1, len(curve) + 1)
    for axes, name in zip(figure.subplots(3, 2, sharex=True).flat, CURVES, strict=True):
        axes.plot(steps, [each[name] for each in curve], "o-", color=BLUE, label="all rules")
        if f"{name}_sd" in curve[0]:
            low, high = ([each[name] + sign * each[f"{name}_sd"] for each in curve] for sign in (-1, 1))
            axes.fill_between(steps, low, high, color=BLUE, alpha=0.15, lw=0)
        if name == "fitness":
            axes.plot(steps, [each["best_fitness"] for each in curve], "s--", color=ORANGE, label="the best rule")
        axes.set_title(name.replace("_", " "), weight="bold")
        over_time(axes, len(curve), "generation" * (name in CURVES[-2:]))
    legend(figure)
