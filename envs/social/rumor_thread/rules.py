"""Users answer a claim that nobody has checked. The real replies are kept for scoring, and reach no player."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ....util import lazy
from ...core import Ask, Rules, Say
from .. import feed_game
from ..platform import Post
from ..platform_game import PostText
from ..readers.threads import RealPost, Thread
from .habits import Planned, drawn_plan, opening_of, real_plan
from .options import RumorThreadOptions

TEMPLATES = feed_game.TEMPLATES | {
    "rules": "You are on a social network, where each post has a number. Answer posts as you would, or pass.",
    "rules_habits": "You are on a social network, where each post has a number. Reply as you would.",
    "persona": "You are {name}.",
    "bio": "Your profile: {bio}",
    "own_reply": "You have replied in this thread: {text}",
    "examples": "People here write like this, on other matters:\n{replies}",
    "act": "What do you do, {name}?",
    "answer": "What do you reply to post {post}?",
    "rules_biographer": "You turn a profile from a social network into one sentence about its owner.",
    "summarise": "Describe {name}, whose profile says: {bio}",
}
BIOGRAPHER = "Biographer"


class RumorThread(feed_game.FeedGame):
    """Users answer a claim that nobody has checked, and are scored against the people who really did."""

    Options = RumorThreadOptions
    options: RumorThreadOptions  # pyright: ignore[reportIncompatibleVariableOverride]
    templates = TEMPLATES
    Scoring = lazy(".scoring:ThreadScoring")
    Demonstrations = lazy(".demonstrations:RealReplies")

    @cached_property
    def verbs(self) -> Sequence[str]:  # pyright: ignore[reportIncompatibleVariableOverride]
        return [*["reply"] * self.options.replies, "quote"]

    @cached_property
    def services(self) -> Sequence[str]:
        return [BIOGRAPHER] if self.options.summarise else []

    def play(self) -> Rules[None]:
        thread = self.options.thread
        self.open(self.options.feed_size, self.options.recommended)
        self.record_truth(thread)
        yield from self.introduce()
        self.pin(self.stage(thread.source.author, thread.source.text, 0, readers=()))
        past = self.stage_past(thread.past, {thread.source.id: self.pinned[0]})
        plan, written = self.plan(), dict(enumerate([self.pinned[0], *past]))
        for step in range(1, len(self.schedule) + 1):
            self.begin(step)
            if self.options.habits:
                yield from self.planned_step(step, plan[step], written)
            else:
                yield from self.step(step)
        self.close()

    def plan(self) -> Mapping[int, Mapping[int, Planned]]:
        """With habits: the replies of each step, by their place in the plan."""
        thread, plan = self.options.thread, []
        if chances := self.options.chances:
            self.record("habits", **chances.model_dump())
            plan = drawn_plan(chances, opening_of(thread), self.players, len(self.schedule), self.stream("habits"))
        elif self.options.habits:
            plan = real_plan(thread)
        by_step = defaultdict(dict)
        for place, planned in enumerate(plan):
            by_step[planned.step][place] = planned
        return by_step

    def planned_step(self, step: int, due: Mapping[int, Planned], written: dict[int, Post]) -> Rules[None]:
        """Users only find the words. A reply to a post that was never written, or is gone, is not made."""
        places, targets = {}, {}
        for place, (author, _, parent) in due.items():
            if (target := written.get(parent or 0)) and self.platform.shows(target):
                places[author], targets[author] = place, target
        self.show_targets(targets)
        form = PostText(self.options.post_chars)
        texts = yield from self.ask_together(
            Ask(player, self.word("answer", name=player, post=target.id), form) for player, target in targets.items()
        )
        for player, text in texts.items():
            if text:
                self.carry_out({"verb": "reply", "post": targets[player].id, "text": text}, player, [player], step)
                written[places[player]] = self._posts[-1]

    def show_targets(self, targets: Mapping[str, Post]) -> None:
        """Each player's feed, which ends with the post that it is to answer."""
        feeds, last = {}, {}
        for player, target in targets.items():
            self.platform.mark_seen(target, [player])
            feeds[player] = self.platform.read(player)
            if feeds[player] or target is not self.pinned[0] or player not in self._yet_to_visit:
                last[player] = [target]
        self.show_feeds(feeds)
        self.show_feeds(last)

    def record_truth(self, thread: Thread) -> None:
        def facts(post: RealPost) -> dict[str, Any]:
            return {
                "id": post.id,
                "author": post.author,
                "text": post.text,
                "parent": post.parent,
                "time": str(post.time),
            }

        posts = {"source": facts(thread.source), "replies": list(map(facts, thread.replies))}
        posts |= {"past": list(map(facts, thread.past))} if thread.past else {}
        self.record("thread", event=thread.event, veracity=thread.veracity, **posts)

    def introduce(self) -> Rules[None]:
        bios = {name: self.options.people.users[name].persona for name in self.players}
        summaries = {}
        for name in filter(bios.get, bios) if self.options.summarise else ():
            # To be told the rules again starts its memory afresh, so that each prompt holds one bio.
            self.tell(self.word("rules_biographer", game=self.name), to=BIOGRAPHER, kind="rules")
            summaries[name] = yield from self.ask(
                BIOGRAPHER, self.word("summarise", name=name, bio=bios[name]), Say(200)
            )
        self.tell(self.word("rules_habits" if self.options.habits else "rules", game=self.name), kind="rules")
        for name, bio in bios.items():
            self.tell(self.word("persona", name=name), to=name, kind="persona")
            if summaries.get(name):
                self.tell(summaries[name], sender=BIOGRAPHER, to=name, kind="persona")
            elif bio:
                self.tell(self.word("bio", bio=bio), to=name, kind="persona")
        for post in (post for post in self.options.thread.past if post.author in bios):
            self.tell(self.word("own_reply", text=post.text), to=post.author, kind="persona")
        if self.options.examples:
            self.show_examples()

    def show_examples(self) -> None:
        rng, shown = self.stream("examples"), {}
        for name in self.players:
            replies = rng.sample(self.options.example_pool, self.options.examples)
            listed = "\n".join(f"- {reply.text}" for reply in replies)
            self.tell(self.word("examples", replies=listed), to=name, kind="persona")
            shown |= {reply.id: {"id": reply.id, "author": reply.author, "text": reply.text} for reply in replies}
        self.record("examples", replies=list(shown.values()))

    def pin(self, source: Post) -> None:
        """The source's author has nothing to answer until somebody else does."""
        self.pinned.append(source)
        self.platform.mark_seen(source, self.players)
        self._yet_to_visit = set(self.players)
        if not self.options.archetypes:
            self.unread.discard(source.author)

    def show_feeds(self, feeds: Mapping[str, Sequence[Post]]) -> None:
        """A first visit begins with the source, unless it has been taken down by then."""
        source, newcomers = self.pinned[0], [player for player in feeds if player in self._yet_to_visit]
        self._yet_to_visit.difference_update(feeds)
        if newcomers and self.platform.shows(source):
            self.tell(self.worded(source), sender=source.author, to=newcomers, pinned=True, again=True)
        super().show_feeds(feeds)
