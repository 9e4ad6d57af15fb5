"""Days of rounds in which users post, answer and react, and nights in which they follow, leave and join."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import count, islice
from typing import Any

from ....util import fold, lazy, one_line
from ...core import PASS, YES_OR_NO, Ask, Rules
from ..platform import Post, PostKind, fields_of
from ..platform_game import PlatformGame
from . import census, recommenders
from .interests import Interests, named_in
from .newsroom import BATCH, NO_EMOTION, Newsroom
from .options import ANNOTATOR, VIEWER, MicroblogOptions
from .people import HASHTAG, MENTION, Profile
from .timeline import Details, Timeline
from .visits import Visit
from .wording import TEMPLATES

KINDS: dict[str, PostKind] = {"post": "post", "caption": "post", "comment": "reply", "reply": "reply", "share": "quote"}
_BIG_FIVE = ("oe", "co", "ex", "ag", "ne")
_TOLD_APART = ("language", "toxicity", "attitude", *_BIG_FIVE)
"""The traits that do not stand in a user's list of them."""


class Microblog(PlatformGame):
    """A Twitter-like world with news pages and recommenders, which runs YSocial's configs."""

    Options = MicroblogOptions
    options: MicroblogOptions  # pyright: ignore[reportIncompatibleVariableOverride]
    platform: Timeline
    templates = TEMPLATES
    Baseline = lazy(".baseline:MicroblogBaseline")
    draw_pictures = lazy(".pictures:pictures")
    service_agents = lazy(".fetcher:SERVICE_AGENTS")
    config_format = lazy(".ysocial:YSOCIAL")

    @cached_property
    def profiles(self) -> Mapping[str, Profile]:
        return {each.name: each for each in (*self.options.users, *self.options.pages)}

    @cached_property
    def players(self) -> Sequence[str]:
        return list(self.profiles)

    @cached_property
    def latecomers(self) -> Collection[str]:
        return [user.name for user in self.options.users[self.options.simulation.starting_agents :]]

    @cached_property
    def services(self) -> Sequence[str]:
        return self.options.services

    def labels(self, player: str) -> Mapping[str, str]:
        if (profile := self.profiles.get(player)) is None:
            return {"role": player.lower()}
        return {"role": "page" if profile.feed else "user", **({"model": profile.model} if profile.model else {})}

    def play(self) -> Rules[None]:
        simulation, recruits = self.options.simulation, iter(self.latecomers)
        self.open()
        for day in range(1, simulation.days + 1):
            active: dict[str, None] = {}
            for slot in range(simulation.slots):
                active |= dict.fromkeys((yield from self.round(day, slot)))
            yield from self.newsroom.annotate(at_least=1)
            yield from self.suggest_follows(active)
            if day < simulation.days:
                self.churn(self.options.turnovers[day - 1].leaving)
                for name in islice(recruits, self.options.turnovers[day - 1].joining):
                    self.admit(name)
                    self.sign_up(self.profiles[name])
                self.users = list(self.last_acted)
        counts = {"users": len(self.options.users), "pages": len(self.options.pages), "posts": len(self.platform.posts)}
        silent = {"pages that never posted": each} if (each := self.newsroom.silent_pages()) else {}
        summary = self.word("end", counts={"days": simulation.days} | counts | silent)
        self.conclude(summary, announce=False, truncated=False, **counts)

    def open(self) -> None:
        options, first = self.options, self.options.first_day
        self.now, self.newsroom, self.visits = 0, Newsroom(self), self.stream("visits")
        visibility, share = options.posts.visibility_rounds, options.agents.reading_from_follower_ratio
        self.platform = Timeline(options.feed_size, visibility, share)  # pyright: ignore[reportIncompatibleVariableOverride]
        self.handles: dict[str, str] = {}
        self.last_acted: dict[str, int] = {}
        """The users who are there, each with the round in which it last did more than pass."""
        counts = {"users": options.simulation.starting_agents, "pages": len(options.pages)}
        summary = self.word("opening", name=options.simulation.name, counts=counts)
        self.record("microblog", **counts, oddities=dict(first.oddities), summary=summary)
        for seat in self.services:
            emotions = [*options.posts.emotions, NO_EMOTION]
            self.tell(self.word(f"rules_{seat.lower()}", game=self.name, emotions=emotions), to=seat, kind="rules")
        for name in first.users:
            self.sign_up(self.profiles[name])
        self.users = list(self.last_acted)
        for follower, followee in first.follows:
            self.platform.follow(follower, followee)
            self.record("follow", user=follower, other=followee, verb="follow", step=0)
        self.stage_past()

    def stage_past(self) -> None:
        options, staged = self.options, {}
        for real in options.real.staged if options.real else ():
            if (author := options.handles.get(real.author)) in self.platform.accounts:
                target, topics = staged.get(real.parent), named_in(real.text, options.topics)
                kind = "reply" if target else "post"
                staged[real.id] = self.publish(
                    author, kind, real.text, target, action="staged", real_id=real.id, topics=topics
                )

    def sign_up(self, profile: Profile) -> None:
        name, traits = profile.name, profile.traits
        self.platform.accounts[name], self.handles[fold(name)] = profile, name
        self.platform.interests[name] = Interests(profile.interests, self.now, self.options.agents.attention_window)
        self.last_acted |= {} if profile.feed else {name: self.now}
        self.record("joined", **fields_of(profile), step=self.now)
        rules = self.word("rules_page" if profile.feed else "rules", game=self.name)
        self.tell(rules, to=name, kind="rules", again=len(self.platform.accounts) > 1 and not profile.feed)
        plain = {trait: each for trait, each in traits.items() if trait not in _TOLD_APART}
        plain |= {"character": each} if (each := [traits[trait] for trait in _BIG_FIVE if trait in traits]) else {}
        plain = plain or ({"kind": "news page"} if profile.feed else {"account": "personal"})
        self.tell(self.word("persona", name=name, traits=plain), to=name, kind="persona")
        if profile.persona:
            self.tell(self.word("bio", bio=profile.persona), to=name, kind="persona")
        for text in profile.history:
            self.tell(self.word("recalled", text=text), to=name, kind="persona")
        for trait in filter(traits.__contains__, ("language", "toxicity")):
            self.tell(self.word(trait, **{trait: traits[trait]}), to=name, kind="persona")

    def round(self, day: int, slot: int) -> Rules[list[str]]:
        """Pages post first. Then the active users take their first turns together, their second, and so on."""
        simulation, timeline = self.options.simulation, self.platform
        self.now += 1
        self.phase(f"Day {day}, {simulation.hour(slot):02}:{slot * 1440 // simulation.slots % 60:02}")
        self.intervene(self.options.interventions, self.now, timeline.accounts)
        pages = [page for page in self.options.pages if self.visits.random() < simulation.activity(slot)]
        active = self.visits.sample(self.users, census.active(simulation, len(self.users), slot))
        for name in self.regulars_due(day, slot):
            if self.profiles[name].feed:
                pages += [self.profiles[name]] if self.profiles[name] not in pages else []
            elif name not in active:
                active.append(name)
        self.record("round", step=self.now, day=day, slot=slot, active=active)
        yield from self.newsroom.report(pages, day)
        for number in count():
            if not (users := [self.profiles[name] for name in active if self.profiles[name].turns > number]):
                break
            timeline.advance(self.now)
            turns = [Visit(user, timeline, self.options, self.newsroom.latest_images, self.rng) for user in users]
            yield from self.take({turn.user.name: turn for turn in turns if turn.offers})
        yield from self.newsroom.annotate(at_least=BATCH)
        return active

    def regulars_due(self, day: int, slot: int) -> list[str]:
        """Each has one slot a day, which is drawn apart so that the others visit as they would have."""
        slots = self.options.simulation.slots
        present = [name for name in self.options.regulars if name in self.platform.accounts]
        return [name for name in present if self.stream(f"regular/{name}/{day}").randrange(slots) == slot]

    def take(self, turns: Mapping[str, Visit]) -> Rules[None]:
        self.show_feeds({name: list(turn.shown.values()) for name, turn in turns.items()})
        asks = []
        for name, turn in turns.items():
            self.record("turn", user=name, step=self.now, feed=[post.id for post in turn.feed], drawn=turn.drawn)
            for template, fields in turn.notes:
                self.tell(self.word(template, **fields), to=name, again=True)
            if turn.image:
                picture = self.word("picture", text=self.newsroom.images[turn.image][0])
                self.tell(picture, sender=VIEWER, to=name, again=True)
            question = self.word("act", name=name, topics=turn.topics or ["anything"])
            asks.append(Ask(name, question, turn.form(), afresh=not self.options.memory))
        for name, answer in (yield from self.ask_together(asks)).items():
            if answer["verb"] != PASS:
                self.last_acted[name] = self.now
                self.carry_out(answer, turns[name])

    def carry_out(self, answer: Mapping[str, Any], turn: Visit) -> None:
        name, verb, timeline = turn.user.name, answer["verb"], self.platform
        if verb == "vote":
            summary = self.word("voted", vote=answer["side"])
            self.record("vote", user=name, side=answer["side"], step=self.now, speaker=name, summary=summary)
        elif verb in ("follow", "unfollow"):
            self.set_follow(name, answer["account"], verb)
        else:
            target = timeline.posts[int(answer["post"])] if "post" in answer else None
            image, action = turn.image if verb == "caption" else None, turn.offers[verb][answer.get("post", "")]
            topics = timeline.details[target.id].topics if target else self.newsroom.images[image][1] if image else None
            topics = turn.topics if topics is None else topics
            timeline.interests[name].attend(topics, self.now)
            if target:
                timeline.mark_seen(target, [name])
            if verb in KINDS:
                self.publish(name, KINDS[verb], answer["text"], target, topics=topics, image=image, action=action)
            elif target:
                timeline.react(name, target.id, verb)
                said = {
                    "speaker": name,
                    "summary": self.word("reacted", reaction=verb, other=target.author, id=target.id),
                }
                self.record("reaction", user=name, post=target.id, reaction=verb, step=self.now, action=action, **said)

    def publish(
        self,
        author: str,
        kind: PostKind,
        text: str,
        target: Post | None = None,
        *,
        action: str,
        readers: Iterable[str] | None = None,
        listed: bool = False,
        real_id: str | None = None,
        **facts: Any,
    ) -> Post:
        """`facts` are its topics, article and image. With `readers`, it goes to them, and if `listed` to others too."""
        timeline, earlier = self.platform, self.platform.details[target.id] if target else None
        post = timeline.publish(author, self.now, kind, text, target.id if target else None, readers=readers or ())
        mentioned = (self.handles.get(fold(handle)) for handle in MENTION.findall(text))
        facts |= {"article": earlier.article} if earlier and kind == "quote" else {}
        details = Details(
            thread=earlier.thread if earlier and kind == "reply" else post.id,
            hashtags=list(dict.fromkeys(fold(tag) for tag in HASHTAG.findall(text) if not tag.isdecimal())),
            mentions=[name for name in dict.fromkeys(mentioned) if name and name != author],
            **facts,
        )
        timeline.file(post, details, listed=listed or readers is None)
        self.newsroom.unlabelled += [post] if ANNOTATOR in self.services else []
        summary = self.worded(post)
        if details.image:
            summary = self.word("with_picture", post=summary, text=self.newsroom.images[details.image][0])
        told = {"summary": f"{author}: {summary}"} if action == "staged" else {"speaker": author, "summary": summary}
        told |= {"real_id": real_id} if real_id else {}
        self.record("post", **fields_of(post), **fields_of(details), action=action, **told)
        return post

    def set_follow(self, user: str, other: str, verb: str) -> None:
        (self.platform.follow if verb == "follow" else self.platform.unfollow)(user, other)
        summary = self.word("followed", verb=verb, other=other)
        self.record("follow", user=user, other=other, verb=verb, step=self.now, speaker=user, summary=summary)

    def suggest_follows(self, active: Iterable[str]) -> Rules[None]:
        options, timeline, rng = self.options, self.platform, self.stream(f"follows/{self.now}")
        chosen = options.follow_recommender
        recommender = recommenders.FOLLOW[chosen] if isinstance(chosen, str) else chosen
        timeline.advance(self.now)
        asks = []
        for name in [name for name in active if rng.random() < options.agents.probability_of_daily_follow]:
            if other := recommenders.suggestion(recommender, self.profiles[name], timeline, options.leaning_bias, rng):
                traits = self.profiles[other].traits
                shown = {trait: traits[trait] for trait in ("category", "leaning") if trait in traits}
                shown |= {"interests": each[:3]} if (each := timeline.interests[other].at(self.now)) else {}
                question = self.word("suggest", other=other, traits=shown or {"no": "profile"})
                asks.append(Ask(name, question, YES_OR_NO, "no", afresh=not options.memory))
        answers = yield from self.ask_together(asks)
        for ask in asks:
            if answers[ask.player] == "yes":
                self.set_follow(ask.player, ask.data["other"], "follow")
            else:
                said = {"speaker": ask.player, "summary": self.word("declined", other=ask.data["other"])}
                self.record("declined", user=ask.player, other=ask.data["other"], step=self.now, **said)

    def churn(self, leaving: int) -> None:
        """A draw without replacement in which each weighs one more than its idle rounds (Efraimidis and Spirakis)."""
        rng = self.stream(f"churn/{self.now}")
        lots = {name: rng.random() ** (1 / (1 + self.now - last)) for name, last in self.last_acted.items()}
        lots = {name: lot for name, lot in lots.items() if name not in self.options.regulars}
        for name in nlargest(leaving, lots, lots.__getitem__):
            idle = self.now - self.last_acted.pop(name)
            self.platform.close_account(name)
            del self.handles[fold(name)]
            self.dismiss(name)
            self.record("left", user=name, step=self.now, idle=idle, summary=self.word("left", name=name))

    def stage(self, author: str, text: str, step: int, readers: Iterable[str] | None, listed: bool = False) -> Post:
        """A listed post has as topics those of the users' interests that it names."""
        topics = named_in(text, self.options.topics) if listed else ()
        return self.publish(
            author, "post", one_line(text), action="staged", readers=readers, listed=listed, topics=topics
        )

    def notify(self, text: str, users: Iterable[str] | None = None) -> None:
        self.tell(text, to=[name for name in (self.users if users is None else users) if name in self.last_acted])
