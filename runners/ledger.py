"""The reply log of one run: it seeds each model call, answers it from the past if it can, and meters the rest."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from random import Random

from ..agents import Completion, Request, Usage
from ..agents.models import Stopped
from ..envs.core.game import Event
from .config import Config
from .log import Log
from .seats import Seat

Key = tuple[str, int, int]
"""A call's player, that player's turn, and its place in the turn. Questions outside the game count down from -1."""
_REUSED = ("purpose", "text", "finish", "speech_tokens", "weights", "usage")


@dataclass
class Call:
    seat: Seat
    key: Key
    request: Request
    ledger: "Ledger"
    completion: Completion | None = None

    def complete(self, completion: Completion) -> None:
        self.completion = completion
        self.ledger.enter(self, completion)


class Ledger:
    def __init__(self, log: Log, config: Config) -> None:
        self.log, self.config = log, config
        run = log.run
        self.tokens, self.usd = run.usage.tokens, run.usd or 0.0
        self.seconds = 0.0
        """This run's share of the time that models have taken since it was opened. It is not logged."""
        self._past: dict[Key, Event] = {
            (call["player"], call["turn"], call["call"]): {name: call.get(name) for name in _REUSED}
            for call in run.stream("call")
        }
        self._prompts = {call["player"]: call["messages"] for call in run.calls()}

    def open(self, seat: Seat, turn: int, number: int, request: Request, decided: str | None) -> Call:
        """A call for `request`, completed already if the log has its answer or the turn is `decided`."""
        key = (seat.name, turn, number)
        seed = Random(f"{self.config.sample_seed}/{key}").getrandbits(31)
        call = Call(seat, key, replace(request, seed=seed), self)
        past = self._past.get(key)
        # An overflow cost nothing, and in a turn that is still open the context may have grown since.
        if past and past["purpose"] == request.purpose and (decided is not None or past["finish"] != "overflow"):
            kept = {name: past.get(name) for name in ("text", "finish", "speech_tokens", "weights")}
            call.completion = Completion(**kept, usage=Usage(**past["usage"]))  # pyright: ignore[reportArgumentType]
        elif decided is not None:  # another agent made this move, or a fork set it
            call.completion = Completion(text=decided if request.purpose == "answer" else "")
        return call

    def check_budget(self) -> None:
        tokens, usd = self.config.budget_tokens, self.config.budget_usd
        if tokens is not None and self.tokens >= tokens:
            raise Stopped("budget_tokens", f"the budget of {tokens:,} tokens is spent: {self.tokens:,} are used.")
        if usd is not None and self.usd >= usd:
            raise Stopped("budget_usd", f"the budget of ${usd:g} is spent: the run has cost ${self.usd:.4g}.")

    def enter(self, call: Call, completion: Completion) -> None:
        player, turn, number = call.key
        messages, prices = call.request.messages, call.seat.prices
        keep = _shared(self._prompts.get(player, ()), messages)
        usd = prices.of(completion.usage) if prices else None
        event = {
            "type": "call",
            "player": player,
            "turn": turn,
            "call": number,
            "purpose": call.request.purpose,
            "prompt": {"keep": keep, "add": messages[keep:]},
            **asdict(completion),
            "usd": usd,
        }
        self.log.append([{name: value for name, value in event.items() if value is not None and value != {}}])
        self._prompts[player] = messages
        self.tokens += completion.usage.tokens
        self.usd += usd or 0.0


def _shared(before: Sequence[object], now: Sequence[object]) -> int:
    pairs = enumerate(zip(before, now, strict=False))
    return next((index for index, (old, new) in pairs if old != new), min(len(before), len(now)))
