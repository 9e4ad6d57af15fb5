"""The ledger of model calls: it logs each, charges it to a budget, and answers from the past what it can."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ...agents import Completion, Model, Request, Usage
from ...agents.models import Chat
from ...envs import Choice, Say
from ...envs.core import Event
from ...util import Journal
from ...util.progress import warn_once
from ..config import Prices
from ..record import with_prompts
from ..record.events import addition
from .budget import Budget

Key = tuple[str, int, int]
"""A call's player, that player's turn, and its place in the turn. Questions outside the game count down from -1."""
_REUSED = ("text", "finish", "speech_tokens", "weights", "reasoning")


@dataclass
class Call:
    model: Model
    prices: Prices | None
    key: Key
    request: Request
    ledger: "Ledger"
    completion: Completion | None = None

    def complete(self, completion: Completion) -> None:
        self.completion = completion
        self.ledger.enter(self, completion)


class Ledger:
    """`past` are the calls that its log holds, and `append` adds to that."""

    def __init__(self, past: Iterable[Event], append: Callable[[Sequence[Event]], None], budget: Budget) -> None:
        self.budget, self._append = budget, append
        self.seconds = 0.0
        """Its share of the time that models have taken since it was opened. It is not logged."""
        self._past: dict[Key, tuple[str, Completion]] = {}
        self._prompts: dict[str, Chat] = {}
        for call in with_prompts(past):
            completion = Completion(
                **{name: call[name] for name in _REUSED if name in call}, usage=Usage(**call["usage"])
            )
            self._past[call["player"], call["turn"], call["call"]] = call["purpose"], completion
            self._prompts[call["player"]] = call["messages"]
            if not call.get("inherited"):
                budget.charge(completion.usage.tokens, call.get("usd"))

    def logged(self, key: Key, request: Request) -> Completion | None:
        """The answer that this call has had, unless that was to another question or weighed other options."""
        purpose, completion = self._past.get(key, ("", None))
        if completion is None or purpose != request.purpose:
            return None
        options = request.form.options if isinstance(request.form, Choice) else ()
        return completion if set(completion.weights or ()) <= set(options) else None

    def enter(self, call: Call, completion: Completion) -> None:
        player, turn, number = call.key
        messages = call.request.messages
        usd = call.prices.of(completion.usage) if call.prices else None
        event = {
            "type": "call",
            "player": player,
            "turn": turn,
            "call": number,
            "purpose": call.request.purpose,
            "prompt": addition(self._prompts.get(player, ()), messages),
            **asdict(completion),
            "usage": completion.usage.counts(),
            "usd": usd,
        }
        self._append([{name: value for name, value in event.items() if value is not None and value != {}}])
        self._prompts[player] = messages
        self.budget.charge(completion.usage.tokens, usd)
        if (
            self.budget.limited
            and isinstance(call.request.form, Say)
            and completion.text
            and not completion.usage.tokens
        ):
            warn_once(f"{call.model.name} reports no usage, so the budget does not count it.")


class SharedLog:
    """One file of calls for many small games, each under a key. The budget counts them all."""

    def __init__(self, path: Path, unfinished: Collection[str], budget: Budget) -> None:
        self._calls, self._budget = Journal(path), budget
        self._past: defaultdict[str, list[Event]] = defaultdict(list)
        for call in self._calls:
            if call["sitting"] in unfinished:
                self._past[call["sitting"]].append(call)
            else:
                budget.charge(Usage(**call["usage"]).tokens, call.get("usd"))

    def ledger(self, key: str) -> Ledger:
        """It knows the calls that this game made before a stop."""

        def append(calls: Sequence[Event]) -> None:
            self._calls.append({**call, "sitting": key} for call in calls)

        return Ledger(self._past.pop(key, ()), append, self._budget)
