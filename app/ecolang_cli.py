"""`folkmoot ecolang`: the arguments of its three commands."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from . import flags

app = typer.Typer(
    help="Induce a language that saves tokens, and measure it.", no_args_is_help=True, rich_markup_mode=None
)

Batch = Annotated[int | None, Option(metavar="N", help="How many games are played side by side.")]
Embedder = Annotated[str | None, Option(metavar="NAME", help="A sentence-transformers model (all-MiniLM-L6-v2).")]
Folder = Annotated[
    Path | None, Option(metavar="DIR", help="Its folder. Give the same one again to go on after a stop.")
]
Server = Annotated[str | None, Option(metavar="URL", help="That model's server, if it is not the speaker's.")]


@app.command()
def vocab(
    corpus: Annotated[list[Path], Argument(help="Plain text, CSV, TSV or JSON Lines files.")],
    out: Annotated[Path, Option(metavar="FILE", help="The language file to write.")] = Path("vocabulary.yaml"),
    ratio: Annotated[float | None, Option(metavar="R", help="The share of each cluster to keep (0.6).")] = None,
    column: Annotated[str | None, Option(metavar="NAME", help="The column or field that holds the text.")] = None,
    min_count: Annotated[int | None, Option(metavar="N", help="Drop words that are rarer than this (1).")] = None,
    exclude: Annotated[Path | None, Option(metavar="FILE", help="A text file of words to leave out.")] = None,
    merge: Annotated[float | None, Option(metavar="COSINE", help="Merge synsets this similar (0.8).")] = None,
    tokenizer: Annotated[str | None, Option(metavar="NAME", help="The model whose tokens measure length.")] = None,
    embedder: Embedder = None,
    as_json: flags.Json = False,
) -> None:
    """Compress a corpus's words into a vocabulary."""
    given = flags.given(locals())
    from .ecolang_commands import write_vocabulary

    write_vocabulary(**given)


@app.command()
def evolve(
    game: Annotated[str, Option(metavar="GAME|FILE", help="The game in which rules compete.")] = "persona_chat",
    data: Annotated[Path | None, Option(metavar="FILE", help="For persona_chat: a Synthetic-Persona-Chat CSV.")] = None,
    vocabulary: Annotated[
        str | None, Option("--vocabulary", "--vocab", metavar="NAME|FILE", help="The words in force (vocab).")
    ] = None,
    model: flags.Model = None,
    judge: Annotated[str | None, Option(metavar="SPEC", help="A strong model. By default scores are measured.")] = None,
    mutator: Annotated[str | None, Option(metavar="SPEC", help="Writes new rules. By default the speaker.")] = None,
    generations: Annotated[int | None, Option(metavar="N", help="How often the population is scored (5).")] = None,
    scenarios: Annotated[int | None, Option(metavar="N", help="Rows or seeds in each generation (20).")] = None,
    trajectories: Annotated[int | None, Option(metavar="N", help="Rules that play each scenario (5).")] = None,
    held_out: Annotated[int | None, Option(metavar="N", help="Scenarios that confirm the winner (10).")] = None,
    rules: Annotated[list[str] | None, Option("--rule", metavar="TEXT", help="Your own starting rules.")] = None,
    survivors: Annotated[int | None, Option(metavar="N", help="Rules that go on to the next generation (5).")] = None,
    assign: flags.Assign = None,
    seed: Annotated[int | None, Option(metavar="N", help="Decides scenarios and draws (0).")] = None,
    out: Folder = None,
    as_json: flags.Json = False,
    batch: Batch = None,
    scorer: Annotated[str | None, Option(metavar="SPEC", help="The local model that measures likelihood.")] = None,
    embedder: Embedder = None,
    temperature: Annotated[float | None, Option(metavar="T", help="The speaker's temperature (1).")] = None,
    max_tokens: Annotated[int | None, Option(metavar="N", help="A cap on each speech (128).")] = None,
    device: flags.Device = None,
    dtype: flags.Dtype = None,
    threads: flags.Threads = None,
    cache_gb: flags.CacheGb = None,
    base_url: flags.BaseUrl = None,
    judge_url: Server = None,
    mutator_url: Server = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
    concurrency: flags.Concurrency = None,
) -> None:
    """Evolve a rule that makes speech short and keeps its meaning."""
    given = flags.given(locals())
    from .ecolang_commands import evolve_rule

    evolve_rule(**given)


@app.command()
def compare(
    game: flags.Game,
    languages: Annotated[
        list[str] | None,
        Option(
            "--languages",
            "--language",
            metavar="A,B",
            help="The first is the yardstick (base,vocab,rule,ecolang, or for a feed all seven).",
        ),
    ] = None,
    vary: flags.Vary = None,
    seeds: Annotated[int | None, Option(metavar="N", help="Games in each language (10).")] = None,
    data: Annotated[Path | None, Option(metavar="PATH", help="A data set, whose rows or threads are played.")] = None,
    model: flags.Model = None,
    agents: flags.Agents = None,
    assign: flags.Assign = None,
    seed: Annotated[int | None, Option(metavar="N", help="The first seed (0).")] = None,
    out: Folder = None,
    as_json: flags.Json = False,
    batch: Batch = None,
    labeller: flags.Labeller = None,
    labeller_url: Server = None,
    labels: flags.Labels = None,
    lead: Annotated[bool | None, Option(help="Lead small models, which ends speeches early. Off by default.")] = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    device: flags.Device = None,
    dtype: flags.Dtype = None,
    threads: flags.Threads = None,
    cache_gb: flags.CacheGb = None,
    base_url: flags.BaseUrl = None,
    dialect: flags.Dialect = None,
    api_key_env: flags.KeyEnv = None,
    concurrency: flags.Concurrency = None,
) -> None:
    """Play languages on the same seeds, and tabulate their tokens, their time, and in a feed their fidelity."""
    given: dict[str, Any] = flags.given(locals())
    from .scoring import compare_languages

    compare_languages(**given)
