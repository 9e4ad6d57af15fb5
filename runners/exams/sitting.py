"""One contestant at one position: it goes over the game so far, and then decides."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from random import Random

from ...agents import LLMAgent, Model, Request, Usage
from ...agents.agent import Asking
from ...envs import Choice, IllegalReply, see_off
from ...envs.core import Event
from ...util import Row
from ..arena import Setup, Turn, Work
from ..arena.episode import Episode, Played
from ..arena.ledger import Ledger
from ..config import Config
from .positions import Question


class Sitting:
    def __init__(self, question: Question, config: Config, models: dict[str, Model], ledger: Ledger) -> None:
        self.position, self.ledger = question.position, ledger
        env = self.position.env.fresh()
        seed = Random(f"{config.sample_seed or config.seed or 0}/{question.name}").getrandbits(31)
        setup = Setup(config.model_copy(update={"sample_seed": seed}), env, None, models, ledger.budget)
        self.seat, self.episode = setup.seats[self.position.player], Episode(setup, self.ledger)
        if isinstance(self.seat.agent, LLMAgent):  # it may have been handed in, or take no `lead` as an argument
            self.seat.agent.leads_small_models = bool(config.lead)

    def decide(self) -> Work[tuple[list[Turn], Event]]:
        """An illegal reply is asked for again as in a game. Returns each try, and the last reply."""
        list(self.episode.catch_up(self.position.env.events, [self.seat.name]))
        turns, reply = [], None
        while reply is None or reply["status"] == "rejected":
            turn, reply, *_ = yield from self._move()
            turns.append(turn)
        return turns, reply

    def answer(self) -> Work[Row]:
        """A fallback is no answer, and so is wrong."""
        turns, reply = yield from self.decide()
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

    def _move(self) -> Work[Played]:
        """Those who are asked with the player and come before it answer at random, which it cannot see."""
        episode, env = self.episode, self.episode.env
        yield from episode.decide([turn := Turn(self.seat, self.ledger)])
        for other in takewhile(lambda player: player != self.seat.name, env.pending):
            see_off(env)
            env.step(env.action_space(other).sample())
        return episode.step(turn)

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
