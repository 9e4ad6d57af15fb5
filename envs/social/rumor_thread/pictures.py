"""A rumour thread: the simulated tree beside the real one, coloured by stance."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ....util.drawing import BLUE, GREY, INK, ORANGE, RED, Picture, legend
from ...core import History
from ..scoring import Stances
from ..sides import Sides, labelled, sides_of

MOST_POSTS = 150
"""A larger tree would be a grey block, so its replies are counted instead."""
LOOKS = {
    "source": ("*", INK),
    "support": ("^", BLUE),
    "deny": ("X", RED),
    "query": ("s", ORANGE),
    "comment": ("o", GREY),
}


def pictures(run: History, stances_of: Stances) -> Iterator[Picture]:
    if not (sides := sides_of(run)):
        return
    sides, origin = labelled(sides, stances_of)
    note = origin + " The “real” thread is a made-up example." * (
        run.facts("thread")["thread"][0]["event"] == "made-up"
    )
    trees = {f"{side}: {len(posts) - 1:,} replies": posts for side, posts in sides.items()}
    if (most := max(map(len, trees.values()))) > MOST_POSTS:
        caption = f"All replies, counted by their depth and stance. {note}"
        yield Picture("trees", "The thread", caption, 3, {0: partial(_counts, trees)})
    else:
        caption = f"Each reply stands to the right of the post that it answers. {note}"
        yield Picture("trees", "The thread", caption, min(6, 1.9 + 0.06 * most), {0: partial(_trees, trees)})


def _counts(trees: Sides, figure: Figure) -> None:
    row = figure.subplots(1, len(trees), squeeze=False, sharex=True)[0]
    for axes, (title, posts) in zip(row, trees.items(), strict=True):
        places, below = _laid_out(posts), Counter[int]()
        for stance, (_, colour) in list(LOOKS.items())[1:]:
            counts = Counter(places[post["id"]][0] for post in posts if post["stance"] == stance)
            if counts:
                bottoms = [below[depth] for depth in counts]
                axes.bar(list(counts), list(counts.values()), 0.8, bottoms, color=colour, label=stance)
            below += counts
        axes.set(title=title, xlabel="depth")
        axes.locator_params(integer=True, min_n_ticks=1)
    legend(figure)


def _trees(trees: Sides, figure: Figure) -> None:
    row = figure.subplots(1, len(trees), squeeze=False, sharex=True)[0]
    for axes, (title, posts) in zip(row, trees.items(), strict=True):
        places = _laid_out(posts)
        links = [(places[post["parent"]], places[post["id"]]) for post in posts[1:] if post["parent"] in places]
        axes.add_collection(LineCollection([[a, (a[0], b[1]), b] for a, b in links], color=GREY, lw=0.6, zorder=1))
        size = max(2.5, min(7, 55 / len(posts) ** 0.5))
        for stance, (marker, colour) in LOOKS.items():
            points = [places[post["id"]] for post in posts if post["stance"] == stance]
            look = {"color": colour, "ms": 13 if stance == "source" else size, "mew": 0, "clip_on": not points}
            axes.plot([x for x, _ in points], [y for _, y in points], marker, **look)
        axes.set(title=title, yticks=[], xlabel="depth", ylim=(max(y for _, y in places.values()) + 0.7, -0.7))
        axes.locator_params(axis="x", integer=True, min_n_ticks=1)
        axes.spines["left"].set_visible(False)
    legend(figure, [Line2D([], [], ls="", marker=m, color=c, ms=6, label=name) for name, (m, c) in LOOKS.items()], 5)


def _laid_out(posts: Sequence[Any]) -> dict[Any, tuple[int, int]]:
    """Each post's depth and row. A first answer shares its parent's row. An orphan answers the source."""
    known, answers = {post["id"] for post in posts}, defaultdict(list)
    for post in posts[1:]:
        answers[post["parent"] if post["parent"] in known else posts[0]["id"]].append(post["id"])
    places, row, waiting = {}, 0, [(post["id"], 0) for post in reversed(posts)]
    while waiting:
        post, depth = waiting.pop()
        if post not in places:
            places[post] = depth, row
            waiting += [(answer, depth + 1) for answer in reversed(answers[post])]
            row += not answers[post]
    return places
