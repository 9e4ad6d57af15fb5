"""Errors, progress, tables and stops, as the commands show them."""

import shlex
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from itertools import pairwise
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from ...envs import InputError
from ...runners import Standing, Stopped
from ...util import one_line, parse_yaml
from .tracebacks import print_fault, users_fault

FAULT, BAD_INPUT, RESUMABLE = 1, 2, 3
BUDGET_FLAGS = {"budget_tokens": "--budget-tokens", "budget_usd": "--budget-usd"}
SECONDS_A_LINE = 30
MOST_COLUMNS = 4
"""More conditions than this are shown in several tables, to fit a terminal."""


@contextmanager
def exiting_on_bad_input() -> Iterator[None]:
    """A user's own code is input too. Any other exception is our fault, and keeps its whole traceback."""
    try:
        yield
    except InputError as error:
        if fault := users_fault(error):
            print_fault(fault)
        print(f"folkmoot: {one_line(str(error))}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except Exception as error:
        if users_fault(error) is None:
            raise
        print_fault(error)
        sys.exit(FAULT)


def progress(news: str) -> None:
    print(one_line(news), file=sys.stderr)


@contextmanager
def resumable(settings: Mapping[str, Any]) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):
            yield
    except Stopped as stop:
        out = ["--out", str(stop.folder)] if stop.folder and "out" not in settings else []
        progress(f"folkmoot: stopped: {stop.message}")
        arguments = [*sys.argv[1:], *out]
        if flag := BUDGET_FLAGS.get(stop.cause):
            spent = settings.get(stop.cause) if stop.spent is None else stop.spent  # a worker does not pass it on
            arguments = [*_without(flag, arguments), flag, larger_budget(stop.cause, spent)]
        print(f"Nothing is lost. To go on:\n  {shlex.join(['folkmoot', *arguments])}", file=sys.stderr)
        sys.exit(RESUMABLE)


def larger_budget(name: str, spent: float | None) -> str:
    """Twice what is spent, since a budget also counts what was used before a stop."""
    if spent is None:
        return "MORE"
    return f"{max(10_000, 2 * spent):.0f}" if name == "budget_tokens" else f"{max(0.01, 2 * spent):.2f}"


def _without(flag: str, arguments: Sequence[str]) -> Iterator[str]:
    """The flag and its value may be two arguments, or one with `=`."""
    for before, argument in pairwise(["", *arguments]):
        if before != flag and argument.partition("=")[0] != flag:
            yield argument


def show_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=None, header_style="bold")
    for place, title in enumerate(header):
        table.add_column(Text(title), justify="right" if place else "left", overflow="fold")
    for name, *cells in rows:
        table.add_row(Text(name.replace("_", " "), "cyan"), *map(Text, cells))
    Console().print(table)


def varied(argument: str) -> tuple[str, list[Any]]:
    name, equals, text = argument.partition("=")
    if not equals:
        raise InputError(f"--vary {argument}: write KEY=[A,B], as in --vary options.wake=[always,news].")
    return name, parse_yaml(text if text.startswith("[") else f"[{text}]")


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[Standing], None]]:
    """In a log file, a line now and then."""
    console, told = Console(stderr=True), -float("inf")
    last = None
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=None)

        def advance(standing: Standing) -> None:
            nonlocal told, last
            failed = f", {standing.failed:,} failed" if standing.failed else ""
            bar.update(task, completed=standing.done, total=standing.total, description=f"{title}{failed}")
            if not console.is_terminal and (
                standing != last and (time.monotonic() - told > SECONDS_A_LINE or standing.done == standing.total)
            ):
                told, last = time.monotonic(), standing
                progress(f"{title}: {standing.done:,} of {standing.total:,}{failed}.")

        yield advance
