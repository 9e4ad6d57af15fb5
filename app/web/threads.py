"""Simulated threads beside the real ones, for a comparison's report."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ...analysis import Comparison
from ...runners import load_run
from ...runners.studies.plan import Job

MOST_THREADS, MOST_POSTS, DEEPEST = 60, 80, 6


class Line(NamedTuple):
    author: str
    text: str
    indent: int


class SideBySide(NamedTuple):
    title: str
    source: str
    note: str
    sides: Mapping[str, Sequence[Line]]


def threads_of(comparison: Comparison) -> Iterator[SideBySide]:
    """The first of each condition's, as far as their runs are at hand."""
    for condition, card in comparison.fidelity.items():
        seeds = [row["seed"] for row in comparison.rows if row["condition"] == condition]
        for seed, row in zip(seeds[: MOST_THREADS // len(comparison.fidelity)], card.threads, strict=False):
            if (folder := comparison.path / Job(condition, seed).folder).is_dir():
                named = f"{condition}: " * (len(comparison.fidelity) > 1) + f"Thread {row['thread']}"
                yield _side_by_side(
                    named + (f", {row['veracity']}" if row["veracity"] else ""), load_run(folder).facts()
                )


def _side_by_side(title: str, facts: Mapping[str, Any]) -> SideBySide:
    (thread,) = facts["thread"]
    source = thread["source"]
    sides = {
        "Real": _in_order(thread["replies"]),
        "Simulated": _in_order([post for post in facts["post"] if post["step"]]),
    }
    note = f"The first {MOST_POSTS} replies of each side." * any(len(lines) > MOST_POSTS for lines in sides.values())
    shown = {f"{side} ({len(lines):,})": lines[:MOST_POSTS] for side, lines in sides.items()}
    return SideBySide(title, f"{source['author']}: {source['text']}", note, shown)


def _in_order(replies: Sequence[Mapping[str, Any]]) -> list[Line]:
    """Each below the one that it answers."""
    ids, children = {reply["id"] for reply in replies}, defaultdict(list)
    for reply in replies:
        children[reply["parent"] if reply["parent"] in ids else None].append(reply)
    lines, waiting = [], [(reply, 0) for reply in reversed(children[None])]
    while waiting:
        reply, depth = waiting.pop()
        lines.append(Line(reply["author"], reply["text"], min(depth, DEEPEST)))
        waiting += [(child, depth + 1) for child in reversed(children[reply["id"]])]
    return lines
