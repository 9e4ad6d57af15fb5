"""The flags that commands share, and the way in which a command names its flags."""

import inspect
from collections.abc import Callable
from functools import wraps
from inspect import Parameter
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option


def flag(kind: Any, metavar: str | None, help: str, *names: str, required: bool = False) -> Parameter:
    annotation = Annotated[kind if required else kind | None, Option(*names, metavar=metavar, help=help)]
    default = Parameter.empty if required else None
    return Parameter("flag", Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


_SERVER = flag(str, "URL", "The server of that model, if it differs from --base-url.")
SHARED = {
    "game": flag(str, "FILE.py:CLASS", "The game's class, if the game is not registered."),
    "agents": flag(str, "KIND", "llm (the default), reflective, scripted, random, a plugin's agent or FILE.py:CLASS."),
    "model": flag(str, "SPEC", "local:HUB_NAME_OR_FOLDER or openai:MODEL."),
    "assign": flag(list[str], "KEY=VALUE", "Set a game's option, or agent_options.NAME.", "--set"),
    "language": flag(str, "NAME|FILE", "A language for all seats, such as ecolang2."),
    "seed": flag(int, "N", "The first seed (default 0)."),
    "human": flag(str, "NAME", "Play as this player yourself."),
    "people": flag(str, "KIND", "The agent that takes over the human players' seats. Other seats are unchanged."),
    "out": flag(Path, "DIR", "The output folder. By default a new one in transcripts/."),
    "as_json": flag(bool, None, "Print one JSON object, and nothing else, on standard output.", "--json"),
    "vary": flag(list[str], "KEY=[A,B]", "Compare these values of a setting, or of a game option as options.NAME."),
    "batch": flag(int, "N", "How many games each process plays concurrently."),
    "temperature": flag(float, "T", "The sampling temperature (default 0.7)."),
    "max_tokens": flag(int, "N", "The token limit for each piece of free text."),
    "window": flag(int, "N", "How many of the latest messages a player remembers."),
    "context": flag(int, "N", "The token limit for a prompt plus its reply."),
    "think": flag(bool, None, "Write a private monologue before each answer."),
    "lead": flag(bool, None, "Start speeches with a suggested opener. On by default for models under 4B parameters."),
    "beliefs": flag(bool, None, "After each phase, ask the players which roles they suspect."),
    "compress": flag(bool, None, "Keep the events in a gzip file, for a large feed."),
    "device": flag(str, "NAME", "For a local model: cpu, cuda or mps."),
    "dtype": flag(str, "NAME", "For a local model: float32, bfloat16 or float16."),
    "int8": flag(bool, None, "For a local model: compute in 8 bits, which is faster on a CPU without bfloat16."),
    "threads": flag(int, "N", "For a local model: CPU threads."),
    "cache_gb": flag(float, "GB", "For a local model: the size limit of its key-value cache (default 4)."),
    "base_url": flag(str, "URL", "The server of an openai: model."),
    "dialect": flag(
        str, "NAME", "The server's API: openai, openai-reasoning, llama.cpp, ollama, vllm, sglang or plain."
    ),
    "api_key_env": flag(str, "VARIABLE", "The environment variable that holds the server's API key."),
    "concurrency": flag(int, "N", "The maximum number of concurrent requests to a server."),
    "timeout": flag(float, "SECONDS", "How long to wait for a server's reply."),
    "reasoning_effort": flag(str, "LEVEL", "For a thinking model: none, minimal, low, medium, high, xhigh or max."),
    "extra_body": flag(str, "JSON", "More fields for each request to a server, as in '{top_p: 0.9}'."),
    "budget_tokens": flag(int, "N", "Stop after this many tokens. You can resume later."),
    "budget_usd": flag(float, "USD", "Stop at this cost in US dollars. You can resume later."),
    "labeller": flag(str, "SPEC", "A model that labels posts. By default a classifier is fitted on --labels."),
    "measures": flag(list[str], "FILE.py:FUNCTION", "Add your own measure: a function that takes a run.", "--measure"),
    "labels": flag(list[Path], "PATH", "Human-labelled posts. By default the labels in the runs' data set."),
    "embedder": flag(str, "NAME", "A sentence-transformers model (default all-MiniLM-L6-v2)."),
    "tokenizer": flag(str, "NAME", "The model whose tokenizer is used to measure length."),
    "judge_url": _SERVER,
    "mutator_url": _SERVER,
    "labeller_url": _SERVER,
}
GameName = Annotated[str, Argument(metavar="GAME|PRESET|FILE", help="See `folkmoot list`.")]
FOLDER = flag(Path, "DIR", "The output folder. Give the same one again to resume after a stop.")
LOCAL = "device dtype int8 threads cache_gb"
SERVER = "base_url dialect api_key_env"
REQUEST = "reasoning_effort extra_body"
BUDGET = "budget_tokens budget_usd"


def takes(names: str, /, **own: Parameter) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command these flags, each from `own` or else from `SHARED`. It gets those that the user gave."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def with_flags(**values: Any) -> None:
            command(**{name: value for name, value in values.items() if value is not None})

        parameters = inspect.signature(command).parameters.values()
        arguments = [parameter for parameter in parameters if parameter.kind is Parameter.POSITIONAL_OR_KEYWORD]
        flags = [(own.get(name) or SHARED[name]).replace(name=name) for name in names.split()]
        vars(with_flags)["__signature__"] = inspect.Signature([*arguments, *flags])
        return with_flags

    return decorate
