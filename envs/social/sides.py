"""A thread's simulated posts and its real ones, each with its stance, for pictures and pages."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..core import History
from .scoring import Stances, Text, chain_to

KEYWORDS = {
    "deny": re.compile(r"\b(false|fake|hoax|untrue|not true|lies?|lying|nonsense|debunk\w*)\b", re.I),
    "query": re.compile(r"\?"),
    "support": re.compile(r"\b(true|confirm\w*|i knew|i saw)\b", re.I),
}
Sides = Mapping[str, Sequence[Mapping[str, Any]]]
"""The posts of each side, the source first."""


def sides_of(run: History) -> Sides:
    """Empty until the source is posted."""
    facts = run.facts("thread", "post")
    if not facts["post"]:
        return {}
    (thread,) = facts["thread"]
    real = [thread["source"], *thread.get("past", ()), *thread["replies"]]
    return {"Simulated": facts["post"]} | ({"Real": real} if thread["replies"] else {})


def labelled(sides: Sides, stances_of: Stances) -> tuple[Sides, str]:
    """The sides with a `stance` in each post, and a sentence on where those come from."""
    texts = [text for side, posts in sides.items() for text in _texts(posts, side == "Real")]
    labels, labeller = stances_of(texts)
    stances = iter([label or guessed(text.text) for text, label in zip(texts, labels, strict=True)])
    marked = {
        side: [{**source, "stance": "source"}, *({**post, "stance": next(stances)} for post in replies)]
        for side, (source, *replies) in sides.items()
    }
    if labeller:
        return marked, f"Stances are model-labelled by {labeller}, except where people labelled the real ones."
    return (
        marked,
        "Stances that people have not labelled are only guessed from a few keywords. Use --labeller for better labels.",
    )


def guessed(text: str) -> str:
    return next((stance for stance, words in KEYWORDS.items() if words.search(text)), "comment")


def _texts(posts: Sequence[Any], real: bool) -> list[Text]:
    by_id, source = {post["id"]: post for post in posts}, posts[0]["text"]
    return [
        Text(post["text"], source, chain_to(post, by_id, source), id=post["id"] if real else post.get("real_id"))
        for post in posts[1:]
    ]
