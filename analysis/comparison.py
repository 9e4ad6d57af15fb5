"""What each language costs on the same scenarios, against the first of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from ..ecolang.intervals import paired_interval
from ..envs.core.files import replace_text
from ..runners.comparing import Played, play_languages
from .echoes import echoes
from .exports import Row, csv_text

COSTS = ("response_tokens", "tokens_a_speech", "completion_tokens", "prompt_tokens", "total_tokens", "seconds")
SHARES = {"echoes": "speeches", "capped": "speeches", "outside": "words", "fallbacks": "decisions"}
"""Counts, and what each is a share of."""


@dataclass(frozen=True)
class Comparison:
    path: Path
    rows: list[Row]
    """One a run, as in `results.csv`."""

    def summary(self) -> dict[str, dict[str, Any]]:
        """By language: each cost's `mean`, and its `change` with `low` and `high` as shares of the first's mean."""
        by_language: dict[str, dict[int, Row]] = {}
        for row in self.rows:
            by_language.setdefault(row["language"], {})[row["seed"]] = row
        first = next(iter(by_language.values()))
        return {
            language: {cost: _cost(cost, own, None if own is first else first) for cost in COSTS}
            | {count: _share(list(own.values()), count, of) for count, of in SHARES.items()}
            for language, own in by_language.items()
        }


def compare(game: Any, /, *arguments: Any, **settings: Any) -> Comparison:
    """Play `languages` on the same `seeds`, and write one row a run to `results.csv`.

    It takes what `folkmoot.runners.comparing.play_languages` does.
    """
    folder, played = play_languages(game, *arguments, **settings)
    rows = [_row(each) for each in played]
    replace_text(folder / "results.csv", csv_text(rows))
    return Comparison(folder, rows)


def _row(played: Played) -> Row:
    run = played.run
    speeches, usage = run.speeches, run.usage
    response = sum(speech.get("tokens", 0) for speech in speeches)
    limited = [speech["outside"] for speech in speeches if "outside" in speech]
    return {
        "language": played.language,
        "seed": played.seed,
        "response_tokens": response,
        "tokens_a_speech": round(response / len(speeches), 2) if speeches else None,
        "completion_tokens": usage.completion_tokens,
        "prompt_tokens": usage.prompt_tokens,
        "cached_tokens": usage.cached_tokens,
        "total_tokens": usage.tokens,
        "seconds": None if played.seconds is None else round(played.seconds, 3),
        "decisions": run.decisions,
        "fallbacks": run.fallbacks,
        "speeches": len(speeches),
        "echoes": sum(echoes(run)),
        "capped": sum(speech.get("capped", False) for speech in speeches),
        "words": sum(speech["words"] for speech in speeches),
        "outside": sum(limited) if limited else None,
        "enforced": run.vocabulary and run.vocabulary["enforced"],
    }


def _cost(cost: str, own: dict[int, Row], first: dict[int, Row] | None) -> dict[str, float | None]:
    values = {seed: row[cost] for seed, row in own.items() if row[cost] is not None}
    figures: dict[str, float | None] = {"mean": fmean(values.values()) if values else None}
    pairs = [(value, first[seed][cost]) for seed, value in values.items() if first and first[seed][cost] is not None]
    if pairs and (base := fmean(theirs for _, theirs in pairs)):
        interval = paired_interval(*zip(*pairs, strict=True))
        figures |= {name: each and each / base for name, each in zip(("change", "low", "high"), interval, strict=True)}
    return figures


def _share(rows: Sequence[Row], count: str, of: str) -> float | None:
    known = [row for row in rows if row[count] is not None]
    return sum(row[count] for row in known) / total if (total := sum(row[of] for row in known)) else None
