"""One seat's turn: from its observation, through any model calls, to its action."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from ..agents import Agent, Completion, Model, ModelAgent, Request, Usage
from ..agents.agent import Asking, T
from ..agents.llm import THOUGHT
from ..agents.models.model import Chat
from ..agents.models.vocabulary import words_in
from ..agents.tidying import tidy
from ..envs import Say
from ..envs.core.compound import speech_in
from ..envs.core.game import Event
from .ledger import Call, Ledger
from .seats import Seat


class Turn:
    """`decided` is the logged reply, if this turn was played before. The agent then only catches up.

    A question outside the game is a turn with a negative `number`, so that it shifts none of the game's seeds.
    """

    def __init__(self, seat: Seat, ledger: Ledger, decided: Event | None = None, number: int | None = None) -> None:
        self.seat, self.ledger, self.decided = seat, ledger, decided
        self.number = seat.turns if number is None else number
        self._ask = self._vocabulary = None
        self.calls: list[Call] = []
        self.action: Any = None

    def take(self, obs: Any, info: dict[str, Any]) -> Generator[list[Call], None, None]:
        """Yields the calls that it waits for. They must be completed before it goes on."""
        agent = self.seat.agent
        self._ask, self._vocabulary = info.get("ask"), info.get("vocabulary")
        if self.decided and hasattr(agent, "recall"):
            agent.recall(obs, info, self.decided["text"])
        elif isinstance(agent, ModelAgent) and type(agent).act is ModelAgent.act:
            self.action = yield from self.converse(agent.requests(obs, info))
        elif model := self.seat.model:
            agent.model = _Metered(model, self)
            try:
                self.action = agent.act(obs, info)
            finally:
                agent.model = model
        else:
            self.action = agent.act(obs, info)
        if self.decided:
            self.action = self.decided["text"]

    def converse(self, requests: Asking[T]) -> Generator[list[Call], None, T]:
        completions: Any = None
        while True:
            try:
                calls = self.open(requests.send(completions))
            except StopIteration as end:
                return end.value
            if waiting := [call for call in calls if call.completion is None]:
                yield waiting
            completions = [call.completion for call in calls]

    def open(self, requests: Sequence[Request]) -> list[Call]:
        decided = (self.decided["text"] or "") if self.decided else None
        start = len(self.calls)
        limited = (request.within(self._vocabulary) for request in requests)
        self.calls += [
            self.ledger.open(self.seat, self.number, n, each, decided) for n, each in enumerate(limited, start)
        ]
        return self.calls[start:]

    def notes(self, reply: Event) -> Event:
        """What the arena adds to the game's own record of the reply."""
        notes: Event = {"turn": self.number}
        done = [(call.request.purpose, call.completion) for call in self.calls if call.completion]
        if thoughts := [tidy(each, THOUGHT) for purpose, each in done if purpose == "thought" and each.text]:
            notes["thoughts"] = thoughts
        if isinstance(agent := self.seat.agent, Agent) and agent.workings:
            notes["workings"] = agent.workings
        if done:
            notes["usage"] = asdict(sum((completion.usage for _, completion in done), Usage()))
        if reply["status"] == "accepted" and (speech := self._speech(reply["value"])):
            notes["speech"] = speech
        return notes

    def _speech(self, value: Any) -> Event | None:
        """The reply's free text, its length, and how it kept to the seat's vocabulary."""
        form = self._ask.form if self._ask else Say()
        if not (text := " ".join(speech_in(form, value))):
            return None
        speech: Event = {"text": text, "words": len(words_in(text))}
        if self.calls and (last := self.calls[-1].completion) and last.text:
            estimate = round(last.usage.completion_tokens * min(1, len(text) / len(last.text)))
            speech |= {"tokens": last.speech_tokens or estimate, "capped": last.finish == "length"}
        if self._vocabulary:
            speech["outside"] = len(self._vocabulary.fitted(form)[0].outside(text))
            speech["enforced"] = bool(self.calls and self.seat.model and self.seat.model.enforces_vocabulary)
        return speech


class _Metered(Model):
    """Stands in for the model of an agent that calls it from its own `act`, so that those calls count too."""

    def __init__(self, model: Model, turn: Turn) -> None:
        self._model, self._turn = model, turn
        self.name, self.context, self.small = model.name, model.context, model.small
        self.enforces_vocabulary, self.weighs = model.enforces_vocabulary, model.weighs

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    def count(self, messages: Chat) -> int:
        return self._model.count(messages)

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        calls = self._turn.open(requests)
        if waiting := [call for call in calls if call.completion is None]:
            self._turn.ledger.check_budget()
            for index, completion in self._model.fill([call.request for call in waiting]):
                waiting[index].complete(completion)
        return ((index, call.completion) for index, call in enumerate(calls) if call.completion)
