"""A study's means and paired differences, each with its interval, as one tidy table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from math import inf, isfinite
from pathlib import Path

from ..runners import Study, load_study
from ..runners.studies.folder import SUMMARY
from ..runners.studies.rows import contestant_rewards, reward_leads
from ..util import Row, write_csv
from ..util.intervals import Interval, Pairs, Sample
from .derived import DerivedMeasures

FIGURES = ("n", "estimate", "low", "high")


class Floors:
    """A measure that is never negative in a study is taken for a count or an amount, whose interval ends at 0."""

    def __init__(self) -> None:
        self.signed: set[str] = set()

    def see(self, measures: Mapping[str, float]) -> None:
        self.signed.update(name for name, value in measures.items() if value < 0)

    def of(self, measure: str) -> float:
        return -inf if measure in self.signed else 0.0


def summarise(study: Study | str | Path) -> list[Row]:
    """Write `summary.csv`, and return its rows: one for each condition, measure and baseline condition.

    Where `against` is empty the estimate is a mean. Otherwise it is the mean difference, seed by seed, from the
    condition that has one factor at its first level and is the same in the rest.
    """
    study = study if isinstance(study, Study) else load_study(study)
    rows = summary_rows(study)
    write_csv(study.path / SUMMARY, rows, ["condition", *study.factors, "measure", "against", *FIGURES])
    return rows


def summary_rows(study: Study) -> list[Row]:
    yardsticks = {name: list(_yardsticks(study, name)) for name in study.conditions}
    means: dict[str, dict[str, Sample]] = {name: {} for name in study.conditions}
    gaps: defaultdict[tuple[str, str, str], Pairs] = defaultdict(Pairs)
    derived, floors = DerivedMeasures(study), Floors()
    for _, runs in groupby(study.records(), lambda each: each[0].seed):
        records = {job.condition: record for job, record in runs if "error" not in record}
        values = {name: numbers_in(_joined(record["measures"], derived.of(record))) for name, record in records.items()}
        for name, own in values.items():
            floors.see(own)
            floors.signed.update(reward_leads(contestant_rewards(records[name])))
            for measure, value in own.items():
                means[name].setdefault(measure, Sample(is_share=measure in records[name]["shares"])).add(value)
                for other in (each for each in yardsticks[name] if measure in values.get(each, ())):
                    gaps[name, measure, other].add(value, values[other][measure])
    rows = []
    for name, samples in means.items():
        for measure, sample in samples.items():
            origin = {"condition": name, **study.conditions[name], "measure": measure}
            mean = sample.interval(floors.of(measure))
            rows.append(origin | {"against": None, "n": sample.count} | rounded(mean, *FIGURES[1:]))
            for other in yardsticks[name]:
                if pairs := gaps.get((name, measure, other)):
                    rows.append(origin | {"against": other, "n": pairs.count} | rounded(pairs.interval(), *FIGURES[1:]))
    return rows


def _joined(measures: Row, derived: Row) -> Row:
    """The game's own measures come first, and keep their names."""
    return measures | {name: value for name, value in derived.items() if name not in measures}


def for_display(rows: Iterable[Row]) -> list[Row]:
    """Without the intervals of numbers that never varied, which would pass for certainty."""
    return [row | {"low": None, "high": None} if row["low"] == row["high"] else row for row in rows]


def rounded(interval: Interval, *names: str) -> Row:
    return {name: each if each is None else round(each, 6) + 0.0 for name, each in zip(names, interval, strict=True)}


def numbers_in(measures: Row) -> dict[str, float]:
    return {name: value for name, value in measures.items() if isinstance(value, int | float) and isfinite(value)}


def _yardsticks(study: Study, name: str) -> Iterator[str]:
    own = study.conditions[name]
    for factor in own:
        alike = (other for other, values in study.conditions.items() if values | {factor: own[factor]} == own)
        if (first := next(alike)) != name:
            yield first
