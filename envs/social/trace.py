"""What happened on a platform, read from the events of any of its games."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ..core import Event
from .population import SIGNS

LEANINGS = {"left": -1, "liberal": -1, "democrat": -1, "centre": 0, "center": 0}
LEANINGS |= {"right": 1, "conservative": 1, "republican": 1}
SHOWINGS = ("post", "reply", "quote")
"""The templates by which a post is shown."""


class Traced(NamedTuple):
    id: int
    author: str
    step: int
    kind: str
    parent: int | None
    root: int
    """The post that its cascade begins with."""
    depth: int
    staged: bool
    text: str
    real_id: str | None = None
    """In the data, for a post of the past."""


class Exposure(NamedTuple):
    user: str
    post: int
    step: int
    labelled: bool


class Follow(NamedTuple):
    follower: str
    followee: str
    step: int
    """When it began. 0 is before the first."""
    ended: int | None = None


class Trace:
    """A step is a phase."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.steps = 0
        self.users: dict[str, dict[str, Any]] = {}
        """Each with its `kind`, the steps in which it `joined` and `left`, and its `traits`."""
        self.attitudes: dict[str, float] = {}
        """The last that is known of each user."""
        self.posts: dict[int, Traced] = {}
        self.names: dict[int, str] = {}
        self.reactions: list[Mapping[str, Any]] = []
        self.exposures: list[Exposure] = []
        self.outcome: Event = {"type": "outcome", "outcome": {}}
        self._begun: dict[tuple[str, str], int] = {}
        self._ended: list[Follow] = []
        for event in events:
            if event["type"] == "phase":
                self.steps += 1
            elif event["type"] == "message":
                self._shown(event)
            elif event["type"] == "fact":
                self._fact(event["name"], event["data"])
            elif event["type"] == "outcome":
                self.outcome = event

    @property
    def follows(self) -> Iterator[Follow]:
        """One that held when either side left ends then."""
        yield from self._ended
        for pair, step in self._begun.items():
            left = [self.users[name]["left"] for name in pair if self.users[name]["left"] is not None]
            yield Follow(*pair, step, min(left, default=None))

    def _shown(self, message: Event) -> None:
        data = message["data"]
        if data.get("event") in SHOWINGS and message["sender"] and "id" in data:
            readers = (name for name in message["to"] if name in self.users and name != message["sender"])
            self.exposures += [Exposure(name, data["id"], self.steps, "label" in data) for name in readers]

    def _fact(self, name: str, data: Mapping[str, Any]) -> None:
        match name:
            case "population":
                self.users |= {user: _account("user", 0, {}) for user in data["users"]}
                self._begun |= dict.fromkeys(map(tuple, data["follows"]), 0)
                stated = zip(data["users"], data.get("attitudes", ()), strict=False)
                self.attitudes |= {user: attitude for user, attitude in stated if attitude is not None}
            case "joined":
                traits = data["traits"]
                self.users[data["name"]] = _account("page" if data["feed"] else "user", data["step"], traits)
                if (attitude := traits.get("attitude", LEANINGS.get(str(traits.get("leaning")).lower()))) is not None:
                    self.attitudes[data["name"]] = attitude
            case "left":
                self.users[data["user"]]["left"] = data["step"]
            case "follow" if data["verb"] == "follow":
                self._begun[data["user"], data["other"]] = data["step"]
            case "follow":
                pair = data["user"], data["other"]
                self._ended.append(Follow(*pair, self._begun.pop(pair), data["step"]))
            case "post":
                self._post(data)
            case "reaction":
                self.reactions.append(data)
            case "intervention" if "name" in data and "post" in data:
                self.names[data["id"]] = data["name"]
            case "attitudes":
                crowd = (user for user in self.users if user not in data["core"])
                self.attitudes |= {**data["core"], **dict(zip(crowd, data["crowd"], strict=True))}
            case "labelled":
                said = ((post.author, data["labels"].get(post.text)) for post in self.posts.values() if not post.staged)
                self.attitudes |= {user: SIGNS[stance] for user, stance in said if stance in SIGNS}

    def _post(self, data: Mapping[str, Any]) -> None:
        above = self.posts.get(data["parent"])
        self.posts[data["id"]] = Traced(
            id=data["id"],
            author=data["author"],
            step=data["step"],
            kind=data["kind"],
            parent=data["parent"],
            root=above.root if above else data["id"],
            depth=above.depth + 1 if above else 0,
            staged=bool(data.get("staged")) or data.get("action") == "staged",
            text=data["text"],
            real_id=data.get("real_id"),
        )


def _account(kind: str, joined: int, traits: Mapping[str, Any]) -> dict[str, Any]:
    return {"kind": kind, "joined": joined, "left": None, "traits": traits}
