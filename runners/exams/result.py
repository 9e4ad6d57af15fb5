"""An exam as it lies on disk, and its scores."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ...agents import Usage
from ...envs import InputError
from ...envs.core import mean
from ...util import Journal, Row, check_format, read_document, write_csv
from ...util.intervals import Pairs, Sample
from ...util.text import counted
from ..record.events import reporting_damage

FORMAT = 1
MANIFEST, ANSWERS, CALLS, TABLE = "exam.json", "answers.jsonl", "calls.jsonl", "answers.csv"
SCRIPTED = "the scripted player"
"""It sits every exam of a game that has one, as a yardstick."""


class Exam:
    """An exam's answers and scores. `score`, `chance` and `kinds` are those of the first contestant."""

    def __init__(self, path: Path, manifest: Mapping[str, Any]) -> None:
        self.path, self.game, self.seed = path, manifest["game"], manifest["seed"]
        self.contestants: list[str] = manifest["contestants"]
        self.about: dict[str, Row] = manifest["kinds"]
        """Of each kind: its `basis`, whether it is `paired`, and what it is `about`."""
        self.positions: dict[str, Row] = {row["position"]: row for row in manifest["positions"]}

    def __repr__(self) -> str:
        contestants, positions = counted(len(self.contestants), "contestant"), counted(len(self.positions), "position")
        return f"<Exam {self.path}: {contestants} at {positions}>"

    @cached_property
    def answers(self) -> dict[str, dict[str, Row]]:
        """By contestant and position, in the positions' order."""
        kept = {(row["contestant"], row["position"], row["digest"]): row for row in Journal(self.path / ANSWERS)}
        keys = [(name, position["digest"]) for name, position in self.positions.items()]
        return {
            contestant: {key[0]: kept[contestant, *key] for key in keys if (contestant, *key) in kept}
            for contestant in (*self.contestants, SCRIPTED)
        }

    @property
    def score(self) -> float:
        return self.scores(self.contestants[0])["score"]

    @property
    def chance(self) -> float:
        return self.scores(self.contestants[0])["chance"]

    @property
    def kinds(self) -> dict[str, Row]:
        return self.scores(self.contestants[0])["kinds"]

    def scores(self, contestant: str) -> Row:
        """Its score in all and in each kind, what it used, and its paired difference from the first contestant."""
        answers = self.answers[contestant]
        kinds = {}
        for kind, about in self.about.items():
            names = [name for name in answers if self.positions[name]["kind"] == kind]
            kinds[kind] = self._scored(answers, names) | {"basis": about["basis"], "about": about["about"]}
            kinds[kind]["roles"] = sorted({role for name in names if (role := self.positions[name]["role"])})
            if about["paired"]:
                numbers = range(0, len(self.positions), 2)
                pairs = ([answers.get(f"{kind}/{number + second}") for second in (0, 1)] for number in numbers)
                kinds[kind]["pairs"] = mean(one["right"] and other["right"] for one, other in pairs if one and other)
        rows = answers.values()
        costs = [row["usd"] for row in rows if row["usd"] is not None]
        used = {
            "unanswered": sum(row["played"] is None for row in rows),
            "led": any(row["led"] for row in rows),
            "usage": sum((Usage(**row["usage"]) for row in rows), Usage()).counts()
            | ({"usd": sum(costs)} if costs else {}),
            "seconds": round(sum(row["seconds"] for row in rows), 1),
        }
        return self._scored(answers, list(answers)) | used | self._difference(contestant) | {"kinds": kinds}

    def _scored(self, answers: Mapping[str, Row], names: Sequence[str]) -> Row:
        """`probability` is the mean over the positions at which the model could be weighed."""
        _, low, high = Sample(answers[name]["right"] for name in names).interval() if names else (None,) * 3
        scripted = self.answers[SCRIPTED]
        weighed = [name for name in names if answers[name]["probability"] is not None]
        return {
            "positions": len(names),
            "score": mean(answers[name]["right"] for name in names),
            "low": low,
            "high": high,
            "chance": mean(self.positions[name]["chance"] for name in names),
            "scripted": mean(scripted[name]["right"] for name in names if name in scripted),
            "probability": mean(answers[name]["probability"] for name in weighed),
            "probability_chance": mean(self.positions[name]["chance"] for name in weighed),
        }

    def _difference(self, contestant: str) -> Row:
        first, pairs = self.answers[self.contestants[0]], Pairs()
        for name, answer in self.answers[contestant].items() if contestant != self.contestants[0] else ():
            if name in first:
                pairs.add(answer["right"], first[name]["right"])
        return {"difference": pairs.interval()._asdict()} if pairs.count else {}

    def failures(self, contestant: str) -> Iterator[Row]:
        """The first position of each kind that it failed, with its answer."""
        failed = [
            self.positions[name] | answer for name, answer in self.answers[contestant].items() if not answer["right"]
        ]
        first = {row["kind"]: row for row in reversed(failed)}
        return (first[kind] for kind in self.about if kind in first)

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        contestants = {name: self.scores(name) for name in self.contestants}
        first = contestants[self.contestants[0]]
        return {"game": self.game, "seed": self.seed, "exam": str(self.path), **first, "contestants": contestants}

    def write_table(self) -> None:
        answers = (answer for contestant in self.contestants for answer in self.answers[contestant].values())
        rows = (self.positions[answer["position"]] | answer | answer["usage"] for answer in answers)
        columns = ("contestant", "position", "kind", "role", "played", "right", "probability", "chance", "rejected")
        write_csv(self.path / TABLE, rows, [*columns, "prompt_tokens", "completion_tokens", "usd", "seconds"])


def load_exam(path: str | Path) -> Exam:
    """Open the folder that `exam` wrote."""
    if not (file := Path(path) / MANIFEST).is_file():
        raise InputError(f"{path} is not an exam: it has no {MANIFEST}.")
    manifest = read_document(file)
    check_format(file, manifest.get("format"), FORMAT)
    with reporting_damage(file):
        return Exam(Path(path), manifest)
