"""What `folkmoot ecolang compare` and `folkmoot score` show."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...analysis.comparison import compare
from ...analysis.social import Scorecard, Scorer, score
from ...util import listing, one_line
from ..figures import comparison_rows, fidelity_rows
from .showing import MOST_COLUMNS, exiting_on_bad_input, progress, resumable, show_table, varied


@exiting_on_bad_input()
def score_runs(run: Path, as_json: bool = False, **settings: Any) -> None:
    with resumable({"out": run}):
        card = score(run, progress=progress, **settings)
    if as_json:
        print(json.dumps(card.summary()))
    else:
        show_table(["", "value"], fidelity_rows([card]))
        _explain([card])


@exiting_on_bad_input()
def compare_languages(game: str, as_json: bool = False, **settings: Any) -> None:
    if "languages" in settings:
        settings["languages"] = [name.strip() for each in settings["languages"] for name in each.split(",")]
    settings["vary"] = dict(map(varied, settings.get("vary", ())))
    shared = {name: settings[name] for name in ("base_url", "dialect", "api_key_env") if name in settings}
    server = {"base_url": url} if (url := settings.pop("labeller_url", None)) else shared
    with resumable(settings):
        scorer = Scorer(settings.pop("labeller", None), settings.pop("labels", ()), progress=progress, **server)
        comparison = compare(game, progress=progress, scorer=scorer, **settings)
    summary = comparison.summary()
    if as_json:
        print(json.dumps({"results": str(comparison.path / "results.csv"), "conditions": summary}))
        return
    for start in range(0, len(summary), MOST_COLUMNS):
        names = list(summary)[start : start + MOST_COLUMNS]
        show_table(["a game", *names], comparison_rows(comparison, names))
    _explain(list(comparison.fidelity.values()))
    yardsticks = listing(dict.fromkeys(comparison.yardsticks.values()))
    print(f"Changes are from {yardsticks}, with paired 95% intervals. Each run is in {comparison.path}/results.csv")


def _explain(cards: Sequence[Scorecard]) -> None:
    lacking: dict[str, dict[str, None]] = {}
    for name, figure in (each for card in cards for each in card.figures.items()):
        if figure.needs and not name.endswith(("_baseline", "_macro_f1")):
            lacking.setdefault(figure.needs, {})[name.replace("_", " ")] = None
    for needs, names in lacking.items():
        print(f"Not available: {listing(names)}. That needs {needs}.")
    for task, found in cards[0].agreement.items() if cards else ():
        checked = (
            f"It agrees with people on {found.accuracy:.1%} of {found.posts:,} real posts (their commonest label is "
            f"{found.baseline:.1%}), with macro-F1 {found.macro_f1:.2f}. Real posts keep people's labels."
            if found
            else "It is not validated: people have labelled none of these posts."
        )
        print(f"{task.capitalize()} is model-labelled by {one_line(cards[0].labeller)}. {checked}")
