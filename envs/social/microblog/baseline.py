"""Scripted use of the microblog: a user does one of the things that it is offered, in stock phrases."""

import re
from random import Random

from ... import PASS, Ask, Message, OneOf, Record, Say
from ...core import Baseline

IDLE, MENTIONING = 0.1, 0.15
WARNING = re.compile("false|disputed", re.IGNORECASE)
"""A script leaves a post alone whose label says so. No other text sways it."""
PHRASES = ("What a joy {topic} is.", "I have some fear for {topic}.", "Tell me more about {topic}.")


class MicroblogBaseline(Baseline):
    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.news: list[Message] = []
        self.disputed: set[str] = set()

    def hear(self, message: Message) -> None:
        self.news += [message] if message.sender else []
        if WARNING.search(message.data.get("label", "")):
            self.disputed.add(str(message.data["id"]))

    def answer(self, ask: Ask) -> str:
        news, self.news, form = self.news, [], ask.form
        if isinstance(form, OneOf):
            return self._act(form, self.rng.choice(ask.data["topics"]), news)
        if ask.name == "report" and isinstance(form, Record):
            title = news[-1].data["title"]
            topic = max(re.findall(r"\w+", title), key=len, default="news")[:60]
            return f"post: {(title.replace(':', ',') or topic)[: form.fields['post'].longest()]}\ntopics: {topic}"
        if isinstance(form, Record):  # an emotion is one that the post names
            texts = {f"post {message.data['id']}": message.text.lower() for message in news}
            emotions = getattr(next(iter(form.fields.values())), "options", ())
            return form.write({key: next((e for e in emotions if e in texts[key]), "none") for key in form.fields})
        return "A picture that a script cannot see." if isinstance(form, Say) else form.sample(self.rng)

    def _act(self, form: OneOf, topic: str, news: list[Message]) -> str:
        if self.rng.random() < IDLE:
            return PASS
        verb = self.rng.choice([verb for verb in form.verbs if verb != PASS])
        text = f"{self.rng.choice(PHRASES).format(topic=topic)} #{''.join(topic.split())}"
        text += f" @{self.rng.choice(news).sender}" if news and self.rng.random() < MENTIONING else ""
        fields = form.verbs[verb].items()
        values = {name: text[: each.longest()] if name == "text" else each.sample(self.rng) for name, each in fields}
        is_warned = verb in ("share", "like", "comment") and values["post"] in self.disputed
        return PASS if is_warned else form.write({"verb": verb, **values})
