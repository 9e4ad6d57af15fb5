"""A finished feed run as two sides to compare: what each user really posted, and what it posted here."""

import html
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar

from ...util import fold, one_line
from ..core import History


@dataclass(frozen=True, eq=False)
class Task:
    """What posts are labelled for."""

    name: str
    question: str
    labels: Mapping[str, str]
    """Each with what it means."""
    which: int = 0
    """The user's post that counts: the first, or with -1 the last."""


RUMOR_STANCE = Task(
    "stance",
    "What is the post's stance on the claim?",
    {
        "support": "it holds the claim to be true",
        "deny": "it holds the claim to be false",
        "query": "it asks for evidence or more information",
        "comment": "it says something without judging whether the claim is true",
    },
)
BELIEF = Task(
    "belief",
    "Does the post's author believe the claim?",
    {
        "belief": "the author takes it as true",
        "disbelief": "the author denies or doubts it",
        "unknown": "the post does not show it",
    },
    which=-1,
)
MOVEMENT_STANCE = Task(
    "stance",
    "What is the post's stance on the topic?",
    {"support": "it is for it", "neutral": "it takes no side", "oppose": "it is against it"},
)
CONTENT = Task(
    "content",
    "What kind of post is it?",
    {
        "call for action": "it urges others to do something",
        "testimony": "it tells of the author's own experience",
        "sharing of opinion": "it gives the author's view",
        "reference to a third party": "it passes on what someone else said or did",
        "other": "none of these",
    },
)


@dataclass(frozen=True)
class Text:
    text: str
    about: str
    """A thread's source, or a movement's topic."""
    chain: tuple[str, ...] = ()
    """The replies between the source and this one."""
    step: int = field(default=0, compare=False)
    id: str | None = field(default=None, compare=False)
    """By which people's labels for it are found."""
    labels: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Those that came with the ground truth."""
    author: str = field(default="", compare=False)
    depth: int = field(default=0, compare=False)
    """In a thread, 1 for a reply to the source."""

    @property
    def parent(self) -> str:
        """What it answers."""
        return self.chain[-1] if self.chain else self.about

    @property
    def gist(self) -> str:
        """What two copies of a post share, however they were saved."""
        return fold(one_line(html.unescape(self.text)))


@dataclass(frozen=True)
class Case:
    scoring: "type[Scoring]"
    event: str | None
    time: datetime | None
    data: Path | None
    """The thread or the labelled texts that the run read."""
    steps: int
    users: Sequence[str]
    """Those who could post. A thread's source author is left out, as in the paper."""
    real: Mapping[str, Sequence[Text]]
    simulated: Mapping[str, Sequence[Text]]
    crowd: Mapping[str, Mapping[int, float]]
    """The attitudes of those who only followed an opinion model, by step."""
    actions: Counter[str]
    voices: Mapping[str, str]
    """The archetype who acted for each user, if there were any."""
    thread: str | None = None
    """The id of its source."""
    veracity: str | None = None
    real_posts: Sequence[Text] = ()
    """Oldest first. These include the replies of a source's author."""
    simulated_posts: Sequence[Text] = ()
    shown: Sequence[Text] = ()
    """The real posts that its users could read: those before a cutoff, and examples."""


Stances = Callable[[Sequence[Text]], tuple[Sequence[str | None], str | None]]
"""Gives each text's stance, or None, and the name of the labeller if there is one."""


class Scoring:
    """How a feed's runs are compared with real people."""

    tasks: ClassVar[Sequence[Task]]
    """What posts are labelled for. The first is their stance."""
    needs_truth: ClassVar[str]
    """What a run lacks that has no real posts, and the option that gives them."""
    sides: ClassVar[Any]
    """From a run's facts, its users and its data: the fields of its `Case` that depend on the kind of feed."""
    draw_pictures: ClassVar[Any]
    """From a run and its `Stances`: the pictures that show them."""

    @classmethod
    def runs_in(cls, data: Path) -> list[Path]:
        """If `data` is a data set of this feed, the part of it that each run would read."""
        return []


def case_of(run: History, scoring: type[Scoring], data: str | None) -> Case:
    facts, crowd = run.facts(), defaultdict(dict)
    (population,) = facts["population"]
    for attitudes in facts["attitudes"]:
        others = (user for user in population["users"] if user not in attitudes["core"])
        for user, attitude in zip(others, attitudes["crowd"], strict=True):
            crowd[user][attitudes["step"]] = attitude
    played = (reply for reply in run.stream("reply") if reply["ask"] in ("act", "answer") and "value" in reply)
    return Case(
        scoring=scoring,
        data=Path(data) if data else None,
        steps=next(run.stream("outcome"))["outcome"]["steps"],
        crowd=dict(crowd),
        actions=Counter(map(_action, played)),
        voices={user: voice for voice, users in population["voices"].items() for user in users},
        **scoring.sides(facts, [user for user in population["users"] if user not in crowd], data),
    )


def _action(reply: Mapping[str, Any]) -> str:
    if reply["status"] != "accepted":
        return "fallback"
    return reply["value"]["verb"] if reply["ask"] == "act" else "reply"


def both_sides(real: Sequence[Text], simulated: Sequence[Text], users: Collection[str] | None = None) -> dict[str, Any]:
    """The fields of a `Case` that hold posts. `users` are those who are compared, by default all."""
    sides = {"real": by_author(real, users), "simulated": by_author(simulated, users)}
    return sides | {"real_posts": real, "simulated_posts": simulated}


def by_author(posts: Iterable[Text], users: Collection[str] | None = None) -> dict[str, list[Text]]:
    own = defaultdict(list)
    for post in posts:
        if users is None or post.author in users:
            own[post.author].append(post)
    return dict(own)


def chain_to(post: Any, by_id: Mapping[Any, Any], source: str) -> tuple[str, ...]:
    return tuple(above["text"] for above in reversed(ancestors(post, by_id)) if above["text"] != source)


def ancestors(post: Any, by_id: Mapping[Any, Any]) -> list[Any]:
    """Its parent first."""
    above = {}
    while (post := by_id.get(post["parent"])) and post["id"] not in above:
        above[post["id"]] = post
    return list(above.values())
