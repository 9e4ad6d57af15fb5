"""A finished feed run as two sides to compare: what each user really posted, and what it posted here."""

import html
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from ...envs import InputError
from ...envs.core.text import fold, listing, one_line
from ...runners import Run
from ...runners.comparing import FEEDS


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

    @property
    def gist(self) -> str:
        """What two copies of a post share, however they were saved."""
        return fold(one_line(html.unescape(self.text)))


@dataclass(frozen=True)
class Case:
    game: str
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


def case_of(run: Run) -> Case:
    if run.game not in FEEDS:
        raise InputError(f"{run.path} is a run of {run.game}, and only {listing(FEEDS)} have real people to score.")
    if not run.outcome:
        raise InputError(f"{run.path} is unfinished. To go on: folkmoot resume {run.path}")
    facts, crowd = run.facts(), defaultdict(dict)
    (population,) = facts["population"]
    for each in facts["attitudes"]:
        others = (user for user in population["users"] if user not in each["core"])
        for user, attitude in zip(others, each["crowd"], strict=True):
            crowd[user][each["step"]] = attitude
    played = (reply for reply in run.of("reply") if reply["ask"] == "act" and "value" in reply)
    moves = Counter(reply["value"]["verb"] if reply["status"] == "accepted" else "fallback" for reply in played)
    common = {"game": run.game, "steps": run.outcome["steps"], "crowd": dict(crowd), "actions": moves}
    common["voices"] = {user: voice for voice, users in population["voices"].items() for user in users}
    users = [user for user in population["users"] if user not in crowd]
    data = run.config["options"].get("data") or run.config["options"].get("stances")
    sides = _thread(facts, users) if facts["thread"] else _movement(facts, users, data)
    return Case(**common, **sides, data=Path(data) if data else None)


def _thread(facts: Mapping[str, Any], users: Sequence[str]) -> dict[str, Any]:
    (thread,) = facts["thread"]
    source, users = thread["source"], [user for user in users if user != thread["source"]["author"]]

    def side(posts: Sequence[Any], real: bool) -> dict[str, list[Text]]:
        by_id, texts = {post["id"]: post for post in posts}, defaultdict(list)
        for post in posts:
            if post["author"] in users and not post.get("staged"):
                chain = chain_to(post, by_id, source["text"])
                texts[post["author"]].append(Text(post["text"], source["text"], chain, id=post["id"] if real else None))
        return dict(texts)

    sides = {"real": side(thread["replies"], True), "simulated": side(facts["post"], False)}
    time = datetime.fromisoformat(source["time"])
    return sides | {"event": thread["event"], "time": time, "users": users, "thread": source["id"]}


def chain_to(post: Any, by_id: Mapping[Any, Any], source: str) -> tuple[str, ...]:
    above = {}
    while (post := by_id.get(post["parent"])) and post["id"] not in above:
        above[post["id"]] = post["text"]
    return tuple(text for text in reversed(above.values()) if text != source)


def _movement(facts: Mapping[str, Any], users: Sequence[str], data: str | None) -> dict[str, Any]:
    (movement,) = facts["movement"]
    topic, real, simulated = movement["topic"], defaultdict(list), defaultdict(list)
    for said in sorted(movement["truth"], key=lambda said: said["step"]):
        real[said["user"]].append(Text(said["text"], topic, step=said["step"], labels=said["labels"]))
    texts = {post["id"]: post["text"] for post in facts["post"]}
    for post in facts["post"]:
        if not post.get("staged"):  # a repost counts as the text that it passes on
            simulated[post["author"]].append(Text(texts[post["origin"]], topic, step=post["step"]))
    event = Path(data).stem if data else topic
    return {"real": dict(real), "simulated": dict(simulated), "event": event, "time": None, "users": users}
