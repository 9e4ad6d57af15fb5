"""What each language or other condition costs on the same scenarios, and in a feed how like real people it is."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from statistics import fmean
from typing import Any

from ..envs import Game, InputError, names
from ..envs.registry import GAMES
from ..runners import Run, Standing, Study, load_run
from ..runners.config import find_game
from ..runners.record import EVENTS
from ..runners.studies.folder import RESULTS
from ..runners.studies.languages import LanguagePlan
from ..runners.studies.plan import Condition, Job
from ..runners.studies.running import open_study, play_missing
from ..util import Progress, Row, check_format, quiet, read_document, replace_text, write_csv
from ..util.intervals import paired_change, paired_interval
from .echoes import echoes
from .social import Bounds, Scorecard, Scorer
from .social.scorecard import FLOORS

FORMAT, COMPARISON, THREADS = 1, "comparison.json", "threads.csv"
OLD_SECONDS = "seconds.json"
"""Where comparisons that have no record of each run keep their seconds."""
COSTS = ("response_tokens", "tokens_a_speech", "completion_tokens", "prompt_tokens", "total_tokens", "seconds")
LOSSES = ("reward", "detected")
"""What a language may cost. Their changes are differences, and not shares."""
SHARES = {"echoes": "speeches", "capped": "speeches", "outside": "words", "fallbacks": "decisions"}
"""Counts, and what each is a share of."""


@dataclass(frozen=True)
class Comparison:
    """The costs and scores of several languages, or other conditions, on the same seeds."""

    path: Path
    rows: list[Row]
    """One a run, as in `results.csv`."""
    yardsticks: Mapping[str, str]
    """The condition that each is compared with."""
    fidelity: Mapping[str, Scorecard] = field(default_factory=dict)
    """By condition, for a feed."""

    @property
    def measures(self) -> list[str]:
        """The costs, and the bill and the losses where there are any."""
        return [*COSTS, *(name for name in ("usd", *LOSSES) if any(row.get(name) for row in self.rows))]

    def summary(self) -> dict[str, dict[str, Any]]:
        """By condition: each cost's `mean`, and its `change` with `low` and `high` as shares of the yardstick's."""
        runs: dict[str, dict[int, Row]] = {}
        for row in self.rows:
            runs.setdefault(row["condition"], {})[row["seed"]] = row
        return {
            name: {cost: _cost(cost, runs[name], None if name == other else runs[other]) for cost in self.measures}
            | {count: _share(list(runs[name].values()), count, of) for count, of in SHARES.items()}
            | ({"fidelity": self.fidelity[name].summary()} if self.fidelity else {})
            for name, other in self.yardsticks.items()
        }


def compare(
    game: Any,
    /,
    *arguments: Any,
    out: str | Path | None = None,
    scorer: Scorer | None = None,
    progress: Progress = quiet,
    **settings: Any,
) -> Comparison:
    """Compare languages on the same seeds, with each run's costs as a row of `results.csv`. `scorer` scores a feed.

    After the game come the `languages` and the number of `seeds`. `settings` are `vary`, and whatever `play` takes.
    """
    plan, models = LanguagePlan(game, *arguments, **settings), {}
    conditions = list(plan.conditions.values())
    rules = find_game(plan.config.game) or Game
    scorer = scorer or Scorer(progress=progress)
    if rules.Scoring:
        scorer.connect(rules, plan.config.options.get("data"))
    if scenarios := conditions[0].scenarios:
        progress(f"Threads or rows in the data: {len(scenarios):,}. Each seed plays the next one.")

    def tell(standing: Standing) -> None:
        if standing.done % plan.block_size == 0:
            progress(f"Runs: {standing.done:,} of {standing.total:,}.")

    with open_study(plan, out, models) as (study, budget):
        play_missing(plan, study, models, budget, tell)
        folder = study.path
        rows = list(_rows(study, [job for block in plan.blocks() for job in block]))
        write_csv(folder / RESULTS, rows)  # first without the scores, whose labeller may stop
        fidelity = {}
        for name in plan.conditions if rules.Scoring else ():
            runs = [load_run(folder / Job(name, seed).folder, rules) for seed in plan.seeds]
            fidelity[name] = scorer.score(runs, folder, budget)
    if fidelity:
        for name, card in fidelity.items():
            for row, thread in zip((row for row in rows if row["condition"] == name), card.threads, strict=False):
                row["detected"] = thread["detected"]
        write_csv(folder / RESULTS, rows)
        _write_scores(folder, fidelity, rows)
    yardsticks = {each.name: _yardstick(each, conditions) for each in conditions}
    cards = {name: card.summary() for name, card in fidelity.items()}
    stored = {"format": FORMAT, "yardsticks": yardsticks, "fidelity": cards, "rows": rows}
    replace_text(folder / COMPARISON, json.dumps(stored, default=str) + "\n")
    return Comparison(folder, rows, yardsticks, fidelity)


def score_event(
    data: str | Path,
    /,
    *,
    language: Any = "base",
    seeds: int | None = None,
    out: str | Path | None = None,
    scorer: Scorer | None = None,
    progress: Progress = quiet,
    **settings: Any,
) -> Comparison:
    """Play each thread of a data set or a table once, and score them together. Takes the same settings as `compare`.

    `seeds` is the number of runs, which take the threads in turn.
    """
    if (game := game_of_data(Path(data).expanduser())) is None:
        raise InputError(f"there is no thread in {data}.")
    if seeds is None:
        (condition, *_) = LanguagePlan(game.name, [language], data=data, **settings).conditions.values()
        seeds = len(condition.scenarios or [data])
    return compare(game.name, [language], seeds, data=data, out=out, scorer=scorer, progress=progress, **settings)


def game_of_data(path: Path) -> type[Game] | None:
    """None for anything else, such as a run."""
    games = (GAMES[name] for name in names() if path.name != EVENTS)
    return next((game for game in games if game.Scoring and game.Scoring.runs_in(path)), None)


def _write_scores(folder: Path, cards: Mapping[str, Scorecard], costs: Sequence[Row]) -> None:
    for file, part in (("fidelity.csv", "figures"), ("realism.csv", "realism")):
        figures = ((name, card, *item) for name, card in cards.items() for item in getattr(card, part).items())
        write_csv(
            folder / file,
            (
                {"condition": name, "metric": metric, **figure._asdict(), **_bound_columns(card.bounds.get(metric))}
                for name, card, metric, figure in figures
            ),
        )
    threads = [
        {"condition": name, **thread, "total_tokens": cost["total_tokens"], "run": Job(name, cost["seed"]).folder}
        for name, card in cards.items()
        for thread, cost in zip(card.threads, (row for row in costs if row["condition"] == name), strict=False)
    ]
    if threads:
        write_csv(folder / THREADS, threads)


def _bound_columns(bounds: Bounds | None) -> Row:
    figures = {name: getattr(bounds, name, None) for name in ("real", *FLOORS)}
    values = {name: figure and figure.value for name, figure in figures.items()}
    return values | {"separates": " ".join(bounds.separates) if bounds else None}


def load_comparison(folder: Path) -> Comparison:
    stored = read_document(file := folder / COMPARISON)
    check_format(file, stored.get("format"), FORMAT)
    cards = {name: Scorecard.of(summary) for name, summary in stored["fidelity"].items()}
    return Comparison(folder, stored["rows"], stored["yardsticks"], cards)


def _yardstick(own: Condition, conditions: Sequence[Condition]) -> str:
    """The first language under the same other settings, or if languages do not vary, the first condition."""
    alike = [each for each in conditions if {**each.values, "language": None} == {**own.values, "language": None}]
    return (alike if len(alike) > 1 else conditions)[0].name


def _rows(study: Study, jobs: Sequence[Job]) -> Iterator[Row]:
    kept = read_document(study.path / OLD_SECONDS) if (study.path / OLD_SECONDS).exists() else {}
    records = dict(study.records())
    for job in jobs:
        origin = {"condition": job.condition, **study.conditions[job.condition], "seed": job.seed}
        seconds = records[job].get("seconds", kept.get(job.folder))
        costs = _row(load_run(study.path / job.folder), records[job]["measures"]["speech_tokens"], seconds)
        yield {f"{name}_" if name in costs else name: value for name, value in origin.items()} | costs


def _row(run: Run, response: int, seconds: float | None) -> Row:
    usage, own = run.usage, [speech["player"] in run.rewards for speech in run.speeches]
    speeches = list(compress(run.speeches, own))  # without those of service seats
    speakers = [player for player in run.rewards if run.line_up["seats"][player].get("language")]
    limited = [speech["outside"] for speech in speeches if "outside" in speech]
    return {
        "response_tokens": response,
        "tokens_a_speech": round(response / len(speeches), 2) if speeches else None,
        "completion_tokens": usage.completion_tokens,
        "prompt_tokens": usage.prompt_tokens,
        "cached_tokens": usage.cached_tokens,
        "total_tokens": usage.tokens,
        "seconds": None if seconds is None else round(seconds, 3),
        "decisions": run.decisions,
        "fallbacks": run.fallbacks,
        "speeches": len(speeches),
        "echoes": sum(compress(echoes(run), own)),
        "capped": sum(speech.get("capped", False) for speech in speeches),
        "words": sum(speech["words"] for speech in speeches),
        "outside": sum(limited) if limited else None,
        "enforced": run.vocabulary and run.vocabulary["enforced"],
        "usd": run.usd,
        "reward": fmean(run.rewards[player] for player in speakers or run.rewards),
    }


def _cost(cost: str, own: dict[int, Row], first: dict[int, Row] | None) -> dict[str, float | None]:
    values = {seed: row[cost] for seed, row in own.items() if row.get(cost) is not None}
    figures: dict[str, float | None] = {"mean": fmean(values.values()) if values else None}
    theirs = {seed: row[cost] for seed, row in (first or {}).items() if row.get(cost) is not None}
    pairs = [(value, theirs[seed]) for seed, value in values.items() if seed in theirs]
    if pairs and (cost in LOSSES or any(other for _, other in pairs)):
        interval = (paired_interval if cost in LOSSES else paired_change)(*zip(*pairs, strict=True))
        figures |= zip(("change", "low", "high"), interval, strict=True)
    return figures


def _share(rows: Sequence[Row], count: str, of: str) -> float | None:
    known = [row for row in rows if row[count] is not None]
    return sum(row[count] for row in known) / total if (total := sum(row[of] for row in known)) else None
