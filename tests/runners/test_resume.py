import json
import re
import resource
import signal
import subprocess
import sys
import threading
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import InputError
from folkmoot.runners import Stopped, fork, load_run, play, replay, resume

FOLKMOOT = [sys.executable, "-m", "folkmoot.app"]


def flags(server):
    return ["--model", "openai:fake", "--base-url", server.url, "--dialect", "openai", "--seed", "2", "--out", "run"]


def story(run):
    return run.of("phase", "message", "reply", "fact", "outcome")


@pytest.fixture
def whole():
    return play("werewolf", model=CannedModel(), think=True, seed=3, out="whole")


def test_a_run_killed_at_20_random_points_ends_like_one_left_alone(serve):
    alone = play("werewolf", **serve().settings, seed=2, players=16, discussion_rounds=3)
    assert alone.usage.calls > 20 * 7
    rng, arrived = Random(0), threading.Semaphore(0)
    # It stalls after a few replies, so that on a busy machine a late kill does not let the game end.
    server = serve(fault=lambda body: arrived.release(), delay=lambda _: 0.004 if len(server.bodies) - asked < 7 else 9)
    command, logged = (
        ["play", "werewolf", "--set", "players=16", "--set", "discussion_rounds=3", *flags(server)],
        Counter(),
    )
    for _ in range(20):
        arrived, asked = threading.Semaphore(0), len(server.bodies)
        process = subprocess.Popen([*FOLKMOOT, *command], stdout=subprocess.DEVNULL)
        for _ in range(rng.randint(1, 5)):
            assert arrived.acquire(timeout=60)
        threading.Event().wait(rng.uniform(0, 0.01))
        process.kill()
        assert process.wait() == -signal.SIGKILL
        assert not {json.dumps(body["messages"]) for body in server.bodies[asked:]} & set(logged)
        command, logged = ["resume", "run"], Counter(json.dumps(call["messages"]) for call in load_run("run").calls())
    assert not load_run("run").finished
    server.delay = None
    run = resume("run")
    assert (run.actions, run.outcome, run.usage) == (alone.actions, alone.outcome, alone.usage)


def test_a_log_cut_at_any_byte_resumes_to_the_same_story_and_pays_only_for_the_rest(whole):
    data = (whole.path / "events.jsonl").read_bytes()
    ends = [index for index, byte in enumerate(data) if byte == ord("\n")]
    for cut in [*Random(0).sample(range(ends[0], len(data)), 15), ends[0], ends[40], ends[-1]]:
        Path(str(cut)).mkdir()
        Path(f"{cut}/events.jsonl").write_bytes(data[:cut])
        model, paid = CannedModel(), load_run(str(cut)).usage.calls
        resume(str(cut), model=model)
        assert story(load_run(str(cut))) == story(whole)
        assert paid + len(model.requests) == whole.usage.calls
        assert Path(f"{cut}/transcript.md").read_text() == (whole.path / "transcript.md").read_text()


def test_a_full_disk_stops_the_run_resumably(serve):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    server = serve()
    command = [*FOLKMOOT, "play", "werewolf", *flags(server)]
    stopped = subprocess.run(command, capture_output=True, text=True, preexec_fn=fill_the_disk)
    assert stopped.returncode == 3
    assert "cannot write in run" in stopped.stderr and "folkmoot resume run" in stopped.stderr
    assert resume("run").actions == play("werewolf", **server.settings, seed=2).actions


def test_a_second_writer_is_refused_and_ctrl_c_leaves_a_resumable_run(serve):
    asked = threading.Event()
    server = serve(fault=lambda body: asked.set(), delay=lambda body: 30)
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job inherits ignoring it
    command = [*FOLKMOOT, "play", "werewolf", *flags(server)]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c)
    try:
        assert asked.wait(60)
        with pytest.raises(InputError, match="another process"):
            resume("run")
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=10)
    finally:
        process.kill()
    assert process.returncode == 3
    assert "folkmoot resume run" in errors and "Traceback" not in errors
    server.delay = None
    assert resume("run").finished


@pytest.mark.parametrize("agents", ["scripted", "random"])
def test_agents_without_a_model_resume_to_the_same_game(agents):
    def interrupt(events):
        if any(event.get("title") == "Day 2" for event in events):
            raise KeyboardInterrupt

    with pytest.raises(Stopped) as stop:
        play("werewolf", agents=agents, seed=1, watch=interrupt)
    assert resume(stop.value.run).actions == play("werewolf", agents=agents, seed=1).actions


def test_a_python_object_must_be_handed_in_again():
    with pytest.raises(Stopped) as stop:
        play("werewolf", model=CannedModel(), budget_tokens=1)
    with pytest.raises(InputError, match="CannedModel from Python; pass it again"):
        resume(stop.value.run)


def test_an_edited_or_damaged_log_is_named_and_left_alone(whole):
    file = whole.path / "events.jsonl"
    lines = file.read_text().splitlines(keepends=True)
    for old, new in [('"day": 1', '"day": 9'), ('"to": ["Ada"]', '"to": null'), ('"value": "', '"value": "Zed')]:
        assert old in "".join(lines)
        file.write_text("".join(lines).replace(old, new, 1))
        with pytest.raises(InputError, match="no longer give its events"):
            replay(whole.path)
    file.write_text("".join(re.sub(r'("sender": "\w+".*"text": ")', r"\1I lie. ", line) for line in lines))
    with pytest.raises(InputError, match="Its text was 'I lie"):
        replay(whole.path)
    file.write_text(damaged := "".join([*lines[:5], "{oops\n", *lines[5:]]))
    with pytest.raises(InputError, match="line 6"):
        resume(whole.path)
    assert file.read_text() == damaged


def test_a_fork_with_no_change_is_the_same_game_and_pays_only_for_the_rest(whole):
    model = CannedModel()
    forked = fork(whole, at=9, model=model)
    assert story(forked) == story(whole)
    assert forked.usage.calls == len(model.requests) == whole.usage.calls - 2 * 9


def test_a_fork_changes_one_decision_which_all_players_then_remember(whole):
    speech = next(reply for reply in whole.of("reply") if reply["ask"] == "speak")
    at, before = speech["decision"], (whole.path / "events.jsonl").read_bytes()
    forked = fork(whole.path, at=at, action="I am the seer!", model=CannedModel(), out="what-if")
    assert forked.actions[: at + 1] == [*whole.actions[:at], (speech["player"], "I am the seer!")]
    later = [call for call in forked.calls() if not call.get("inherited")]
    assert later and all("I am the seer!" in str(call["messages"]) for call in later)
    assert replay(forked.path) is not None
    assert (whole.path / "events.jsonl").read_bytes() == before


def test_a_fork_can_go_on_with_another_seed_or_other_agents(whole):
    for forked in (fork(whole, at=6, seed=99, model=CannedModel()), fork(whole, at=6, agents="scripted")):
        assert forked.actions[:6] == whole.actions[:6]
        assert forked.actions != whole.actions
        assert forked.labels == whole.labels


@pytest.mark.parametrize(("at", "action", "message"), [(999, None, "decisions 0 to"), (0, "Zed", "not legal")])
def test_a_bad_fork_writes_nothing(whole, at, action, message):
    with pytest.raises(InputError, match=message):
        fork(whole, at=at, action=action, model=CannedModel(), out="no")
    assert not Path("no").exists()
