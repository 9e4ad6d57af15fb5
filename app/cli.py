"""The command line. Commands import what they need when they run, so that `--help` is instant."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from . import ecolang_cli, flags

app = typer.Typer(
    help="Language games and social simulations for language models, scripts and people.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(ecolang_cli.app, name="ecolang")


@app.command("list")
def list_(game: Annotated[str | None, Argument(help="Show this game's options and prompts.")] = None) -> None:
    """List the games, presets, studies and languages."""
    from .commands import describe

    describe(game)


@app.command()
def play(
    game: flags.Game,
    agents: flags.Agents = None,
    model: flags.Model = None,
    assign: flags.Assign = None,
    language: flags.Language = None,
    seed: Annotated[int | None, Option(metavar="N", help="By default it is drawn, and recorded.")] = None,
    sample_seed: Annotated[int | None, Option(metavar="N", help="Resample the agents on the same deal.")] = None,
    human: flags.Human = None,
    out: flags.Out = None,
    as_json: flags.Json = False,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    window: flags.Window = None,
    context: flags.Context = None,
    think: flags.Think = None,
    lead: flags.Lead = None,
    beliefs: flags.Beliefs = None,
    device: flags.Device = None,
    dtype: flags.Dtype = None,
    int8: flags.Int8 = None,
    threads: flags.Threads = None,
    cache_gb: flags.CacheGb = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
    concurrency: flags.Concurrency = None,
    timeout: flags.Timeout = None,
    budget_tokens: flags.BudgetTokens = None,
    budget_usd: flags.BudgetUsd = None,
) -> None:
    """Play a game and record it."""
    _perform("play", "game", locals())


@app.command()
def resume(
    run: flags.RunFolder,
    agents: flags.Agents = None,
    model: flags.Model = None,
    as_json: flags.Json = False,
    context: flags.Context = None,
    device: flags.Device = None,
    dtype: flags.Dtype = None,
    int8: flags.Int8 = None,
    threads: flags.Threads = None,
    cache_gb: flags.CacheGb = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
    concurrency: flags.Concurrency = None,
    timeout: flags.Timeout = None,
    budget_tokens: flags.BudgetTokens = None,
    budget_usd: flags.BudgetUsd = None,
) -> None:
    """Play a stopped run on, without paying again for what it holds."""
    _perform("resume", "run", locals())


@app.command()
def fork(
    run: flags.RunFolder,
    at: Annotated[int, Option(metavar="N", help="How many decisions to keep. The transcript numbers them.")],
    action: Annotated[str | None, Option(metavar="TEXT", help="Play this as decision N.")] = None,
    seed: Annotated[int | None, Option("--seed", "--sample-seed", metavar="N", help="Draw the rest anew.")] = None,
    agents: flags.Agents = None,
    model: flags.Model = None,
    language: flags.Language = None,
    beliefs: flags.Beliefs = None,
    human: flags.Human = None,
    out: flags.Out = None,
    as_json: flags.Json = False,
    temperature: flags.Temperature = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
    budget_tokens: flags.BudgetTokens = None,
    budget_usd: flags.BudgetUsd = None,
) -> None:
    """Keep the start of a run, optionally change one decision, and play on."""
    _perform("fork", "run", locals())


@app.command()
def replay(
    run: flags.RunFolder,
    viewer: Annotated[str | None, Option("--as", metavar="NAME", help="Show only what this player saw.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Show a run again, after checking its actions against the rules. No model is needed."""
    from .commands import show_again

    show_again(run, viewer, as_json)


@app.command()
def study(
    game: Annotated[str, Argument(metavar="NAME|FILE", help="A study, or a game or preset. See `folkmoot list`.")],
    out: Annotated[Path | None, Option(metavar="DIR", help="The study's folder. Name it again to go on.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only estimate the calls, tokens and cost.")] = False,
    workers: Annotated[int | None, Option(metavar="N", help="How many processes play.")] = None,
    ray: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Ray cluster.")] = None,
    seeds: Annotated[int | None, Option(metavar="N", help="Games in each condition.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="The first seed (0).")] = None,
    vary: flags.Vary = None,
    batch: Annotated[int | None, Option(metavar="N", help="How many games a process plays side by side.")] = None,
    agents: flags.Agents = None,
    model: flags.Model = None,
    assign: flags.Assign = None,
    language: flags.Language = None,
    beliefs: flags.Beliefs = None,
    as_json: flags.Json = False,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    context: flags.Context = None,
    device: flags.Device = None,
    dtype: flags.Dtype = None,
    int8: flags.Int8 = None,
    threads: flags.Threads = None,
    cache_gb: flags.CacheGb = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
    concurrency: flags.Concurrency = None,
    timeout: flags.Timeout = None,
    budget_tokens: flags.BudgetTokens = None,
    budget_usd: flags.BudgetUsd = None,
) -> None:
    """Play many games under varied settings, and write tables with intervals and ratings."""
    given = flags.given(locals())
    from .studying import run_study

    run_study(**given)


@app.command()
def report(
    source: Annotated[Path, Argument(metavar="RUN|STUDY", help="Also a comparison, an evolution or a language.")],
    out: Annotated[Path | None, Option(metavar="FILE", help="By default report.html in its folder.")] = None,
    figures: Annotated[Path | None, Option(metavar="DIR", help="Also save its pictures as SVG, PNG and GIF.")] = None,
    labeller: flags.Labeller = None,
    labels: flags.Labels = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
) -> None:
    """Write one HTML file, which works offline, with the story, pictures and tables."""
    given = flags.given(locals())
    from .browsing import write_report

    write_report(**given)


@app.command()
def serve(
    game: Annotated[str | None, Argument(metavar="[GAME|FILE]", help="The game to offer first.")] = None,
    host: Annotated[str, Option(metavar="ADDRESS", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", help="By default any that is free.")] = 0,
    allow_hosts: Annotated[
        list[str] | None, Option("--allow-host", metavar="NAME", help="Another name by which people reach it.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The folder for the runs (transcripts/).")] = None,
    agents: flags.Agents = None,
    model: flags.Model = None,
    assign: flags.Assign = None,
    language: flags.Language = None,
    seed: Annotated[int | None, Option(metavar="N", help="By default one is drawn for each game.")] = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    think: flags.Think = None,
    device: flags.Device = None,
    dtype: flags.Dtype = None,
    int8: flags.Int8 = None,
    threads: flags.Threads = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
    budget_tokens: flags.BudgetTokens = None,
    budget_usd: flags.BudgetUsd = None,
) -> None:
    """Watch games live in a browser, or take a seat."""
    given = flags.given(locals())
    from .browsing import serve_games

    serve_games(**given)


@app.command()
def interview(
    run: flags.RunFolder,
    questions: Annotated[Path, Option(metavar="FILE", help="A YAML or JSON list of questions.")],
    at: Annotated[int | None, Option(metavar="N", help="After this many decisions. By default at the end.")] = None,
    players: Annotated[list[str] | None, Option(metavar="A,B", help="Names, roles or teams. By default all.")] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="The CSV file. By default a new interview*.csv.")] = None,
    as_json: flags.Json = False,
    agents: Annotated[str | None, Option(metavar="KIND", help="llm has a model answer for any player.")] = None,
    model: flags.Model = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    device: flags.Device = None,
    dtype: flags.Dtype = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
) -> None:
    """Put questions to a run's players, at any point of it. The run stays as it is."""
    given = flags.given(locals())
    from .studying import run_interview

    run_interview(**given)


@app.command()
def export(
    run: Annotated[Path, Argument(metavar="RUN|STUDY", help="A run's or a study's folder.")],
    to: Annotated[str, Option(metavar="FORMAT", help="csv, chatarena, trajectories, sft, beliefs or ysocial.")],
    out: Annotated[Path, Option(metavar="PATH", help="The file to write.")],
    winners_only: Annotated[bool, Option("--winners-only", help="For sft: only the winners' decisions.")] = False,
) -> None:
    """Write a run, or all those of a study, in another format."""
    from .commands import write_export

    write_export(run, to, out, winners_only)


@app.command()
def score(
    run: Annotated[Path, Argument(metavar="RUN|FOLDER", help="A feed's run, or a folder of runs to pool.")],
    labeller: flags.Labeller = None,
    labels: flags.Labels = None,
    as_json: flags.Json = False,
    embedder: ecolang_cli.Embedder = None,
    tokenizer: Annotated[str | None, Option(metavar="NAME", help="The model whose tokens measure length.")] = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
    concurrency: flags.Concurrency = None,
) -> None:
    """Score a rumour thread or a movement feed against what real people posted."""
    given = flags.given(locals())
    from .scoring import score_runs

    score_runs(**given)


@app.command()
def feeds(
    keywords: Annotated[list[str], Argument(metavar="KEYWORD...", help="What each news page is about.")],
    out: Annotated[Path, Option(metavar="FILE", help="The list to write.")] = Path("rss_feeds.json"),
    search: Annotated[str | None, Option(metavar="URL", help="An RSS address with {query}. By default Bing's.")] = None,
) -> None:
    """Write a list of news feeds for the microblog, one for each keyword."""
    from .commands import write_feed_list

    write_feed_list(keywords, out, search)


def _perform(command: str, subject: str, arguments: dict[str, Any]) -> None:
    from .commands import perform

    given = flags.given(arguments)
    perform(command, given.pop(subject), given.pop("as_json"), given)


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # pyright: ignore[reportAttributeAccessIssue]
    app(prog_name="folkmoot")
