"""Figures as text, the same on the terminal and in a report."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from ..analysis.comparison import LOSSES, SHARES, Comparison
from ..analysis.social import Bounds, Figure, Scorecard
from ..analysis.social.scorecard import FLOORS
from ..runners import Exam
from ..util.text import listing, one_line

CURVE = (
    *("fitness", "best_fitness", "spread", "noise"),
    *("alignment", "expressiveness", "tokens", "structural_drift", "semantic_drift"),
)


def ranged(value: float | None, low: float | None = None, high: float | None = None) -> str:
    if value is None:
        return ""
    return _number(value) + ("" if low is None or high is None else f" ({_number(low)}, {_number(high)})")


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.{1 if abs(value) >= 10 else 2}f}"


def comparison_rows(comparison: Comparison, names: Sequence[str]) -> Iterator[list[str]]:
    summary = comparison.summary()
    yield from ([cost, *(_cost(cost, summary[name][cost]) for name in names)] for cost in comparison.measures)
    # A feed's scores have their own measure of echoes.
    shares = [share for share in SHARES if not (comparison.fidelity and share == "echoes")]
    yield from ([share, *(_share(summary[name][share]) for name in names)] for share in shares)
    yield from count_rows([comparison.fidelity[name] for name in names]) if comparison.fidelity else ()


def count_rows(cards: Sequence[Scorecard]) -> Iterator[list[str]]:
    for verb in dict.fromkeys(verb for card in cards for verb in card.actions):
        yield [f"action: {verb}", *(_share(card.actions.get(verb, 0)) for card in cards)]
    for task in cards[0].compared:
        counts = (card.compared.get(task, (0, 0)) for card in cards)
        yield [f"users labelled for {task}", *(f"{labelled:,} of {users:,}" for labelled, users in counts)]


def score_table(cards: Mapping[str, Scorecard]) -> tuple[list[str], list[list[str]]]:
    """Each measure beside its ceiling and floors. A floor that real posts do not beat is marked."""
    first = next(iter(cards.values()))
    sides = [side for side in ("real", *FLOORS) if any(getattr(bounds, side) for bounds in first.bounds.values())]
    rows = []
    for name in dict.fromkeys(name for card in cards.values() for name in card.measures):
        own = (_figure(card.measures[name]) if name in card.measures else "" for card in cards.values())
        rows.append([name, *own, *(_bound(first.bounds.get(name), side) for side in sides)])
    return ["", *cards, *(side.replace("_", " ") for side in sides)], rows


def _bound(bounds: Bounds | None, side: str) -> str:
    figure = getattr(bounds, side, None)
    if bounds is None or figure is None or figure.value is None:
        return ""
    return _figure(Figure(figure.value)) + (" *" if side in FLOORS and not bounds.tells_from(side) else "")


def score_notes(cards: Mapping[str, Scorecard]) -> list[str]:
    first = next(iter(cards.values()))
    if not first.bounds:
        return []
    notes = [
        "For reference, the other columns score the real posts (with the same labeller) and two baselines: a constant "
        "reply, and real replies from other threads. A * means that the measure cannot tell the real posts from "
        "that baseline."
    ]
    blind = [name for name, bounds in first.bounds.items() if bounds.better and bounds.tells_from("constant") is False]
    if blind:
        named = listing(name.replace("_", " ") for name in blind)
        notes.append(
            f"A constant reply does as well as the real posts on {named}, so a high score there shows nothing."
        )
    return notes


def giveaway_rows(card: Scorecard) -> list[list[str]]:
    return [[one_line(trait), f"{simulated:.0%}", f"{real:.0%}"] for trait, real, simulated in card.giveaways]


def curve_rows(curve: Sequence[Mapping[str, Any]]) -> Iterator[list[str]]:
    known = (name for name in CURVE if all(name in generation for generation in curve))
    return ([name, *(_point(generation, name) for generation in curve)] for name in known)


def held_out_verdict(held_out: Mapping[str, Any]) -> str:
    verdict = "The gain is confirmed." if held_out["confirmed"] else "The gain is not confirmed: it could be chance."
    if not (gain := held_out.get("fitness_gain")):
        return verdict
    interval = "" if gain["low"] is None else f" ({gain['low']:+.3f} to {gain['high']:+.3f})"
    return (
        f"Compared with no rule on {held_out['scenarios']} held-out scenarios: fitness {gain['mean']:+.3f}{interval}, "
        f"{held_out['winner']['tokens']:.0f} tokens against {held_out['no_rule']['tokens']:.0f}. {verdict}"
    )


def _cost(name: str, figures: Mapping[str, Any]) -> str:
    if (mean := figures["mean"]) is None:
        return ""
    signed = "+.2f" if name in LOSSES else "+.0%"
    change = f" {figures['change']:{signed}}" if "change" in figures else ""
    interval = "" if figures.get("low") is None else f"\n{figures['low']:{signed}} to {figures['high']:{signed}}"
    digits = 4 if name == "usd" else 2 if name in LOSSES else 0 if mean >= 100 else 1
    return f"{mean:,.{digits}f}{change}{interval}"


def _share(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"


def _figure(figure: Figure) -> str:
    if figure.value is None:
        return "not available"
    digits = 1 if abs(figure.value) >= 10 else 3
    return f"{figure.value:.{digits}f}" + ("" if figure.margin is None else f" ±{figure.margin:.{digits}f}")


def _point(generation: Mapping[str, Any], name: str) -> str:
    spread = f" ±{generation[f'{name}_sd']:.2f}" if f"{name}_sd" in generation else ""
    return f"{generation[name]:.{0 if name == 'tokens' else 2}f}{spread}"


def breakdown_tables(rows: Sequence[Mapping[str, Any]], level: str) -> Iterator[tuple[str, list[str], list[list[str]]]]:
    """For each side or role: its name, the contestants, and a row for each measure. Unused tokens are left out."""
    for group, own in groupby((row for row in rows if row["by"] == level), lambda row: row["as"]):
        cells = {(row["measure"], row["contestant"]): row for row in own}
        contestants = list(dict.fromkeys(contestant for _, contestant in cells))
        measures = dict.fromkeys(
            measure for (measure, _), row in cells.items() if row["estimate"] or measure != "tokens"
        )
        shown = {key: _estimate(row) for key, row in cells.items()}
        yield (
            group,
            contestants,
            [[measure, *(shown.get((measure, name), "") for name in contestants)] for measure in measures],
        )


def _estimate(row: Mapping[str, Any]) -> str:
    return f"${row['estimate']:.4f}" if row["measure"] == "usd" else ranged(row["estimate"], row["low"], row["high"])


def player_table(players: Mapping[str, Mapping[str, Any]]) -> tuple[list[str], list[list[str]]]:
    """The measures that any player has, and a row for each player."""
    names = list(dict.fromkeys(name for own in players.values() for name, value in own.items() if value is not None))
    return names, [[player, *(measured(own.get(name)) for name in names)] for player, own in players.items()]


def measured(value: float | None) -> str:
    return (
        ("yes" if value else "no")
        if isinstance(value, bool)
        else f"{value:,}"
        if isinstance(value, int)
        else ranged(value)
    )


def exam_table(exam: Exam, contestants: Sequence[str]) -> tuple[list[str], list[list[str]]]:
    """A row for each kind and one for all: chance, the scripted player's score, and each contestant's."""
    scores = [exam.scores(name) for name in contestants]
    rows = []
    for kind in (*exam.about, "all"):
        own = [each if kind == "all" else each["kinds"][kind] for each in scores]
        basis = "" if kind == "all" else exam.about[kind]["basis"]
        rows.append([kind, basis, ranged(own[0]["chance"]), ranged(own[0]["scripted"]), *map(_exam_score, own)])
    figures = {
        "less the first": lambda own: ranged(*own["difference"].values()) if "difference" in own else "",
        "no legal answer": lambda own: str(own["unanswered"] or ""),
        "tokens": lambda own: (
            f"{tokens:,}" if (tokens := own["usage"]["prompt_tokens"] + own["usage"]["completion_tokens"]) else ""
        ),
        "cost": lambda own: f"${own['usage']['usd']:.4f}" if "usd" in own["usage"] else "",
        "model seconds": lambda own: f"{own['seconds']:,.0f}" if own["usage"]["calls"] else "",
    }
    for name, figure in figures.items():
        rows += [[name, "", "", "", *cells]] if any(cells := list(map(figure, scores))) else []
    names = [name + " (led)" * own["led"] for name, own in zip(contestants, scores, strict=True)]
    return ["kind", "by", "chance", "scripted", *names], rows


def _exam_score(own: Mapping[str, Any]) -> str:
    more = {"p": own["probability"], "pairs": own.get("pairs")}
    details = (f"{name} {value:.2f}" for name, value in more.items() if value is not None)
    return " ".join([ranged(own["score"], own["low"], own["high"]), *details])


def exam_notes(exam: Exam) -> str:
    scores = [exam.scores(name) for name in exam.contestants]
    notes = [f"A score is the share of {len(exam.positions):,} positions answered correctly, with its 95% interval."]
    if any(own["probability"] is not None for own in scores):
        notes.append(
            "p is the mean probability that the model gave to a right answer, where probabilities are available."
        )
    if any(about["paired"] for about in exam.about.values()):
        notes.append(
            "pairs is the share of paired positions with both answers right, which no fixed strategy achieves."
        )
    if any(own["led"] for own in scores):
        notes.append(
            "With the lead on, options include hints from what the player knows, so a led score is not the "
            "model's own skill."
        )
    return " ".join(notes)


def failure_text(failure: Mapping[str, Any]) -> list[str]:
    """What follows a failed position's story."""
    answer = failure["played"] if failure["played"] is not None else f"{failure['reply']} (not accepted)"
    thoughts = [f"Its thought: {one_line(thought)}" for thought in failure["thoughts"]]
    return [
        *thoughts,
        f"Its answer: {one_line(answer)}",
        f"Right: {' or '.join(failure['expected'])}. {failure['reason']}",
    ]
