"""A rumour thread: the simulated tree beside the real one, coloured by stance."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ....util.drawing import BLUE, GREY, INK, ORANGE, RED, Picture, legend
from ...core import History
from ..scoring import Stances, Text, chain_to

MOST_POSTS = 600
LOOKS = {
    "source": ("*", INK),
    "support": ("^", BLUE),
    "deny": ("X", RED),
    "query": ("s", ORANGE),
    "comment": ("o", GREY),
}
KEYWORDS = {
    "deny": re.compile(r"\b(false|fake|hoax|untrue|not true|lies?|lying|nonsense|debunk\w*)\b", re.I),
    "query": re.compile(r"\?"),
    "support": re.compile(r"\b(true|confirm\w*|i knew|i saw)\b", re.I),
}


def pictures(run: History, stances_of: Stances) -> Iterator[Picture]:
    facts = run.facts("thread", "post")
    if not facts["post"]:
        return
    (thread,) = facts["thread"]
    sides = {"Simulated": facts["post"]} | (
        {"Real": [thread["source"], *thread["replies"]]} if thread["replies"] else {}
    )
    trees = {f"{side}: {len(posts) - 1:,} replies": posts[:MOST_POSTS] for side, posts in sides.items()}
    texts = [text for posts in trees.values() for text in _texts(posts)]
    labels, labeller = stances_of(texts)
    stances = [label or guessed(text.text) for text, label in zip(texts, labels, strict=True)]
    caption = "Each reply stands to the right of the post that it answers. " + (
        f"Stances are model-labelled by {labeller}, except where people labelled the real ones."
        if labeller
        else "Stances that people have not labelled are only guessed from a few keywords. --labeller does better."
    )
    caption += " The “real” thread is a made-up example." * (thread["event"] == "made-up")
    caption += f" A tree shows its first {MOST_POSTS} posts." * any(len(posts) > MOST_POSTS for posts in sides.values())
    height = min(6, 1.9 + 0.06 * max(map(len, trees.values())))
    yield Picture("trees", "The thread", caption, height, {0: partial(_trees, trees, stances)})


def guessed(text: str) -> str:
    return next((stance for stance, words in KEYWORDS.items() if words.search(text)), "comment")


def _texts(posts: Sequence[Any]) -> list[Text]:
    by_id, source = {post["id"]: post for post in posts}, posts[0]["text"]
    real = "time" in posts[0]
    return [Text(p["text"], source, chain_to(p, by_id, source), id=p["id"] if real else None) for p in posts[1:]]


def _trees(trees: Mapping[str, Sequence[Any]], stances: Sequence[str], figure: Figure) -> None:
    labels = iter(stances)
    for axes, (title, posts) in zip(
        figure.subplots(1, len(trees), squeeze=False, sharex=True)[0], trees.items(), strict=True
    ):
        places, own = _laid_out(posts), ["source", *(next(labels) for _ in posts[1:])]
        links = [(places[post["parent"]], places[post["id"]]) for post in posts[1:] if post["parent"] in places]
        axes.add_collection(LineCollection([[a, (a[0], b[1]), b] for a, b in links], color=GREY, lw=0.6, zorder=1))
        size = max(2.5, min(7, 55 / len(posts) ** 0.5))
        for stance, (marker, colour) in LOOKS.items():
            points = [places[post["id"]] for post, label in zip(posts, own, strict=True) if label == stance]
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
