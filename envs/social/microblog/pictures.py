"""The microblog: activity, topics and the follow graph."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle

import networkx as nx
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from ....util.drawing import (
    BLUE,
    COLOURS,
    GREEN,
    GREY,
    INK,
    MARKERS,
    ORANGE,
    PAPER,
    Picture,
    legend,
    over_time,
    shortened,
)
from ...core import History

MOST_ROUNDS, MOST_TOPICS, MOST_ACCOUNTS, MOST_NAMED = 96, 12, 150, 5
KINDS = {"post": ("posts", BLUE), "reply": ("comments", ORANGE), "quote": ("shares", GREEN), "": ("reactions", GREY)}


@dataclass
class _Counts:
    days: dict[int, int] = field(default_factory=dict)
    """The day of each round."""
    actions: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    topics: Counter[str] = field(default_factory=Counter)
    groups: dict[str, str] = field(default_factory=dict)
    graph: nx.DiGraph = field(default_factory=nx.DiGraph)


def pictures(run: History) -> Iterator[Picture]:
    counts = _counted(run)
    if counts.actions:
        by_day = len(counts.days) > MOST_ROUNDS
        frames, steps = {0: partial(_activity, counts, by_day)}, 0 if by_day else len(counts.days)
        yield Picture(
            "activity", "Activity", f"What was done in each {'day' if by_day else 'round'}.", 2.4, frames, steps
        )
    if topics := dict(counts.topics.most_common(MOST_TOPICS)):
        caption = "The commonest topics and hashtags of posts, comments and shares."
        yield Picture("topics", "Topics", caption, 0.6 + 0.2 * len(topics), {0: partial(_topics, topics)})
    if (graph := counts.graph).number_of_edges():
        linked = sorted((name for name in graph if graph.degree[name]), key=lambda name: -graph.in_degree[name])
        caption = f"The final follow graph, for {min(len(linked), MOST_ACCOUNTS)} of {len(graph):,} accounts: the most "
        caption += "followed of those that follow or are followed. Larger markers have more followers."
        yield Picture("follows", "Who follows whom", caption, 4.3, {0: partial(_graph, counts, linked[:MOST_ACCOUNTS])})


def _counted(run: History) -> _Counts:
    counts = _Counts()
    for name, data in ((fact["name"], fact["data"]) for fact in run.stream("fact")):
        if name == "round":
            counts.days[data["step"]] = data["day"]
        elif name in ("post", "reaction"):
            counts.actions[data.get("kind", "")][data["step"]] += 1
            counts.topics.update([*data.get("topics", ()), *(f"#{tag}" for tag in data.get("hashtags", ()))])
        elif name == "joined":
            counts.groups[data["name"]] = "news page" if data["feed"] else data["traits"].get("leaning", "user")
            counts.graph.add_node(data["name"])
        elif name == "left":
            counts.graph.remove_node(data["user"])
        elif name == "follow":
            change = counts.graph.add_edges_from if data["verb"] == "follow" else counts.graph.remove_edges_from
            change([(data["user"], data["other"])])
    return counts


def _activity(counts: _Counts, by_day: bool, figure: Figure) -> None:
    axes, below = figure.add_subplot(), Counter[int]()
    for kind, (label, colour) in KINDS.items():
        done = Counter[int]()
        for step, count in counts.actions[kind].items():
            done[counts.days[step] if by_day else step] += count
        if done:
            bottom = [below[x] for x in done]
            axes.bar(list(done), list(done.values()), 0.85, bottom, color=colour, label=label)
        below += done
    axes.locator_params(axis="y", integer=True)
    over_time(axes, max(counts.days.values()) if by_day else len(counts.days), "day" if by_day else "round")
    legend(figure)


def _topics(topics: Mapping[str, int], figure: Figure) -> None:
    axes = figure.add_subplot()
    axes.bar_label(axes.barh(range(len(topics)), list(topics.values()), 0.65, color=BLUE), fmt="{:,.0f}", padding=3)
    axes.set_yticks(range(len(topics)), list(shortened(topics, 24).values()))
    axes.set(xticks=[], ylim=(len(topics) - 0.5, -0.5))
    axes.margins(x=0.12)
    axes.tick_params(length=0)
    axes.spines["bottom"].set_visible(False)


def _graph(counts: _Counts, names: list[str], figure: Figure) -> None:
    axes, followers, graph = figure.add_subplot(), counts.graph.in_degree, nx.Graph()
    graph.add_nodes_from(names)
    graph.add_edges_from(pair for pair in counts.graph.edges if all(name in graph for name in pair))
    places = nx.spring_layout(graph, k=2.5 / len(names) ** 0.5, seed=0)
    links = [(places[one], places[other]) for one, other in graph.edges]
    axes.add_collection(
        LineCollection(links, color=GREY, lw=0.6, alpha=max(0.15, min(0.8, 80 / (1 + len(links)))), zorder=1)
    )
    groups = Counter(counts.groups.get(name, "user") for name in names)
    labels = shortened(groups)
    for (group, _), colour, marker in zip(groups.most_common(), cycle(COLOURS), cycle(MARKERS[:5])):
        own = [name for name in names if counts.groups.get(name, "user") == group]
        sizes = [18 + 130 * followers[name] / max(4, followers[names[0]]) for name in own]
        look = {"color": colour, "marker": marker, "edgecolor": PAPER, "lw": 0.6, "label": f" {labels[group]}"}
        axes.scatter([places[name][0] for name in own], [places[name][1] for name in own], sizes, **look)
    for name, label in shortened(names[:MOST_NAMED]).items():
        axes.annotate(
            label,
            (places[name][0], places[name][1]),
            (0, 7),
            textcoords="offset points",
            ha="center",
            size=7.5,
            color=INK,
        )
    axes.margins(0.08)
    axes.axis("off")
    legend(figure)
