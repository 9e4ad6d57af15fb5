"""What every game on the platform does: it shows posts by number, and lets a researcher intervene."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from ...util import Row, one_line, warn_once
from ..core import PASS, Choice, Event, Game, IllegalReply, Measures, Say
from ..core.game import Quotation
from . import polarisation, spread
from .interventions import Intervention, in_order
from .options import PlatformOptions
from .platform import Platform, Post
from .trace import Trace

TEMPLATES = {
    "post": "[{id}] {text}",
    "reply": "[{id}, to {other}] {text}",
    "quote": "[{id}, quoting {other}] {text}",
    "with_label": "{text} (Label from the platform: {label})",
    "notice": "{text}",
    # For the record alone.
    "removed": "Post {id} is removed.",
    "not_removed": "There is no post {id} to remove.",
    "muted": "{user} is muted.",
    "label_put": "Post {id} is labelled: {label}",
    "downranked": "Post {id} is ranked down.",
}
TREATMENT = {"treatment": True}
"""Marks the messages by which an intervention reaches a player. In an interview it remembers those above all."""
NOTHING: Mapping[str, str] = dict.fromkeys(("do nothing", "I do nothing", "nothing"), PASS)
_NUMBER = re.compile(r"[0-9]+(?=[: ]|\Z)")


class PostNumber(Choice):
    """A question stays in every later prompt, so it does not list the numbers, which stand before the posts anyway."""

    def hint(self) -> str:
        return "number"

    def answer_at(self, text: str, start: int) -> tuple[str, int] | None:
        number = _NUMBER.match(text, start)  # a form serves one visit, so this spares it a table of its words
        return (number[0], number.end()) if number and number[0] in self.options else super().answer_at(text, start)

    def read(self, text: str) -> str:
        try:
            return super().read(text)
        except IllegalReply:
            raise IllegalReply(f"Give {super().hint()}.") from None


class PostText(Say):
    def tidied(self, speech: str) -> str:
        return re.sub(r"^\[\d+(, [^\]]{1,70})?\] +(?=\S)", "", speech)  # it copies the numbers of the posts in its feed


class PlatformGame(Game):
    platform: Platform
    options: PlatformOptions
    open_verdict = True

    def stage(self, author: str, text: str, step: int, readers: Iterable[str] | None, listed: bool = False) -> Post:
        """Publish a post that no player wrote. `readers` and `listed` are as for `Platform.publish`."""
        raise NotImplementedError

    def notify(self, text: str, users: Iterable[str] | None = None) -> None:
        """Tell something that is no post, by default to all."""
        raise NotImplementedError

    @classmethod
    def measures(cls, events: Iterable[Event]) -> Measures:
        trace = Trace(events)
        return {**spread.measures(trace), **polarisation.measures(trace), **super().measures([trace.outcome])}

    @classmethod
    def curves(cls, events: Iterable[Event]) -> Mapping[str, Sequence[float]]:
        return spread.curves(Trace(events))

    @classmethod
    def glossary(cls, events: Sequence[Event]) -> Mapping[str, Quotation]:
        shown = (event for event in events if event["type"] == "message" and event["sender"] and "id" in event["data"])
        return {str(post["data"]["id"]): Quotation(post["sender"], post["data"].get("text", "")) for post in shown}

    @cached_property
    def planted(self) -> dict[str, Post]:
        """By the name of its intervention."""
        return {}

    @cached_property
    def _staged(self) -> set[int]:
        return set()

    @cached_property
    def reached(self) -> defaultdict[int, dict[str, None]]:
        """By a named post's number: who has been shown any of its cascade."""
        return defaultdict(dict)

    def show_feeds(self, feeds: Mapping[str, Sequence[Post]]) -> None:
        readers = defaultdict(list)
        for player, feed in feeds.items():
            for post in feed:
                readers[post.id].append(player)
        for number in sorted(readers):
            post, root = self.platform.posts[number], self.platform.cascade_of.get(number)
            self.tell(self.worded(post), sender=post.author, to=readers[number], again=True, data=self._facts(post))
            if root:
                self.reached[root] |= dict.fromkeys(reader for reader in readers[number] if reader != post.author)

    def _facts(self, post: Post) -> dict[str, Any] | None:
        label = self.platform.labels.get(post.id)
        if label:
            return TREATMENT | {"label": label}
        return TREATMENT if post.id in self._staged else None

    def worded(self, post: Post) -> str:
        other = self.platform.posts[post.parent].author if post.parent else None
        label = self.platform.labels.get(post.id)
        text = self.word("with_label", text=post.text, label=label) if label else post.text
        return self.word(post.kind, id=post.id, text=text, parent=post.parent, other=other)

    def intervene(self, interventions: Sequence[Intervention], step: int, users: Collection[str]) -> None:
        """Carry out those of this step, among the `users` who are there."""
        places = {id(intervention): place for place, intervention in enumerate(interventions)}
        for intervention in (due for due in in_order(interventions) if due.step == step):
            audience = self._audience(intervention, places[id(intervention)], users)
            if audience == [] and intervention.saw:
                warn_once(
                    f"Nobody has seen {intervention.saw} by step {step}, so what is meant for them reaches nobody."
                )
            facts = intervention.model_dump(exclude_none=True) | {"to": audience}
            self.record("intervention", **facts, **self._carry_out(intervention, audience, users))

    def _audience(self, intervention: Intervention, place: int, users: Collection[str]) -> list[str] | None:
        """None for the usual one."""
        if intervention.saw:
            reached = self.reached[self.planted[intervention.saw].id]
            users = [user for user in users if user in reached]
        if intervention.share is None:
            return list(users) if intervention.saw else intervention.to
        key = place if self.options.revision == 1 else intervention.name or intervention.post or intervention.show
        return self.stream(f"audience/{key}").sample(list(users), round(intervention.share * len(users)))

    def _carry_out(self, intervention: Intervention, audience: list[str] | None, users: Collection[str]) -> Row:
        """Returns more facts for the record."""
        if intervention.post and intervention.by:
            readers = list(users) if audience is None and intervention.by not in users else audience
            post = self.stage(intervention.by, intervention.post, intervention.step, readers, self.options.revision > 1)
            self._staged.add(post.id)
            if intervention.name:
                self.planted[intervention.name] = post
                self.platform.cascade_of[post.id] = post.id
            return {"id": post.id}
        if intervention.show:
            self.notify(self.word("notice", text=one_line(intervention.show), **TREATMENT), audience)
            return {}
        if intervention.mute:
            self.platform.muted.add(intervention.mute)
            return {"summary": self.word("muted", user=intervention.mute)}
        number = self.planted[intervention.target].id if intervention.target else int(intervention.remove or 0)
        if intervention.label:
            self.platform.labels[number] = one_line(intervention.label)
            return {"id": number, "summary": self.word("label_put", id=number, label=self.platform.labels[number])}
        if intervention.downrank:
            self.platform.downranked.add(number)
            return {"id": number, "summary": self.word("downranked", id=number)}
        if number not in self.platform.posts:
            return {"summary": self.word("not_removed", id=number)}
        self.platform.removed.add(number)
        return {"id": number, "summary": self.word("removed", id=number)}
