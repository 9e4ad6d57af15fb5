"""The flags that several commands share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Game = Annotated[str, Argument(metavar="GAME|PRESET|FILE", help="See `folkmoot list`.")]
Assign = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Set a game's option.")]
Language = Annotated[str | None, Option(metavar="NAME|FILE", help="A language for all seats, such as ecolang.")]
Lead = Annotated[bool | None, Option(help="Start speeches with an opener. By default, for models under 4B.")]
RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]
Agents = Annotated[
    str | None, Option(metavar="KIND", help="llm (the default), reflective, scripted, random or FILE.py:CLASS.")
]
Model = Annotated[str | None, Option(metavar="SPEC", help="local:HUB_NAME_OR_FOLDER or openai:MODEL.")]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="The server of an openai: model.")]
Dialect = Annotated[
    str | None, Option(metavar="NAME", help="openai, openai-reasoning, llama.cpp, ollama, vllm or plain.")
]
KeyEnv = Annotated[str | None, Option(metavar="VARIABLE", help="The variable that holds the server's key.")]
Concurrency = Annotated[int | None, Option(metavar="N", help="The most requests in flight to a server.")]
Timeout = Annotated[float | None, Option(metavar="SECONDS", help="How long to wait for a server's reply.")]
Temperature = Annotated[float | None, Option(metavar="T", help="The sampling temperature (0.7).")]
MaxTokens = Annotated[int | None, Option(metavar="N", help="A cap on each piece of free text.")]
Window = Annotated[int | None, Option(metavar="N", help="How many of the latest messages a player remembers.")]
Context = Annotated[int | None, Option(metavar="N", help="The most tokens in a prompt and its reply.")]
Think = Annotated[bool | None, Option(help="Write a private monologue before each answer.")]
Beliefs = Annotated[bool | None, Option(help="After each phase, ask the players which roles they suspect.")]
Device = Annotated[str | None, Option(metavar="NAME", help="For a local model: cpu, cuda or mps.")]
Dtype = Annotated[str | None, Option(metavar="NAME", help="For a local model: float32, bfloat16 or float16.")]
Int8 = Annotated[bool | None, Option(help="For a local model on a CPU: write faster, with 8-bit weights.")]
Threads = Annotated[int | None, Option(metavar="N", help="For a local model: CPU threads.")]
CacheGb = Annotated[float | None, Option(metavar="GB", help="For a local model: the cap on its cache (4).")]
BudgetTokens = Annotated[int | None, Option(metavar="N", help="Stop, resumably, at this many tokens.")]
BudgetUsd = Annotated[float | None, Option(metavar="USD", help="Stop, resumably, at this cost.")]
Labeller = Annotated[
    str | None, Option(metavar="SPEC", help="A model that labels posts. By default a classifier is fitted on --labels.")
]
Labels = Annotated[
    list[Path] | None, Option(metavar="PATH", help="People's labels. By default those that lie with the runs' data.")
]
Vary = Annotated[list[str] | None, Option(metavar="KEY=[A,B]", help="Also vary a setting, or options.NAME.")]
Human = Annotated[str | None, Option(metavar="NAME", help="Take this seat yourself.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="The run's folder. By default a new one in transcripts/.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object, and nothing else, on standard output.")]


def given(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not None}
