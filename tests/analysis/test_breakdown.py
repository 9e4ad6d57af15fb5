"""Why a contestant wins, a user's own measures, and measuring again."""

import csv
import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel
from folkmoot.analysis import break_down, measure, rate
from folkmoot.app.cli.commands import app
from folkmoot.app.web import report
from folkmoot.envs import InputError
from folkmoot.runners import load_study, play, study
from support import ROOT

DEAL = {
    "Ada": "werewolf",
    "Bram": "werewolf",
    **dict.fromkeys(["Cleo", "Dan", "Eva", "Finn", "Grace", "Hugo"], "villager"),
}
MINE = """
def speeches(run):
    return len(run.speeches)

def words(run):
    return {name: sum(speech["words"] for speech in run.speeches if speech["player"] == name) for name in run.rewards}
"""


def stand_in(aim, slips):
    """It finds a wolf with the chance `aim`, and breaks the format with the chance `slips`."""

    def reply(request):
        rng = Random(request.seed)
        if rng.random() < slips:
            return "Well, it is hard to say."
        wolves = [name for name in ("Ada", "Bram") if name in request.form.options]
        return wolves[0] if rng.random() < aim else request.form.sample(rng)

    return {"model": CannedModel(reply)}


def folkmoot(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False, env={"COLUMNS": "120"})


def table(path):
    with Path(path).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_a_study_ranks_three_models_of_known_skill_and_shows_which_votes_badly_and_which_breaks_the_format():
    contestants = {"blind": stand_in(0, 0), "sloppy": stand_in(0.8, 0.75), "sharp": stand_in(0.8, 0)}
    done = study(
        "werewolf",
        roles=DEAL,
        discussion_rounds=0,
        last_words=False,
        seats={"wolves": "scripted"},
        contestants=contestants,
        seeds=30,
    )
    assert [row["contestant"] for row in rate(done) if row["by"] == "side" and row["as"] == "village"] == [
        "sharp",
        "sloppy",
        "blind",
    ]
    rows = {(row["contestant"], row["measure"]): row for row in break_down(done) if row["as"] == "village"}
    assert (
        rows["blind", "vote_gain"]["low"] < 0 < rows["blind", "vote_gain"]["high"] < rows["sloppy", "vote_gain"]["low"]
    )
    assert rows["sloppy", "rejected"]["low"] > 0.5 and rows["blind", "rejected"]["estimate"] == 0
    page = report(done).read_text(encoding="utf-8")
    cells = re.sub(r"(?:\s*<[^>]+>\s*)+", "|", page.partition("Players on the side: village")[2])
    assert re.search(r"\|blind\|sharp\|sloppy\|rejected\|0\.00[^a-z]*\|0\.00[^a-z]*\|0\.[678]", cells)
    assert re.search(r"vote accuracy\|0\.[234][^a-z]*\|0\.[89]", cells) and "Where the contestants differ" in page
    assert re.search(
        r"per player: village +blind +sharp +sloppy.*\n rejected .*vote accuracy",
        folkmoot(f"measure {done.path}").stdout,
        re.S,
    )


def test_a_study_takes_own_measures_of_games_and_of_players_from_a_file():
    Path("own").mkdir()
    Path("own/mine.py").write_text(MINE)
    Path("own/plan.yaml").write_text("game: werewolf\nagents: scripted\nseeds: 3\nmeasures: [mine.py:speeches]\n")
    shown = json.loads(folkmoot("study own/plan.yaml --measure own/mine.py:words --out done --json").stdout)
    assert [int(row["speeches"]) for row in table("done/results.csv")] == [
        len(run.speeches) for _, run in load_study("done").runs()
    ]
    assert len([row["words"] for row in table("done/players.csv")]) == 21
    assert {row["by"] for row in shown["breakdown"] if row["measure"] == "words"} == {"all", "side", "role"}


def test_a_mistake_in_a_measure_is_named_and_costs_no_game():
    with pytest.raises(InputError, match=r"the measure ratio failed on .*ZeroDivisionError"):
        study("werewolf", agents="scripted", seeds=2, measures={"ratio": lambda run: 1 / 0}, out="done", workers=2)
    assert len(table("done/results.csv")) == 2
    for wrong, message in (
        ({"days": lambda run: 1}, "a column of the results"),
        ({"brier": lambda run: dict.fromkeys(run.rewards, 1)}, "a column of the results"),
        ({"who": lambda run: {"Ada": 1, "Bob": 2}}, "unknown player 'Bob'"),
        ({"text": lambda run: "a"}, "Return a number"),
    ):
        with pytest.raises(InputError, match=message):
            measure("done", wrong)


def test_measuring_again_keeps_contestants_and_earlier_measures_and_plays_nothing():
    done = study("dark_forest", contestants={"a": "scripted", "b": "random"}, seeds=2, measures={"one": lambda run: 1})
    before = table(done.path / "results.csv"), table(done.path / "players.csv")
    logs = {log: log.read_bytes() for log in done.path.rglob("events.jsonl")}
    measure(done.path, {"two": lambda run: 2})
    assert table(done.path / "results.csv") == [row | {"two": "2"} for row in before[0]]
    assert table(done.path / "players.csv") == before[1] and all(log.read_bytes() == old for log, old in logs.items())


def test_a_study_that_grows_without_an_earlier_measure_says_so(caplog):
    study("werewolf", agents="random", seeds=1, measures={"one": lambda run: 1}, out="done")
    study("werewolf", agents="random", seeds=2, out="done")
    assert "Only some runs have your measure one." in caplog.text


def test_a_study_of_the_last_release_gets_measures_by_player(tmp_path):
    shutil.copytree(ROOT / "tests/stored/study", "old")
    assert not break_down("old")
    assert "rejected" in {row["measure"] for row in break_down(measure("old"))}


def test_a_labeller_decides_the_claims_and_is_not_paid_twice():
    done = study("werewolf", agents="scripted", seeds=2)
    labeller = CannedModel("witch")
    rows = list(measure(done, labeller=labeller).rows())
    assert all(row["false_claims"] > 0.6 and row["labeller"] == "canned" for row in rows)
    assert len(labeller.requests) == len({speech["text"] for _, run in done.runs() for speech in run.speeches})
    paid = len(labeller.requests)
    assert list(measure(done, labeller=labeller).rows()) == rows and len(labeller.requests) == paid
    assert "model-labelled by canned" in report(done).read_text(encoding="utf-8")


def test_claims_that_a_labeller_does_not_label_are_missing():
    run = play("werewolf", agents="scripted", seed=1)
    assert measure(run, labeller=CannedModel("Who knows?"))["measures"]["false_claims"] is None


def test_a_real_model_labels_the_claims_of_a_run(smol):
    run = play("werewolf_quick", agents="scripted", seed=1, max_days=1)
    assert 0 <= measure(run, labeller=smol)["measures"]["false_claims"] <= 1 and (run.path / "calls.jsonl").exists()


@pytest.mark.parametrize(
    ("settings", "warning"),
    [
        ({"seating": "mixed"}, "random and scripted share the side village"),
        ({"contestants": {"a": "random", "b": "random"}}, "a and b have the same settings"),
        ({"seating": "mixed", "seats": {"village": "random", "wolves": "random"}}, "no seat for scripted and random"),
        ({}, None),
    ],
)
def test_a_seating_that_cannot_tell_contestants_apart_is_warned_of(settings, warning, caplog):
    study("werewolf", **{"contestants": ["scripted", "random"], "seeds": 2, **settings})
    assert warning in caplog.text if warning else not caplog.text
