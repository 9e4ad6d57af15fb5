"""What users stored with a release opens, whole, in every later one. The files in `stored/` are never rewritten."""

import shutil
from copy import deepcopy
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel, LLMAgent
from folkmoot.agents.models.trained import manifest_of
from folkmoot.agents.reflective.experience import read_pool
from folkmoot.analysis import export, rate, summarise
from folkmoot.analysis.comparison import compare
from folkmoot.analysis.results import load_result
from folkmoot.app.web import report
from folkmoot.ecolang import Language
from folkmoot.envs import Choice, IllegalReply, Say
from folkmoot.envs.registry import BUILT_IN, game_class
from folkmoot.runners import fork, load_exam, load_run, load_study, play, replay, resume, study
from support import ROOT


@pytest.fixture(autouse=True)
def stored(tmp_path):
    shutil.copytree(ROOT / "tests/stored", tmp_path, dirs_exist_ok=True)


def test_a_run_opens_replays_exports_and_forks():
    run = load_run("run")
    assert [run.summary()[name] for name in ("decisions", "rejected", "fallbacks")] == [12, 2, 1]
    assert run.of("stop") and len(run.beliefs) == 16 and run.usage.calls == len(list(run.calls())) == 11
    assert replay(run) and export(run, "trajectories", "out.jsonl") == run.decisions and report(run).exists()
    assert fork(run, 4, model=CannedModel()).actions[:4] == run.actions[:4]


@pytest.fixture
def reworded(monkeypatch):
    """Every sentence of every game is another, and so is every sentence of the agent's."""
    for owner in (*map(game_class, BUILT_IN), LLMAgent):
        monkeypatch.setattr(owner, "templates", {name: f"Hark! {text}" for name, text in owner.templates.items()})


def verdicts(run):
    return [(reply["player"], reply["status"], reply.get("value")) for reply in run.of("reply")]


def moves(run):
    """The scripted Werewolf players make the moves that they made then, and give their reasons in other words."""
    spoken = [run.game == "werewolf" and "speech" in reply for reply in run.of("reply")]
    return [verdict[:2] if is_speech else verdict for verdict, is_speech in zip(verdicts(run), spoken, strict=True)]


def cut_short(name):
    """As after a kill in the middle of the game."""
    lines = (file := Path("runs", name, "events.jsonl")).read_text().splitlines(keepends=True)
    file.write_text("".join(lines[: 2 * len(lines) // 3]))
    return file.parent


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_run_of_each_game_replays_forks_and_resumes_in_other_words(game, reworded):
    run = load_run(f"runs/{game}")
    assert any("Hark!" in event.get("text", "") for event in replay(run).events if event["type"] == "message")
    assert moves(fork(run, run.decisions // 2)) == moves(run)
    resumed = resume(cut_short(game))
    assert moves(resumed) == moves(run) and resumed.rewards == run.rewards and replay(resumed)


def test_a_stopped_run_goes_on_in_other_words_and_pays_for_nothing_twice(reworded):
    stopped, model = load_run("runs/stopped"), CannedModel()
    before, calls = verdicts(stopped), stopped.usage.calls
    assert replay(stopped) and fork(stopped, 5, model=CannedModel(), budget_tokens=10**9).finished
    run = resume(stopped, model=model, budget_tokens=10**9)
    assert run.finished and verdicts(run)[: len(before)] == before and replay(run)
    assert run.usage.calls == calls + len(model.requests)
    assert len({(call["player"], call["turn"], call["call"]) for call in run.calls()}) == run.usage.calls


@pytest.mark.parametrize("reader", ["refuses all", "takes the first"])
def test_the_verdicts_on_wordy_replies_stand_under_another_reader(reader, reworded, monkeypatch):
    def parse(form, reply):
        if reader == "refuses all":
            raise IllegalReply("No.")
        return form.options[0] if isinstance(form, Choice) else "Hm."

    run = load_run("runs/wordy")
    assert run.rejected > run.fallbacks > 0
    for form in (Choice, Say):
        monkeypatch.setattr(form, "parse", parse)
    env = replay(run)
    assert env.events[-1]["rewards"] == run.rewards == deepcopy(env).events[-1]["rewards"]
    last = run.decisions - 1
    kept = verdicts(run)[: next(n for n, reply in enumerate(run.of("reply")) if reply.get("decision") == last)]
    assert verdicts(fork(run, last, agents="random"))[: len(kept)] == kept
    kept = verdicts(load_run(cut_short("wordy")))
    assert verdicts(resume("runs/wordy", agents="random"))[: len(kept)] == kept


def test_a_comparison_keeps_its_rows_and_seconds_and_grows():
    before = load_result("played-comparison").rows
    model = CannedModel()
    grown = compare("persona_chat", ["base", "rule"], 2, model=model, rounds=1, out="played-comparison")
    kept = [{column: row[column] for column in before[0]} for row in grown.rows if row["seed"] == 0]
    assert kept == before and len(model.requests) == 4


def test_a_study_gives_its_tables_again_and_grows():
    tables = {path: path.read_bytes() for path in Path("study").glob("*.csv")}
    load_study("study").write_tables(), summarise("study"), rate("study")
    assert len(tables) == 4 and {path: path.read_bytes() for path in tables} == tables
    assert len(list(study("study.yaml", out="study", seeds=3).runs())) == 3


def test_a_comparison_has_its_report():
    assert "response tokens" in report("comparison").read_text()


def test_a_language_is_whole():
    language = Language.load("language.yaml")
    assert (language.name, language.rule, language.words) == ("terse", "Be brief.", ("i", "no", "trust", "you", "café"))
    assert language.made == {"by": "a test"}


def test_an_experience_pool_is_read_and_added_to():
    before = read_pool(pool := Path("experience.jsonl").resolve())
    assert len(before) == 3 and {each.ask for each in before} >= {"speak", "vote"} and all(e.reply for e in before)
    seats = {"seer": {"agents": "reflective", "reflect": {"experience": pool}}}
    play("werewolf_quick", agents="scripted", seats=seats, model=CannedModel(), max_days=1, seed=9)
    assert len(after := read_pool(pool)) > len(before) and after[: len(before)] == before


def test_an_exam_has_its_scores_and_its_report():
    scores = load_exam("exam").summary()
    assert (scores["positions"], scores["scripted"], scores["usage"]["calls"]) == (3, 1, 3)
    assert "failed confession/0" in report("exam").read_text()


def test_a_trained_player_has_its_settings():
    manifest = manifest_of("local:training")
    assert (manifest.game, manifest.settings.temperature, manifest.settings.lead) == ("werewolf", 0.3, False)
