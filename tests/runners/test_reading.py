"""A run may be damaged, or come from a stranger."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from folkmoot.app.cli.commands import app
from folkmoot.envs import InputError
from folkmoot.runners import load_run
from support import ROOT

WHOLE = (ROOT / "tests/stored/run/events.jsonl").read_bytes()
EVENTS = [json.loads(line) for line in WHOLE.splitlines()]
KINDS = list({(event["type"], event.get("name"), event.get("status")): n for n, event in enumerate(EVENTS)}.values())
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)
COMMANDS = ["replay run --json", *(f"export run --to {to} --out out" for to in ("csv", "trajectories", "beliefs"))]
sharing_a_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def store(content):
    Path("run").mkdir(exist_ok=True)
    text = content if isinstance(content, bytes) else "".join(json.dumps(each) + "\n" for each in content).encode()
    Path("run/events.jsonl").write_bytes(text)


def exit_code(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False).exit_code


@sharing_a_folder
@given(st.integers(WHOLE.index(b"\n"), len(WHOLE)))
def test_a_run_that_is_cut_anywhere_opens_as_its_whole_lines(length):
    store(WHOLE[:length])
    assert load_run("run").events == EVENTS[: WHOLE[: length + 1].count(b"\n")]


@sharing_a_folder
@given(st.integers(0, len(WHOLE)), st.binary(min_size=1, max_size=8))
def test_stray_bytes_lose_no_event_in_silence(place, noise):
    store(WHOLE[:place] + noise + WHOLE[place:])
    try:
        assert len(load_run("run").events) == len(EVENTS)
    except InputError as error:
        assert "events.jsonl" in str(error)


@sharing_a_folder
@given(st.sampled_from(KINDS), st.data(), ANYTHING)
def test_any_value_in_any_field_is_read_or_refused_and_never_crashes(number, data, value):
    events = json.loads(json.dumps(EVENTS))
    holder, key = events, number
    while isinstance(holder[key], dict) and holder[key] and (holder is events or data.draw(st.booleans())):
        holder, key = holder[key], data.draw(st.sampled_from(list(holder[key])))
    holder[key] = value
    store(events)
    assert {exit_code(line) for line in COMMANDS} <= {0, 2}


@pytest.mark.parametrize("where", ["game", "agents", "model", "language"])
def test_reading_reporting_and_exporting_run_no_code_that_a_run_names(where):
    Path("trap.py").write_text("open('sprung', 'w')\nclass Trap: pass")
    header, trap = json.loads(json.dumps(EVENTS[0])), f"{Path('trap.py').resolve()}:Trap"
    header["config"][where] = trap
    store([header | ({"game": trap} if where == "game" else {}), *EVENTS[1:]])
    assert [exit_code(line) for line in (*COMMANDS, "report run")] == [0] * 5
    assert load_run("run").measures is not None and not Path("sprung").exists()
