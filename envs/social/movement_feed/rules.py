"""Users post about a cause as news of it breaks."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ....util import lazy, one_line
from ...core import Choice, Event, Labelling, Rules
from .. import feed_game
from ..opinions import Crowd, attitude_of
from ..platform import Post
from ..population import SIGNS, User
from ..scoring import MOVEMENT_STANCE
from .options import MovementOptions
from .recall import Recall

TEMPLATES = feed_game.TEMPLATES | {
    "rules": "You are on a social network, where each post has a number. People are talking about {topic}.",
    "persona": "You are {name}. {persona}",
    "support": "You are for {topic}.",
    "neutral": "You are undecided about {topic}.",
    "oppose": "You are against {topic}.",
    "recalled": "You once posted: {text}",
    "news": "News: {text}",
    # Asked what they do, small models mostly pass, and then nothing new wakes anybody.
    "act": "It is {time}. What do you post, {name}?",
    "stance": "What is your stance on {topic}?",
    # For the record alone.
    "stand_in": "These users are stand-ins, made from labelled texts. They are not real people.",
    "attitudes": "Attitudes: mean {mean}, standard deviation {spread}.",
}
STANCE = Choice(
    list(SIGNS),
    opener="I",
    sentences={"support": "I am for it", "neutral": "I am undecided", "oppose": "I am against it"},
)


class MovementFeed(feed_game.FeedGame):
    """Users post about a cause as news of it breaks, and attitudes shift."""

    Options = MovementOptions
    options: MovementOptions  # pyright: ignore[reportIncompatibleVariableOverride]
    templates = TEMPLATES
    Scoring = lazy(".scoring:MovementScoring")
    config_format = lazy(".hisim:HISIM")

    @cached_property
    def verbs(self) -> Sequence[str]:  # pyright: ignore[reportIncompatibleVariableOverride]
        return ["post", "repost", "quote", *["reply"] * self.options.replies, *["like"] * self.options.likes]

    @classmethod
    def labelling(cls, events: Iterable[Event]) -> Labelling:
        """With a labeller, a user's attitude is the stance of its last post."""
        facts = [(event["name"], event["data"]) for event in events if event["type"] == "fact"]
        topic = next(data["topic"] for name, data in facts if name == "movement")
        last = {data["author"]: data["text"] for name, data in facts if name == "post" and data["text"]}
        return Labelling(f"What is the post's stance on {topic}?", MOVEMENT_STANCE.labels, list(last.values()))

    def play(self) -> Rules[None]:
        options = self.options
        self.open(options.feed_size, recommended=0)
        stand_in = {"summary": self.word("stand_in")} if options.stances else {}
        truth = [said._asdict() for said in options.world.truth]
        self.record("movement", topic=options.subject, truth=truth, stand_in=bool(stand_in), **stand_in)
        self.introduce()
        self.stage_past(options.real.staged if options.real else (), {})
        crowd = None if options.core_users is None else self.gather_crowd()
        for step in range(1, options.steps + 1):
            self.begin(step)
            self.news = one_line(options.headlines.get(step, ""))
            if self.news:
                self.notify(self.word("news", text=self.news))
            actions = yield from self.step(step)
            if crowd:
                yield from self.sway(crowd, actions, step)
        self.close()

    def introduce(self) -> None:
        topic, users = self.options.subject, self.options.people.users
        self.tell(self.word("rules", game=self.name, topic=topic), kind="rules")
        self.memories = {name: Recall(users[name].history) for name in self.players}
        for name in self.players:
            persona = users[name].persona.removeprefix(f"You are {name}.").strip()
            self.tell(self.word("persona", name=name, persona=persona), to=name, kind="persona")
            if "stance" in users[name].traits and not self.options.stances:
                self.tell(self.word(users[name].traits["stance"], topic=topic), to=name, kind="persona")
            for text in self.memories[name].take(f"{topic} {self.options.headlines.get(1, '')}", self.options.recall):
                self.tell(self.word("recalled", text=text), to=name, kind="persona")

    def show_feeds(self, feeds: Mapping[str, Sequence[Post]]) -> None:
        super().show_feeds(feeds)
        for player, feed in feeds.items():
            if not self.memories[player].has_more:
                continue
            cue = " ".join([self.news, *(post.text for post in feed)])
            for text in self.memories[player].take(cue, self.options.recall):
                self.tell(self.word("recalled", text=text), to=player)

    def gather_crowd(self) -> Crowd:
        core = set(self.options.active_users)
        self.places = {name: place for place, name in enumerate(self.options.people.users) if name in core}
        attitudes = np.array([_first_attitude(user) for user in self.options.people.users.values()])
        return Crowd(self.options.opinions, attitudes, np.random.default_rng(self.stream("crowd").getrandbits(64)))

    def sway(self, crowd: Crowd, actions: Mapping[str, Mapping[str, Any]], step: int) -> Rules[None]:
        """The crowd moves, with the core users among its partners. They hold the attitude that they last wrote."""
        texts = {player: action["text"] for player, action in actions.items() if "text" in action}
        stances = yield from self.ask_each(
            texts, self.word("stance", topic=self.options.subject), STANCE, default="neutral"
        )
        places, before = self.places, crowd.attitudes
        crowd.step()
        for player, users in self.options.voices.items():
            own = [places[name] for name in users]
            crowd.attitudes[own] = attitude_of(texts[player], stances[player]) if player in texts else before[own]
        summary = self.word("attitudes", mean=f"{crowd.attitudes.mean():+.2f}", spread=f"{crowd.attitudes.std():.2f}")
        values = crowd.attitudes.round(4)
        core = {name: float(values[place]) for name, place in places.items()}
        others = np.delete(values, list(places.values())).tolist()
        self.record("attitudes", step=step, core=core, crowd=others, summary=summary)


def _first_attitude(user: User) -> float:
    if user.attitude is None and user.history and "stance" in user.traits:
        return attitude_of(" ".join(user.history), user.traits["stance"])
    return SIGNS.get(user.traits.get("stance", ""), 0) / 2 if user.attitude is None else user.attitude
