"""What posts are labelled for."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Task:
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
TASKS = {"rumor_thread": (RUMOR_STANCE, BELIEF), "movement_feed": (MOVEMENT_STANCE, CONTENT)}
