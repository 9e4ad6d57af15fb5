"""The tables of a report, as text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from typing import Any, NamedTuple

from ...analysis import Comparison
from ...analysis.breakdown import breakdown_rows, seating_notes
from ...analysis.conditions import condition_labels
from ...analysis.derived import DerivedMeasures
from ...analysis.differences import difference_rows, difference_table, verdicts
from ...analysis.ratings import pays_amounts, rating_rows
from ...analysis.social import Scorecard
from ...analysis.summary import for_display, summary_rows
from ...ecolang import Language
from ...runners import Exam, Run, Study
from ...runners.studies.failures import TRACEBACK, distinct_failures
from ...util import Row
from ..figures import (
    breakdown_tables,
    comparison_rows,
    curve_rows,
    exam_notes,
    exam_table,
    giveaway_rows,
    player_table,
    ranged,
    score_notes,
    score_table,
)
from .endings import scores_of

MOST_ROWS = 50


class Sheet(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    """A second line in a cell is shown small."""
    note: str = ""
    words: int = 1
    """How many of the first columns hold words. The others hold numbers."""
    bars: Sequence[float] = ()
    """For the last column, as shares of the longest."""
    folded: bool = False


def run_tables(run: Run) -> Iterator[Sheet]:
    usage, usd, seats = run.usage_by_player, run.usd_by_player, run.line_up["seats"]
    names = list(seats)
    if len(names) > MOST_ROWS:
        names = sorted(names, key=lambda name: -usage[name].tokens if name in usage else 0)[:MOST_ROWS]
    scores = scores_of(run)
    note = f"Showing {len(names)} of {len(seats):,} players{', those with the most tokens' * bool(usage)}."
    note *= len(names) < len(seats)
    rows = [
        [
            name,
            run.labels.get(name, {}).get("role", ""),
            seats[name].get("model", seats[name]["agent"]).rpartition("/")[2],
            f"{run.rewards[name]:+g}" if name in run.rewards else "",
            f"{scores[name]:g}" if name in scores else "",
        ]
        for name in names
    ]
    told = (True, any(row[1] for row in rows), True, any(run.rewards.values()), scores not in ({}, run.rewards))
    header, *rows = (list(compress(row, told)) for row in (["player", "role", "played by", "reward", "score"], *rows))
    yield Sheet("Players", header, rows, note, words=sum(told[:3]))
    by_player = run.player_measures
    measures, rows = player_table(
        {name: {**by_player[name], "tokens": None, "usd": None} for name in names if name in by_player}
    )
    if rows and (run.rejected or len(measures) > 2):
        yield Sheet("Measures by player", ["player", *(name.replace("_", " ") for name in measures)], rows, note)
    if used := {name: usage[name] for name in names if name in usage}:
        thinks = bool(run.usage.reasoning_tokens)
        header = [
            "player",
            "calls",
            "prompt",
            "cached",
            "written",
            *["reasoning"] * thinks,
            *["cost"] * bool(usd),
            "in all",
        ]
        rows = []
        for name, each in used.items():
            cost = [f"${usd[name]:.4f}" if name in usd else ""] * bool(usd)
            counts = [count for what, count in vars(each).items() if thinks or what != "reasoning_tokens"]
            rows.append([name, *(f"{count:,}" for count in counts), *cost, f"{each.tokens:,}"])
        most = max(1, *(each.tokens for each in used.values()))
        yield Sheet("Tokens by player", header, rows, note, bars=[each.tokens / most for each in used.values()])


def study_tables(study: Study) -> Iterator[Sheet]:
    if failures := distinct_failures(study.records()):
        rows = [
            [failure.first, "\n".join(filter(None, (failure.error, failure.line))), f"{failure.runs:,}"]
            for failure in failures[:MOST_ROWS]
        ]
        note = f"{sum(failure.runs for failure in failures):,} in all. A run that raised has its {TRACEBACK}."
        yield Sheet("Failed runs", ["first run", "error", "runs"], rows, note, words=2)
    if differences := difference_rows(study):
        note = "Brackets show 95% intervals, paired on the same seeds and opponents."
        yield Sheet("Who is better", *difference_table(differences), " ".join([*verdicts(differences), note]), words=2)
    ratings = rating_rows(study)
    for level in ("side", "role"):
        if rows := [row for row in ratings if row["by"] == level]:
            yield _ratings(level, rows, seating_notes(study) if level == "side" else (), pays_amounts(study))
    yield from _breakdowns(study, compared=bool(ratings))
    labels = condition_labels(study)
    summary = [
        {**row, "condition": labels[row["condition"]], "against": labels.get(row["against"])}
        for row in for_display(summary_rows(study))
    ]
    if not summary:
        return
    labellers = dict.fromkeys(record["labeller"] for _, record in study.records() if "labeller" in record)
    note = "Each figure is the mean per game, with its 95% interval." + "".join(
        f" Speeches are model-labelled by {name}." for name in labellers
    )
    note = " ".join([note, *DerivedMeasures(study).notes()])
    yield _pivoted("All measures", [row for row in summary if row["against"] is None], note)
    if gaps := [row for row in summary if row["against"] is not None]:
        note = "Differences between two conditions on the same seeds, with paired 95% intervals."
        yield _pivoted("Paired differences", gaps, note)._replace(folded=True)


def _breakdowns(study: Study, compared: bool) -> Iterator[Sheet]:
    rows = for_display(breakdown_rows(study))
    note = (
        "Each figure is the mean per player, with its 95% interval. “Rejected” is the share of replies that were "
        "rejected, and “fallbacks” the share of decisions in which the default was played."
    )
    for level, title in (
        ("all", "Players' measures"),
        ("side", "Players on the side: {}"),
        ("role", "Players in the role: {}"),
    ):
        for group, contestants, cells in breakdown_tables(rows, level):
            cells = [[measure.replace("_", " "), *rest] for measure, *rest in cells]
            yield Sheet(title.format(group), ["", *contestants], cells, note, folded=level == "role" or not compared)


def _ratings(level: str, rows: Sequence[Row], notes: Sequence[str], paid: bool) -> Sheet:
    figures = {"wins": "wins"} | ({"reward": "reward"} if paid else {})
    if any("brier" in row for row in rows):
        figures |= {"brier": "Brier score", "prior_brier": "prior's Brier score"}
    cells = [
        [
            *(row["as"], row["contestant"], f"{row['games']:,}", f"{row['rating']:.1f} ±{row['sigma']:.1f}"),
            *(ranged(*(row.get(name + end) for end in ("", "_low", "_high"))) for name in figures),
        ]
        for row in rows
    ]
    header = [level, "contestant", "games", "rating ±σ", *figures.values()]
    return Sheet(
        f"Ratings by {level}",
        header,
        cells,
        " ".join(["Brackets show 95% intervals.", *notes]),
        2,
        folded=level == "role",
    )


def _pivoted(title: str, rows: Sequence[Row], note: str) -> Sheet:
    """The longer of the two lists, measures or conditions, runs down the page."""
    cells: defaultdict[str, dict[str, str]] = defaultdict(dict)
    used = {row["measure"] for row in rows if row["estimate"] or not row["measure"].endswith(("calls", "tokens"))}
    for row in (row for row in rows if row["measure"] in used):
        name = row["condition"] + (f" − {row['against']}" if row["against"] else "")
        cells[name][row["measure"].replace("_", " ")] = ranged(row["estimate"], row["low"], row["high"])
    measures = list(dict.fromkeys(measure for each in cells.values() for measure in each))
    table = [
        ["", *measures],
        *([name, *(each.get(measure, "") for measure in measures)] for name, each in cells.items()),
    ]
    header, *body = table if len(cells) > 8 else zip(*table, strict=True)
    return Sheet(title, header, body, note)


def exam_tables(exam: Exam) -> Iterator[Sheet]:
    header, rows = exam_table(exam, exam.contestants)
    yield Sheet(
        "Scores", header, [[kind.replace("_", " "), *cells] for kind, *cells in rows], exam_notes(exam), words=2
    )
    kinds = [[kind.replace("_", " "), ", ".join(own["roles"]), own["about"]] for kind, own in exam.kinds.items()]
    yield Sheet("Kinds of position", ["kind", "role", "tests"], kinds, words=3, folded=True)


def comparison_tables(comparison: Comparison) -> Iterator[Sheet]:
    names = list(comparison.yardsticks)
    if comparison.fidelity:
        yield from _score_tables(comparison.fidelity)
    rows = [[name.replace("_", " "), *cells] for name, *cells in comparison_rows(comparison, names)]
    note = "Each figure is the mean per game."
    note += " Changes are relative to the first language, with paired 95% intervals." * (len(names) > 1)
    yield Sheet("Cost", ["", *names], rows, note)


def _score_tables(cards: Mapping[str, Scorecard]) -> Iterator[Sheet]:
    cards = cards if len(cards) > 1 else {"simulated": next(iter(cards.values()))}
    header, rows = score_table(cards)
    labellers = dict.fromkeys(card.labeller for card in cards.values() if card.agreement)
    notes = [*score_notes(cards), *(f"Posts are model-labelled by {labeller}." for labeller in labellers)]
    yield Sheet(
        "Likeness to people", header, [[name.replace("_", " "), *cells] for name, *cells in rows], " ".join(notes)
    )
    for name, card in cards.items():
        if card.giveaways:
            title = "What gives posts away" + f": {name}" * (len(cards) > 1)
            yield Sheet(title, ["share of posts", "simulated", "real"], giveaway_rows(card), folded=len(cards) > 1)


def language_tables(language: Language) -> Iterator[Sheet]:
    curve: Sequence[Mapping[str, Any]] = language.evolution.get("curve", ())
    if curve:
        numbers = [str(number) for number in range(1, len(curve) + 1)]
        yield Sheet(
            "Generations", ["", *numbers], [[name.replace("_", " "), *rest] for name, *rest in curve_rows(curve)]
        )
        best = [[number, each["best_rule"]] for number, each in zip(numbers, curve, strict=True)]
        yield Sheet("The best rule of each generation", ["generation", "rule"], best, words=2)
