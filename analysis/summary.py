"""A study's means and paired differences, each with its interval, as one tidy table."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from math import isfinite
from pathlib import Path

from ..runners import Study, load_study
from ..runners.studies.folder import SUMMARY
from ..util import Row, write_csv
from ..util.intervals import Interval, Pairs, Sample

FIGURES = ("n", "estimate", "low", "high")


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
    for _, runs in groupby(study.records(), lambda each: each[0].seed):
        records = {job.condition: record for job, record in runs if "error" not in record}
        values = {name: numbers_in(record["measures"]) for name, record in records.items()}
        for name, own in values.items():
            for measure, value in own.items():
                means[name].setdefault(measure, Sample(is_share=measure in records[name]["shares"])).add(value)
                for other in (each for each in yardsticks[name] if measure in values.get(each, ())):
                    gaps[name, measure, other].add(value, values[other][measure])
    rows = []
    for name, samples in means.items():
        for measure, sample in samples.items():
            origin = {"condition": name, **study.conditions[name], "measure": measure}
            compared = {
                other: gaps[name, measure, other] for other in yardsticks[name] if (name, measure, other) in gaps
            }
            for other, each in {None: sample, **compared}.items():
                rows.append(origin | {"against": other, "n": each.count} | rounded(each.interval(), *FIGURES[1:]))
    return rows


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
