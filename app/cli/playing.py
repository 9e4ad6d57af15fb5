"""What `folkmoot play`, `resume`, `fork`, `replay` and `export` show."""

import json
import shlex
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from rich.console import Console

from ...analysis import export
from ...analysis.exports.exporting import EXPORTS
from ...runners import Run, Stopped, fork, load_run, play, replay, resume
from ...runners.config import assigned
from ...runners.record import reporting_damage
from ...util import one_line, unknown
from ...util.options import validated
from ...util.text import counted
from .showing import BUDGET_FLAGS, RESUMABLE, exiting_on_bad_input, larger_budget, progress
from .terminal import Terminal


@exiting_on_bad_input()
def perform(command: str, subject: Any, as_json: bool = False, **settings: Any) -> None:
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
    if flag := BUDGET_FLAGS.get(stop.cause):
        return f"{command} {flag} {larger_budget(stop.cause, stop.spent)}"
    return command


def _close(terminal: Terminal, run: Run, as_json: bool) -> None:
    terminal.summary(run)
    if as_json:
        print(json.dumps(run.summary()))


@exiting_on_bad_input()
def show_again(folder: Path, viewer: str | None = None, as_json: bool = False, game: str | None = None) -> None:
    with reporting_damage(folder):
        _show_again(load_run(folder, game), viewer, as_json)


def _show_again(run: Run, viewer: str | None, as_json: bool) -> None:
    if viewer is not None and viewer not in run.header["seats"]:
        raise unknown("player", viewer, run.header["seats"])
    if replay(run, run.rules) is None:
        progress(
            "folkmoot: the game's rules or their files are not available, so the run is shown unchecked. Name "
            "the rules with --game."
        )
    terminal = Terminal(Console(stderr=as_json))
    terminal.viewer = viewer
    for stretch in run.stretches():
        terminal(stretch)
    _close(terminal, run, as_json)


@exiting_on_bad_input()
def write_export(
    folder: Path, to: str, out: Path, assign: Sequence[str] = (), game: str | None = None, **options: Any
) -> None:
    for assignment in assign:
        options = assigned(options, assignment, EXPORTS[to].Options)
    if assign:
        validated(EXPORTS[to].Options, options)  # here, since a stray one may be named like an argument
    rows = export(folder, to, out, game=game, **options)
    print(f"Wrote {counted(rows, 'row')} to {out}", file=sys.stderr)
