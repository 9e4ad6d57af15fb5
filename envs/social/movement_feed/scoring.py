"""A movement beside what its users really posted."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ....util import lazy
from ..scoring import CONTENT, MOVEMENT_STANCE, Scoring, Text, both_sides


def _movement(facts: Mapping[str, Any], users: Sequence[str], data: str | None) -> dict[str, Any]:
    (movement,) = facts["movement"]
    topic, texts = movement["topic"], {post["id"]: post["text"] for post in facts["post"]}
    real = [
        Text(said["text"], topic, step=said["step"], labels=said["labels"], author=said["user"])
        for said in sorted(movement["truth"], key=lambda said: said["step"])
    ]
    simulated = [  # a repost counts as the text that it passes on
        Text(texts[post["origin"]], topic, step=post["step"], author=post["author"])
        for post in facts["post"]
        if not post.get("staged")
    ]
    shown = [Text(post["text"], topic) for post in facts["post"] if post.get("staged")]
    return both_sides(real, simulated) | {
        "shown": shown,
        "event": Path(data).stem if data else topic,
        "time": None,
        "users": users,
    }


class MovementScoring(Scoring):
    tasks = (MOVEMENT_STANCE, CONTENT)
    needs_truth = "ground truth: set `truth` or `stances`"
    sides = staticmethod(_movement)
    draw_pictures = lazy(".pictures:pictures")
