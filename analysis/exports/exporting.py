"""What an export format is, the formats by name, and writing one."""

import json
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, ClassVar

from ...envs import InputError
from ...envs import Options as BaseOptions
from ...runners import Run, Study
from ...runners.record import RUN_FILES, reporting_damage
from ...runners.studies.folder import STUDY_FILES
from ...util import Registry, Row, replacing, validated, write_csv
from ..results import load_result


class Export:
    """The base class of export formats. Define `rows` for JSON Lines, or `write` for any other kind of file."""

    name: ClassVar[str]
    Options: ClassVar[Any] = BaseOptions
    table: ClassVar[bool] = False
    """Whether the rows are written as CSV."""
    one_run: ClassVar[bool] = False
    """Whether a file can hold no more than one run."""

    def __init__(self, options: Any) -> None:
        self.options = options

    def rows(self, run: Run) -> Iterable[Row]:
        raise NotImplementedError(f"{type(self).__name__} must define `rows` or `write`")

    def all_rows(self, source: Run | Study) -> Iterator[Row]:
        """A study's rows say which run they are from."""
        for condition, run in runs_in(source):
            origin = {"condition": condition, "seed": run.seed} if condition else {}
            yield from (origin | row for row in self.rows(run))

    def write(self, source: Run | Study, out: Path) -> int:
        """Returns the number of rows."""
        if self.table:
            columns = dict.fromkeys(name for row in self.all_rows(source) for name in row)
            return write_csv(out, self.all_rows(source), list(columns))
        count = 0
        with replacing(out) as file:
            for row in self.all_rows(source):
                file.write(json.dumps(row, ensure_ascii=False) + "\n")
                count += 1
        return count


def runs_in(source: Run | Study) -> Iterable[tuple[str | None, Run]]:
    return source.runs() if isinstance(source, Study) else [(None, source)]


BUILT_IN = {
    "csv": ".formats:EventTable",
    "chatarena": ".formats:ChatArena",
    "trajectories": ".formats:Trajectories",
    "sft": ".formats:Sft",
    "completions": ".completions:Completions",
    "beliefs": ".formats:BeliefTable",
    "ysocial": ".ysocial:YSocial",
    "tables": ".platform:Tables",
    "graphml": ".platform:GraphMl",
}
EXPORTS = Registry[type[Export]]("format", Export, __package__, BUILT_IN)


def register_export(format: type[Export]) -> type[Export]:
    """Make a format available to `export` under its `name`. Works as a class decorator."""
    return EXPORTS.add(format)


def export(
    run: Run | Study | str | Path,
    to: str,
    out: str | Path,
    *,
    winners_only: bool = False,
    game: Any = None,
    **options: Any,
) -> int:
    """Write a run, or all the finished runs of a study, to the file `out`. Returns the number of rows.

    `winners_only` is an option of `sft` and `completions`, and `options` are a format's others. `game` gives the rules
    of a run whose game is not registered.
    """
    source, out = load_result(run, game), Path(out)
    if not isinstance(source, Run | Study):
        raise InputError(f"{run} is neither a run nor a study. Name one of the runs in it.")
    kind = EXPORTS[to]
    if winners_only and "winners_only" not in kind.Options.model_fields:
        raise InputError("--winners-only applies only to the formats sft and completions.")
    if out.name in (*RUN_FILES, *STUDY_FILES) and out.exists():
        raise InputError(f"{out} is part of a run or a study; choose another file.")
    if kind.one_run and isinstance(source, Study):
        raise InputError(f"the format {to} holds one run. Name one of the runs under {source.path}.")
    options |= {"winners_only": True} if winners_only else {}
    with reporting_damage(source.path) if to in BUILT_IN else nullcontext():
        return kind(validated(kind.Options, options)).write(source, out)
