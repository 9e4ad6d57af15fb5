"""What `folkmoot study` and `folkmoot interview` show."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from ...agents import load_model
from ...analysis import break_down, measure, rate, summarise
from ...analysis.breakdown import seating_notes
from ...runners import Study, estimate, interview, study
from ...runners.studies.rows import WHO
from ...util import Row, one_line
from ...util.classes import names_class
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

MOST_FAILURES = 20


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
    summary, ratings, breakdown, failures = summarise(done), rate(done), break_down(done), done.failures
    if as_json:
        tables = {"summary": summary, "ratings": ratings, "breakdown": breakdown, "failures": failures}
        print(json.dumps({"study": str(done.path), **tables}))
    else:
        if not (ratings and len(done.conditions) > MOST_COLUMNS and _by_contestants(done.conditions, ratings)):
            _show_means(summary)
        _show_ratings(ratings)
        level = "side" if any(row["by"] == "side" for row in breakdown) else "all"
        for side, contestants, rows in breakdown_tables(breakdown, level) if ratings else ():
            _show_columns(f"per player: {side}", contestants, rows, MOST_COLUMNS - 1)
        for note in seating_notes(done):
            print(one_line(note))
        print(f"Brackets show 95% intervals. The tables, with any paired differences, are in {done.path}")
    if failures and retry:
        for folder, error in list(failures.items())[:MOST_FAILURES]:
            progress(f"{folder}: {error}")
        progress(
            f"folkmoot: {len(failures):,} runs failed, as results.csv lists. To retry them, run the same command "
            f"with --out {done.path}"
        )
        sys.exit(RESUMABLE)


def _show_columns(title: str, names: Sequence[str], rows: Sequence[Sequence[str]], most: int) -> None:
    """In as many tables as it takes to fit a terminal."""
    for start in range(0, len(names), most):
        show_table([title, *names[start : start + most]], [[row[0], *row[1:][start : start + most]] for row in rows])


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


def _show_ratings(ratings: Sequence[Row]) -> None:
    for side in dict.fromkeys(row["as"] for row in ratings if row["by"] == "side"):
        rows = [row for row in ratings if (row["by"], row["as"]) == ("side", side)]
        believed = any("brier" in row for row in rows)
        cells = [
            [
                row["contestant"],
                f"{row['games']:,}",
                f"{row['rating']:.1f} ±{row['sigma']:.1f}",
                ranged(row["wins"], row["wins_low"], row["wins_high"]),
                *(ranged(row.get(name)) for name in ("brier", "prior_brier") if believed),
            ]
            for row in rows
        ]
        show_table(
            [f"side: {side}", "games", "rating ±σ", "wins", *(["Brier", "prior Brier"] if believed else [])], cells
        )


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
    show_table(header, [*rows, ["in all", *cells(list(estimates.values()))]])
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
    progress(f"Wrote {len(rows)} rows to {settings['out']}")
