"""A study as it lies on disk. It is read a run at a time, so its size does not matter."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from ...envs import InputError
from ...util import Row, check_format, read_document, write_csv
from ...util.sheets import beside
from ...util.text import counted
from ..record import SETTINGS, Run, load_run
from .plan import MOST_SEEDS, Job
from .rows import WHO, RunRecord, read_record

FORMAT = 1
MANIFEST, RESULTS, PLAYERS, SUMMARY, RATINGS = "study.json", "results.csv", "players.csv", "summary.csv", "ratings.csv"
BREAKDOWN, DIFFERENCES = "breakdown.csv", "differences.csv"
STUDY_FILES = (BREAKDOWN, DIFFERENCES, SETTINGS, MANIFEST, RESULTS, PLAYERS, SUMMARY, RATINGS)


class Study:
    """A study's folder, which has a run for each condition and seed."""

    def __init__(self, path: Path, conditions: dict[str, dict[str, Any]], seeds: range) -> None:
        self.path, self.seeds = path, seeds
        self.conditions = conditions
        """Each one's level of each factor."""
        self.factors = list(dict.fromkeys(factor for values in conditions.values() for factor in values))

    def __repr__(self) -> str:
        conditions = counted(len(self.conditions), "condition")
        return f"<Study {self.path}: {conditions} on {counted(len(self.seeds), 'seed')}>"

    def manifest(self) -> dict[str, Any]:
        return {"format": FORMAT, "conditions": self.conditions, "seed": self.seeds.start, "seeds": len(self.seeds)}

    def records(self) -> Iterator[tuple[Job, RunRecord]]:
        """Of the runs that have finished or failed, seed by seed."""
        for job in (Job(name, seed) for seed in self.seeds for name in self.conditions):
            if record := read_record(self.path / job.folder):
                yield job, record

    def rows(self) -> Iterator[Row]:
        """One a run, as in `results.csv`."""
        for job, record in self.records():
            origin = self._origin(job) | {"error": record.get("error")}
            origin |= {"labeller": record["labeller"]} if "labeller" in record else {}
            facts = {name: _as_text(value) for name, value in record.get("facts", {}).items()}
            yield beside(beside(origin, record.get("measures", {})), facts)

    def runs(self) -> Iterator[tuple[str, Run]]:
        """Each finished run, with the name of its condition."""
        return (
            (job.condition, load_run(self.path / job.folder)) for job, each in self.records() if "error" not in each
        )

    @property
    def failures(self) -> dict[str, str]:
        """What went wrong, by the folder of each run that failed."""
        return {job.folder: record["error"] for job, record in self.records() if "error" in record}

    def write_tables(self) -> None:
        first = ["condition", *self.factors, "seed"]
        columns = dict.fromkeys(name for row in self.rows() for name in row if name not in (*first, "error"))
        write_csv(self.path / RESULTS, self.rows(), [*first, *columns, "error"])
        rows = (player for _, record in self.records() for player in record.get("players", ()))
        own = list(dict.fromkeys(chain(WHO, ["reward"], chain.from_iterable(rows))))
        origins = ((self._origin(job), record.get("players", ())) for job, record in self.records())
        players = (beside(dict.fromkeys(own) | player, origin) for origin, seats in origins for player in seats)
        write_csv(self.path / PLAYERS, players, [*(f"{name}_" if name in own else name for name in first), *own])

    def _origin(self, job: Job) -> Row:
        return {"condition": job.condition, **self.conditions[job.condition], "seed": job.seed}


def _as_text(fact: Any) -> str:
    return fact if isinstance(fact, str) else json.dumps(fact, ensure_ascii=False)


def load_study(path: str | Path) -> Study:
    """Open the folder that `study` wrote."""
    if not (file := Path(path) / MANIFEST).is_file():
        raise InputError(f"{path} is not a study: it has no {MANIFEST}.")
    manifest = read_document(file)
    check_format(file, manifest.get("format"), FORMAT)
    match manifest:
        case {"conditions": dict(conditions), "seed": int(first), "seeds": int(count)} if count <= MOST_SEEDS:
            if all(isinstance(each, dict) and Path(name).name == name != ".." for name, each in conditions.items()):
                return Study(Path(path), conditions, range(first, first + count))
    raise InputError(f"{file} does not list a study's conditions and seeds. The file is damaged.")
