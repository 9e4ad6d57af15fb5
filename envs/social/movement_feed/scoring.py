"""A movement beside what its users really posted."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ....util import lazy
from ..scoring import CONTENT, MOVEMENT_STANCE, Scoring, Text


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


class MovementScoring(Scoring):
    tasks = (MOVEMENT_STANCE, CONTENT)
    needs_truth = "ground truth: set `truth` or `stances`"
    sides = staticmethod(_movement)
    draw_pictures = lazy(".pictures:pictures")
