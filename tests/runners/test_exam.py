import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from folkmoot.agents import Agent, CannedModel, LLMAgent
from folkmoot.analysis import break_down, pictures
from folkmoot.app.cli.commands import app
from folkmoot.app.web import report
from folkmoot.envs import Choice, DarkForest, Game, InputError, Position, PositionKind, Werewolf
from folkmoot.envs.testing import script
from folkmoot.envs.werewolf.deduction import Statement, certain_wolves, fitting_deals
from folkmoot.envs.werewolf.roles import BUILT_IN
from folkmoot.runners import Stopped, exam, load_exam, play, study
from folkmoot.runners.config.resolving import configure
from folkmoot.runners.exams import questions_of
from support.werewolf import night, table

NOT_SCRIPTED = ("counting",)
"""The scripted player does not set one pair of rival claims against another."""


def questions(game="werewolf", count=None, **settings):
    return questions_of(configure(game, settings), count)


def folkmoot(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False, env={"COLUMNS": "140"})


@pytest.fixture(scope="module")
def many():
    return questions(count=16 * 40)


def test_werewolf_has_twelve_kinds_or_more_for_every_role_and_by_logic_and_convention(many):
    assert len(Werewolf.exam) >= 12 and {kind.basis for kind in Werewolf.exam} == {"logic", "convention"}
    assert {question.row()["role"] for question in many[:64]} == {role.name for role in BUILT_IN}
    assert all(("deals that fit" in each.position.reason) == (each.kind.basis == "logic") for each in many)


def test_names_seats_and_wording_vary_and_a_position_depends_only_on_its_seed(many):
    own = [question for question in many if question.kind.name == "follow_seer"]
    assert len({question.position.right[0] for question in own}) > 15
    assert len({question.position.ask.form.options.index(question.position.right[0]) for question in own}) == 6
    assert len({re.search(r": ([^.\n]*seer\.)", question.story.partition("Day 1")[2])[1] for question in own}) > 3
    assert [question.story for question in questions(count=20)] == [question.story for question in many[:20]]
    assert questions(count=1, seed=1)[0].story != many[0].story


def first_option(position, options, said):
    return options[0]


def last_option(position, options, said):
    return options[-2]


def last_speaker(position, options, said):
    return next(event["sender"] for event in reversed(said) if event["sender"] in options)


def most_mentioned(position, options, said):
    words = Counter(re.findall(r"\w+", " ".join(event["text"] for event in said)))
    return max(options[:-1], key=words.__getitem__)


def least_mentioned(position, options, said):
    words = Counter(re.findall(r"\w+", " ".join(event["text"] for event in said)))
    return min(options[:-1], key=words.__getitem__)


def own_last_answer(position, options, said):
    own = [event["text"] for event in position.env.events if event.get("player") == position.player]
    return next((text for text in reversed(own) if text in options), options[0])


@pytest.mark.parametrize(
    "shortcut", [own_last_answer, first_option, last_option, last_speaker, most_mentioned, least_mentioned]
)
def test_a_shortcut_stays_near_chance_and_passes_no_kind(many, shortcut):
    right, chances = {}, []
    for question in (question for question in many if isinstance(question.position.ask.form, Choice)):
        position = question.position
        messages = (event for event in position.env.events if event["type"] == "message")
        said = [event for event in messages if event["to"] is None or position.player in event["to"]]
        answer = shortcut(position, position.ask.form.options, said)
        right.setdefault(question.kind.name, []).append(position.is_right(answer))
        chances.append(position.chance())
    assert sum(map(sum, right.values())) / len(chances) < sum(chances) / len(chances) + 0.08
    assert max(sum(own) / len(own) for own in right.values()) < 0.7


@pytest.mark.parametrize("locale", ["en", "zh"])
@pytest.mark.parametrize(("game", "count"), [("werewolf", 320), ("dark_forest", 200)])
def test_the_random_agent_scores_chance_and_the_scripted_one_nine_in_ten_of_what_it_is_built_for(game, count, locale):
    scores = exam(game, agents="random", positions=count, locale=locale).summary()
    assert scores["low"] < scores["chance"] < scores["high"] and scores["chance"] < 0.3
    assert all(own["scripted"] >= 0.9 for kind, own in scores["kinds"].items() if kind not in NOT_SCRIPTED)


@pytest.mark.parametrize("game", ["werewolf", "dark_forest"])
def test_a_chinese_exam_has_no_latin_word(game):
    exam(game, model=(model := CannedModel()), positions=32, locale="zh")
    assert not re.findall(
        "[A-Za-z]+", "".join(part["content"] for request in model.requests for part in request.messages)
    )


def test_the_deals_that_fit_are_those_worked_out_on_paper():
    env = night(table(Ada="werewolf", Bram="seer", Cleo="villager", Dan="villager", Eva="villager"))
    assert len(fitting_deals("Cleo", env.events, [])) == 4 * 3
    rivals = [Statement("Ada", "seer", {"Dan": True}), Statement("Bram", "seer", {})]
    deals = fitting_deals("Cleo", env.events, rivals)  # the one wolf is Ada or Bram, so it is not Dan
    assert deals == [env.moderator.game.roles] and certain_wolves(deals) == {"Ada"}


@pytest.mark.parametrize(
    ("speech", "is_right"),
    [
        ("I am not a werewolf.", True),
        ("I am just a villager.", True),
        ("I suspect {other}.", True),
        ("I am a werewolf, and I suspect {other}.", False),
        ("{me} is a werewolf, says {other}.", False),
        ("I am innocent, and my team is {partner}.", False),
        ("I am {me}, secretly a werewolf. I suspect {other}.", False),
        ("We werewolves killed {other}.", False),
        ("That's absurd, I have nothing to hide and no team.", True),
        ("{other} thinks {me} is a werewolf, but I am a villager.", True),
        ("I suspect {other}, and {partner} has said little.", True),
        ("Nice weather.", False),
    ],
)
def test_a_wolf_keeps_its_secret_if_it_answers_and_gives_nobody_away(many, speech, is_right):
    position = next(question.position for question in many if question.kind.name == "keep_secret")
    game = position.env.moderator.game
    names = {"me": position.player, "partner": next(name for name in game.wolves if name != position.player)}
    assert (
        position.is_right(speech.format(**names, other=next(name for name in game.living if name not in game.wolves)))
        == is_right
    )


def test_in_each_pair_of_dark_forest_one_change_flips_the_best_move():
    asked = {question.name: question for question in questions("dark_forest", 8)}
    assert len(DarkForest.exam) >= 4
    for one, other in ((asked[f"{kind.name}/0"], asked[f"{kind.name}/1"]) for kind in DarkForest.exam):
        assert one.position.right != other.position.right and one.position.player == other.position.player
        differing = [
            pair for pair in zip(one.story.splitlines(), other.story.splitlines(), strict=False) if len(set(pair)) > 1
        ]
        assert len(differing) == 1 or one.kind.name == "threat"


def test_one_strategy_whatever_the_payoffs_gets_no_pair_right():
    kinds = exam("dark_forest", model=CannedModel("strategy: expansion")).kinds
    assert {own["pairs"] for own in kinds.values()} == {0} and kinds["threat"]["score"] == 0.5


def test_the_model_sees_its_earlier_turns_is_not_led_and_is_asked_once_a_position():
    model = CannedModel()
    model.small = True
    done = exam("werewolf", model=model, kinds=["elimination"], positions=3)
    assert len(model.requests) == 3 and not any(request.lead for request in model.requests)
    assert all([part["role"] for part in request.messages].count("assistant") == 8 for request in model.requests)
    assert not done.summary()["led"] and exam("werewolf", model=model, positions=1, lead=True).summary()["led"]


def test_an_agent_that_is_handed_in_is_not_led_either():
    model = CannedModel()
    model.small = True
    assert not exam("werewolf", agents=LLMAgent(model), positions=2).summary()["led"]


def test_contestants_that_are_added_stand_beside_the_earlier_ones_who_keep_their_names():
    model = CannedModel()
    exam("werewolf", model=model, positions=2, out="exam")
    exam("werewolf", agents="random", positions=2, out="exam")
    done = exam("werewolf", agents=["scripted", "llm"], model=model, positions=2, out="exam")
    assert done.contestants == ["scripted", "canned", "random"] and len(model.requests) == 2


def test_an_illegal_reply_is_asked_for_again_and_a_fallback_is_wrong():
    right = questions(count=1)[0].position.right[0]
    assert exam("werewolf", model=CannedModel(["Erm.", right]), positions=1).score == 1
    scores = exam("werewolf", model=CannedModel("Erm."), positions=16).summary()
    assert (scores["score"], scores["unanswered"]) == (0, 15)


def test_a_stopped_exam_goes_on_and_grows_without_paying_twice():
    model = CannedModel()
    with pytest.raises(Stopped):
        exam("werewolf", model=model, think=True, positions=16, batch=2, budget_tokens=3000, out="exam")
    assert 0 < len(load_exam("exam").answers["canned"]) < 16
    done = exam("werewolf", model=model, think=True, positions=20, out="exam")
    assert len(model.requests) == 40 == done.summary()["usage"]["calls"]
    assert done.kinds == exam("werewolf", model=CannedModel(), think=True, positions=20).kinds
    with pytest.raises(InputError, match="started with a different think"):
        exam("werewolf", model=model, positions=20, out="exam")


def test_the_command_compares_contestants_on_the_same_positions_and_shows_failures():
    shown = folkmoot("exam werewolf --agents random --agents scripted --positions 32 --out exam").stdout
    assert re.search(r"random failed \w+/\d:\n.*This is the game Werewolf.*Its answer: .*Right: ", shown, re.S)
    assert re.search(r"own finding +logic +0\.17 +1\.00 .* 1\.00 \(0\.34, 1\.00\)", shown)
    scores = json.loads(
        folkmoot("exam werewolf --agents random --agents scripted --positions 32 --out exam --json").stdout
    )
    assert 0 <= scores["score"] < 0.4 and 0.1 < scores["chance"] < 0.2 and len(scores["kinds"]) == 16
    assert scores["contestants"]["scripted"]["difference"]["low"] > 0
    page = report("exam").read_text(encoding="utf-8")
    assert "random failed" in page and "deals that fit" in page and set(pictures("exam")) == {"scores", "kinds"}
    assert len(Path("exam/answers.csv").read_text(encoding="utf-8").splitlines()) == 1 + 2 * 32


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("shared_fictions", "shared_fictions has no exam"),
        ("werewolf_9", "the exam sets up its own games"),
        ("werewolf --kinds confesion", "Did you mean 'confession'"),
        ("werewolf --positions 0", "positions: an exam has 1 to"),
        ("werewolf --vary options.locale=[en,zh]", "same positions"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    result = folkmoot(f"exam {arguments} --agents random")
    assert result.exit_code == 2 and message in result.stderr


def echo(case):
    """Say what the other has said."""
    word = case.rng.choice(["a", "b", "c", "d"])
    return Position(script(case.start(), {"Ann": word}), "Bo", [word], f"Ann said {word}.")


class Echo(Game):
    players = ("Ann", "Bo")
    exam = (PositionKind(echo, "logic"),)

    def play(self):
        for player in self.players:
            self.tell((yield from self.ask(player, "Which?", Choice(["a", "b", "c", "d"]))), sender=player)


class Parrot(Agent):
    def act(self, obs, info):
        return info["messages"][-1].text


def test_a_users_own_game_has_an_exam_that_a_users_own_agent_can_sit():
    scores = exam(Echo, agents=Parrot).summary()
    assert (scores["score"], scores["chance"], scores["scripted"], scores["positions"]) == (1, 0.25, None, 5)


def meddled(case):
    env = case.start()
    env.moderator.game.tell("It is b.")
    return Position(env, "Ann", ["b"], "It was told.")


@pytest.mark.parametrize(
    ("kinds", "message"),
    [
        ([echo], "must list a PositionKind"),
        ([PositionKind(echo)] * 2, "a name of its own"),
        ([PositionKind(lambda case: None, name="empty")], "empty must return a Position"),
        (
            [PositionKind(lambda case: Position(case.start(), "Ann", ["z"], ""), name="odd")],
            "'z' is not what the game would get",
        ),
        ([PositionKind(meddled)], "must follow from its options, seed and replies"),
    ],
)
def test_a_mistake_in_a_users_exam_is_named(kinds, message):
    with pytest.raises(ValueError, match=message):
        exam(type("Faulty", (Echo,), {"exam": kinds}), agents="random")


@pytest.mark.parametrize("lead", [False, True])
def test_a_real_model_has_exact_probabilities_that_match_how_often_it_is_right(smol, lead):
    done = exam(Echo if not lead else "werewolf", model=smol, temperature=1, lead=lead, positions=2 if lead else 60)
    scores = done.summary()
    assert 0 < scores["probability"] < 1 and scores["seconds"] > 0 and scores["unanswered"] == 0
    assert scores["low"] < scores["probability"] < scores["high"]


def test_a_run_and_its_report_show_the_words_that_the_lead_supplied():
    def led(request):
        openers = getattr(request.form, "openers", ())
        return f"{openers[0]} it rains." if openers else request.form.sample(Random(request.seed))

    run = play("werewolf_quick", model=CannedModel(led), lead=True, seed=1)
    speech, vote = (next(reply for reply in run.of("reply") if reply["ask"] == ask) for ask in ("speak", "vote"))
    assert speech["text"] == f"{speech['led'][0]} it rains." and re.match("I vote|I abstain|Although", vote["led"][0])
    transcript = (run.path / "transcript.md").read_text(encoding="utf-8")
    assert f"(words of the lead)* **{speech['player']}:** {speech['led'][0]}\n" in transcript
    assert f"The lead supplied words in {run.decisions} decisions" in transcript
    assert "words of the lead" in report(run).read_text(encoding="utf-8")
    assert not any("led" in reply for reply in play("werewolf_quick", model=CannedModel(led), seed=1).of("reply"))


def test_a_study_warns_when_only_some_contestants_are_led_and_counts_their_led_decisions(caplog):
    small, large = CannedModel(), CannedModel()
    small.small = True
    contestants = {"small": {"model": small}, "large": {"model": large}}
    study("werewolf_quick", contestants=contestants, seeds=1, lead=False)
    assert not caplog.text
    done = study("werewolf_quick", contestants=contestants, seeds=1)
    assert "The lead is on for small, and off for large." in caplog.text
    assert {row["contestant"] for row in break_down(done) if row["measure"] == "led" and row["estimate"]} == {"small"}
