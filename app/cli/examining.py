"""What `folkmoot exam` shows."""

import json
from collections.abc import Sequence
from itertools import islice, product
from typing import Any

from ...runners import exam
from ...util import one_line
from ..figures import exam_notes, exam_table, failure_text
from .showing import exiting_on_bad_input, progress_bar, resumable, show_table, varied

MOST_CONTESTANTS = 2
"""In one table, to fit a terminal."""


@exiting_on_bad_input()
def run_exam(game: str, as_json: bool = False, failures: int = 2, **settings: Any) -> None:
    settings["vary"] = dict(map(varied, settings.get("vary", ())))
    settings["kinds"] = [name.strip() for given in settings.get("kinds", ()) for name in given.split(",")]
    settings |= _contestants(settings.pop("agents", []), settings.pop("model", []))
    with resumable(settings), progress_bar("Positions") as advance:
        done = exam(game, progress=advance, **settings)
    if as_json:
        print(json.dumps(done.summary()))
        return
    for name in done.contestants:
        for failure in islice(done.failures(name), max(0, failures)):
            lines = [f"{name} failed {failure['position']}:", *failure["story"].splitlines(), *failure_text(failure)]
            print("\n  ".join(map(one_line, lines)), end="\n\n")
    for start in range(0, len(done.contestants), MOST_CONTESTANTS):
        show_table(*exam_table(done, done.contestants[start : start + MOST_CONTESTANTS]))
    print(f"{exam_notes(done)} Every answer is in {done.path}, and `folkmoot report` shows more failures.")


def _contestants(agents: Sequence[str], models: Sequence[str]) -> dict[str, Any]:
    """Several agents or models are contestants: each agent that uses a model with each model."""
    if len(agents) < 2 and len(models) < 2:
        return {"agents": next(iter(agents), None), "model": next(iter(models), None)}
    contestants = {}
    for agent, model in product(agents or [None], models or [None]):
        own = {"agents": agent, "model": None if agent in ("scripted", "random") else model}
        own = {key: value for key, value in own.items() if value}
        names = [own["agents"]] if "agents" in own and (len(agents) > 1 or "model" not in own) else []
        names += [own["model"].rpartition("/")[2]] if "model" in own and len(models) > 1 else []
        name = " ".join(names)
        contestants[name if contestants.get(name, own) == own else " ".join(own.values())] = own
    return {"contestants": contestants}
