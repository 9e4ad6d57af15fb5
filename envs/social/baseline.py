"""Scripted use of a feed, for tests and as a floor: a user has one disposition, and acts on it in stock phrases."""

from random import Random

from .. import PASS, Ask, Message, OneOf
from ..core import Baseline

IDLE = 0.3
REACTIONS = ("How awful, if so.", "That is true, I saw it too.", "That is false.", "Is there a source for this?")
REACTION_WEIGHTS = (7, 1, 1, 1)
"""Comment, support, denial and query, in about the shares of real threads."""
VIEWS = {
    "support": "I am glad to stand for {topic}.",
    "neutral": "I have yet to make up my mind about {topic}.",
    "oppose": "I think it is wrong to want {topic}.",
}


class FeedBaseline(Baseline):
    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.stance, self.topic = rng.choice(list(VIEWS)), None
        self.reaction = rng.choices(REACTIONS, REACTION_WEIGHTS)[0]
        self.past: list[str] = []
        self.posts: dict[str, str] = {}

    def hear(self, message: Message) -> None:
        data = message.data
        self.topic = data.get("topic", self.topic)
        if data.get("event") in VIEWS:
            self.stance = data["event"]
        elif data.get("event") == "recalled":
            self.past.append(data["text"])
        elif "id" in data:
            self.posts[str(data["id"])] = data["text"]

    def answer(self, ask: Ask) -> str:
        if ask.name == "answer":
            return self.reaction[: ask.form.longest()]
        if not isinstance(ask.form, OneOf):
            return self.stance if ask.name == "stance" else ask.data["bio"][: ask.form.longest()]
        verbs = ask.form.verbs
        verb = "post" if "post" in verbs else "reply"
        if verb not in verbs or self.rng.random() < IDLE:
            return PASS
        usual = VIEWS[self.stance].format(topic=self.topic) if self.topic else self.reaction
        text = self.rng.choice(self.past or [usual])[: verbs[verb]["text"].longest()]
        if verb == "reply":
            return f"reply {verbs[verb]['post'].sample(self.rng)}: {text}"
        seen = verbs["repost"]["post"].sample(self.rng) if "repost" in verbs else None
        return f"repost {seen}" if seen and self.posts[seen] == usual else f"post: {text}"
