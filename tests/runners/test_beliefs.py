import csv
from pathlib import Path

import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel, RandomAgent
from folkmoot.analysis import export
from folkmoot.analysis.exports.formats import Trajectories
from folkmoot.app.cli.commands import app
from folkmoot.envs import InputError
from folkmoot.runners import Stopped, interview, play, replay, resume
from folkmoot.runners.record.beliefs import brier, scores
from folkmoot.runners.record.events import GAME_EVENTS

DEAL = {"Ada": "werewolf", "Bram": "werewolf", "Cleo": "seer", "Dan": "guard", "Eva": "villager", "Finn": "villager"}


def game_calls(run):
    return [(call["messages"], call["text"]) for call in run.calls() if call["turn"] >= 0]


@pytest.mark.parametrize("agents", ["llm", "scripted", "reflective"])
def test_probing_changes_neither_the_game_nor_any_prompt(agents):
    settings = {"agents": agents, "seed": 3, "max_days": 2, "reflect": {"retrieved": 0}}
    plain, probed = (play("werewolf", model=CannedModel(), beliefs=each, **settings) for each in (False, True))
    assert probed.of(*GAME_EVENTS) == plain.of(*GAME_EVENTS) and game_calls(probed) == game_calls(plain)
    assert list(dict.fromkeys(each.after for each in probed.beliefs))[:2] == ["Night 1", "Day 1"]
    assert all(sum(each.chances.values()) == pytest.approx(1, abs=1e-4) for each in probed.beliefs)
    assert replay(probed) and not plain.beliefs


class Deluded(RandomAgent):
    def beliefs(self, info, priors):
        return {player: {"werewolf": 9, "villager": 1} for player in priors}


def test_what_a_player_knows_stays_pinned_whatever_its_agent_says():
    run = play("werewolf", roles=DEAL, agents=Deluded, beliefs=True, seed=1)
    wolves = [each for each in run.beliefs if each.player == "Ada"]
    assert wolves and all(each.chances["werewolf"] == (each.about == "Bram") for each in wolves)
    assert not any(each.player == each.about for each in run.beliefs)


def test_a_stated_confidence_leaves_the_rest_to_the_prior():
    def reply(request):
        return '{"role": "guard", "confidence": 40}' if request.purpose == "stated belief" else "pass"

    run = play("werewolf", roles=DEAL, model=CannedModel(reply), beliefs=True, max_days=1)
    (belief,) = [each for each in run.beliefs if (each.player, each.about) == ("Eva", "Dan")]
    assert belief.how == "stated" and belief.chances == {"werewolf": 0.3, "villager": 0.15, "seer": 0.15, "guard": 0.4}
    assert brier(belief.chances, "guard") == pytest.approx(0.09 + 2 * 0.0225 + 0.36)
    assert scores([belief])["prior_brier"] == pytest.approx(0.16 + 2 * 0.04 + 0.64)
    assert export(run, "beliefs", "b.csv") == 5 * 5 * 4  # the guard cannot think another the guard, and is left out
    assert all(row["completion"] == "pass" for row in Trajectories(None).rows(run))


def test_a_resumed_run_holds_each_belief_once_and_pays_once():
    settings, model = {"beliefs": True, "seed": 2, "max_days": 2}, CannedModel()
    whole = play("werewolf", model=CannedModel(), **settings)
    with pytest.raises(Stopped) as stop:
        play("werewolf", model=model, budget_tokens=whole.usage.tokens // 2, **settings)
    assert resume(stop.value.run, model=model, budget_tokens=10**9).beliefs == whole.beliefs
    assert len(model.requests) == whole.usage.calls


def test_beliefs_need_hidden_roles():
    with pytest.raises(InputError, match="hides no roles"):
        play("dark_forest", agents="scripted", beliefs=True)


def test_a_real_model_is_weighed_and_interviewed(smol):
    run = play("werewolf_quick", agents="scripted", seats={"seer": "llm"}, model=smol, beliefs=True, seed=2, max_days=1)
    weighed = [each for each in run.beliefs if each.how == "weighed" and not each.known]
    assert weighed and all(0 < max(each.chances.values()) < 1 for each in weighed)
    (row,) = interview(run, [{"question": "How afraid are you?", "scale": [1, 10]}], at=3, model=smol)
    assert row["role"] == "seer" and 1 < row["mean"] < 10 and 0.1 <= row["probability"] < 1


QUESTIONS = """
- What is on your mind?
- {question: 'Are you afraid?', choices: [yes, no]}
- {question: 'How sure are you?', scale: [1, 5], players: [wolves]}
"""


def test_an_interview_sees_the_run_up_to_its_point_and_leaves_it_as_it_was():
    run = play("werewolf", roles=DEAL, model=CannedModel(), seed=1, max_days=2, out="run")
    before = {path: path.read_bytes() for path in run.path.iterdir()}
    Path("q.yaml").write_text(QUESTIONS)
    for at in (0, 2, 12, None):
        model = CannedModel(lambda r: getattr(r.form, "options", ["=SUM(A1)"])[-1])
        rows = interview(run, "q.yaml", at=at, players=["Ada", "seer"], model=model, out="answers.csv")
        assert [(row["player"], row["answer"]) for row in rows[1:]] == [
            ("Ada", "no"),
            ("Ada", 5),
            ("Cleo", "=SUM(A1)"),
            ("Cleo", "no"),
        ]
        prompts = ["\n".join(each["content"] for each in request.messages) for request in model.requests]
        assert len(prompts) == 5 and all(each.count("outside the game") == 1 for each in prompts)
        assert {("Day 1." in each, "The roles were" in each) for each in prompts} == {(at not in (0, 2), at is None)}
    with Path("answers.csv").open() as file:
        assert next(csv.DictReader(file))["answer"] == "'=SUM(A1)"
    assert {path: path.read_bytes() for path in run.path.iterdir()} == before


def interrupted_after(count):
    replies = iter(range(count))

    def reply(request):
        if next(replies, None) is None:
            raise KeyboardInterrupt
        return "An early answer."

    return CannedModel(reply)


@pytest.mark.parametrize("at", [5, None])
def test_a_stopped_interview_keeps_its_answers_for_the_same_questions_alone(at):
    run = play("werewolf", roles=DEAL, model=CannedModel(), seed=1, max_days=1, out="run")
    for count in (3, 2):
        with pytest.raises(Stopped):
            interview(run, ["Who?", "Why?"], at=at, model=interrupted_after(count), out="answers.csv")
    other, same = (
        interview(run, questions, at=at, model=CannedModel(lambda _: "A late answer."), out="answers.csv")
        for questions in (["Where?", "Why?"], ["Who?", "Why?"])
    )
    assert [row["answer"] for row in other] == ["A late answer."] * 12
    assert [row["answer"] for row in same] == ["An early answer."] * 5 + ["A late answer."] * 7
    assert not list(Path().glob("*unfinished*"))


def test_a_model_can_answer_for_a_scripted_player(serve):
    play("werewolf", agents="scripted", seed=1, out="run")
    Path("q.yaml").write_text("- Whom do you trust?")
    line = ["interview", "run", "--questions", "q.yaml", "--at", "9", "--players", "Ada,Bram"]
    assert "add --agents llm" in CliRunner().invoke(app, line).stderr
    server = ["--agents", "llm", "--model", "openai:fake", "--base-url", serve().url, "--dialect", "openai"]
    assert "Bram: " in CliRunner().invoke(app, [*line, *server]).stdout
    assert Path("interview.csv").read_text().count("\n") == 3


@pytest.mark.parametrize(
    ("questions", "more", "message"),
    [
        ([], {}, "a list of questions"),
        ([{"question": "?", "scale": [5, 1]}], {}, "question 1: scale"),
        (["?", {"question": "?", "choices": ["a", "a"]}], {}, "question 2: choices"),
        (["?"], {"at": 999}, "decisions 0 to"),
        (["?"], {"players": ["Adda"]}, "Did you mean 'Ada'"),
        (["?"], {"out": "run/events.jsonl"}, "name a new file"),
    ],
)
def test_bad_interviews(questions, more, message):
    run = play("werewolf_quick", model=CannedModel(), seed=1, out="run")
    with pytest.raises(InputError, match=message):
        interview(run, questions, model=CannedModel([]), **more)
