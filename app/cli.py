"""The command line. Commands import what they need when they run, so that `--help` is instant."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

app = typer.Typer(
    help="Language games and social simulations for language models, scripts and people.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]
Agents = Annotated[str | None, Option(metavar="KIND", help="llm (the default), scripted, random or FILE.py:CLASS.")]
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
Device = Annotated[str | None, Option(metavar="NAME", help="For a local model: cpu, cuda or mps.")]
Dtype = Annotated[str | None, Option(metavar="NAME", help="For a local model: float32, bfloat16 or float16.")]
Threads = Annotated[int | None, Option(metavar="N", help="For a local model: CPU threads.")]
BudgetTokens = Annotated[int | None, Option(metavar="N", help="Stop, resumably, at this many tokens.")]
BudgetUsd = Annotated[float | None, Option(metavar="USD", help="Stop, resumably, at this cost.")]
Human = Annotated[str | None, Option(metavar="NAME", help="Take this seat yourself.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="The run's folder. By default a new one in transcripts/.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object, and nothing else, on standard output.")]


@app.command("list")
def list_(game: Annotated[str | None, Argument(help="Show this game's options and prompts.")] = None) -> None:
    """List the games and presets."""
    from .commands import describe

    describe(game)


@app.command()
def play(
    game: Annotated[str, Argument(metavar="GAME|PRESET|FILE", help="See `folkmoot list`.")],
    agents: Agents = None,
    model: Model = None,
    assign: Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Set a game's option.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="By default it is drawn, and recorded.")] = None,
    sample_seed: Annotated[int | None, Option(metavar="N", help="Resample the agents on the same deal.")] = None,
    human: Human = None,
    out: Out = None,
    as_json: Json = False,
    temperature: Temperature = None,
    max_tokens: MaxTokens = None,
    window: Window = None,
    context: Context = None,
    think: Think = None,
    device: Device = None,
    dtype: Dtype = None,
    threads: Threads = None,
    base_url: BaseUrl = None,
    dialect: Dialect = None,
    api_key_env: KeyEnv = None,
    concurrency: Concurrency = None,
    timeout: Timeout = None,
    budget_tokens: BudgetTokens = None,
    budget_usd: BudgetUsd = None,
) -> None:
    """Play a game and record it."""
    _perform("play", "game", locals())


@app.command()
def resume(
    run: RunFolder,
    agents: Agents = None,
    model: Model = None,
    as_json: Json = False,
    context: Context = None,
    device: Device = None,
    dtype: Dtype = None,
    threads: Threads = None,
    base_url: BaseUrl = None,
    dialect: Dialect = None,
    api_key_env: KeyEnv = None,
    concurrency: Concurrency = None,
    timeout: Timeout = None,
    budget_tokens: BudgetTokens = None,
    budget_usd: BudgetUsd = None,
) -> None:
    """Play a stopped run on, without paying again for what it holds."""
    _perform("resume", "run", locals())


@app.command()
def fork(
    run: RunFolder,
    at: Annotated[int, Option(metavar="N", help="How many decisions to keep. The transcript numbers them.")],
    action: Annotated[str | None, Option(metavar="TEXT", help="Play this as decision N.")] = None,
    seed: Annotated[int | None, Option("--seed", "--sample-seed", metavar="N", help="Draw the rest anew.")] = None,
    agents: Agents = None,
    model: Model = None,
    human: Human = None,
    out: Out = None,
    as_json: Json = False,
    temperature: Temperature = None,
    base_url: BaseUrl = None,
    dialect: Dialect = None,
    api_key_env: KeyEnv = None,
    budget_tokens: BudgetTokens = None,
    budget_usd: BudgetUsd = None,
) -> None:
    """Keep the start of a run, optionally change one decision, and play on."""
    _perform("fork", "run", locals())


@app.command()
def replay(
    run: RunFolder,
    viewer: Annotated[str | None, Option("--as", metavar="NAME", help="Show only what this player saw.")] = None,
    as_json: Json = False,
) -> None:
    """Show a run again, after checking its actions against the rules. No model is needed."""
    from .commands import show_again

    show_again(run, viewer, as_json)


@app.command()
def export(
    run: RunFolder,
    to: Annotated[str, Option(metavar="FORMAT", help="csv, chatarena, trajectories or sft.")],
    out: Annotated[Path, Option(metavar="PATH", help="The file to write.")],
    winners_only: Annotated[bool, Option("--winners-only", help="For sft: only the winners' decisions.")] = False,
) -> None:
    """Write a run in another format."""
    from .commands import write_export

    write_export(run, to, out, winners_only)


def _perform(command: str, subject: str, arguments: dict[str, Any]) -> None:
    from .commands import perform

    given = {name: value for name, value in arguments.items() if value is not None}
    perform(command, given.pop(subject), given.pop("as_json"), given)


def main() -> None:
    app(prog_name="folkmoot")
