"""What `folkmoot study` and `folkmoot interview` show."""

import json
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from ...agents import load_model
from ...analysis import break_down, compare_contestants, measure, rate, summarise
from ...analysis.breakdown import seating_notes
from ...analysis.derived import DerivedMeasures
from ...analysis.differences import difference_table, verdicts
from ...analysis.ratings import pays_amounts
from ...analysis.summary import for_display
from ...runners import Study, estimate, interview, study
from ...runners.studies.failures import TRACEBACK, distinct_failures
from ...runners.studies.rows import WHO
from ...util import Row, one_line
from ...util.classes import names_class
from ...util.text import counted
from ..figures import breakdown_tables, measured, player_table, ranged
from .showing import (
    MOST_COLUMNS,
    RESUMABLE,
    exiting_on_bad_input,
    progress,
    progress_bar,
    resumable,
    show_table,
    varied,
)

MOST_FAILURES = 5


@exiting_on_bad_input()
def run_study(game: str, as_json: bool = False, dry_run: bool = False, **settings: Any) -> None:
    settings["vary"] = dict(map(varied, settings.get("vary", ())))
    labeller = settings.pop("labeller", None)
    shared = {name: settings[name] for name in ("base_url", "dialect", "api_key_env") if name in settings}
    server = {"base_url": url} if (url := settings.pop("labeller_url", None)) else shared
    if dry_run:
        _show_estimates(estimate(game, **settings), as_json)
        return
    with resumable(settings), progress_bar("Runs") as advance:
        if labeller:
            load_model(labeller, **server).connect()  # a wrong name must not wait for the last game's end
        done = study(game, progress=advance, **settings)
    if labeller:
        with resumable(settings):
            limits: dict[str, Any] = {"budget_tokens": settings.get("budget_tokens")}
            measure(done, labeller=labeller, game=game if names_class(game) else None, **server, **limits)
    _show_study(done, as_json)


@exiting_on_bad_input()
def measure_again(source: Path, as_json: bool = False, **settings: Any) -> None:
    with resumable({"out": source}):
        result = measure(source, **settings)
    if isinstance(result, Study):
        _show_study(result, as_json, retry=False)
    elif as_json:
        print(json.dumps({name: result[name] for name in ("measures", "players")}))
    else:
        show_table(["the game", ""], [[name, measured(value)] for name, value in result["measures"].items()])
        players = {row["player"]: {k: v for k, v in row.items() if k not in WHO} for row in result["players"]}
        names, rows = player_table(players)
        _show_columns(
            "",
            [row[0] for row in rows],
            list(map(list, zip(names, *(row[1:] for row in rows), strict=True))),
            2 * MOST_COLUMNS,
        )


def _show_study(done: Study, as_json: bool, retry: bool = True) -> None:
    tables = {
        "summary": summarise(done),
        "ratings": rate(done),
        "differences": compare_contestants(done),
        "breakdown": break_down(done),
    }
    failures = done.failures
    if as_json:
        print(json.dumps({"study": str(done.path), **tables, "failures": failures}))
    elif tables["summary"]:
        _show_tables(done, **tables)
    elif not (failures and retry):
        print(f"No run of {done.path} has finished, so there is nothing to show.")
    if failures and retry:
        _show_failures(done)
        sys.exit(RESUMABLE)


def _show_tables(
    done: Study, summary: Sequence[Row], ratings: Sequence[Row], differences: Sequence[Row], breakdown: Sequence[Row]
) -> None:
    if not (ratings and len(done.conditions) > MOST_COLUMNS and _by_contestants(done.conditions, ratings)):
        _show_means(for_display(summary))
    _show_ratings(ratings, paid=pays_amounts(done))
    level = "side" if any(row["by"] == "side" for row in breakdown) else "all"
    for side, contestants, rows in breakdown_tables(for_display(breakdown), level) if ratings else ():
        _show_columns(f"per player: {side}", contestants, rows, MOST_COLUMNS - 1)
    if differences:
        _show_whole_names(*difference_table(differences))
    for note in (*verdicts(differences), *seating_notes(done), *DerivedMeasures(done).notes()):
        print(one_line(note))
    print(f"Brackets show 95% intervals. The tables, with any paired differences, are in {done.path}")


def _show_failures(done: Study) -> None:
    """Each error once, however many runs it ended."""
    failures = distinct_failures(done.records())
    for failure in failures[:MOST_FAILURES]:
        others = f" and {counted(failure.runs - 1, 'other run')}" if failure.runs > 1 else ""
        progress(f"{failure.first}{others}: {failure.error}")
        if failure.line:
            print(f"  at {one_line(failure.line)}", file=sys.stderr)
        if (file := done.path / failure.first / TRACEBACK).exists():
            print(f"  The traceback is in {file}", file=sys.stderr)
    total = sum(failure.runs for failure in failures)
    progress(
        f"folkmoot: {counted(total, 'run')} failed, as results.csv lists. To retry, run the same command "
        f"with --out {done.path}"
    )


def _show_columns(title: str, names: Sequence[str], rows: Sequence[Sequence[str]], most: int) -> None:
    """In as many tables as it takes to fit a terminal."""
    first, *widths = _widths([[title, *names], *rows])
    room = shutil.get_terminal_size().columns - first
    start = 0
    while start < len(names):
        end = min(start + most, len(names))
        while end > start + 1 and sum(widths[start:end]) > room:
            end -= 1
        show_table([title, *names[start:end]], [[row[0], *row[1:][start:end]] for row in rows])
        start = end


def _show_whole_names(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """The first column as it is spelt. If the table is too wide for the terminal, each name gets a line of its own."""
    table = [[one_line(cell) for cell in row] for row in (header, *rows)]
    first, *widths = _widths(table)
    fits = first + sum(widths) <= shutil.get_terminal_size().columns
    for name, *cells in table:
        figures = "".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        if fits:
            print(f" {name}{' ' * (first - 2 - cell_len(name))}{figures}")
        else:
            print(f" {name}\n{figures}" if name else figures)


def _widths(table: Sequence[Sequence[str]]) -> list[int]:
    """Of each column, with a space on either side."""
    columns = zip(*table, strict=True)
    return [2 + max(cell_len(line) for cell in column for line in cell.split("\n")) for column in columns]


def _by_contestants(conditions: Mapping[str, Mapping[str, Any]], ratings: Sequence[Row]) -> bool:
    """Whether nothing varies but who plays each side, which the ratings sum up."""
    return {factor for values in conditions.values() for factor in values} <= {row["as"] for row in ratings}


def _show_means(summary: Sequence[Row]) -> None:
    means = {(row["condition"], row["measure"]): row for row in summary if row["against"] is None}
    unused = ("calls", "prompt_tokens", "completion_tokens", "speech_tokens")
    measures = dict.fromkeys(name for (_, name), row in means.items() if row["estimate"] or name not in unused)
    conditions = list(dict.fromkeys(name for name, _ in means))
    cells = {key: ranged(row["estimate"], row["low"], row["high"]) for key, row in means.items()}
    rows = [[name, *(cells.get((condition, name), "") for condition in conditions)] for name in measures]
    _show_columns("per game", [condition.replace(",", "\n") for condition in conditions], rows, MOST_COLUMNS - 1)


def _show_ratings(ratings: Sequence[Row], paid: bool) -> None:
    for side in dict.fromkeys(row["as"] for row in ratings if row["by"] == "side"):
        rows = [row for row in ratings if (row["by"], row["as"]) == ("side", side)]
        believed = any("brier" in row for row in rows)
        cells = [
            [
                row["contestant"],
                f"{row['games']:,}",
                f"{row['rating']:.1f} ±{row['sigma']:.1f}",
                ranged(row["wins"], row["wins_low"], row["wins_high"]),
                *([ranged(row["reward"], row["reward_low"], row["reward_high"])] if paid else []),
                *(ranged(row.get(name)) for name in ("brier", "prior_brier") if believed),
            ]
            for row in rows
        ]
        more = [*(["reward"] if paid else []), *(["Brier", "prior Brier"] if believed else [])]
        show_table([f"side: {side}", "games", "rating ±σ", "wins", *more], cells)


def _show_estimates(estimates: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps({name: each._asdict() for name, each in estimates.items()}))
        return

    def cells(parts: Sequence[Any]) -> Iterator[str]:
        yield f"{sum(each.runs for each in parts):,}"
        for name in ("calls", "prompt_tokens", "completion_tokens", "usd"):
            ranges = [getattr(each, name) for each in parts]
            ends = ["no prices"] if None in ranges else map(sum, zip(*ranges, strict=True))
            shown = (each if isinstance(each, str) else f"{each:,.{2 * (name == 'usd')}f}" for each in ends)
            yield " to ".join(dict.fromkeys(shown))

    rows = [[name, *cells([each])] for name, each in estimates.items()]
    header = ["", "runs", "calls", "prompt tokens", "completion tokens", "US dollars"]
    _show_whole_names(header, [*rows, ["in all", *cells(list(estimates.values()))]])
    print(
        "Ranges go from brief answers to the longest allowed, estimated from games of random moves. No model was "
        "called."
    )


@exiting_on_bad_input()
def run_interview(run: Path, as_json: bool = False, **settings: Any) -> None:
    if "players" in settings:
        settings["players"] = [name.strip() for each in settings["players"] for name in each.split(",")]
    unused = (Path(f"interview{f'-{number}' * (number > 1)}.csv") for number in count(1))
    settings.setdefault("out", next(path for path in unused if not path.exists()))
    with resumable(settings):
        rows = interview(run, **settings)
    if as_json:
        print(json.dumps({"answers": rows}))
        return
    for number, question in sorted({row["number"]: row["question"] for row in rows}.items()):
        print(f"{number}. {one_line(question)}")
        for row in (row for row in rows if row["number"] == number):
            chance = "" if row["probability"] is None else f" ({row['probability']:.0%})"
            answer = "(no answer)" if row["answer"] is None else one_line(str(row["answer"]))
            print(f"   {row['player']}: {answer}{chance}")
    progress(f"Wrote {counted(len(rows), 'row')} to {settings['out']}")
