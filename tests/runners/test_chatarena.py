import json
from collections import Counter
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import InputError, Say
from folkmoot.runners import play, replay
from folkmoot.runners.config.resolving import configure
from support import dataset, told


def saved(environment, names=("Ann", "Bo"), backend=None, **more):
    backend = backend or {"backend_type": "openai-chat", "temperature": 0.2, "max_tokens": 30}
    players = [{"name": name, "role_desc": f"{name} likes tea.", "backend": backend} for name in names]
    config = {"name": "Made up", "global_prompt": "It is raining.", "environment": environment, "players": players}
    Path("arena.json").write_text(json.dumps(config | more))
    return "arena.json"


def test_a_conversation_keeps_its_prompts_and_sampling_and_names_unused_keys(caplog):
    model = CannedModel("Hello.<EOS> Bo: Hi")
    run = play(saved({"env_type": "conversation", "parallel": False}, colour="red"), model=model)
    system = model.requests[0].messages[0]["content"]
    assert "It is raining." in system and "Ann likes tea." in system and "Bo likes" not in system
    assert {(each.temperature, each.max_tokens) for each in model.requests} == {(0.2, 30)}
    assert {message["text"] for message in run.of("message") if message["sender"]} == {"Hello."}
    assert caplog.messages == ["These keys have no effect here: colour."]


def test_a_moderated_conversation_runs_on_the_server_that_the_environment_names(serve, monkeypatch):
    server = serve()
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    backend = {"backend_type": "openai-chat", "model": "fake", "temperature": 0}
    moderator = {"role_desc": "Keep score.", "terminal_condition": "Over?", "backend": backend}
    environment = {"env_type": "moderated_conversation", "parallel": True, "moderator": moderator}
    run = play(saved(environment, backend=backend | {"temperature": 1}), seed=0)
    assert [player for player, _ in run.actions[:4]] == ["Ann", "Bo", "Host", "Host"]
    assert {body["temperature"] for body in server.bodies if "Keep score." in str(body)} == {0}


def test_a_werewolf_config_takes_its_role_counts_from_a_second_file():
    Path("roles.json").write_text('{"werewolf": 1, "seer": 1, "villager": 3, "hunter": 0}')
    file = saved({"env_type": "werewolf"}, [f"Player {n}" for n in range(1, 6)])
    run = play(file, agents="scripted", assign=["roles=roles.json"])
    assert Counter(labels["role"] for labels in run.labels.values()) == {"werewolf": 1, "seer": 1, "villager": 3}
    assert "Player 2 likes tea." in told(run, "Player 2")
    Path("roles.json").unlink()
    assert replay(run) is not None


def test_with_no_model_named_and_no_key_the_local_one_is_announced(caplog):
    config = configure(saved({"env_type": "conversation"}), {})
    assert config.overlaid(config.seats["Ann"]).model.startswith("local:")
    assert "default local model" in caplog.text


@pytest.mark.parametrize(
    ("environment", "backend", "message"),
    [
        ({"env_type": "chess"}, None, "arena.json: environment.env_type: 'chess' cannot be played"),
        ({"env_type": "moderated_conversation"}, None, "needs one"),
        ({}, None, "environment.env_type: Field required"),
        ({"env_type": "conversation"}, {"backend_type": "bard"}, "'bard' has no counterpart here. Give --model"),
    ],
)
def test_what_cannot_be_played_is_named(environment, backend, message):
    with pytest.raises(InputError, match=message):
        play(saved(environment, backend=backend))


def test_the_published_configs():
    for name, seats in (("nlp-classroom-3players", 3), ("rock-paper-scissors", 3), ("xu_werewolf", 7)):
        model = CannedModel(lambda request: "Hm.<EOS>" if isinstance(request.form, Say) else request.form.options[0])
        run = play(dataset(f"chatarena/{name}.json"), model=model, seed=0)
        assert (run.finished, run.rejected, len(run.header["seats"])) == (True, 0, seats)
    roles = dataset("chatarena/xu_roles_1.json")
    assert play(dataset("chatarena/xu_werewolf.json"), agents="scripted", roles=roles).finished
    with pytest.raises(InputError, match="'chameleon'"):
        play(dataset("chatarena/chameleon.json"))
