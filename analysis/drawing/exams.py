"""An exam: each contestant's score, and its score in each kind."""

from collections.abc import Iterator, Mapping
from functools import partial

from matplotlib.figure import Figure

from ...runners import Exam
from ...util import Row
from ...util.drawing import HEAT, Picture, cell, grid, shortened
from .studies import Dot, intervals


def pictures(exam: Exam) -> Iterator[Picture]:
    scores = {name: exam.scores(name) for name in exam.contestants if exam.answers[name]}
    if not scores:
        return
    first = next(iter(scores.values()))
    yardsticks = [name for name in ("chance", "scripted") if first[name] is not None]
    dots: dict[str, Dot] = {name: (own["score"], own["low"], own["high"]) for name, own in scores.items()}
    dots |= {f"({name})": (first[name], None, None) for name in yardsticks}
    yield intervals("scores", "Scores", "The share of right answers, with 95% intervals.", {"All kinds": dots})
    columns = {f"({name})": {kind: own[name] for kind, own in first["kinds"].items()} for name in yardsticks}
    columns |= {name: {kind: row["score"] for kind, row in own["kinds"].items()} for name, own in scores.items()}
    height = 0.7 + 0.26 * len(exam.about)
    yield Picture("kinds", "By kind", "A stronger colour is a higher score.", height, {0: partial(_kinds, columns)})


def _kinds(columns: Mapping[str, Row], figure: Figure) -> None:
    axes, kinds = figure.add_subplot(), list(next(iter(columns.values())))
    grid(axes, [kind.replace("_", " ") for kind in kinds], shortened(columns, max(4, 44 // len(columns))).values())
    for x, column in enumerate(columns.values()):
        for y, score in enumerate(column.values()):
            if score is not None:
                cell(axes, x, y, f"{score:.2f}", HEAT, 0.05 + 0.9 * score)
