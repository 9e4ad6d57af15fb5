"""Measuring a finished run or study again: by today's measures, by the user's own, and with a model's labels."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..envs import InputError
from ..runners import Run, Study, load_run
from ..runners.record import locked
from ..runners.studies.own_measures import OwnMeasures, add_own, own_measures
from ..runners.studies.rows import RunRecord, record_of, write_record
from .labelling import TextLabeller
from .results import load_result
from .social import Scorer


def measure(
    source: Run | Study | str | Path,
    /,
    measures: Iterable[Any] | Mapping[str, Any] = (),
    *,
    labeller: Any = None,
    game: Any = None,
    **settings: Any,
) -> RunRecord | Study:
    """Recompute measures without playing. Returns a run's `measures` and `players`, or the study with new tables.

    Args:
        measures: Functions of a run, or each as `FILE.py:FUNCTION`. A study keeps those that it was given before.
        labeller: A model that labels what the game's measures need, such as the roles that speeches claim.
        game: The class or `FILE.py:CLASS` of a game that is not registered.
        settings: Those of the labeller's model, such as `base_url` and `budget_tokens`.
    """
    result, own = load_result(source, game), own_measures(measures)
    if not isinstance(result, Run | Study) or (isinstance(result, Run) and not result.finished):
        raise InputError(f"{getattr(result, 'path', source)} is neither a finished run nor a study.")
    scorer = Scorer(labeller, **settings)
    with locked(result.path):
        model = TextLabeller(scorer.metered(result.path, scorer.budget)) if scorer.model else None
        if isinstance(result, Run):
            return _measured(result, {}, own, model)
        try:
            for job, old in result.records():
                if "error" not in old:
                    folder = result.path / job.folder
                    write_record(folder, _measured(load_run(folder, game), old, own, model))
        finally:
            result.write_tables()
    return result


def _measured(run: Run, old: RunRecord, own: OwnMeasures, labeller: TextLabeller | None) -> RunRecord:
    """What only the old record has is kept: who the contestants were, the time, and earlier measures of one's own."""
    before = {row["player"]: row for row in old.get("players", ())}
    labels = []
    if labeller:
        if not run.has_rules:
            raise InputError(f"--labeller needs the rules of {run.game}. Name them with --game FILE.py:CLASS.")
        if (wanted := run.game_class.labelling(run.of())) is None:
            raise InputError(
                f"--labeller: the measures of {run.game} need no labels. For a feed, see `folkmoot score`."
            )
        labels = [{"type": "fact", "name": "labelled", "data": {"labels": labeller.labels(wanted)}}]
    new, kept = record_of(run, {}, "", *labels), old.get("own", ())
    record = {**old, **new, "measures": old.get("measures", {}) | new["measures"]}
    for shares in ("shares", "player_shares"):
        record[shares] = list(dict.fromkeys([*new[shares], *old.get(shares, ())]))
    for row in record["players"]:
        row |= {name: value for name, value in before.get(row["player"], {}).items() if name in (*kept, "contestant")}
    record.pop("labeller", None)
    add_own(record, run, own)
    return record | ({"labeller": labeller.model.name} if labeller else {})
