"""What the commands do around the runners: showing, and turning errors into exit codes."""

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..analysis import export
from ..ecolang.language import BUILT_IN, Language
from ..envs import InputError, names
from ..envs.core.errors import unknown
from ..envs.core.options import describe_options
from ..envs.core.text import one_line
from ..envs.registry import game_class
from ..envs.social.microblog.news import NEWS_SEARCH, write_feeds
from ..runners import Run, Stopped, fork, load_run, play, replay, resume
from ..runners.events import minding_damage
from ..runners.sources import find_game, presets
from .terminal import Terminal

BAD_INPUT, RESUMABLE = 2, 3


@contextmanager
def exiting_on_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        print(f"folkmoot: {one_line(str(error))}", file=sys.stderr)
        sys.exit(BAD_INPUT)


@exiting_on_bad_input()
def perform(command: str, subject: Any, as_json: bool, settings: dict[str, Any]) -> None:
    """Play, resume or fork, with the game on the terminal as it goes."""
    terminal = Terminal(Console(stderr=as_json))
    try:
        # Whatever a person or a user's agent prints must stay out of the JSON.
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            run = {"play": play, "resume": resume, "fork": fork}[command](subject, watch=terminal, **settings)
    except Stopped as stop:
        print(f"folkmoot: stopped: {one_line(stop.message)}", file=sys.stderr)
        if stop.run:
            print(f"Nothing is lost. To go on:\n  {_resume_command(stop)}", file=sys.stderr)
            if as_json:
                print(json.dumps(stop.run.summary()))
        sys.exit(RESUMABLE)
    _close(terminal, run, as_json)


def _resume_command(stop: Stopped) -> str:
    command = f"folkmoot resume {shlex.quote(str(stop.run.path))}"
    if stop.cause == "budget_tokens":
        return f"{command} --budget-tokens {max(10_000, 2 * stop.run.usage.tokens)}"
    if stop.cause == "budget_usd":
        return f"{command} --budget-usd {max(0.01, 2 * (stop.run.usd or 0)):.2f}"
    return command


def _close(terminal: Terminal, run: Run, as_json: bool) -> None:
    terminal.summary(run)
    if as_json:
        print(json.dumps(run.summary()))


@exiting_on_bad_input()
def show_again(folder: Path, viewer: str | None, as_json: bool) -> None:
    with minding_damage(folder):
        _show_again(load_run(folder), viewer, as_json)


def _show_again(run: Run, viewer: str | None, as_json: bool) -> None:
    if viewer is not None and viewer not in run.header["seats"]:
        raise unknown("player", viewer, run.header["seats"])
    if replay(run) is None:
        print("folkmoot: its rules or their files are not at hand, so the run is shown unchecked.", file=sys.stderr)
    terminal = Terminal(Console(stderr=as_json))
    terminal.viewer = viewer
    for stretch in run.stretches():
        terminal(stretch)
    _close(terminal, run, as_json)


@exiting_on_bad_input()
def write_export(folder: Path, to: str, out: Path, winners_only: bool) -> None:
    rows = export(folder, to, out, winners_only=winners_only)
    print(f"Wrote {rows} rows to {out}", file=sys.stderr)


@exiting_on_bad_input()
def write_feed_list(keywords: list[str], out: Path, search: str | None) -> None:
    write_feeds(keywords, out, search or NEWS_SEARCH)
    print(f"Wrote {out}. To use it: folkmoot play microblog --set feeds={shlex.quote(str(out))}", file=sys.stderr)


@exiting_on_bad_input()
def describe(name: str | None) -> None:
    if name is None:
        _table("game", "", [(each, _first_line(game_class(each).__doc__)) for each in names()])
        for title, kind in (("preset", ""), ("study", "studies")):
            _table(title, "", [(key, _first_line(path.read_text("utf-8"))) for key, path in presets(kind).items()])
        languages = [Language.load(each) for each in BUILT_IN]
        told = ([each.rule, f"{len(each.words):,} words." if each.words else ""] for each in languages)
        _table(
            "language",
            "",
            [(each.name, " ".join(filter(None, text))) for each, text in zip(languages, told, strict=True)],
        )
        print("Use `folkmoot play NAME` or `folkmoot study NAME`. `folkmoot list GAME` shows a game's options.")
    elif game := find_game(name):
        _table(
            "option",
            "default",
            [(key, f"{default}  {text}") for key, default, text in describe_options(game.Options)],
        )
        if game.templates:
            _table("prompt", "", list(game.templates.items()))


def _first_line(text: str | None) -> str:
    return (text or "").strip().partition("\n")[0].removeprefix("# ")


def _table(first: str, second: str, rows: list[tuple[str, str]]) -> None:
    table = Table(first, second, box=None, header_style="bold")
    for name, text in rows:
        table.add_row(Text(name, "cyan"), Text(text))
    Console().print(table, "")
