"""EcoLANG: what each language saves, and how a rule evolved."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from matplotlib.figure import Figure

from ...ecolang import Language
from ...util.drawing import BLUE, ORANGE, Picture, legend, over_time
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
        caption = "The change from the first language on the same seeds, with paired 95% intervals."
        yield intervals("savings", "What each language saves", caption, panels)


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
