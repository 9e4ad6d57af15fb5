"""A study: ratings, a map over two factors, and each measure with its intervals."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure

from ...envs import Game
from ...runners import Study, load_run
from ...util import Row
from ...util.drawing import BLUE, COLOURS, HEAT, MUTED, Picture, cell, grid, legend, short, shortened
from ..breakdown import breakdown_rows
from ..conditions import condition_labels, level_labels, levels_of
from ..ratings import rating_rows
from ..summary import summary_rows

MOST_MEASURES, MOST_CONDITIONS, MOST_RUNS = 4, 24, 30
LONGEST_LABEL = 40
DASHES = ("-", "--", ":", "-.")
Dot = tuple[float, float | None, float | None]


def pictures(study: Study) -> Iterator[Picture]:
    sides: defaultdict[str, dict[str, Dot]] = defaultdict(dict)
    for row in (row for row in rating_rows(study) if row["by"] == "side"):
        rating, margin = row["rating"], 2 * row["sigma"]
        sides[f"Side: {row['as']}"][row["contestant"]] = rating, rating - margin, rating + margin
    if sides:
        yield intervals("ratings", "Ratings", "OpenSkill ratings, with two standard deviations on either side.", sides)
    yield from _why(study) if sides else ()
    labels = condition_labels(study, LONGEST_LABEL)
    yield from _curves(study, labels) if len(study.conditions) <= MOST_CONDITIONS else ()
    means: defaultdict[str, dict[str, Row]] = defaultdict(dict)
    for row in (row for row in summary_rows(study) if row["against"] is None):
        means[row["measure"]][row["condition"]] = row
    varying = [name for name, rows in means.items() if len({row["estimate"] for row in rows.values()}) > 1]
    chosen = {name: means[name] for name in varying[:MOST_MEASURES]}
    if len(study.factors) == 2 and chosen:
        title = " by ".join(factor.removeprefix("options.") for factor in study.factors).capitalize()
        height = len(chosen) * (0.6 + 0.28 * len(levels_of(study, study.factors[0]))) + 0.3
        yield Picture(
            "map",
            title,
            "Each cell is the mean per game. A stronger colour is a higher value.",
            height,
            {0: partial(_map, study, chosen)},
        )
    if chosen and len(study.conditions) <= MOST_CONDITIONS:
        panels = {
            measure: {labels[name]: (row["estimate"], row["low"], row["high"]) for name, row in rows.items()}
            for measure, rows in chosen.items()
        }
        yield intervals("measures", "Measures", "Each dot is the mean per game, with its 95% interval.", panels)


def _curves(study: Study, labels: Mapping[str, str]) -> Iterator[Picture]:
    curves: defaultdict[str, defaultdict[str, list[Sequence[float]]]] = defaultdict(lambda: defaultdict(list))
    taken = Counter[str]()
    for job, record in study.records():
        if "error" not in record and taken[job.condition] < MOST_RUNS:
            run = load_run(study.path / job.folder)
            if run.game_class.curves.__func__ is Game.curves.__func__:
                return
            taken[job.condition] += 1
            for measure, values in run.game_class.curves(run.stream()).items():
                curves[measure][labels[job.condition]].append(values)
    for number, measure in enumerate(list(curves)[:MOST_MEASURES], 1):
        caption = f"The mean at the end of each step, over up to {MOST_RUNS} runs per condition."
        height = 2.6 + 0.17 * len(curves[measure])
        frames = {0: partial(_lines, curves[measure])}
        yield Picture(f"curve-{number}", f"{_heading(measure)}, over time", caption, height, frames)


def _lines(conditions: Mapping[str, Sequence[Sequence[float]]], figure: Figure) -> None:
    axes, labels = figure.subplots(), shortened(conditions, 64)
    for (name, runs), (dashes, colour) in zip(conditions.items(), product(DASHES, COLOURS), strict=False):
        means = [fmean(values) for values in zip(*runs, strict=False)]
        axes.plot(range(1, len(means) + 1), means, dashes, color=colour, label=labels[name])
    axes.set_xlabel("step")
    axes.set_ylim(bottom=min(0, axes.get_ylim()[0]))
    axes.locator_params(axis="x", integer=True)
    legend(figure, columns=1)


def _why(study: Study) -> Iterator[Picture]:
    """The players' measures in which the contestants' intervals lie furthest apart."""
    panels: defaultdict[str, dict[str, Dot]] = defaultdict(dict)
    for row in breakdown_rows(study):
        if row["by"] == "all" and row["low"] is not None and row["measure"] not in ("tokens", "usd"):
            panels[row["measure"]][row["contestant"]] = row["estimate"], row["low"], row["high"]

    def gap(measure: str) -> float:
        _, lows, highs = zip(*panels[measure].values(), strict=True)
        return max(lows) - min(highs)

    if apart := sorted((measure for measure in panels if gap(measure) > 0), key=gap, reverse=True)[:MOST_MEASURES]:
        caption = "The per-player measures on which the contestants' 95% intervals lie furthest apart."
        yield intervals(
            "contestants", "Where the contestants differ", caption, {measure: panels[measure] for measure in apart}
        )


def intervals(name: str, title: str, caption: str, panels: Mapping[str, Mapping[str, Dot]]) -> Picture:
    """A panel under each heading, with a dot and a bar for each of its estimates."""
    heights = [0.25 + 0.2 * len(rows) for rows in panels.values()]
    return Picture(name, title, caption, sum(heights) + 0.45 * len(panels), {0: partial(_intervals, panels, heights)})


def _intervals(panels: Mapping[str, Mapping[str, Dot]], heights: Sequence[float], figure: Figure) -> None:
    column = figure.subplots(len(panels), squeeze=False, height_ratios=heights)[:, 0]
    for axes, (title, rows) in zip(column, panels.items(), strict=True):
        for y, (value, low, high) in enumerate(rows.values()):
            axes.plot([value if low is None else low, value if high is None else high], [y, y], color=BLUE, lw=1.5)
            axes.plot(value, y, "o", color=BLUE)
        if axes.get_xlim()[0] < 0 < axes.get_xlim()[1]:
            axes.axvline(0, color=MUTED, lw=0.8, zorder=1)
        axes.set_yticks(range(len(rows)), list(shortened(rows, LONGEST_LABEL).values()), size=8)
        axes.set_title(_heading(title), weight="bold")
        axes.set_ylim(len(rows) - 0.4, -0.6)
        axes.locator_params(axis="x", nbins=5)
        axes.tick_params(length=0)
        axes.grid(axis="x")


def _heading(measure: str) -> str:
    return short(measure.replace("_", " ").replace(".", ": "), 34)


def _axis(levels: Sequence[Any], most: int) -> list[str]:
    labels = level_labels(levels)
    cut = shortened(labels.values(), most)
    return [cut[label] for label in labels.values()]


def _map(study: Study, measures: Mapping[str, Mapping[str, Row]], figure: Figure) -> None:
    down, across = study.factors
    rows, columns = levels_of(study, down), levels_of(study, across)
    for axes, (measure, means) in zip(
        figure.subplots(len(measures), squeeze=False)[:, 0], measures.items(), strict=True
    ):
        grid(axes, _axis(rows, 22), _axis(columns, max(12, 50 // len(columns))))
        least, most = (pick(row["estimate"] for row in means.values()) for pick in (min, max))
        for row in means.values():
            value, place = row["estimate"], (columns.index(row[across]), rows.index(row[down]))
            cell(axes, *place, f"{value:,.{2 * (most < 100)}f}", HEAT, 0.1 + 0.9 * (value - least) / (most - least))
        axes.set_title(_heading(measure), weight="bold")
    figure.supylabel(short(down.removeprefix("options."), 40), size=9)
    figure.axes[-1].set_xlabel(short(across.removeprefix("options."), 40))
