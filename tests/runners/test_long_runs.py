"""A run with more events than are kept in memory is the same run."""

import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import make
from folkmoot.runners import Stopped, fork, load_run, play, replay, resume
from folkmoot.runners.record import run as run_module

SIMULATION = {"days": 4, "percentage_removed_agents_iteration": 0.2, "new_agents_iteration": 1}


def played(game="microblog", **settings):
    options = {"simulation": SIMULATION} if game == "microblog" else {}
    return play(game, model=CannedModel(), seed=1, **options, **settings)


def figures(run):
    return run.summary() | {"run": None, "transcript": (run.path / "transcript.md").read_text(encoding="utf-8")}


@pytest.fixture
def short(monkeypatch):
    run = played()
    assert not run.long
    kept = run.events, figures(run)
    monkeypatch.setattr(run_module, "MOST_KEPT", 50)
    return kept


def test_it_plays_loads_and_replays_alike_and_holds_few_events(short):
    env = make("microblog", simulation=SIMULATION)
    held = []
    run = played(env, watch=lambda events: held.append(len(env.events)))
    assert run.long and max(held) < 100 < len(run.events) / 4
    assert (run.events[1:], figures(run)) == (short[0][1:], short[1])
    assert figures(load_run(run.path)) == short[1] and not replay(run).pending


def test_it_resumes_after_a_stop_with_half_a_line_and_forks(short):
    with pytest.raises(Stopped) as stop:
        played(budget_tokens=3000)
    with (stop.value.run.path / "events.jsonl").open("ab") as file:
        file.write(b'{"type": "mess')
    assert stop.value.run.long
    resumed = resume(stop.value.run, model=CannedModel(), budget_tokens=10**9)
    assert figures(resumed) == short[1]
    assert fork(resumed, 40, model=CannedModel()).actions == resumed.actions
