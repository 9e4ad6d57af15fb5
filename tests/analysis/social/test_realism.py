"""Realism, the ceiling and floors of every measure, and scoring a whole event."""

import csv
import json
from functools import cache
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel
from folkmoot.agents.models.embedder import Embedder
from folkmoot.analysis import score_event
from folkmoot.analysis.comparison import load_comparison
from folkmoot.analysis.echoes import _is_echo, _phrases, echoes_among
from folkmoot.analysis.social import Bounds, Figure, Scorer, fidelity, score
from folkmoot.analysis.social.human_labels import read_labels
from folkmoot.analysis.social.labellers import EmbeddingLabeller
from folkmoot.app.cli.commands import app
from folkmoot.envs import InputError
from folkmoot.envs.social.readers.threads import read_thread
from folkmoot.envs.social.scoring import RUMOR_STANCE
from folkmoot.runners import play
from support import dataset
from support.models import SMOL
from support.threads import write, write_event, write_thread

embedders = cache(Embedder)


@pytest.fixture(autouse=True)
def one_embedder(monkeypatch):
    monkeypatch.setattr(fidelity, "Embedder", embedders)
    monkeypatch.setitem(Scorer.__init__.__kwdefaults__, "tokenizer", SMOL)


def card_of(data, model, **settings):
    return score_event(data, model=model, habits="real", **settings).fidelity["base"]


def test_an_agent_that_posts_the_real_replies_reaches_the_ceiling_and_is_not_detected():
    event = write_event("set/fire")
    real = {reply.author: reply.text for folder in event.iterdir() for reply in read_thread(folder).replies}

    def own_reply(request):
        return next(text for author, text in real.items() if f"You are {author}." in str(request.messages))

    card = card_of(event, CannedModel(own_reply))
    for name in card.bounds.keys() - {"detected"}:
        assert card.measures[name].value == pytest.approx(card.bounds[name].real.value, abs=1e-5), name
    assert card.realism["detected"].value == pytest.approx(0.5) and not card.giveaways
    assert [card.realism[name].value for name in ("replies", "depth", "breadth")] == [12, 2, 8]
    assert card.bounds["relevance"].separates == ["constant", "other_threads"]
    assert card.bounds["length"].separates == ["constant"]


def test_canned_text_is_detected_and_its_words_give_it_away():
    card = card_of(write_event("set/fire"), CannedModel(lambda request: "Indeed, what a tragedy?"))
    values = {name: figure.value for name, figure in card.realism.items()}
    assert values["detected"] > 0.95 and ("has tragedy", 0, 1) in card.giveaways
    assert [values[name] for name in ("echoes", "variety", "questions", "length")] == pytest.approx(
        [11 / 12, 0, 1, 23], abs=1e-5
    )


def test_on_real_threads_the_detector_is_at_chance_on_halves_and_sure_of_a_constant():
    event = dataset("pheme") / "pheme-rumour-scheme-dataset/threads/en/sydneysiege"
    labels = write("none.csv", "text,stance\nHm.,comment")
    done = score_event(event, seeds=20, agents="scripted", habits="real", scorer=Scorer(labels=labels))
    detected = done.fidelity["base"].bounds["detected"]
    assert detected.real.value == pytest.approx(0.5, abs=0.07) and detected.constant.value > 0.95
    assert detected.separates == ["constant", "other_threads"]


def test_a_floor_that_is_as_good_as_the_ceiling_or_better_is_not_beaten():
    assert Bounds(Figure(0.6, 0.02), Figure(0.7, 0.02), Figure(0.5, 0.02), better=1).separates == ["other_threads"]
    assert Bounds(Figure(0.6, 0.05), Figure(0.7, 0.05), Figure(0.55, 0.05)).separates == ["constant"]


def test_one_command_gives_a_row_a_thread_and_a_report_with_both_sides():
    event = write_event("set/fire")
    write(event / "100/annotation.json", {"misinformation": 1})
    write(
        event / "100/reactions/101.json", json.loads((event / "100/reactions/101.json").read_text()) | {"text": "<i>"}
    )
    shown = CliRunner().invoke(app, ["score", str(event), "--agents", "scripted", "--out", "scored"])
    assert shown.exit_code == 0 and shown.stdout.index("detected") < shown.stdout.index("tone")
    with Path("scored/threads.csv").open() as file:
        rows = {row["thread"]: row for row in csv.DictReader(file)}
    assert len(rows) == 6 and (rows["100"]["veracity"], float(rows["100"]["real_replies"])) == ("false", 12)
    assert Path("scored", rows["100"]["run"], "events.jsonl").exists()
    page = Path("scored/report.html").read_text()
    assert "Thread 100, false" in page and "Real (12)" in page and "&lt;i&gt;" in page and "How awful" in page
    assert load_comparison(Path("scored")).fidelity["base"].bounds["detected"].constant.value > 0.95


def test_a_bad_key_above_the_event_is_found_before_any_call():
    event, model = write_event("set/fire"), CannedModel()
    write("set/final-eval-key.json", {"subtaskaenglish": {"101": "perhaps"}})
    with pytest.raises(InputError, match=r"final-eval-key\.json"):
        score_event(event, model=model)
    assert not model.requests


def test_a_published_key_may_repeat_a_name_and_reddit_threads_are_held_out_one_by_one():
    write_event("set/reddit-test-data", threads=3)
    stances = {str(source + n): ("query", "comment")[n % 2] for source in (100, 200, 300) for n in range(1, 13)}
    key = f'{{"subtaskaenglish": {json.dumps(stances)}, "subtaskbdanish": {{}}, "subtaskbdanish": {{}}}}'
    write("set/final-eval-key.json", key)
    human = read_labels([Path("set")], [RUMOR_STANCE])
    training = EmbeddingLabeller(human.examples, embedders()).training(RUMOR_STANCE, "thread 100")
    assert {example.thread for example in training} == {"200", "300"}
    assert (
        score(play("rumor_thread", data="set/reddit-test-data/100", agents="scripted")).agreement["stance"].posts == 12
    )


def test_runs_whose_examples_are_each_others_real_replies_are_not_pooled():
    write_event("set/fire", threads=1)
    write_event("set/flood", first=900, threads=1, year=2020)
    for thread in ("fire/100", "flood/900"):
        play("rumor_thread", data=f"set/{thread}", examples=2, agents="scripted", out=f"runs/{Path(thread).name}")
    with pytest.raises(InputError, match="were shown in another"):
        score("runs")


def test_text_that_is_not_english_gets_a_warning(caplog):
    said = "Das glaube ich nicht, denn der Leuchtturm steht noch genau dort, wo er gestern gestanden hat."
    score(play("rumor_thread", data=write_thread("set/fire/1"), agents="scripted"))
    assert "English" not in caplog.text
    thread = write_thread(
        "set/brand/1", [(2, "ann", said, 1), (3, "bob", "Gibt es dafür irgendeine Quelle, bitte?", 1)]
    )
    score(play("rumor_thread", data=thread, agents="scripted"))
    assert "multilingual" in caplog.text


def test_the_quick_search_for_echoes_finds_what_comparing_all_pairs_does():
    rng = Random(0)
    texts = [" ".join(rng.choices("ab", k=rng.randint(1, 14))) for _ in range(150)]
    phrases = list(map(_phrases, texts))
    assert echoes_among(texts) == [_is_echo(said, phrases[:place]) for place, said in enumerate(phrases)]


def test_a_copy_of_the_real_past_is_an_echo():
    model = CannedModel(lambda request: "Nonsense, I can see it from here.")
    run = play("rumor_thread", data=write_thread("set/fire/1"), cutoff=0.7, habits="real", model=model)
    assert score(run).realism["echoes"].value == 1
