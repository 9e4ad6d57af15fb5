"""What the commands say when something goes wrong, or has stopped."""

import re
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel
from folkmoot.agents.models.folders import check_folder, nearest_folder
from folkmoot.analysis import Comparison, compare
from folkmoot.app.cli.commands import app
from folkmoot.app.cli.showing import resumable
from folkmoot.app.web import report
from folkmoot.app.web.reports import cap_warning
from folkmoot.ecolang import Language
from folkmoot.envs import InputError
from folkmoot.envs.werewolf.pictures import pictures
from folkmoot.runners import exam, load_run, play
from folkmoot.runners.arena import Budget
from folkmoot.runners.record import work_folder
from folkmoot.util.text import counted

GAME = """\
from folkmoot.envs import Choice, Game


def share(players):
    return 1 / players


class Split(Game):
    players = ("Ann", "Bo")

    def play(self):
        yield from self.ask("Ann", "Pick.", Choice(["a", "b"]))
        share(0)


class Quiet(Split):
    def play(self):
        yield from self.ask("Ann", "Pick.", Choice(["a", "b"]))
        self.conclude("Nobody wins.", announce=False)


class Bot:
    def act(self, obs, info):
        try:
            return obs["txt"]
        except KeyError as error:
            raise RuntimeError("no text") from error
"""
DESK = """\
import gymnasium


class Desk(gymnasium.Env):
    observation_space = action_space = gymnasium.spaces.Text(100)

    def reset(self, *, seed=None, options=None):
        return "Hello", {}

    def step(self, action):
        return "Bye", self.pay, True, False, {}


def make_desk():
    desk = Desk()
    desk.pay = 3.0
    return desk
"""


def folkmoot(line, input=None):
    return CliRunner().invoke(app, line.split(), input=input, catch_exceptions=False)


def frames(text):
    return re.findall(r'File ".*?(\w+\.py)", line (\d+)', text)


@pytest.mark.parametrize(
    ("line", "lines", "error"),
    [
        ("play game.py:Split --agents random", ["13", "5"], "ZeroDivisionError: division by zero"),
        ("play werewolf --agents game.py:Bot", ["25", "27"], "RuntimeError: no text"),
    ],
)
def test_a_fault_in_a_users_file_shows_only_their_frames(line, lines, error):
    Path("game.py").write_text(GAME)
    result = folkmoot(line)
    assert result.exit_code == 1 and error in result.stderr
    assert frames(result.stderr) == [("game.py", number) for number in lines]


def test_a_file_that_fails_on_import_shows_the_line():
    Path("game.py").write_text("x = 1\ny = z\n")
    result = folkmoot("play game.py:Split")
    assert (result.exit_code, frames(result.stderr)) == (2, [("game.py", "2")])


def test_every_frame_can_be_asked_for(monkeypatch):
    monkeypatch.setenv("FOLKMOOT_TRACEBACK", "1")
    Path("game.py").write_text(GAME)
    assert "match.py" in dict(frames(folkmoot("play game.py:Split --agents random").stderr))


def test_our_own_fault_keeps_its_traceback(monkeypatch):
    monkeypatch.setattr("folkmoot.runners.playing.configure", None)
    with pytest.raises(TypeError, match="not callable"):
        folkmoot("play werewolf")


def test_a_games_summary_is_shown_once_whether_or_not_it_was_announced():
    assert folkmoot("play werewolf --agents scripted --seed 1").stdout.count("The werewolves win.") == 1
    Path("game.py").write_text(GAME)
    assert folkmoot("play game.py:Quiet --agents random").stdout.count("Nobody wins.") == 1
    assert folkmoot("play game.py:Quiet --agents random --human Ann", input="a\n").stdout.count("Nobody wins.") == 1


@pytest.mark.parametrize(
    ("given", "budget", "hint"),
    [
        ("--budget-tokens 100", Budget(tokens=100, spent_tokens=7000), "--budget-tokens 14000"),
        ("--budget-usd=1", Budget(usd=1, spent_usd=1.25), "--budget-usd 2.50"),
        ("", Budget(tokens=100, spent_tokens=7000), "--budget-tokens 14000"),
    ],
)
def test_the_command_to_go_on_has_twice_what_is_spent(given, budget, hint, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", f"folkmoot study werewolf {given} --out here".split())
    with pytest.raises(SystemExit), resumable({"out": "here"}):
        budget.check()
    assert capsys.readouterr().err.endswith(f"  folkmoot study werewolf --out here {hint}\n")


def test_a_trained_players_report_is_its_exam():
    Path("player").mkdir()
    Path("player/training.json").write_text('{"format": 1, "game": "werewolf"}')
    assert "folkmoot exam werewolf --model local:player" in folkmoot("report player").stderr
    assert "holds a trained player, not a run" in folkmoot("replay player").stderr
    exam("werewolf", agents="random", positions=1, out="player/exam")
    assert "1 position of 1 kind," in report("player").read_text(encoding="utf-8")


def test_an_unfinished_training_is_named_as_one():
    with work_folder("player", "training", {}):
        pass
    for open_it in (check_folder, load_run):
        with pytest.raises(InputError, match=r"player holds a training that has not finished.*--out player"):
            open_it("player")


def test_a_mistyped_model_folder_is_corrected():
    Path("runs/new/player").mkdir(parents=True)
    Path("runs/new/player/adapter_config.json").touch()
    with pytest.raises(InputError, match=r"does not exist\. Did you mean 'local:runs/new/player'"):
        check_folder("run/new/playr")
    with pytest.raises(InputError, match="the folder runs holds no model"):
        check_folder("runs")
    assert nearest_folder("HuggingFaceTB/SmolLM2-135M-Instruct") == ""


def test_nouns_agree_with_their_numbers():
    assert [counted(number, "step") for number in (0, 1, 1200)] == ["0 steps", "1 step", "1,200 steps"]
    with work_folder("out", "exam", {"positions": 1, "games": 1}):
        Path("out/calls.jsonl").touch()
    for games, what in ((1, "a different positions setting"), (2, "different positions and games settings")):
        with (
            pytest.raises(InputError, match=f"with {what}"),
            work_folder("out", "exam", {"positions": 2, "games": games}),
        ):
            pass


@pytest.mark.parametrize("line", ["words: words.txt", "words: [lists/words.csv]", "words: ./words", "rule: rule.md"])
def test_a_files_name_is_neither_a_vocabulary_nor_a_rule(line):
    Path("mine.yaml").write_text(line)
    with pytest.raises(InputError, match="looks like a file's name"):
        Language.load("mine.yaml")


def test_a_rule_may_be_a_switch_that_starts_with_a_slash():
    Language(rule="/no_think").save("mine.yaml")
    assert Language.load("mine.yaml").rule == "/no_think"


def test_a_language_that_is_nearly_named_gets_a_hint():
    Language(rule="Be brief.").save("mine.yaml")
    assert "Did you mean the file 'mine.yaml'?" in folkmoot("play werewolf --language mine").stderr
    for languages in ("base,brief", "base,mine.yaml"):
        with pytest.raises(InputError, match="give a list"):
            compare("briefing", languages, model=CannedModel())


def test_a_function_in_a_file_names_a_game():
    Path("desk.py").write_text(DESK)
    assert list(play("desk.py:make_desk", agents="random", out="run").rewards.values()) == [3]
    assert folkmoot("replay run --game desk.py:make_desk").exit_code == 0
    assert folkmoot("study desk.py:make_desk --agents random --seeds 2").exit_code == 0
    assert compare("desk.py:make_desk", ["base", "brief"], seeds=1, model=CannedModel()).rows
    assert "FILE.py:FUNCTION" in folkmoot("play desk.py:make_dsk").stderr


def test_a_comparison_warns_if_most_speeches_were_cut_off():
    done = compare("briefing", ["base", "brief"], seeds=1, model=CannedModel())
    rows = [row | {"speeches": 4, "capped": capped} for row, capped in zip(done.rows, (3, 2), strict=True)]
    cut = Comparison(done.path, rows, done.yardsticks)
    assert cap_warning(done) is None
    assert "cut off most speeches in base (75%), which" in report(cut).read_text(encoding="utf-8")


@pytest.mark.parametrize("sheriff", [False, True])
def test_the_star_is_explained_only_in_a_game_with_a_sheriff(sheriff):
    table = next(pictures(play("werewolf", agents="scripted", seed=1, sheriff=sheriff)))
    assert ("★" in table.caption) == sheriff
