"""One contestant at one position: it goes over the game so far, and then decides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random

from ...agents import Model, Request, Usage
from ...agents.agent import Asking
from ...envs import Choice, IllegalReply, see_off
from ...envs.core import Event
from ...util import Row
from ..arena import Budget, Setup, Turn, Work
from ..arena.ledger import Ledger
from ..config import Config
from .positions import Question


class Sitting:
    """`past` are the calls that it has made before a stop, and `append` keeps the new ones."""

    def __init__(
        self,
        question: Question,
        config: Config,
        models: dict[str, Model],
        budget: Budget,
        past: Sequence[Event],
        append: Callable[[Sequence[Event]], None],
    ) -> None:
        self.position, self.ledger = question.position, Ledger(past, append, budget)
        env = self.position.env.fresh()
        seed = Random(f"{config.sample_seed or config.seed or 0}/{question.name}").getrandbits(31)
        setup = Setup(config.model_copy(update={"sample_seed": seed}), env, None, models, budget)
        self.seat, self.env = setup.seats[self.position.player], setup.spoken()

    def answer(self) -> Work[Row]:
        """An illegal reply is asked for again as in a game. A fallback is no answer, and so is wrong."""
        yield from self._catch_up()
        turns, reply = [], None
        while reply is None or reply["status"] == "rejected":
            turns.append(turn := Turn(self.seat, self.ledger))
            yield from self._take(turn)
            reply = self._step(turn)
        usage = sum((call.completion.usage for turn in turns for call in turn.calls if call.completion), Usage())
        notes = turns[-1].notes(reply)
        row = {
            "reply": reply["text"],
            "played": reply["played"] if reply["status"] == "accepted" else None,
            "right": reply["status"] == "accepted" and self.position.is_right(reply["value"]),
            "rejected": len(turns) - (reply["status"] == "accepted"),
            "thoughts": [*(text for _, text in notes.get("workings", ())), *notes.get("thoughts", ())],
            "led": any(call.request.lead for turn in turns for call in turn.calls),
            "usage": usage.counts(),
            "usd": self.seat.prices.of(usage) if self.seat.prices and self.seat.model else None,
            "seconds": round(self.ledger.seconds, 3),
        }
        return row | {"probability": (yield from self._probability(turns[0]))}

    def _catch_up(self) -> Work[None]:
        """As in a resume, the agent goes over its earlier turns with the position's moves, and no model is called."""
        for reply in (event for event in self.position.env.events if event["type"] == "reply"):
            if reply["player"] == self.seat.name:
                yield from Turn(self.seat, self.ledger, reply).take(*self.seat.observe(self.env))
                self.seat.turns += 1
            see_off(self.env)
            self.env.step(reply["text"])

    def _take(self, turn: Turn) -> Work[None]:
        for calls in turn.take(*self.seat.observe(self.env)):
            self.ledger.budget.check()
            yield calls

    def _step(self, turn: Turn) -> Event:
        """Those who are asked with the player and come before it answer at random, which it cannot see."""
        env = self.env
        see_off(env)
        while env.agent_selection != self.seat.name:
            env.step(env.action_space(env.agent_selection).sample())
        place = len(env.events)
        env.step(turn.action)
        self.seat.turns += 1
        return env.events[place]

    def _probability(self, turn: Turn) -> Work[float | None]:
        """Of a right answer at temperature 1, after the same prompt. A model's own thinking cannot be weighed."""
        form, model = self.position.ask.form, self.seat.model
        asked = [call for call in turn.calls if call.request.purpose == "answer"]
        if not (model and model.weighs and len(asked) == 1 and isinstance(form, Choice)):
            return None
        request, completion = asked[0].request, asked[0].completion
        if not isinstance(request.form, Choice) or (completion and completion.usage.reasoning_tokens):
            return None
        try:
            values = {text: form.parse(text) for text in request.form.spelled}
        except IllegalReply:
            return None
        weighing = Turn(self.seat, self.ledger, number=-1)
        weights = yield from weighing.converse(_weights(replace(request, form=Choice(list(values)), weigh=True)))
        return (
            sum(weight for text, weight in weights.items() if self.position.is_right(values[text])) if weights else None
        )


def _weights(request: Request) -> Asking[Mapping[str, float] | None]:
    (completion,) = yield [replace(request, purpose="weights")]
    return completion.weights
