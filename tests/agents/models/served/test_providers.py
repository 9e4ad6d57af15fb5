"""Whole games against a stand-in for each provider."""

import json
import re
from pathlib import Path

import openai.types.shared.chat_model
import pytest
from typer.testing import CliRunner

from folkmoot.agents import Request, load_model
from folkmoot.analysis import export
from folkmoot.app.cli import app
from folkmoot.app.web import report
from folkmoot.envs import InputError, Say
from folkmoot.runners import Stopped, play, resume
from support import ROOT
from support.models import filled, user_says
from support.providers import PROVIDERS, SECRET, Provider, StandIn, error

GAME = {"seed": 4, "players": 7, "max_days": 3}
KEY = "key-0123456789"
RENAMED = "the other name for max_tokens"
EXPECTED = {
    "DeepSeek": {"adaptations": {"no constraint"}},
    "gpt-oss on Ollama": {"dialect": "ollama", "context": 8192},
    "Ollama's cloud": {"dialect": "ollama", "constraint": "none", "context": 131072},
    "Gemini": {"adaptations": {"no seed"}},
    "Mistral": {"adaptations": {"no seed"}},
    "Anthropic": {"adaptations": {"no temperature"}},
    "Azure": {"adaptations": {RENAMED}},
    "Gemma": {"adaptations": {"no system role"}},
    "SGLang": {"dialect": "sglang", "constraint": "regex", "context": 8192},
    "vLLM with a LoRA": {"dialect": "vllm", "constraint": "regex", "context": 4096},
    "refusals in no known words": {"adaptations": {"no constraint"}},
}


@pytest.fixture(autouse=True)
def quick_and_with_a_key(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)


@pytest.mark.parametrize("name", PROVIDERS)
def test_a_whole_game_is_played_and_a_stopped_one_resumed(name, caplog):
    provider = PROVIDERS[name]
    expected = {"dialect": "plain", "constraint": "json_schema", "adaptations": set()} | EXPECTED.get(name, {})
    with StandIn(provider, KEY) as server:
        run = play("werewolf", **server.settings, **GAME, lead=False)
        requests, refused, warnings = len(server.bodies), server.refused, caplog.text.count("is now sent")
        server.bodies.clear()
        with pytest.raises(Stopped, match="budget") as stop:
            play("werewolf", **server.settings, **GAME, lead=False, budget_tokens=run.usage.tokens // 3)
        resumed = resume(stop.value.run, budget_tokens=10**9)
    for each in (run, resumed):
        assert each.finished and each.fallbacks == 0 and each.rejected == bool(provider.filters)
        assert not any("hide it" in message["text"] for message in each.of("message"))
        assert all(speech["text"].endswith(".") for speech in each.speeches)
    adaptations = {adaptation for call in run.of("call") for adaptation in call.get("adaptations", ())}
    assert (run.header["models"][0] | {"adaptations": adaptations}).items() >= expected.items()
    assert warnings == len(adaptations) and refused <= 6  # the first asks go out together
    assert bool(run.faults.get("overflow")) == bool(provider.too_long)
    if not provider.too_long:
        assert requests <= run.decisions + 4
    if provider.thinks:
        assert all(SECRET in reply["thoughts"][0] for reply in run.of("reply") if reply["status"] == "accepted")
        assert 0.8 < run.usage.reasoning_tokens / run.usage.completion_tokens < 1
        assert max(speech["tokens"] for speech in run.speeches) < 30


@pytest.mark.parametrize("name", [name for name, provider in PROVIDERS.items() if provider.thinks])
@pytest.mark.parametrize("limit", [{"context": 200}, {}])
def test_a_first_speech_that_ran_out_while_thinking_is_never_said(name, limit):
    with StandIn(PROVIDERS[name]) as server:
        model = load_model(server.settings["model"], base_url=server.url, **limit)
        (completion,) = filled(model, [Request(messages=user_says("Speak."), form=Say(280))])
    assert "hide" not in completion.text and bool(completion.text) != bool(limit) and SECRET in completion.reasoning


def test_a_model_that_only_talks_at_length_is_asked_twice_no_more_than_once(serve):
    class Wordy(StandIn):
        def completion(self, body):
            words = ["So it goes."] * min(100, body["max_tokens"] // 3)
            finish = "stop" if len(words) == 100 else "length"
            usage = {"completion_tokens": min(300, body["max_tokens"])}
            return {"choices": [{"message": {"content": " ".join(words)}, "finish_reason": finish}], "usage": usage}

    with Wordy(Provider()) as server:
        run = play("persona_chat", **server.settings, dialect="plain", max_tokens=12, rounds=2)
    assert len(server.bodies) == run.decisions + 1 and max(speech["words"] for speech in run.speeches) <= 12


def test_reasoning_reaches_the_transcript_the_report_and_the_exports():
    with StandIn(PROVIDERS["OpenRouter"]) as server:
        flags = ["--reasoning-effort", "low", "--extra-body", "{top_p: 0.9}", "--out", "run", "--json"]
        line = ["play", "persona_chat", "--model", "openai:fake", "--base-url", server.url, *flags]
        summary = json.loads(CliRunner().invoke(app, line).stdout)
    assert summary["usage"]["reasoning_tokens"] > 0
    assert all((body["reasoning_effort"], body["top_p"]) == ("low", 0.9) for body in server.bodies)
    for to in ("csv", "trajectories", "sft"):
        export("run", to, to)
    for file in ("run/transcript.md", report("run"), "csv", "trajectories", "sft"):
        assert SECRET in Path(file).read_text()
    assert SECRET not in CliRunner().invoke(app, ["replay", "run", "--as", "Ada"]).stdout


def test_a_field_of_the_users_own_is_not_dropped_and_a_first_403_is_a_bad_key():
    with StandIn(Provider(refuses={"top_k": (400, error("Unknown parameter: top_k"))})) as server:
        with pytest.raises(InputError, match="Unknown parameter: top_k"):
            play("werewolf", **server.settings, extra_body={"top_k": 5})
        server.provider = Provider(refuses={"model": (403, error("Forbidden"))})
        with pytest.raises(InputError, match="refused the key"):
            play("werewolf", **server.settings)


def test_an_explicit_context_wins_and_a_small_model_is_known_by_its_name():
    with StandIn(PROVIDERS["vLLM with a LoRA"]) as server:
        model = load_model("openai:fake", base_url=server.url, context=9000)
        assert (model.context, model.small) == (9000, True)


def test_no_model_in_the_docs_or_the_code_is_one_that_openai_has_deprecated():
    source = Path(openai.types.shared.chat_model.__file__).read_text()
    current, _, notes = source.partition("Deprecated values:")
    deprecated = set(re.findall(r'"([\w.-]+)"', notes))
    folders = ("docs", "configs", "envs", "agents", "ecolang", "runners", "analysis", "app", "benchmarks")
    files = [ROOT / "README.md", *(file for folder in folders for file in (ROOT / folder).rglob("*"))]
    texts = [file.read_text() for file in files if file.suffix in (".md", ".py", ".yaml", ".js", ".html")]
    named = {name for text in texts for name in re.findall(r"\b(?:gpt-\d[\w.-]*\w|(?<=openai:)o\d[\w-]*)", text)}
    assert "gpt-4o-mini" in deprecated and named and not named & deprecated
    assert all(f'"{name}"' in current for name in named)
