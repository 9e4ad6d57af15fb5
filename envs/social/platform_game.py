"""What every game on the platform does: it shows posts by number, and lets a researcher intervene."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from ...util import one_line
from ..core import PASS, Choice, Game, IllegalReply, Say
from .interventions import Intervention
from .platform import Platform, Post

TEMPLATES = {
    "post": "[{id}] {text}",
    "reply": "[{id}, to {other}] {text}",
    "quote": "[{id}, quoting {other}] {text}",
    "notice": "{text}",
    # For the record alone.
    "removed": "Post {id} is removed.",
    "not_removed": "There is no post {id} to remove.",
    "muted": "{user} is muted.",
}
NOTHING: Mapping[str, str] = dict.fromkeys(("do nothing", "I do nothing", "nothing"), PASS)


class PostNumber(Choice):
    """A question stays in every later prompt, so it does not list the numbers, which stand before the posts anyway."""

    def hint(self) -> str:
        return "number"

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

    def stage(self, author: str, text: str, step: int, readers: Iterable[str] | None) -> Post:
        """Publish a post that no player wrote, to `readers` alone or as any other."""
        raise NotImplementedError

    def notify(self, text: str, users: Iterable[str] | None = None) -> None:
        """Tell something that is no post, by default to all."""
        raise NotImplementedError

    def show_feeds(self, feeds: Mapping[str, Sequence[Post]]) -> None:
        readers = defaultdict(list)
        for player, feed in feeds.items():
            for post in feed:
                readers[post.id].append(player)
        for number in sorted(readers):
            post = self.platform.posts[number]
            self.tell(self.worded(post), sender=post.author, to=readers[number], again=True)

    def worded(self, post: Post) -> str:
        other = self.platform.posts[post.parent].author if post.parent else None
        return self.word(post.kind, id=post.id, text=post.text, parent=post.parent, other=other)

    def intervene(self, interventions: Sequence[Intervention], step: int, users: Collection[str]) -> None:
        """Carry out those of this step, among the `users` who are there."""
        for number, intervention in enumerate(interventions):
            if intervention.step == step:
                self._intervene(intervention, number, users)

    def _intervene(self, intervention: Intervention, number: int, users: Collection[str]) -> None:
        everyone, audience = list(users), intervention.to
        if intervention.share is not None:
            audience = self.stream(f"audience/{number}").sample(everyone, round(intervention.share * len(everyone)))
        facts = intervention.model_dump(exclude_none=True) | {"to": audience}
        if intervention.post and intervention.by:
            usual = None if intervention.by in users else everyone
            self.stage(intervention.by, intervention.post, intervention.step, usual if audience is None else audience)
        elif intervention.show:
            self.notify(self.word("notice", text=one_line(intervention.show)), audience)
        elif intervention.mute:
            self.platform.muted.add(intervention.mute)
            facts["summary"] = self.word("muted", user=intervention.mute)
        elif intervention.remove in self.platform.posts:
            self.platform.removed.add(intervention.remove)
            facts["summary"] = self.word("removed", id=intervention.remove)
        else:
            facts["summary"] = self.word("not_removed", id=intervention.remove)
        self.record("intervention", **facts)
