"""One seat's turn: from its observation, through any model calls, to its action."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from ...agents import Agent, Completion, ModelAgent, Request, Usage
from ...agents.agent import Asking, T
from ...agents.llm import THOUGHT
from ...agents.models import words_in
from ...agents.spoken import sentences_of
from ...agents.tidying import tidy
from ...envs import Say
from ...envs.core import Event, LoggedReply, speech_in
from ...envs.core.compound import parts
from ...envs.core.locale import ENGLISH
from ...envs.core.reading.private import private_parts
from ...util.text import one_line
from .ledger import Call, Ledger
from .metering import MeteredModel
from .scheduler import Work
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

    def take(self, obs: Any, info: dict[str, Any]) -> Work[None]:
        """Yields the calls that it waits for. They must be completed before it goes on."""
        agent = self.seat.agent
        self._ask, self._vocabulary = info.get("ask"), info.get("vocabulary")
        if self.decided and (recall := self.seat.hooks["recall"]):
            recall(obs, info, self.decided["text"])
        elif isinstance(agent, ModelAgent) and type(agent).act is ModelAgent.act:
            self.action = yield from self.converse(agent.requests(obs, info))
        elif model := self.seat.model:
            agent.model = MeteredModel(model, self.open)
            try:
                self.action = agent.act(obs, info)
            finally:
                agent.model = model
        else:
            self.action = agent.act(obs, info)
        if self.decided:
            self.action = LoggedReply.of(self.decided) if "status" in self.decided else self.decided["text"]

    def converse(self, requests: Asking[T]) -> Work[T]:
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
        start = len(self.calls)
        self.calls += [self._call(place, request) for place, request in enumerate(requests, start)]
        return self.calls[start:]

    def _call(self, place: int, request: Request) -> Call:
        """It is seeded by its place, and is completed already if the log has its answer or the turn is decided."""
        key = (self.seat.name, self.number, place)
        request = replace(request.within(self._vocabulary), seed=Random(f"{self.seat.seed}/{key}").getrandbits(31))
        assert self.seat.model
        call = Call(self.seat.model, self.seat.prices, key, request, self.ledger)
        logged = self.ledger.logged(key, request)
        # An overflow cost nothing, and in a turn that is still open the context may have grown since.
        if logged and (self.decided or logged.finish != "overflow"):
            call.completion = logged
        elif self.decided:  # another agent made this move, or a fork set it
            call.completion = Completion(text=(self.decided["text"] or "") if request.purpose == "answer" else "")
        return call

    def notes(self, reply: Event) -> Event:
        """What the arena adds to the game's own record of the reply."""
        notes: dict[str, Any] = {"turn": self.number}
        done = [(call.request.purpose, call.completion) for call in self.calls if call.completion]
        thoughts, locale = [], self._ask.form.locale if self._ask else ENGLISH
        for purpose, completion in done:
            thoughts += [one_line(completion.reasoning or ""), *private_parts(completion.text, locale)]
            thoughts += [tidy(completion, THOUGHT)] if purpose == "thought" else []
        if thoughts := list(filter(None, dict.fromkeys([*thoughts, *reply.get("thoughts", ())]))):
            notes["thoughts"] = thoughts
        if isinstance(agent := self.seat.agent, Agent) and agent.workings:
            notes["workings"] = agent.workings
        if done:
            notes["usage"] = sum((completion.usage for _, completion in done), Usage()).counts()
        if reply["status"] == "accepted" and (speech := self._speech(reply["value"])):
            notes["speech"] = speech
        if reply["status"] == "accepted" and (led := self._led(reply["value"])):
            notes["led"] = led
        return notes

    def _led(self, value: Any) -> list[str]:
        """The words that the lead supplied: the opener of each speech, or the sentence in which a choice was put."""
        last = self.calls[-1] if self.calls else None
        if not (last and last.completion and last.request.lead and self._ask):
            return []
        openers = [opener for part in parts(last.request.form) if isinstance(part, Say) for opener in part.openers]
        begun = (
            max(filter(speech.startswith, openers), key=len, default="") for speech in speech_in(self._ask.form, value)
        )
        sentences = sentences_of(self._ask.form)
        return list(
            filter(None, [*begun, max((s for s in sentences if s in last.completion.text), key=len, default="")])
        )

    def _speech(self, value: Any) -> Event | None:
        """The reply's free text, its length, and how it kept to the seat's vocabulary."""
        form = self._ask.form if self._ask else Say()
        if not (text := " ".join(speech_in(form, value))):
            return None
        speech: dict[str, Any] = {"text": text, "words": len(words_in(text))}
        if self.calls and (last := self.calls[-1].completion) and last.text:
            written = last.usage.completion_tokens - last.usage.reasoning_tokens
            estimate = round(written * min(1, len(text) / len(last.text)))
            speech |= {"tokens": last.speech_tokens or estimate, "capped": last.finish == "length"}
        if self._vocabulary:
            speech["outside"] = len(self._vocabulary.fitted(form)[0].outside(text))
            speech["enforced"] = bool(self.calls and self.seat.model and self.seat.model.enforces_vocabulary)
        return speech
