"""A movement: attitudes over time, and how much was posted."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from ....util.drawing import BLUE, GREY, INK, MUTED, ORANGE, Picture, legend, over_time
from ...core import History
from ..opinions import attitude_of, tone_of
from ..scoring import Stances, Text

MOST_TEXTS = 300
"""Of each step's posts, no more are read than this."""
Spread = Mapping[int, Sequence[float]]
"""For each step, the 10th percentile, the mean and the 90th."""


def pictures(run: History, stances_of: Stances) -> Iterator[Picture]:
    facts, steps = run.facts("movement", "post"), sum(1 for _ in run.stream("phase"))
    if not steps:
        return
    news = sorted(_news_steps(run))
    if groups := _recorded(run):
        caption = "The crowd follows its opinion model, and each core user has the attitude of their latest post."
    else:
        groups, caption = _written(facts, stances_of)
    caption += " Lines are means, and bands cover the middle 80%."
    posted = Counter(post["step"] for post in facts["post"])
    yield Picture("attitudes", "Attitudes", caption, 3.7, {0: partial(_attitudes, groups, posted, news, steps)}, steps)


def _news_steps(run: History) -> set[int]:
    step, steps = 0, set()
    for event in run.stream("phase", "message"):
        step += event["type"] == "phase"
        steps |= {step} if event.get("data", {}).get("event") == "news" else set()
    return steps


def _spread(values: Sequence[float]) -> list[float]:
    low, high = np.percentile(values, [10, 90])
    return [low, float(np.mean(values)), high]


def _recorded(run: History) -> dict[str, Spread]:
    groups: defaultdict[str, dict[int, list[float]]] = defaultdict(dict)
    for data in (fact["data"] for fact in run.stream("fact") if fact["name"] == "attitudes"):
        for name, values in (("core users", list(data["core"].values())), ("crowd", data["crowd"])):
            if values:
                groups[name][data["step"]] = _spread(values)
    return dict(groups)


def _written(facts: Mapping[str, Any], stances_of: Stances) -> tuple[dict[str, Spread], str]:
    """With no crowd, attitudes are read off the posts."""
    (movement,), words = facts["movement"], {post["id"]: post["text"] for post in facts["post"]}
    topic, posts = movement["topic"], defaultdict(list)
    for post in (post for post in facts["post"] if not post.get("staged")):
        posts["simulated posts", post["step"]].append(Text(words[post["origin"]], topic))
    for said in movement["truth"]:
        posts["real posts", said["step"]].append(Text(said["text"], topic, labels=said["labels"]))
    sampled = {key: each[:: -(-len(each) // MOST_TEXTS)] for key, each in sorted(posts.items(), reverse=True)}
    texts = [text for each in sampled.values() for text in each]
    labels, labeller = stances_of(texts)
    attitude = cache(lambda text, label: attitude_of(text, label) if label else tone_of(text))
    found, groups = iter(labels), defaultdict(dict)
    for (side, step), each in sampled.items():
        groups[side][step] = _spread([attitude(text.text, next(found)) for text in each])
    signed = f"the strength of its sentiment, signed by its stance, model-labelled by {labeller}"
    how = signed if labeller else "only its tone (sentiment). Use --labeller to take its stance into account"
    return dict(groups), f"A post's attitude is {how}."


def _attitudes(
    groups: Mapping[str, Spread], posted: Counter[int], news: Sequence[int], steps: int, figure: Figure
) -> None:
    axes, below = figure.subplots(2, sharex=True, height_ratios=[3, 1])
    for (name, spread), colour, line in zip(groups.items(), (BLUE, ORANGE), ("o-", "s--"), strict=False):
        low, mean, high = zip(*(spread[step] for step in sorted(spread)), strict=True)
        axes.fill_between(sorted(spread), low, high, color=colour, alpha=0.18, lw=0)
        axes.plot(sorted(spread), mean, line, color=colour, label=name, ms=4 * (steps < 40))
    for step in news:
        axes.axvline(step, color=INK, ls=":", lw=1, label="news")
    axes.axhline(0, color=MUTED, lw=0.7)
    axes.set(ylim=(-1.05, 1.05), yticks=[-1, -0.5, 0, 0.5, 1], yticklabels=["against", "", "0", "", "for"])
    below.bar(list(posted), list(posted.values()), 0.6, color=GREY)
    below.set_ylabel("posts")
    below.locator_params(axis="y", integer=True)
    over_time(axes, steps)
    over_time(below, steps, "step")
    legend(figure)
