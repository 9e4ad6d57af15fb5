"""Simulated threads beside the real ones, for the report of a run or a comparison."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ...analysis import Comparison
from ...analysis.social.fidelity import Scorer
from ...envs.social.interventions import Fates
from ...envs.social.sides import Sides, labelled, sides_of
from ...runners import Run, load_run
from ...runners.studies.plan import Job

MOST_THREADS, MOST_POSTS, DEEPEST = 60, 80, 6


class Line(NamedTuple):
    author: str
    text: str
    indent: int
    stance: str
    fate: str


class SideBySide(NamedTuple):
    title: str
    source: Line
    veracity: str | None
    note: str
    sides: Mapping[str, Sequence[Line]]


def threads_of(comparison: Comparison) -> Iterator[SideBySide]:
    """The first of each condition's, as far as their runs are at hand."""
    for condition, card in comparison.fidelity.items():
        seeds = [row["seed"] for row in comparison.rows if row["condition"] == condition]
        for seed, row in zip(seeds[: MOST_THREADS // len(comparison.fidelity)], card.threads, strict=False):
            if (folder := comparison.path / Job(condition, seed).folder).is_dir():
                named = f"{condition}: " * (len(comparison.fidelity) > 1) + f"Thread {row['thread']}"
                run = load_run(folder)
                yield _side_by_side(named + (f", {row['veracity']}" if row["veracity"] else ""), run, sides_of(run))


def thread_of(run: Run, scorer: Scorer) -> SideBySide | None:
    if not (sides := sides_of(run)):
        return None
    sides, origin = labelled(sides, partial(scorer.stances, run))
    if found := run.finished and scorer.agreement(run):
        quality = (
            f"Of the {found.posts:,} real replies that people labelled, the labeller agrees on {found.accuracy:.0%}, "
            f"with a macro-F1 of {found.macro_f1:.2f}. The commonest stance alone would get {found.baseline:.0%}."
        )
    else:
        quality = "How often they are right in this thread is not known."
    return _side_by_side("The replies", run, sides, f"{origin} {quality}")


def _side_by_side(title: str, run: Run, sides: Sides, note: str = "") -> SideBySide:
    fates = Fates.of(run)
    lines = {side: _in_order(posts, fates if side == "Simulated" else Fates()) for side, posts in sides.items()}
    source = lines["Simulated"][0]
    replies = {side: own[1:] for side, own in sorted(lines.items())}
    note += f" These are the first {MOST_POSTS} replies of each side." * (max(map(len, replies.values())) > MOST_POSTS)
    shown = {f"{side} ({len(own):,})": own[:MOST_POSTS] for side, own in replies.items()}
    return SideBySide(title, source, run.facts("thread")["thread"][0]["veracity"], note, shown)


def _in_order(posts: Sequence[Mapping[str, Any]], fates: Fates) -> list[Line]:
    """The source, and then each reply below the one that it answers."""
    source, *replies = posts
    ids, children = {reply["id"] for reply in replies}, defaultdict(list)
    for reply in replies:
        children[reply["parent"] if reply["parent"] in ids else source["id"]].append(reply)
    lines, waiting = [], [(source, -1)]
    while waiting:
        post, depth = waiting.pop()
        lines.append(Line(post["author"], post["text"], min(depth, DEEPEST), post.get("stance", ""), fates.told(post)))
        waiting += [(child, depth + 1) for child in reversed(children.pop(post["id"], []))]
    return lines
