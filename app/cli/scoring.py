"""What `folkmoot ecolang compare` and `folkmoot score` show."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ...analysis.comparison import THREADS, Comparison, compare, game_of_data, score_event
from ...analysis.social import Scorecard, Scorer, score
from ...util import InputError, listing, one_line
from ...util.text import counted
from ..figures import comparison_rows, count_rows, giveaway_rows, score_notes, score_table
from ..web.reports import cap_warning, report
from .showing import MOST_COLUMNS, exiting_on_bad_input, progress, resumable, show_table, varied

PLAYING = (
    "model",
    "agents",
    "assign",
    "language",
    "seeds",
    "seed",
    "out",
    "batch",
    "lead",
    "temperature",
    "max_tokens",
)
"""The flags of `score` that only a data set has use for."""


@exiting_on_bad_input()
def score_runs(run: Path, as_json: bool = False, **settings: Any) -> None:
    if game_of_data(run):
        _score_data(run, as_json, settings)
    else:
        _score_played(run, as_json, settings)


def _score_played(run: Path, as_json: bool, settings: dict[str, Any]) -> None:
    if given := [name for name in PLAYING if name in settings]:
        flag = "set" if given[0] == "assign" else given[0].replace("_", "-")
        raise InputError(f"--{flag} is for playing a data set, and there is no thread in {run}.")
    if url := settings.pop("labeller_url", None):
        settings["base_url"] = url
    with resumable({"out": run}):
        card = score(run, progress=progress, **settings)
    if as_json:
        print(json.dumps(card.summary()))
    else:
        show_table(["", "value"], count_rows([card]))
        _show_scores({"simulated": card})


def _score_data(data: Path, as_json: bool, settings: dict[str, Any]) -> None:
    with resumable(settings):
        done = score_event(data, progress=progress, scorer=_scorer(settings), **settings)
        page = report(done)
    ((name, card),) = done.fidelity.items()
    if as_json:
        print(json.dumps({"threads": str(done.path / THREADS), "report": str(page), **done.summary()[name]}))
        return
    show_table(["per thread", "mean"], comparison_rows(done, [name]))
    _show_scores({"simulated": card})
    print(f"Each thread has a row in {done.path / THREADS}, and is shown beside the real thread in {page}")


def _scorer(settings: dict[str, Any]) -> Scorer:
    """It takes its own settings out of `settings`. Its server is the players', unless it has another."""
    shared = {name: settings[name] for name in ("base_url", "dialect", "api_key_env") if name in settings}
    server = {"base_url": url} if (url := settings.pop("labeller_url", None)) else shared
    own = {name: settings.pop(name) for name in ("labeller", "labels", "embedder", "tokenizer") if name in settings}
    return Scorer(progress=progress, **own, **server)


@exiting_on_bad_input()
def compare_languages(game: str, as_json: bool = False, **settings: Any) -> None:
    if "languages" in settings:
        settings["languages"] = [name.strip() for each in settings["languages"] for name in each.split(",")]
    settings["vary"] = dict(map(varied, settings.get("vary", ())))
    with resumable(settings):
        comparison = compare(game, progress=progress, scorer=_scorer(settings), **settings)
    if as_json:
        print(json.dumps({"results": str(comparison.path / "results.csv"), "conditions": comparison.summary()}))
    else:
        _show_comparison(comparison)
    if warning := cap_warning(comparison):
        progress(f"folkmoot: warning: {warning}")


def _show_comparison(comparison: Comparison) -> None:
    for names in _columns(list(comparison.yardsticks), MOST_COLUMNS):
        show_table(["per game", *names], comparison_rows(comparison, names))
    if comparison.fidelity:
        _show_scores(comparison.fidelity)
    yardsticks = listing(dict.fromkeys(comparison.yardsticks.values()))
    print(
        f"Changes are relative to {yardsticks}, with paired 95% intervals. Each run is in {comparison.path}/results.csv"
    )


def _columns(names: Sequence[str], most: int) -> list[Sequence[str]]:
    return [names[start : start + most] for start in range(0, len(names), most)]


def _show_scores(cards: Mapping[str, Scorecard]) -> None:
    for names in _columns(list(cards), MOST_COLUMNS // 2):
        show_table(*score_table({name: cards[name] for name in names}))
    first, *others = cards.values()
    if first.giveaways and not others:
        show_table(["what gives posts away", "simulated", "real"], giveaway_rows(first))
    for note in score_notes(cards):
        print(note)
    _explain(list(cards.values()))


def _explain(cards: Sequence[Scorecard]) -> None:
    lacking: dict[str, dict[str, None]] = {}
    for name, figure in (each for card in cards for each in card.measures.items()):
        if figure.needs and not name.endswith(("_baseline", "_macro_f1")):
            lacking.setdefault(figure.needs, {})[name.replace("_", " ")] = None
    for needs, names in lacking.items():
        print(f"Not available: {listing(names)}. That needs {needs}.")
    for task, found in cards[0].agreement.items() if cards else ():
        checked = (
            f"The labeller agrees with people on {found.accuracy:.1%} of {counted(found.posts, 'real post')} "
            f"(majority baseline {found.baseline:.1%}), with macro-F1 {found.macro_f1:.2f}. "
            "Real posts keep people's labels."
            if found
            else "The labeller is not validated: people have labelled none of these posts."
        )
        print(f"{task.capitalize()} is model-labelled by {one_line(cards[0].labeller)}. {checked}")
