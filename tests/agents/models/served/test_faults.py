import time
from collections import Counter
from itertools import count, cycle
from random import Random

import pytest

from folkmoot.agents import Request, load_model
from folkmoot.envs import Choice, InputError
from folkmoot.runners import Stopped, load_run, play, resume
from support.fake_server import PASSING_FAULTS
from support.models import filled, user_says
from support.servers import free_port

GAME = {"seed": 4, "max_days": 3, "players": 10}


def after(answers, fault):
    numbers = count()
    return lambda body: fault if next(numbers) >= answers else None


@pytest.mark.parametrize("dialect", ["openai", "plain"])
def test_faults_in_three_requests_of_ten_change_no_action(serve, dialect):
    rng, kinds, injected = Random(0), cycle(PASSING_FAULTS), Counter()

    def sometimes(body):
        fault = next(kinds) if rng.random() < 0.3 else None
        injected[fault] += 1
        return fault

    clean = play("werewolf", **serve().settings | {"dialect": dialect}, **GAME)
    faulty = play("werewolf", **serve(fault=sometimes).settings | {"dialect": dialect}, timeout=0.5, **GAME)
    assert (faulty.actions, faulty.outcome, faulty.rejected) == (clean.actions, clean.outcome, 0)
    assert set(injected) == {None, *PASSING_FAULTS}
    assert sum(faulty.faults.values()) >= injected.total() - injected[None]
    assert {"timeout", "rate_limit", "server_error", "connection", "refusal", "empty", "cut_off"} < set(faulty.faults)


def test_retry_after_is_obeyed(serve):
    faults = iter(["429", None])
    server, start = serve(fault=lambda body: next(faults), retry_after="0.4"), time.monotonic()
    model = load_model("openai:fake", base_url=server.url)
    assert filled(model, [Request(messages=user_says("Go."), form=Choice(["a"]))])[0].faults == {"rate_limit": 1}
    assert time.monotonic() - start >= 0.4


@pytest.mark.parametrize(("fault", "cause"), [("quota", "quota"), ("drop", "server"), ("503", "server")])
def test_an_outage_stops_the_run_resumably_and_never_becomes_a_fallback(serve, fault, cause):
    server = serve(fault=after(9, fault))
    with pytest.raises(Stopped) as stop:
        play("werewolf", **server.settings, **GAME)
    assert (stop.value.cause, stop.value.run.rejected, stop.value.run.usage.calls) == (cause, 0, 9)
    server.fault = None
    assert resume(stop.value.run).actions == play("werewolf", **serve().settings, **GAME).actions
    assert len(server.answered) == len(set(server.answered))


def test_a_server_that_is_not_there_yet_leaves_a_resumable_run(serve):
    with pytest.raises(Stopped, match="cannot be reached") as stop:
        play("werewolf", model="openai:fake", base_url=f"http://127.0.0.1:{free_port()}/v1", **GAME)
    assert resume(stop.value.run.path, base_url=serve().url).finished


def test_a_model_that_always_refuses_is_the_moderators_business(serve):
    run = play("werewolf", **serve(fault=lambda body: "refusal").settings, players=5, max_days=1)
    assert run.finished
    assert run.fallbacks == run.decisions
    assert run.faults["refusal"] == run.usage.calls


def test_a_server_that_only_answers_with_nothing_is_an_outage(serve):
    with pytest.raises(Stopped, match="empty replies") as stop:
        play("werewolf", **serve(fault=lambda body: "empty").settings, **GAME)
    assert stop.value.run.rejected == 0


def test_a_run_that_no_prompt_fitted_goes_on_once_the_context_is_raised(serve):
    with pytest.raises(InputError, match="context"):
        play("werewolf", **serve(fault=lambda body: "overflow").settings, **GAME, out="run")
    assert resume("run", base_url=serve().url).finished


def test_a_fast_servers_replies_are_logged_while_a_slow_one_is_awaited(serve):
    logged = []

    def once_the_others_are_logged(body):
        deadline = time.monotonic() + 5
        while not logged and time.monotonic() < deadline and len(load_run("run").of("call")) < 2:
            time.sleep(0.01)
        logged.append(len(load_run("run").of("call")))

    slow = serve(fault=once_the_others_are_logged)
    play("werewolf", **serve().settings, seats={"wolves": slow.settings}, max_days=1, out="run")
    assert logged[0] == 2


def test_a_resume_stays_with_the_server_that_the_environment_named(serve, monkeypatch):
    first, second = serve(fault=after(3, "quota")), serve()
    monkeypatch.setenv("OPENAI_BASE_URL", first.url)
    with pytest.raises(Stopped) as stop:
        play("werewolf", model="openai:fake", **GAME)
    first.fault = None
    monkeypatch.setenv("OPENAI_BASE_URL", second.url)
    assert resume(stop.value.run).finished and not second.bodies


def test_a_prompt_that_the_server_finds_too_long_is_shortened(serve):
    server = serve(fault=lambda body: "overflow" if len(body["messages"]) > 6 else None)
    run = play("werewolf", **server.settings, **GAME)
    assert run.finished and run.rejected == 0
    assert run.faults["overflow"] > 0


@pytest.mark.parametrize("dialect", [None, "openai"])
def test_a_bad_key_fails_at_once_and_says_so(serve, monkeypatch, dialect):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-wrong-0123456789")
    server = serve(key="sk-right-0123456789")
    with pytest.raises(InputError, match=r"refused the key\. Check OPENAI_API_KEY"):
        play("werewolf", **server.settings | {"dialect": dialect})


def test_an_unknown_model_fails_at_once_and_names_the_nearest(serve):
    server = serve()
    with pytest.raises(InputError, match="Did you mean 'fake'"):
        play("werewolf", **server.settings | {"model": "openai:fakr"})
    assert len(server.bodies) <= 3
