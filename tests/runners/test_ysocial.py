"""Real configs name outside hosts and default ports, so here scripts play them or their servers are replaced."""

import json
import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from folkmoot.app.cli.commands import app
from folkmoot.envs import InputError
from folkmoot.runners import play
from folkmoot.runners.config.resolving import configure
from support import dataset, facts
from support.web import disc, feed_list, rss

CONFIGS = "2024-07-16_first 2024-09-20 2025-02-08_head fork_atomashevic_tech fork_elisacomposta recipe_political_debate"
SHORT = ["simulation.days=2", "simulation.slots=4"]


def written(servers=None, agents=None, **simulation):
    simulation = {"days": 1, "slots": 1, "starting_agents": 4, "hourly_activity": {"0": 1}} | simulation
    document = {"servers": servers or {}, "simulation": simulation, "agents": agents or {}, "posts": {}}
    Path("config.json").write_text(json.dumps(document))
    return "config.json"


@pytest.mark.parametrize("name", [*CONFIGS.split(), "v1.0.0"])
def test_a_real_config_plays_with_one_warning(name, caplog):
    run = play(dataset(f"ysocial/config_{name}.json"), agents="scripted", assign=SHORT, seed=1)
    assert run.outcome["posts"] and not run.rejected and len(facts(run, "round")) == 8
    assert len(caplog.messages) == 1 and "servers.api" in caplog.text


@pytest.mark.parametrize("name", ["small", "2024-08-07_head"])
def test_a_real_list_of_feeds_and_the_real_graph_play(name, site):
    entries = json.loads(dataset(f"ysocial/rss_feeds_{name}.json").read_text(encoding="utf-8"))
    site.pages["/feed"] = rss("Rain")
    Path("feeds.json").write_text(json.dumps([entry | {"feed_url": f"{site.url}/feed"} for entry in entries]))
    assign = ["simulation.days=3", "feeds=feeds.json", f"edges={dataset('ysocial/sample_graph.csv')}"]
    run = play(dataset("ysocial/config_v1.0.0.json"), agents="scripted", assign=assign, seed=1)
    assert run.outcome["pages"] == len(entries) and any(post["article"] for post in facts(run, "post"))
    assert sum(follow["step"] == 0 for follow in facts(run, "follow")) > 200


def test_servers_keys_and_models_reach_their_seats_and_no_key_is_stored(site, serve, monkeypatch):
    monkeypatch.setattr(os, "environ", {**os.environ, "OPENAI_API_KEY": "the-users-own"})
    text, vision = serve(key="text-key"), serve()
    site.pages |= {"/feed": rss("Rain", image="/a.png"), "/a.png": disc("red")}
    servers = {"llm": text.url, "llm_api_key": "text-key", "llm_temperature": 1.5, "llm_max_tokens": -1}
    servers |= {"llm_v": vision.url, "llm_v_api_key": "NULL", "llm_v_temperature": 0.5, "llm_v_max_tokens": 30}
    config = written(servers, {"llm_agents": ["fake"], "llm_v_agent": ["fake"]})
    run = play(config, dialect="openai", feeds=feed_list(Daily=f"{site.url}/feed"), private_addresses=True)
    assert (text.keys, vision.keys) == ({"text-key"}, {"none"})
    assert {body["temperature"] for body in text.bodies} == {1.5}
    assert [(body["temperature"], body["max_completion_tokens"]) for body in vision.bodies] == [(0.5, 42)]
    assert "text-key" not in (run.path / "events.jsonl").read_text()


def test_each_user_has_one_of_the_models_and_the_viewer_its_own():
    agents = {"llm_agents": ["one", "two"], "llm_v_agent": "eye"}
    config = configure(
        written(agents=agents), {"feeds": feed_list(Daily="unread.xml")}, ["servers.llm=http://a.invalid"]
    )
    models = {key: seat.model for key, seat in config.seats.items()}
    assert models == {"one": "openai:one", "two": "openai:two", "Viewer": "openai:eye"}
    assert config.base_url == "http://a.invalid"
    run = play("config.json", agents="scripted")
    assert [labels["model"] for labels in run.labels.values()] == ["one", "two"] * 2


def test_a_flag_outranks_the_files_models(serve):
    server = serve()
    config = written({"llm": "http://a.invalid", "llm_temperature": 1.5}, {"llm_agents": ["one", "two"]})
    assert play(config, **server.settings).usage.calls and {body["temperature"] for body in server.bodies} == {0.7}


def test_unknown_keys_of_a_file_are_one_warning_but_a_mistyped_set_is_an_error(caplog):
    config = written(
        {"api": "x"}, {"age": {"min": 1, "max": 2, "ranges": []}}, actions_likelihood={"posts": 1, "post": 1}
    )
    with pytest.raises(InputError, match="Did you mean 'days'"):
        play(config, agents="scripted", assign=["simulation.dayz=2"])
    assert caplog.messages == [
        "These keys have no effect here: agents.age.ranges, servers.api and "
        "simulation.actions_likelihood.posts (is it post?)."
    ]
    with pytest.raises(InputError, match=r"config\.json: simulation\.days: "):
        play(written(days="many"), agents="scripted")


def test_a_list_written_from_keywords_plays_and_is_never_overwritten(site):
    site.pages["/search?q=sea+%26+sky"] = rss("Rain")
    command = ["feeds", "sea & sky", "--search", site.url + "/search?q={query}"]
    assert [CliRunner().invoke(app, command).exit_code for _ in range(2)] == [0, 2]
    run = play(written(), agents="scripted", feeds="rss_feeds.json")
    assert facts(run, "post")[0]["author"] == "seaskyNews"
