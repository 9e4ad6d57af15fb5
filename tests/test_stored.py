"""What users stored with a release opens, whole, in every later one. The files in `stored/` are never rewritten."""

import shutil
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel
from folkmoot.agents.reflective.experience import read_pool
from folkmoot.analysis import export, rate, summarise
from folkmoot.app.web import report
from folkmoot.ecolang import Language
from folkmoot.runners import fork, load_run, load_study, play, replay, study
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
