"""What an agent is: anything with `act(obs, info) -> str`. The bases here add a seat, a seed and a model."""

import inspect
import re
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, TypeVar

from ..envs import Ask, Message, Say
from ..envs import Options as BaseOptions
from ..envs.core import Beliefs
from ..envs.foreign import text_key
from .models import Completion, Model, Request, load_model

Info = Mapping[str, Any]
T = TypeVar("T")
Asking = Generator[Sequence[Request], list[Completion], T]
"""Work that yields requests, gets their completions, and returns a `T`."""
Requests = Asking[str]
"""One turn of a model-driven agent, which returns its action."""


class Agent:
    """An optional base class for agents. It gives each seat a seeded `rng`, and calls `start` for each new game."""

    Options: ClassVar[type[BaseOptions]] = BaseOptions
    """Its own settings, which a config gives as `agent_options`."""
    seat: str = ""
    seed: int = 0
    workings: Sequence[tuple[str, str]] = ()
    """The stages behind the last action, each as a name and a text. The transcript shows them as private."""

    @cached_property
    def rng(self) -> Random:
        return Random(f"{self.seed}/{self.seat}")

    @cached_property
    def options(self) -> Any:
        """An instance of `Options`. The arena sets it before `join`."""
        return self.Options()

    def join(self, seat: str, seed: int) -> None:
        """Called by the arena before a game."""
        self.seat, self.seed = seat, seed
        self.rng = Random(f"{seed}/{seat}")
        self.start()

    def start(self) -> None:
        """Make whatever belongs to one seat in one game, such as a memory."""

    def finish(self, rewards: Mapping[str, float], phases: int) -> None:
        """Called by the arena after a game, with every player's reward and the number of phases that it had."""

    def act(self, obs: Any, info: Info) -> str:
        raise NotImplementedError(f"{type(self).__name__} must define act(obs, info)")

    # The arena calls each of these only on an agent that defines it.

    def recall(self, obs: Any, info: Info, action: str) -> None:
        """Go over a turn that is decided already, as in a resume, in place of `act`."""

    def preview(self, obs: Any, info: Info) -> None:
        """See the ask at once. `act` is then called after all others have answered, and may wait for a person."""

    def beliefs(self, info: Info, priors: Beliefs) -> Beliefs | Asking[Beliefs]:
        """The chance of each role, for each player whom the priors leave in doubt."""
        return priors


def hook(agent: Any, declared: Callable[..., Any]) -> Callable[..., Any] | None:
    """The agent's own version of one of `Agent`'s optional methods. It need not derive from `Agent` to have one.

    A method that has the name and takes other arguments is the agent's own business, such as `recall(query)`.
    """
    own = getattr(agent, declared.__name__, None)
    if not callable(own) or (inspect.ismethod(own) and own.__func__ is declared):
        return None
    try:
        arguments = inspect.signature(own).bind(*list(inspect.signature(declared).parameters)[1:]).arguments
    except TypeError:
        return None
    return own if any(re.search("obs|info|prior|^_|^args$|^.$", name) for name in list(arguments)[:2]) else None


class RandomAgent(Agent):
    """Gives a legal answer at random."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def act(self, obs: Any, info: Info) -> str:
        return situation(obs, info)[1].form.sample(self.rng)


class ModelAgent(Agent):
    """An agent that exposes its model requests, so that the runner can batch, seed, meter and log them."""

    model: Model

    def __init__(self, model: Any = None) -> None:
        self.model = load_model(model)

    def requests(self, obs: Any, info: Info) -> Requests:
        raise NotImplementedError(f"{type(self).__name__} must define requests(obs, info)")

    def act(self, obs: Any, info: Info) -> str:
        """Take a turn alone, for use in a bare PettingZoo loop."""
        turn = self.requests(obs, info)
        try:
            requests = next(turn)
            while True:
                seeded = [replace(each, seed=self.rng.getrandbits(31)) for each in requests]
                done = dict(self.model.fill([each.within(info.get("vocabulary")) for each in seeded]))
                requests = turn.send([done[index] for index in range(len(requests))])
        except StopIteration as end:
            return end.value


def side_by_side(tasks: Iterable[Asking[T]]) -> Asking[list[T]]:
    """Work on all the tasks at once, so that their requests share round trips."""
    running, results = dict(enumerate(tasks)), {}
    answers: dict[int, Any] = dict.fromkeys(running)
    while answers:
        asked = {}
        for place, completions in answers.items():
            try:
                asked[place] = running[place].send(completions)
            except StopIteration as end:
                results[place] = end.value
        done = iter((yield [request for requests in asked.values() for request in requests]) if asked else ())
        answers = {place: [next(done) for _ in requests] for place, requests in asked.items()}
    return [results[place] for place in running]


def situation(obs: Any, info: Info) -> tuple[Sequence[Message], Ask]:
    """The news and the open ask. A foreign environment has neither, so its text stands as the question."""
    if "ask" not in info:
        text, rule = str(obs[key] if (key := text_key(obs)) else obs), info.get("rule")
        if rule and text.startswith(f"{rule}\n"):  # a language's rule is no part of one question
            return (Message(text=rule, kind="rules", pinned=True),), Ask("", text[len(rule) + 1 :], Say(1000))
        return (), Ask("", text, Say(1000))
    if info["ask"] is None:
        raise ValueError("this player has no open ask; call an agent only when info['ask'] is set")
    return info["messages"], info["ask"]


def is_retry(messages: Sequence[Message]) -> bool:
    """Whether the only news is that the last reply was not accepted."""
    return [message.kind for message in messages] == ["rejection"]
