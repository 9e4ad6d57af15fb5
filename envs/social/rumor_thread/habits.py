"""How often people reply, and to what: fitted on real threads, and drawn for a simulated one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from pydantic import Field

from ....util import Options
from ..readers.threads import Thread

USUAL_STEPS = 20
FULL_WEIGHT_REPLIES = 100


class Habits(Options):
    first_to_source: float = Field(ge=0, le=1)
    """The share of users whose first reply is to the source post. The rest answer an earlier reply."""
    author_answers: float = Field(ge=0, le=1)
    """The chance that the author of the source post answers a direct reply to it."""
    answers_back: float = Field(ge=0, le=1)
    """The chance that a user answers a reply to one of their own replies."""
    keeps_on: float = Field(ge=0, le=1)
    """The chance that a back-and-forth continues: an answer of either kind above is answered in turn."""
    again: float = Field(ge=0, le=1)
    """The chance that a user who has just replied posts another reply, unprompted."""
    again_to_source: float = Field(ge=0, le=1)
    """The share of unprompted further replies that are to the source post."""

    @classmethod
    def fitted(cls, threads: Iterable[Thread]) -> "Habits":
        """Events differ, and the habits are for a new one. So a large event counts no more than a middling one."""
        by_event = defaultdict(list)
        for thread in threads:
            by_event[thread.event].append(thread)
        times, chances = defaultdict[str, float](float), defaultdict[str, float](float)
        for event in by_event.values():
            weight = 1 / max(FULL_WEIGHT_REPLIES, sum(len(thread.replies) for thread in event))
            for habit, shown in chain.from_iterable(map(_occasions, event)):
                chances[habit] += weight
                times[habit] += weight * shown
        return cls(**{habit: round(times[habit] / (chances[habit] or 1), 4) for habit in cls.model_fields})


def _occasions(thread: Thread) -> Iterable[tuple[str, bool]]:
    """Each chance that somebody had to show a habit, and whether they did."""
    source = thread.source
    authors = {post.id: post.author for post in (source, *thread.replies)}
    arrived, answers = {source.author}, set[str]()
    open_to: dict[tuple[str | None, str], str] = {}  # by a reply and the user whom it answered, the habit at stake
    for reply in thread.replies:
        unprompted = False
        if habit := open_to.pop((reply.parent, reply.author), None):
            answers.add(reply.id)
            yield habit, True
        elif reply.author in arrived:
            unprompted = True
            yield "again_to_source", reply.parent == source.id
        else:
            yield "first_to_source", reply.parent == source.id
        yield "again", unprompted
        arrived.add(reply.author)
        if (answered := authors[reply.parent or source.id]) != reply.author:
            open_to[reply.id, answered] = _at_stake(reply.parent == source.id, reply.id in answers)
    yield from ((habit, False) for habit in open_to.values())


def _at_stake(to_source: bool, is_answer: bool) -> str:
    return "author_answers" if to_source else "keeps_on" if is_answer else "answers_back"


class Planned(NamedTuple):
    """A post whose text is still to be written. A plan opens with the source and any past replies, in step 0."""

    author: str
    step: int
    parent: int | None
    """Its place in the plan."""


def drawn_plan(
    habits: Habits, opening: Sequence[Planned], users: Sequence[str], steps: int, rng: Random
) -> list[Planned]:
    """Each user who has not posted arrives in the first half of the steps. Each makes at most one reply a step."""
    plan, present = list(opening), {planned.author for planned in opening}
    # By step: who replies, to which post if that is settled, and else how likely to the source.
    due: list[list[tuple[str, int | None, float]]] = [[] for _ in range(steps + 2)]
    for user in (user for user in users if user not in present):
        due[rng.randint(1, (steps + 1) // 2)].append((user, None, habits.first_to_source))
    for step in range(1, steps + 1):
        earlier, busy = len(plan), set[str]()
        for user, settled, to_source in due[step]:
            if user in busy:
                due[step + 1].append((user, settled, to_source))
                continue
            busy.add(user)
            parent = settled or (0 if earlier == 1 or rng.random() < to_source else rng.randrange(1, earlier))
            plan.append(Planned(user, step, parent))
            answered = plan[parent].author
            if answered != user and rng.random() < getattr(habits, _at_stake(parent == 0, settled is not None)):
                due[step + 1].append((answered, len(plan) - 1, 0))
            if rng.random() < habits.again:
                due[step + 1].append((user, None, habits.again_to_source))
    return plan


def opening_of(thread: Thread) -> list[Planned]:
    places = {post.id: place for place, post in enumerate((thread.source, *thread.past))}
    past = (Planned(post.author, 0, places.get(post.parent or "", 0)) for post in thread.past)
    return [Planned(thread.source.author, 0, None), *past]


def real_plan(thread: Thread) -> list[Planned]:
    """The real replies in their order, spread over the steps as drawn ones are."""
    plan, places = opening_of(thread), {post.id: place for place, post in enumerate((thread.source, *thread.past))}
    last_step = Counter[str]()
    for rank, reply in enumerate(thread.replies):
        parent = places.get(reply.parent or "", 0)
        arrival = rank * (USUAL_STEPS // 2) // len(thread.replies)
        last_step[reply.author] = 1 + max(arrival, plan[parent].step, last_step[reply.author])
        places[reply.id] = len(plan)
        plan.append(Planned(reply.author, last_step[reply.author], parent))
    return plan
