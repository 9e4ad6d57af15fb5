import csv
import json
from random import Random

import pytest
from typer.testing import CliRunner

from folkmoot.agents import CannedModel
from folkmoot.analysis import compare
from folkmoot.analysis.echoes import echoes
from folkmoot.app.cli.commands import app
from folkmoot.ecolang import Language
from folkmoot.runners import play
from folkmoot.util.intervals import paired_change

TERSE = Language(name="terse", rule="Be terse.")


def obedient():
    return CannedModel(lambda request: "word " * (6 if TERSE.rule in request.messages[0]["content"] else 10))


def test_languages_are_paired_by_seed_against_the_first_and_never_played_twice():
    comparison = compare("persona_chat", ["base", TERSE], 3, model=obedient(), rounds=2, batch=2, out="c")
    base, terse = comparison.summary().values()
    assert base["response_tokens"] == {"mean": 40}
    assert terse["response_tokens"] == pytest.approx({"mean": 24, "change": -0.4, "low": -0.4, "high": -0.4})
    assert terse["seconds"]["mean"] is not None and terse["echoes"] == 0.75
    with (comparison.path / "results.csv").open() as file:
        assert sorted((row["seed"], row["language"]) for row in csv.DictReader(file))[-2:] == [
            ("2", "base"),
            ("2", "terse"),
        ]
    assert compare("persona_chat", ["base", TERSE], 3, model=CannedModel([]), rounds=2, batch=2, out="c") == comparison


def test_the_interval_of_a_saving_covers_the_truth_and_allows_for_a_baseline_that_varies():
    assert paired_change([1, 10, 100], [5, 50, 500]) == pytest.approx((-0.8, -0.8, -0.8))
    rng = Random(0)
    samples = [([rng.gauss(20, 5) for _ in range(12)], [rng.gauss(100, 30) for _ in range(12)]) for _ in range(400)]
    intervals = [paired_change(*sample) for sample in samples]
    assert 0.92 < sum(low < -0.8 < high for _, low, high in intervals) / 400 < 0.98
    assert paired_change([0, 9], [10, 10]).low == -1


def test_a_language_gains_nothing_from_the_prompts_of_the_one_before(smol):
    done = compare("briefing", ["base", Language(name="same")], 1, model=smol, facts=1, max_tokens=2)
    first, second = (row["cached_tokens"] for row in done.rows)
    assert first == second


def test_response_tokens_are_the_free_text_alone(smol):
    pair = [{"name": "A"}, {"name": "B"}]
    run = play("dark_forest", model=smol, civilisations=pair, epochs=1, max_tokens=2, lead=False, seed=1)
    assert [speech["tokens"] for speech in run.speeches] == [2, 2] and run.usage.completion_tokens > 12


def test_an_echo_repeats_what_its_speaker_heard():
    replies = [
        "My bees made honey today.",
        "Well, my bees made honey today!",
        "I keep bees on my roof.",
        "I hate flying.",
    ]
    assert echoes(play("persona_chat", model=CannedModel(replies), rounds=2)) == [False, False, True, False]
    replies[1] = "my bees made honey"
    assert echoes(play("persona_chat", model=CannedModel(replies), rounds=2))[1]


def test_the_command_shows_a_table_and_stops_resumably(serve):
    server = serve(fault=lambda body: "quota" if len(server.bodies) > 7 else None)
    line = "ecolang compare dark_forest --languages base,vocab --seeds 2 --set epochs=1 --out c --model openai:fake"
    arguments = [*line.split(), "--base-url", server.url, "--dialect", "openai"]
    assert CliRunner().invoke(app, arguments).exit_code == 3
    server.fault = None
    assert "response tokens" in CliRunner().invoke(app, arguments).stdout
    languages = json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)["conditions"]
    assert languages["base"]["outside"] is None and languages["vocab"]["outside"] is not None
    assert len(server.answered) == 16
