import json
from itertools import count
from pathlib import Path
from random import Random

import pytest
from scipy.stats import ttest_rel

from folkmoot.agents import CannedModel
from folkmoot.analysis import export
from folkmoot.ecolang import Language
from folkmoot.ecolang.breeding import STARTING_RULES, parent_weights
from folkmoot.ecolang.fitness import Weights, ranking, spread_and_noise, with_fitness
from folkmoot.ecolang.judges import Measurement, Scores
from folkmoot.envs import InputError
from folkmoot.runners import Stopped, evolve, evolving, load_run
from folkmoot.util.intervals import paired_interval
from support.models import SMOL

SMALL = {"generations": 3, "scenarios": 2, "held_out": 3, "rounds": 1, "vocabulary": Language(words="word")}


class Flat:
    """Finds all dialogues alike, so that only their length tells."""

    def __init__(self, *_):
        self.embed = CannedModel()

    def measure(self, dialogue):
        return Measurement(Scores(3, 3), 2.0, 0.5)


def speaker():
    """The more often its rule says "short", the less it says."""

    def reply(request):
        return "word " * (40 // (1 + request.messages[0]["content"].count("short")) + Random(request.seed).randrange(2))

    return CannedModel(reply)


def mutator(stop_at=None):
    numbers = count()

    def reply(request):
        if next(numbers) == stop_at:
            raise Stopped("server", "down")
        return f"Be {'short ' * (1 + request.messages[-1]['content'].count('short'))}#{request.seed % 1000}."

    return CannedModel(reply)


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(evolving, "MeasuringJudge", Flat)

    def evolved(game="persona_chat", **settings):
        defaults = {"model": speaker(), "mutator": mutator(), "scorer": CannedModel(), "out": "evo"}
        return evolve(game, **{name: each for name, each in (SMALL | defaults | settings).items() if each is not None})

    return evolved


def record(folder="evo"):
    return json.loads(Path(folder, "evolution.json").read_text())


def test_fitness_is_the_papers_equation_within_each_scenario():
    rows = [(0, "a", 50, 5, 5), (0, "b", 100, 1, 1), (1, "a", 10, 3, 4), (1, "c", 5, None, None)]
    results = [dict(zip(("scenario", "rule", "tokens", "alignment", "expressiveness"), r, strict=True)) for r in rows]
    assert ranking(with_fitness(results, Weights())) == pytest.approx({"a": (1.3 + 0.48) / 2, "b": -0.28})


def test_parents_are_drawn_in_proportion_even_to_negative_fitness():
    assert parent_weights([0.2, 0.6]) == [0.2, 0.6]
    assert parent_weights([-0.2, -0.1, 0.2]) == pytest.approx([0, 0.1, 0.4], abs=1e-5)
    assert min(parent_weights([-0.1, -0.1])) > 0


def test_the_interval_is_scipys():
    first, second = [3, 5, 4, 9], [1, 5, 2, 4]
    assert paired_interval(first, second)[1:] == pytest.approx(tuple(ttest_rel(first, second).confidence_interval()))


def test_rules_improve_and_the_winner_is_confirmed_with_its_ancestry(run):
    language = run()
    report, populations = language.made["evolution"], record()["populations"]
    assert Language.load("evo/language.yaml") == language and language.words == ("word",)
    assert populations[0] == list(STARTING_RULES) and [len(set(each)) for each in populations] == [10, 10, 10]
    assert len(set(populations[0]) & set(populations[1])) == 5
    assert report["curve"][-1]["tokens"] < report["curve"][0]["tokens"]
    assert language.rule.count("short") > 1 and report["held_out"]["confirmed"]
    parents = {parent for birth in report["ancestry"].values() for parent in birth["parents"]}
    assert language.rule in report["ancestry"] and parents <= {*report["ancestry"], *STARTING_RULES}
    dialogue = load_run(next(Path("evo/dialogues/generation-1").iterdir()))
    assert dialogue.vocabulary and export(dialogue, "sft", "sft.jsonl") == 2


def test_a_rule_that_changes_nothing_is_not_confirmed_and_selection_is_called_chance(run):
    news = []
    report = run(model=CannedModel("word"), generations=1, progress=news.append).made["evolution"]
    assert not report["held_out"]["confirmed"] and any("no more than chance" in line for line in news)


def test_the_spread_of_equal_rules_passes_the_noise_one_time_in_twenty_and_a_real_gap_does():
    def beats_noise(seed, gap):
        rng = Random(seed)
        scored = [
            {"scenario": scenario, "rule": rule, "fitness": 10 * scenario + rng.gauss(gap * (rule == "a"), 1)}
            for scenario in range(6)
            for rule in "abc"
        ]
        figures = spread_and_noise(scored)
        return figures["spread"] > figures["noise"]

    assert sum(beats_noise(seed, 0) for seed in range(40)) <= 5
    assert all(beats_noise(seed, 4) for seed in range(5))


def test_a_repeated_rule_is_repeated_in_its_dialogues_and_in_the_language(run):
    language = run(model=(model := CannedModel("word")), generations=1, repeat=True)
    assert language.repeat and Language.load("evo/language.yaml").repeat
    assert model.requests[0].messages[-1]["content"].endswith(STARTING_RULES)
    with pytest.raises(InputError, match=r"different .*repeat"):
        run(model=model, generations=1)


def test_only_rules_that_were_scored_are_picked(run):
    run(scenarios=1, trajectories=3, generations=2)
    scored = {each["rule"] for name, each in record()["results"].items() if name.startswith("generation-1")}
    parents = {parent for birth in record()["births"].values() for parent in birth["parents"]}
    assert len(scored) == 3 and parents <= scored == set(record()["populations"][1]) & set(STARTING_RULES)


def test_a_stopped_evolution_goes_on_to_the_same_end_and_pays_for_nothing_twice(run):
    alone, model, cut = run(model=(whole := speaker()), out="alone"), speaker(), count()

    def flaky(request):
        if next(cut) == 13:
            raise Stopped("server", "down")
        return model._reply(request)

    for settings in ({"model": CannedModel(flaky)}, {"model": model, "mutator": mutator(stop_at=12)}):
        with pytest.raises(Stopped):
            run(**settings)
    assert run(model=model) == alone
    assert 13 + len(model.requests) == len(whole.requests)
    with pytest.raises(InputError, match="started with a different seed"):
        run(seed=1)


def test_a_separate_judge_gives_the_scores_in_another_game(run):
    judge = CannedModel("reason: Fine.\nscore: 5")
    report = run("dark_forest", rounds=None, epochs=1, model=CannedModel(), judge=judge, generations=1).made[
        "evolution"
    ]
    assert (report["game"], report["curve"][0]["alignment"]) == ("dark_forest", 5)
    assert "original conversation:\nArchive: " in judge.requests[0].messages[-1]["content"]
    assert record()["usage"]["judge"]["calls"] == len(judge.requests)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"survivors": 10}, "fewer than the 10 rules"),
        ({"agents": "scripted"}, "at least one must play"),
        ({"generation": 2}, "generation"),
        ({"judge": CannedModel("No.")}, "scored none"),
    ],
)
def test_bad_settings_are_named(run, settings, message):
    with pytest.raises(InputError, match=message):
        run(**settings)


def test_real_models_speak_judge_and_mutate():
    small = {"generations": 2, "rules": STARTING_RULES[:2], "survivors": 1, "scenarios": 1, "held_out": 2}
    report = evolve(model=f"local:{SMOL}", rounds=1, max_tokens=5, out="evo", **small).made["evolution"]
    assert len(record()["births"]) == 1 and report["held_out"]["scenarios"] == 2
    assert all(1 <= each["alignment"] <= 5 and each["structural_drift"] > 0 for each in report["curve"])


def test_the_judge_and_the_mutator_are_logged_and_charged_to_the_evolutions_budget(monkeypatch):
    monkeypatch.setattr(evolving, "MeasuringJudge", Flat)

    def evolved(out, **more):
        cast = {"model": speaker(), "mutator": mutator(), "judge": CannedModel("reason: Fine.\nscore: 4")}
        evolve(scorer=CannedModel(), out=out, **cast, **SMALL, **more)
        return cast

    cast = evolved("whole")
    calls = [json.loads(line) for line in Path("whole/calls.jsonl").read_text().split("\n") if line]
    assert {call["player"] for call in calls} == {"judge", "mutator"}
    assert sum(call["player"] == "mutator" for call in calls) == len(cast["mutator"].requests)
    players = sum(load_run(file).usage.tokens for file in Path("whole").glob("dialogues/**/events.jsonl"))
    with pytest.raises(Stopped, match="the evolution has used"):
        evolved("short", budget_tokens=players + 1)
    with pytest.raises(Stopped, match="the evolution has used"):
        evolved("short", budget_tokens=players + 1)
