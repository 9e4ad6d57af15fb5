"""A thread beside the replies that people really wrote."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from ....util import lazy
from ..scoring import BELIEF, RUMOR_STANCE, Scoring, Text, chain_to


def _thread(facts: Mapping[str, Any], users: Sequence[str], data: str | None) -> dict[str, Any]:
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


class ThreadScoring(Scoring):
    tasks = (RUMOR_STANCE, BELIEF)
    needs_truth = "the real replies: set `data`"
    sides = staticmethod(_thread)
    draw_pictures = lazy(".pictures:pictures")
