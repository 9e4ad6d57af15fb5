"""A user's own measures, which are functions of a finished run."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from pathlib import Path
from typing import Any

from ...envs import InputError
from ...envs.core import freeze
from ...util import load_function, names_class
from ...util.errors import unknown
from ..record import Run
from .rows import RATED, WHO, RunRecord

OwnMeasures = dict[str, Callable[[Run], Any]]


def own_measures(given: Iterable[Any] | Mapping[str, Any], folder: Path | None = None) -> OwnMeasures:
    """By name, from functions or `FILE.py:FUNCTION`, in a list or by name. `folder` is where the paths start."""
    given = [given] if isinstance(given, str) or callable(given) else given
    measures = {}
    for name, spec in given.items() if isinstance(given, Mapping) else ((None, spec) for spec in given):
        function = load_function(str((folder or Path()) / spec)) if names_class(spec) else spec
        if not callable(function):
            raise InputError(f"measures: expected a function or FILE.py:FUNCTION, not {spec!r:.60}.")
        name = str(name or getattr(function, "__name__", ""))
        if not name.isidentifier() or name in measures:
            raise InputError("measures: each needs a name of its own, as in {'speeches': count_speeches}.")
        measures[name] = function
    return measures


def add_own(record: RunRecord, run: Run, measures: OwnMeasures) -> None:
    """A number is a measure of the game, a mapping by player one of the players, and any other mapping several."""
    record["taken"] = list(dict.fromkeys([*record.get("taken", ()), *measures]))
    for name, function in measures.items():
        try:
            value = freeze(function(run))
        except Exception as error:
            raise InputError(f"the measure {name} failed on {run.path}: {type(error).__name__}: {error}") from error
        values = value if isinstance(value, Mapping) else {None: value}
        if not all(isinstance(number, Real | None) for number in values.values()):
            raise InputError(f"the measure {name} gave {value!r:.60}. Return a number, None, or a mapping of those.")
        if not values.keys().isdisjoint(run.rewards):
            for stranger in values.keys() - run.rewards.keys():
                raise InputError(f"the measure {name}: {unknown('player', stranger, run.rewards)}")
            for player in record["players"]:
                _add(record, player, name, values.get(player["player"]))
        else:
            for key, number in values.items():
                _add(record, record["measures"], name if key is None else f"{name}.{key}", number)


def _add(record: RunRecord, row: dict[str, Any], name: str, value: Any) -> None:
    own = record.setdefault("own", [])
    if name in (*WHO, *RATED) or (name in row and name not in own):
        raise InputError(f"measures: {name} is a column of the results already. Give yours another name.")
    own += [] if name in own else [name]
    row[name] = value
