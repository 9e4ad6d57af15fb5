"""A run with more events than are kept in memory is the same run."""

import json
import os
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import InputError, make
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


def test_a_compressed_run_is_the_same_run_in_less_room(short):
    run = played(compress=True)
    loaded = load_run(run.path)
    assert (loaded.events[1:], figures(loaded)) == (short[0][1:], short[1]) and not replay(loaded).pending
    assert len((run.path / "events.jsonl").read_bytes().splitlines()) == 2
    assert (run.path / "events.jsonl.gz").stat().st_size < len(json.dumps(run.events)) / 2
    assert fork(run, 40, model=CannedModel()).actions == run.actions


@pytest.mark.parametrize("lost_bytes", [0, 3, 150, 700])
def test_a_compressed_run_resumes_after_a_write_that_was_cut_short(short, lost_bytes):
    with pytest.raises(Stopped) as stop:
        played(budget_tokens=3000, compress=True)
    file = stop.value.run.path / "events.jsonl.gz"
    os.truncate(file, file.stat().st_size - lost_bytes)
    resume(file.parent, model=CannedModel(), budget_tokens=10**9)
    assert figures(load_run(file.parent)) == short[1]


@pytest.mark.parametrize(
    "damage",
    [
        Path.unlink,
        lambda file: os.truncate(file, 900),
        lambda file: file.write_text("x"),
    ],
)
def test_a_finished_run_whose_compressed_events_are_damaged_says_so(damage):
    run = played(compress=True)
    damage(run.path / "events.jsonl.gz")
    with pytest.raises(InputError, match=r"events\.jsonl\.gz"):
        load_run(run.path)
