import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from folkmoot.app.cli.commands import app
from folkmoot.runners import load_run

CONFIG = "game: werewolf\nagents: scripted\nseed: 1\noptions:\n  players: [Zoë, No, 张三, Dan, Eva]\n"


def folkmoot(line, *more, input=None):
    return CliRunner().invoke(app, [*line.split(), *more], input=input, catch_exceptions=False)


def test_a_game_streams_with_phases_marked_secrets_and_a_summary():
    shown = folkmoot("play werewolf --agents scripted --seed 1 --out run").stdout
    assert re.search(r"Night 1.*\[secret, to \w+\] Your check shows.*Day 1.*wins?\.\n\n player +role", shown, re.S)
    assert {path.name for path in Path("run").iterdir()} == {"events.jsonl", "transcript.md"}
    assert folkmoot("replay run").stdout == shown


def test_json_is_one_object_and_nothing_else():
    summary = json.loads(folkmoot("play werewolf --agents random --set players=9 --set roles.seer=0 --json").stdout)
    assert set(summary) == {"game", "seed", "run", "outcome", "rewards", "decisions", "rejected", "fallbacks", "usage"}
    assert set(summary["usage"]) == {"calls", "prompt_tokens", "cached_tokens", "completion_tokens"}
    assert {labels["role"] for labels in load_run(summary["run"]).labels.values()} == {
        *("werewolf", "villager", "guard", "witch")
    }
    assert json.loads(folkmoot("replay --json", summary["run"]).stdout) == summary
    assert json.loads(folkmoot("resume --json", summary["run"]).stdout) == summary


def test_a_person_sees_only_their_own_seat_and_is_told_why_a_move_is_illegal():
    deal = "roles={Ada: guard, Bram: werewolf, Cleo: seer, Dan: villager, Eva: villager}"
    result = folkmoot("play werewolf --agents scripted --human Ada --set", deal, input="Zed\n" + "pass\n" * 50)
    during = result.stdout.partition("The end")[0]
    assert result.exit_code == 0
    assert "You are Ada, the guard" in during and "Not accepted." in during
    assert set(re.findall(r"\[secret, ([^]]*)\]", during)) == {"to Ada"}


def test_a_person_can_leave_and_come_back():
    left = folkmoot("play werewolf --agents scripted --human Ada --seed 1 --out run", input="pass\n")
    assert (left.exit_code, left.stderr.split()[-3:]) == (3, ["folkmoot", "resume", "run"])
    assert folkmoot("resume run", input="pass\n" * 50).exit_code == 0


def test_terminal_markup_and_escapes_in_a_speech_stay_text():
    result = folkmoot("play werewolf --agents scripted --human Ada --seed 1", input="[red]a[/x]\x1b[2J\n" * 200)
    assert "Ada: [red]a[/x] [2J" in result.stdout


def test_list_shows_games_presets_and_options():
    assert "werewolf_xu" in folkmoot("list").stdout
    assert "wolf_kill" in folkmoot("list werewolf").stdout


def test_a_config_can_build_on_a_preset():
    Path("mine.yaml").write_text("game: werewolf_quick\nagents: random\noptions: {players: 6}")
    folkmoot("play mine.yaml --out run --set", "setting=Note: it is winter")
    wanted = {"players": 6, "win": "parity", "setting": "Note: it is winter"}
    assert load_run("run").config["options"].items() >= wanted.items()


def test_a_model_that_plays_no_seat_is_pointed_out(caplog):
    folkmoot("play werewolf --agents scripted --model local:some/model")
    assert "local:some/model plays no seat" in caplog.text


def test_agents_take_over_a_persons_seat_in_a_fork():
    folkmoot("play werewolf --agents scripted --human Ada --seed 1 --out run", input="pass\n")
    assert folkmoot("fork run --at 1 --agents scripted").exit_code == 0


def test_fork_and_export_from_the_command_line():
    folkmoot("play werewolf --agents scripted --seed 1 --out run")
    assert folkmoot("fork run --at 0 --action pass --out fork").exit_code == 0
    assert load_run("fork").actions[0][1] == "pass"
    assert folkmoot("export fork --to csv --out fork.csv").exit_code == 0
    assert Path("fork.csv").stat().st_size


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("bom.yaml", CONFIG.encode("utf-8-sig")),
        ("windows.YML", CONFIG.replace("\n", "\r\n").encode()),
        (
            "plain.json",
            '{"game": "werewolf", "agents": "scripted", "seed": 1,\n'
            '\t"options": {"players": ["Zoë", "No", "张三", "Dan", "Eva"]}}'.encode("utf-8-sig"),
        ),
    ],
)
def test_a_config_as_people_save_it_plays_like_the_flags(name, data):
    Path(name).write_bytes(data)
    folkmoot("play --out file", name)
    folkmoot("play werewolf --agents scripted --seed 1 --out flags --set", "players=[Zoë, No, 张三, Dan, Eva]")
    assert load_run("file").events == load_run("flags").events


@pytest.mark.parametrize(
    ("line", "config", "message"),
    [
        ("play warewolf", None, "Did you mean 'werewolf'"),
        ("play werewolf --set playres=7", None, "Did you mean 'players'"),
        ("play werewolf --set roles.seeer=1", None, "Did you mean 'seer'"),
        ("play werewolf --set players=3", None, "5 to 16"),
        ("play werewolf --set players=[A,a,B,C,D]", None, "duplicate name"),
        ("play werewolf --set players", None, "KEY=VALUE"),
        ("play werewolf --agents scriptd", None, "Did you mean 'scripted'"),
        ("play werewolf --agents nowhere.py:Agent", None, "cannot read"),
        ("play werewolf --model locl:x", None, "Did you mean 'local'"),
        ("play werewolf --model gpt-4o", None, "Did you mean 'openai:gpt-4o'"),
        ("play werewolf --human Adda", None, "Did you mean 'Ada'"),
        ("play werewolf --dialect olama", None, "Did you mean 'ollama'"),
        ("play werewolf --temperature -1", None, "temperature"),
        ("play game.yaml", None, "cannot read game.yaml"),
        ("play game.yaml", b"game: [", "game.yaml: not valid YAML at line 1"),
        ("play game.yaml", b"", "game.yaml: expected settings"),
        ("play game.yaml", b"game: werewolf\ngame: chess", "game.yaml: .*duplicate key 'game'"),
        ("play game.yaml", b"game: werewolf\nmodle: x", "game.yaml: .*Did you mean 'model'"),
        ("play game.yaml", b"game: werewolf\nseats: {sear: random}", "game.yaml: seats: .*Did you mean 'seer'"),
        ("play game.yaml", b"game: werewolf\noptions: {ballot: secrt}", "game.yaml: ballot: .*Did you mean 'secret'"),
        ("play game.yaml", CONFIG.encode("utf-16"), "game.yaml is not UTF-8"),
        ("play game.yaml", b"game: werewolf\nplayers: 5", "game.yaml: players .* belongs under `options`"),
        ("play werewolf --set think=true", None, "flag"),
        ("replay nowhere", None, "nowhere is not a run"),
    ],
)
def test_bad_input_exits_2_with_its_cause_before_any_model_is_touched(line, config, message, monkeypatch):
    monkeypatch.delattr("folkmoot.runners.arena.seats.load_model")
    if config is not None:
        Path("game.yaml").write_bytes(config)
    result = folkmoot(line)
    assert result.exit_code == 2
    assert re.search(message, result.stderr)
    assert not Path("transcripts").exists()
