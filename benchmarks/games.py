"""The games that the benchmarks of local models play, and their calls."""

from itertools import groupby
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from folkmoot.agents import load_model
from folkmoot.runners import Run, load_study, study

from .measuring import timed

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
CACHE_GB = 5.5
BATCH = {2: 16, 4: 8}
"""The games whose chats fit in that cache, by the bytes of a number. With more, evicted prompts are read again."""
Call = dict[str, Any]


class Played(NamedTuple):
    seconds: float
    games: list[list[list[Call]]]
    """Each as its waves."""

    @property
    def calls(self) -> list[Call]:
        return [call for game in self.games for wave in game for call in wave]


def waves(run: Run) -> list[list[Call]]:
    """The run's calls in groups, each of which had to wait for the one before."""
    calls, stretches = run.calls(), groupby(run.stream("call", "reply"), lambda event: event["type"])
    return [[next(calls) for _ in events] for kind, events in stretches if kind == "call"]


def played(games: int, **settings: Any) -> Played:
    """Seven players for two days, about 39 decisions. Loading is left out, and the cache starts empty."""
    model = load_model(f"local:{MODEL}", cache_gb=CACHE_GB, **settings)
    model.connect()
    batch = BATCH[model.dtype.itemsize]
    with TemporaryDirectory() as out:
        seconds = timed(study, "werewolf", model=model, max_days=2, seeds=games, batch=batch, out=out)
        runs = [waves(run) for _, run in load_study(out).runs()]
    assert len(runs) == games
    return Played(seconds, runs)
