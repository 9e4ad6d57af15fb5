"""A ledger for those who call a model themselves: an agent's own `act`, a judge, the mutator and a labeller."""

import json
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from math import inf
from pathlib import Path
from typing import Any

from ...agents import Completion, Model, Request
from ...agents.models import Chat
from ...agents.tidying import tidy
from ...envs import IllegalReply
from ...util import Journal
from ..config import Prices
from .budget import Budget
from .dispatch import unanswered
from .ledger import Call, Ledger

CALLS = "calls.jsonl"
"""In a folder, the calls that belong to none of its runs."""
MOST_UNCHECKED = 64
"""How many calls are sent between two looks at the budget."""

log = logging.getLogger(__name__)


class MeteredModel(Model):
    """Stands in for a model. `open_calls` gives each request its place in a ledger, and any answer that it has."""

    def __init__(self, model: Model, open_calls: Callable[[Sequence[Request]], list[Call]]) -> None:
        self._model, self._open_calls = model, open_calls
        self.name, self.context, self.small = model.name, model.context, model.small
        self.constrains, self.weighs = model.constrains, model.weighs
        self.enforces_vocabulary = model.enforces_vocabulary

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    def count(self, messages: Chat) -> int:
        return self._model.count(messages)

    def surprisal(self, context: str, parts: Sequence[tuple[str, str]]) -> float:
        return self._model.surprisal(context, parts)

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        calls = self._open_calls(requests)
        while batch := [call for call in calls if call.completion is None][:MOST_UNCHECKED]:
            batch[0].ledger.budget.check()
            for index, completion in self._model.fill([call.request for call in batch]):
                batch[index].complete(completion)
            if any(call.completion is None for call in batch):
                raise unanswered(self._model)
        return ((index, call.completion) for index, call in enumerate(calls) if call.completion)


def ledger_in(folder: Path, budget: Budget) -> Ledger:
    journal = Journal(folder / CALLS)
    return Ledger(journal, journal.append, budget)


def metered(model: Model, role: str, prices: Prices | None, ledger: Ledger) -> Model:
    """Its calls have no turn, so they are known by their content. A legal answer is never paid for twice."""
    if ledger.budget.usd < inf and not prices:
        log.warning("The %s %s has no prices, so budget_usd does not count it.", role, model.name)

    def opened(request: Request) -> Call:
        content = json.dumps([model.name, request.messages, request.seed, request.temperature])
        key = role, int(sha256(content.encode()).hexdigest()[:12], 16), 0
        call = Call(model, prices, key, request, ledger)
        if completion := ledger.logged(key, request):
            with suppress(IllegalReply):
                request.form.parse(tidy(completion, request.form))
                call.completion = completion
        return call

    return MeteredModel(model, lambda requests: list(map(opened, requests)))
