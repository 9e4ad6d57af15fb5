"""The commands and their arguments. Each imports what it needs when it runs, so that `--help` is instant."""

import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument

from .ecolang_commands import ecolang
from .flags import BUDGET, FOLDER, LOCAL, REQUEST, SERVER, GameName, flag, takes

app = typer.Typer(
    help="Language games and social simulations for language models, scripts and people.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(ecolang, name="ecolang")

RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]

CLAIMS_LABELLER = flag(
    str, "SPEC", "A model that labels speeches, for example with role claims. By default phrase matching is used."
)


@app.command("list")
def list_(game: Annotated[str | None, Argument(help="Show this game's options and prompts.")] = None) -> None:
    """List the games, presets, studies and languages."""
    from .listing import describe

    describe(game)


@app.command()
@takes(
    "agents model assign language seed sample_seed human out as_json temperature max_tokens window context think lead "
    f"beliefs compress {LOCAL} {SERVER} concurrency timeout {BUDGET} {REQUEST}",
    seed=flag(int, "N", "The game's seed. By default a random one, which is recorded."),
    sample_seed=flag(int, "N", "A separate seed for the agents' sampling, to vary play on the same deal."),
)
def play(game: GameName, **given: Any) -> None:
    """Play a game and record it."""
    from .playing import perform

    perform("play", game, **given)


@app.command()
@takes(f"agents people human model as_json context {LOCAL} {SERVER} concurrency timeout {BUDGET} game {REQUEST}")
def resume(run: RunFolder, **given: Any) -> None:
    """Continue a stopped run, without repeating the model calls that it has recorded."""
    from .playing import perform

    perform("resume", run, **given)


@app.command()
@takes(
    "at action assign seed agents model language beliefs people human out as_json temperature "
    f"{SERVER} {BUDGET} game {REQUEST}",
    assign=flag(list[str], "KEY=VALUE", "Add to a feed's interventions.", "--set"),
    at=flag(int, "N", "How many decisions to keep. The transcript numbers them.", required=True),
    action=flag(str, "TEXT", "Play this as decision N."),
    seed=flag(int, "N", "A new sampling seed for the decisions after the fork.", "--seed", "--sample-seed"),
)
def fork(run: RunFolder, **given: Any) -> None:
    """Keep the start of a run, optionally change one decision, and play on."""
    from .playing import perform

    perform("fork", run, **given)


@app.command()
@takes("viewer as_json game", viewer=flag(str, "NAME", "Show only what this player saw.", "--as"))
def replay(run: RunFolder, **given: Any) -> None:
    """Show a run again, after checking its actions against the rules. No model is needed."""
    from .playing import show_again

    show_again(run, **given)


@app.command()
@takes(
    "out dry_run workers ray seeds seed vary batch agents model assign language beliefs as_json temperature "
    f"measures labeller labeller_url max_tokens context {LOCAL} {SERVER} concurrency timeout {BUDGET} {REQUEST}",
    out=FOLDER,
    dry_run=flag(bool, None, "Only estimate the calls, tokens and cost.", "--dry-run"),
    workers=flag(int, "N", "The number of worker processes."),
    ray=flag(str, "ADDRESS", "Play on this Ray cluster."),
    seeds=flag(int, "N", "The number of games per condition."),
    labeller=CLAIMS_LABELLER,
)
def study(
    game: Annotated[str, Argument(metavar="NAME|FILE", help="A study, or a game or preset. See `folkmoot list`.")],
    **given: Any,
) -> None:
    """Play many games under varied settings, and write tables with intervals and ratings."""
    from .studying import run_study

    run_study(game, **given)


@app.command()
@takes(
    "agents model positions seed kinds failures out as_json assign vary batch language think lead temperature "
    f"max_tokens context {LOCAL} {SERVER} concurrency timeout {BUDGET} {REQUEST}",
    agents=flag(
        list[str], "KIND", "llm (the default), reflective, scripted, random or FILE.py:CLASS. Repeat to compare."
    ),
    model=flag(list[str], "SPEC", "local:HUB_NAME_OR_FOLDER or openai:MODEL. Repeat to compare."),
    positions=flag(
        int, "N", "The total number of positions. By default five per kind, or ten if the exam has paired positions."
    ),
    seed=flag(int, "N", "The seed that generates the positions (default 0)."),
    kinds=flag(list[str], "A,B", "Only these kinds of position."),
    failures=flag(int, "N", "How many failed positions to show in full for each contestant (default 2)."),
    lead=flag(bool, None, "Word each option with hints from what the player knows. Off by default."),
    out=FOLDER,
)
def exam(game: Annotated[str, Argument(metavar="GAME|FILE", help="See `folkmoot list`.")], **given: Any) -> None:
    """Score agents or models on positions that have a right answer."""
    from .examining import run_exam

    run_exam(game, **given)


@app.command()
@takes(
    "teacher data hold_out model out positions games openings learn_as winners_only epochs learning_rate rank exam "
    f"seed as_json assign game temperature window context device dtype int8 threads {SERVER} concurrency timeout "
    f"{BUDGET} {REQUEST}",
    teacher=flag(str, "AGENT|SPEC", "scripted (the default), any other agent, or a model."),
    data=flag(Path, "PATH", "Real threads. The model learns from their human replies."),
    hold_out=flag(
        list[str], "EVENT", "An event in --data to exclude from training, so that it can be used for scoring."
    ),
    model=flag(str, "SPEC", "The local: model to train (default SmolLM2-135M)."),
    out=FOLDER,
    positions=flag(int, "N", "How many practice positions the teacher answers (default 1000)."),
    games=flag(int, "N", "How many whole games the teacher plays (default 40)."),
    openings=flag(int, "N", "How many extra games to start, training only on one seat's first three decisions."),
    learn_as=flag(list[str], "ROLE", "Train on one seat per game, in this role. Repeat to rotate through roles."),
    winners_only=flag(bool, None, "With recorded games, train only on the winners' decisions."),
    epochs=flag(int, "N", "The number of passes over the training examples (default 1)."),
    learning_rate=flag(float, "RATE", "The peak learning rate (default 0.002)."),
    rank=flag(int, "N", "The LoRA adapter's rank (default 32)."),
    exam=flag(bool, None, "Finish by comparing the untrained and trained model on the exam. On by default."),
    seed=flag(int, "N", "The seed for the training examples and their order (default 0)."),
    temperature=flag(float, "T", "The temperature at which the trained model will play (default 0.7)."),
)
def train(
    sources: Annotated[list[str], Argument(metavar="GAME|RUNS", help="A game, or runs, studies or folders of runs.")],
    **given: Any,
) -> None:
    """Train a local model on a teacher's decisions, on recorded games, or on real people's replies."""
    from .training import run_training

    run_training(sources, **given)


@app.command()
@takes(f"measures labeller as_json game {SERVER} concurrency budget_tokens {REQUEST}", labeller=CLAIMS_LABELLER)
def measure(
    source: Annotated[Path, Argument(metavar="RUN|STUDY", help="A run's or a study's folder.")], **given: Any
) -> None:
    """Measure a finished run or study again, by game and by player, without playing it again."""
    from .studying import measure_again

    measure_again(source, **given)


@app.command()
@takes(
    "locale out",
    locale=flag(str, "NAME|FILE", "The locale to start from (default en)."),
    out=flag(Path, "FILE", "The YAML file to write.", required=True),
)
def wording(game: Annotated[str, Argument(help="A game's name, or FILE.py:CLASS.")], **given: Any) -> None:
    """Write all the text of a game, its moderator and its agents to one file, to translate or reword."""
    from .listing import write_wording

    write_wording(game, **given)


@app.command()
@takes(
    f"out figures labeller labels {SERVER} game",
    out=flag(Path, "FILE", "The file to write. By default report.html in the source's folder."),
    figures=flag(Path, "DIR", "Also save the pictures in this folder, as SVG, PNG and GIF."),
)
def report(
    source: Annotated[
        Path,
        Argument(
            metavar="RUN|STUDY",
            help="The folder of a run, study, exam, training, comparison or evolution, or a language.",
        ),
    ],
    **given: Any,
) -> None:
    """Write one HTML file, which works offline, with the story, pictures and tables."""
    from .browsing import write_report

    write_report(source, **given)


@app.command()
@takes(
    "host port allow_hosts out agents model assign language seed temperature max_tokens think device dtype int8 "
    f"threads {SERVER} {BUDGET} {REQUEST}",
    host=flag(
        str, "ADDRESS", "The address to listen on (default 127.0.0.1). Use 0.0.0.0 to let other machines connect."
    ),
    port=flag(int, "N", "By default the port in a stopped game's links, or else any free port."),
    allow_hosts=flag(list[str], "NAME", "Another host name by which people may reach the server.", "--allow-host"),
    out=flag(Path, "DIR", "The folder for the runs (default transcripts/)."),
    seed=flag(int, "N", "The games' seed. By default a random one for each game."),
)
def serve(
    game: Annotated[str | None, Argument(metavar="[GAME|FILE]", help="The game to offer first.")] = None, **given: Any
) -> None:
    """Watch games live in a browser, or take a seat."""
    from .browsing import serve_games

    serve_games(game, **given)


@app.command()
@takes(
    f"questions at players out as_json agents model temperature max_tokens device dtype {SERVER} {REQUEST}",
    questions=flag(Path, "FILE", "A YAML or JSON list of questions.", required=True),
    at=flag(int, "N", "Ask after this many decisions. By default at the end of the run."),
    players=flag(list[str], "A,B", "Whom to ask, by name, role or team. By default every player that a model plays."),
    out=flag(Path, "FILE", "The CSV file. By default a new interview*.csv."),
    agents=flag(str, "KIND", "Give llm to have a model answer for players that no model played."),
)
def interview(run: RunFolder, **given: Any) -> None:
    """Ask a run's players questions, at any point in the game. The run is not changed."""
    from .studying import run_interview

    run_interview(run, **given)


@app.command()
@takes(
    "to out winners_only assign game",
    to=flag(
        str,
        "FORMAT",
        "csv, chatarena, trajectories, sft, completions, beliefs, tables, graphml, ysocial or a plugin's format.",
        required=True,
    ),
    out=flag(Path, "PATH", "The file to write, or for tables the folder.", required=True),
    winners_only=flag(bool, None, "For sft and completions: only the winners' decisions.", "--winners-only"),
    assign=flag(list[str], "KEY=VALUE", "Set an option of the format.", "--set"),
)
def export(
    run: Annotated[Path, Argument(metavar="RUN|STUDY", help="A run's or a study's folder.")], **given: Any
) -> None:
    """Write a run, or all the runs of a study, in another format."""
    from .playing import write_export

    write_export(run, **given)


@app.command()
@takes(
    "model agents assign language seeds seed out batch lead temperature max_tokens labeller labeller_url labels "
    f"as_json embedder tokenizer {SERVER} concurrency {BUDGET} {REQUEST}",
    seeds=flag(int, "N", "How many threads of a data set to play (default all)."),
    out=FOLDER,
    lead=flag(
        bool, None, "Guide small models with suggested openers. This shortens speeches, so it is off by default."
    ),
)
def score(
    run: Annotated[
        Path, Argument(metavar="RUN|FOLDER|DATA", help="A feed game's run, a folder of runs, or threads to play.")
    ],
    **given: Any,
) -> None:
    """Score a rumour thread or a movement feed against what real people posted, or play and score a whole event."""
    from .scoring import score_runs

    score_runs(run, **given)


@app.command()
@takes(
    "out search",
    out=flag(Path, "FILE", "The list to write (default rss_feeds.json)."),
    search=flag(str, "URL", "An RSS search URL with {query} in place of the keyword. By default Bing's."),
)
def feeds(
    keywords: Annotated[list[str], Argument(metavar="KEYWORD...", help="What each news page is about.")], **given: Any
) -> None:
    """Write a list of news feeds for the microblog, one for each keyword."""
    from ...envs.social.microblog.news import NEWS_SEARCH, write_feeds
    from .showing import exiting_on_bad_input, progress

    out = given.get("out", Path("rss_feeds.json"))
    with exiting_on_bad_input():
        write_feeds(keywords, out, given.get("search") or NEWS_SEARCH)
    progress(f"Wrote {out}. To use it: folkmoot play microblog --set feeds={shlex.quote(str(out))}")


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # pyright: ignore[reportAttributeAccessIssue]
    app(prog_name="folkmoot")
