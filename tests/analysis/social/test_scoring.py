"""Scoring whole runs, with the real MiniLM."""

import csv
import json
from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel
from folkmoot.agents.models.embedder import DEFAULT_EMBEDDER, Embedder
from folkmoot.analysis import compare
from folkmoot.analysis.social import Scorer, fidelity, score
from folkmoot.analysis.social.human_labels import read_labels
from folkmoot.analysis.social.labellers import EmbeddingLabeller, held_out
from folkmoot.app.cli.commands import app
from folkmoot.envs import InputError
from folkmoot.envs.social.rumor_thread.scoring import ThreadScoring
from folkmoot.envs.social.scoring import RUMOR_STANCE, Text
from folkmoot.runners import Stopped, play
from folkmoot.runners.studies.languages import LanguagePlan
from support import dataset
from support.models import SMOL
from support.threads import write, write_thread

embedders = cache(Embedder)
PHRASES = {"query": "Is there a source for claim {}?", "deny": "That is a lie, hoax number {}."}


@pytest.fixture(autouse=True)
def one_embedder(monkeypatch):
    monkeypatch.setattr(fidelity, "Embedder", embedders)
    monkeypatch.setitem(Scorer.__init__.__kwdefaults__, "tokenizer", SMOL)


@pytest.fixture
def data():
    """A thread in which ann asks, bob denies and cat comments, and another event with people's labels."""
    labels = {str(100 + n): list(PHRASES)[n % 2] for n in range(24)}
    others = [(int(key), f"u{key}", PHRASES[label].format(key), 99) for key, label in labels.items()]
    write_thread("set/flood/99", others, source=99, year=2020)
    write("set/annotations/subtaskA.json", labels | {"2": "query", "3": "deny", "4": "comment"})
    return write_thread("set/fire/1")


def asking():
    """Everyone asks for a source, but cat keeps silent."""
    return CannedModel(lambda request: "pass" if "You are cat" in str(request.messages) else "reply 1: Any source?")


def test_a_thread_is_scored_against_peoples_labels_by_a_classifier_that_never_saw_its_event(data):
    card = score(play("rumor_thread", data=data, model=asking(), seed=1))
    values = {name: figure.value for name, figure in card.figures.items()}
    assert (values["stance"], values["stance_baseline"], values["silent"]) == pytest.approx((1 / 2, 1 / 2, 1 / 3))
    assert 0 < values["cos_sim"] < 1 and values["jaccard"] == 0
    assert card.agreement["stance"][:2] == (3, pytest.approx(2 / 3))  # the other event has no comment to learn from
    assert values["belief"] is None and "--labeller" in card.figures["belief"].needs


def test_a_table_labels_the_real_side_and_never_teaches_the_classifier_the_scored_posts(data):
    run, own = play("rumor_thread", data=data, model=asking(), seed=1), '"Nonsense, I can see it from here."'
    rows = "".join(f'"{PHRASES[label].format(n)}",{label}\n' for n in range(12) for label in PHRASES)
    card = score(run, labels=write("mine.csv", f"text,stance\n{rows}" + f"{own.upper()},support\n"))
    assert card.agreement["stance"][:2] == (1, 0) and card.compared["stance"] == (2, 2)
    examples = read_labels([Path("mine.csv")], ThreadScoring.tasks).examples
    labeller = EmbeddingLabeller(examples, embedders(DEFAULT_EMBEDDER), {"fire": [Text(own[1:-1], "")]})
    assert [len(labeller.training(RUMOR_STANCE, event)) for event in ("fire", "flood")] == [24, 25]


def test_a_fallback_is_no_choice_to_pass(data):
    assert score(play("rumor_thread", data=data, model=CannedModel(lambda request: "?"))).actions == {"fallback": 1}


def test_scripted_agents_can_try_an_intervention(data):
    vary = {"options.interventions": [[], [{"step": 1, "remove": 1}]]}
    comparison = compare("rumor_thread", None, 1, vary=vary, data=data, agents="scripted", out="c")
    assert [bool(row["decisions"]) for row in comparison.rows] == [True, False]


def test_a_models_labels_are_constrained_cached_and_called_model_labelled(data):
    run = play("rumor_thread", data=data, model=asking(), seed=1)
    labeller = CannedModel(lambda request: request.form.options[0])
    card = score(run, labeller)
    assert card.figures["belief"].value == 1 and card.agreement["belief"] is None
    assert "Nonsense" in next(text for each in labeller.requests if "relieved" in (text := str(each.messages)))
    assert score(run, CannedModel([])) == card
    assert all("model_labelled_by" in line for line in (run.path / "labels.jsonl").read_text().split("\n") if line)


def test_a_real_model_labels_every_post(data, smol):
    card = score(play("rumor_thread", data=data, model=asking(), seed=1), smol)
    assert card.agreement["stance"].posts == 3 and card.figures["belief_js"].value is not None


def test_the_copies_of_one_archetype_give_no_margin():
    truth = write("truth.csv", "user,step,text\nann,1,A terrible idea.\nbob,1,A good idea.")
    options = {"profiles": [{"name": "ann"}, {"name": "bob"}], "truth": truth, "steps": 1}

    def margin(**switch):
        run = play("movement_feed", model=CannedModel("post: A good idea."), **options, **switch)
        return score(run, CannedModel()).realism["length"].margin

    assert margin() is not None and margin(archetypes=1, group_by=[]) is None


def test_a_feed_that_repeats_the_truth_scores_perfectly():
    truth = write("truth.csv", "user,step,text\nann,1,A terrible idea.\nbob,1,A good idea.")
    options = {"profiles": [{"name": "ann"}, {"name": "bob"}], "truth": truth, "steps": 1}
    labeller = CannedModel(lambda request: request.form.options[-1 if "terrible" in str(request.messages) else 0])

    def values(*posts):
        card = score(play("movement_feed", model=CannedModel([f"post: {p}" for p in posts]), **options), labeller)
        return [card.figures[name].value for name in ("stance", "content", "cos_sim", "delta_bias", "delta_diversity")]

    assert values("A terrible idea.", "A good idea.") == pytest.approx([1, 1, 1, 0, 0], abs=1e-5)
    stance, _, _, bias, diversity = values("A good idea.", "A good idea.")  # TextBlob gives -1 and 0.7
    assert (stance, bias, diversity) == pytest.approx((0.5, 0.85, 0.85))


def test_the_command_says_what_is_not_available_or_not_validated():
    def shown(game):
        return CliRunner().invoke(app, ["score", str(play(game, agents="scripted", seed=1).path)])

    feed, wrong = shown("movement_feed"), shown("werewolf")
    assert "not available" in feed.stdout and "set `truth` or `stances`" in feed.stdout
    assert wrong.exit_code == 2 and "a run of werewolf" in wrong.stderr


def test_a_comparison_plays_a_data_set_under_each_condition_and_scores_it(data):
    vary = {"options.wake": ["always", "news"]}
    comparison = compare("rumor_thread", ["base", "rule"], 2, vary=vary, data="set", model=asking(), out="c")
    assert comparison.yardsticks["wake=news,rule"] == "wake=news,base" and len(comparison.rows) == 8
    with Path("c/fidelity.csv").open() as file:
        stances = [row for row in csv.DictReader(file) if row["metric"] == "stance"]
    assert len(stances) == 4 and all(float(row["value"]) > 0 for row in stances)
    assert json.dumps(comparison.summary())


@pytest.mark.parametrize(("preset", "conditions"), [("pheme", 7), ("hisim", 14), ("models", 4), ("generations", 6)])
def test_the_papers_presets_are_ready_to_play(preset, conditions, serve):
    assert len(LanguagePlan(f"paper_{preset}", base_url=serve().url, dialect="plain").conditions) == conditions


def test_a_table_of_labels_with_a_wrong_one_says_where():
    with pytest.raises(InputError, match=r"row 3: .*maybe"):
        read_labels([write("labels.csv", "text,belief\nSure.,belief\nHm.,maybe")], ThreadScoring.tasks)


def test_the_default_labeller_reaches_its_macro_f1_on_held_out_events():
    examples = read_labels([dataset("pheme")], ThreadScoring.tasks).examples
    found = held_out(labeller := EmbeddingLabeller(examples, embedders(DEFAULT_EMBEDDER)), RUMOR_STANCE)
    assert found.posts > 2000 and found.macro_f1 >= 0.45
    said = {"That is false.": "deny", "Is there a source for this?": "query", "How awful.": "comment"}
    labels = labeller.label(RUMOR_STANCE, None, [Text(text, "The lighthouse is on fire.") for text in said])
    assert [label for _, label in labels] == list(said.values())


def test_a_labeller_keeps_to_its_budget_and_pays_for_no_label_twice(data):
    run, labeller = play("rumor_thread", data=data, model=asking(), seed=1), CannedModel()
    with pytest.raises(Stopped, match="the labeller has used"):
        score(run, labeller, budget_tokens=1)
    assert score(run, labeller).figures["belief"].value is not None
    logged = [line for line in (run.path / "calls.jsonl").read_text().split("\n") if line]
    assert len(logged) == len(labeller.requests)
