"""A comparison is a study, and all who call a model are charged to one budget."""

from pathlib import Path

import pytest

from folkmoot.agents import CannedModel
from folkmoot.analysis import compare
from folkmoot.runners import Stopped, load_study, study
from folkmoot.runners.config.resolving import configure, overridden
from folkmoot.runners.studies.plan import Plan


def test_a_comparison_and_a_study_count_the_same_tokens():
    settings = {"model": CannedModel("one two three"), "host": {}, "rounds": 1, "seeds": 2}
    compared = compare("conversation", languages=["base", "rule"], **settings)
    studied = study("conversation", vary={"language": ["base", "rule"]}, **settings)
    assert {row["response_tokens"] for row in compared.rows} == {row["speech_tokens"] for row in studied.rows()} == {9}
    assert list(load_study(compared.path).rows()) == list(studied.rows())


def test_a_comparisons_budget_is_for_all_its_runs():
    settings = {"model": (model := CannedModel()), "rounds": 1, "batch": 1, "out": "c"}
    with pytest.raises(Stopped, match="the comparison has used"):
        compare("persona_chat", ["base", "rule"], 4, budget_tokens=500, **settings)
    assert 1 < len(list(Path("c").glob("*/*/row.json"))) < 8
    assert len(compare("persona_chat", ["base", "rule"], 4, **settings).rows) == 8 and len(model.requests) == 16


@pytest.mark.parametrize("key", ["MY_KEY", ""])
def test_a_key_stays_with_its_seat_through_a_factor_and_a_change_of_model(key):
    url = "http://127.0.0.1:1/v1"  # nothing is sent
    seats = {"seer": {"api_key_env": key}}
    plan = Plan("werewolf", seats=seats, vary={"seats.seer.base_url": [url]})
    assert plan.config.seats["seer"].api_key_env == key
    config = configure("werewolf", {"base_url": url, "api_key_env": key})
    assert config.overlaid(overridden({"game": "werewolf"}, {"model": "openai:judge"})).api_key_env == key
