"""A thread beside the replies that people really wrote."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from ....util import lazy
from ..readers.threads import find_threads
from ..scoring import BELIEF, RUMOR_STANCE, Scoring, Text, ancestors, both_sides, chain_to


def _thread(facts: Mapping[str, Any], users: Sequence[str], data: str | None) -> dict[str, Any]:
    (thread,) = facts["thread"]
    source, users = thread["source"], [user for user in users if user != thread["source"]["author"]]

    def side(posts: Sequence[Any], real: bool) -> list[Text]:
        by_id = {post["id"]: post for post in (*thread.get("past", ()), *posts)}
        return [
            Text(
                post["text"],
                source["text"],
                chain_to(post, by_id, source["text"]),
                id=post["id"] if real else None,
                author=post["author"],
                depth=1 + sum(above["parent"] is not None for above in ancestors(post, by_id)),
            )
            for post in posts
            if not post.get("staged")
        ]

    shown = [*thread.get("past", ()), *(reply for examples in facts["examples"] for reply in examples["replies"])]
    return both_sides(side(thread["replies"], True), side(facts["post"], False), set(users)) | {
        "event": thread["event"],
        "time": datetime.fromisoformat(source["time"]),
        "users": users,
        "thread": source["id"],
        "veracity": thread["veracity"],
        "shown": [Text(post["text"], source["text"], id=post["id"], author=post["author"]) for post in shown],
    }


class ThreadScoring(Scoring):
    tasks = (RUMOR_STANCE, BELIEF)
    needs_truth = "the real replies: set `data`"
    sides = staticmethod(_thread)
    draw_pictures = lazy(".pictures:pictures")

    @classmethod
    def runs_in(cls, data: Path) -> list[Path]:
        return [data] if data.is_file() else find_threads(data)
