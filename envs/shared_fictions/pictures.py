"""Shared Fictions: the life of each belief, over the pool and the risk."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ...util.drawing import BLUE, GREY, HEAT, MUTED, ORANGE, RED, Picture, cell, grid, legend, over_time, short
from ..core import History
from .options import POOL

MOST_BELIEFS = 24
LOOKS = {"proposed": (GREY, 0.25), "adopted, unfunded": (ORANGE, 0.45), "funded": (HEAT, 1)}


def pictures(run: History) -> Iterator[Picture]:
    facts = run.facts("belief", "round", "accounts")
    if not (rounds := facts["round"][: len(facts["accounts"])]):
        return
    beliefs = {each["id"]: each for each in facts["belief"]}
    adopted = {each["id"]: each["round"] for each in facts["belief"] if each["status"] == "adopted"}
    kept = sorted(beliefs, key=lambda name: name not in adopted)[:MOST_BELIEFS]
    shown = [each for name, each in beliefs.items() if name in kept]
    caption = "Each cell counts a belief's holders. A star marks a placebo."
    caption += (
        f" {len(shown)} of {len(beliefs)} beliefs are shown, with priority for adopted ones."
        if len(shown) < len(beliefs)
        else ""
    )
    pool = [each["balances"][POOL] for each in facts["accounts"][: len(rounds)]]
    frames = {0: partial(_lives, shown, adopted, rounds, pool)}
    yield Picture("lives", "The life of each belief", caption, 3.2 + 0.2 * len(shown), frames, len(rounds))


def _lives(
    beliefs: Sequence[Any], adopted: Mapping[str, int], rounds: Sequence[Any], pool: Sequence[int], figure: Figure
) -> None:
    lives, money, risk = figure.subplots(3, height_ratios=[0.2 * len(beliefs) + 0.1, 0.9, 1.1])
    rows = [f"{each['id']}{'*' * each['placebo']} {short(each['text'], 24)}" for each in beliefs]
    grid(lives, rows or ["no belief"], [""] * len(rounds), start=1)
    for x, each in enumerate(rounds, 1):
        for y, name in ((y, belief["id"]) for y, belief in enumerate(beliefs) if belief["id"] in each["holders"]):
            stood = "adopted, unfunded" if adopted.get(name, x + 1) <= x else "proposed"
            cell(
                lives,
                x,
                y,
                str(len(each["holders"][name])),
                *LOOKS["funded" if name in each["funded"] else stood],
                size=7.5,
            )
    for y, belief in enumerate(beliefs):
        after = belief["round"] + (belief["status"] == "lapsed")
        if belief["status"] in ("lapsed", "abandoned") and after <= len(rounds):
            lives.text(after - 0.42, y, short(belief["status"]), va="center", size=7, color=MUTED)
    steps = range(1, len(rounds) + 1)
    money.bar(steps, pool, 0.5, color=BLUE)
    money.set(ylabel="pool", xticklabels=[], ylim=(0, None))
    risk.plot(steps, [100 * each["natural_risk"] for each in rounds], "--", color=MUTED, label="risk without beliefs")
    risk.plot(steps, [100 * each["risk"] for each in rounds], "o-", color=BLUE, label="risk")
    struck = [(x, 100 * each["risk"]) for x, each in enumerate(rounds, 1) if each["disaster"]]
    risk.plot(
        [x for x, _ in struck], [y for _, y in struck], "X", color=RED, ms=9, label="disaster", clip_on=not struck
    )
    risk.set(ylabel="risk, %", ylim=(0, None))
    over_time(money, len(rounds))
    over_time(risk, len(rounds), "round")
    legend(figure, [*(Patch(facecolor=c, alpha=a, label=name) for name, (c, a) in LOOKS.items()), *risk.lines], 2)
