"""What a study would cost, found by playing a few of its games with stand-ins for the models."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ...agents import Completion, Model, Request, Usage
from ...agents.models import CHARS_A_TOKEN, Chat, weighed
from ...envs import Choice, Say
from ...envs.core import with_speech
from ..arena import Setup, complete, environment
from .plan import Job, Plan

SAMPLED_SEEDS, BRIEF_CHARS = 5, 60
FILLER = "Then we all said what we thought about that. "


class Estimate(NamedTuple):
    """The estimated totals for one condition's runs. Each range goes from brief replies to the longest allowed."""

    runs: int
    calls: tuple[float, float]
    prompt_tokens: tuple[float, float]
    completion_tokens: tuple[float, float]
    usd: tuple[float, float] | None
    """With no discount for cached tokens. None if a model has no `prices`."""


def estimate(game: Any, /, **settings: Any) -> dict[str, Estimate]:
    """Estimate each condition's calls, tokens and cost. Takes `study`'s arguments; calls no model, leaves no files."""
    plan, models = Plan(game, **{k: v for k, v in settings.items() if k not in ("workers", "ray", "progress")}), {}
    plan.check(models)
    seeds, estimates = plan.seeds[: max(SAMPLED_SEEDS, len(plan.contestants))], {}
    for name in plan.conditions:
        brief, wordy = Counter(), Counter()
        for seed in seeds:
            brief.update(_rehearsed(plan, Job(name, seed), models, BRIEF_CHARS))
            wordy.update(_rehearsed(plan, Job(name, seed), models, None))
        scale = len(plan.seeds) / len(seeds)
        figures: Any = [tuple(sorted((brief[each] * scale, wordy[each] * scale))) for each in Estimate._fields[1:]]
        estimates[name] = Estimate(len(plan.seeds), *figures[:3], usd=None if brief["unpriced"] else figures[3])
    return estimates


def _rehearsed(plan: Plan, job: Job, models: dict[str, Model], most_chars: int | None) -> dict[str, float]:
    config = plan.seated(job)[0].model_copy(update={"budget_tokens": None, "budget_usd": None})
    setup = Setup(config, environment(config), models=models)
    if not (seats := [seat for seat in setup.seats.values() if seat.model]):
        return {}
    for seat in seats:
        seat.agent.model = _StandIn(seat.agent.model, most_chars)
    with TemporaryDirectory() as folder, setup.started(folder) as match:
        complete(match.play())
    run = match.run
    return {**vars(run.usage), "usd": run.usd or 0, "unpriced": any(not seat.prices for seat in seats)}


class _StandIn(Model):
    """Makes legal moves at random. It counts with a local model's tokenizer, and asks a server nothing."""

    constrains = weighs = True

    def __init__(self, model: Model, most_chars: int | None) -> None:
        self.name, self._most_chars, self._local = model.name, most_chars, None if model.remote else model
        if self._local:
            self.context, self.small = model.context, model.small

    def count(self, messages: Chat) -> int:
        if self._local:
            return self._local.count(messages)
        return sum(len(message["content"]) // CHARS_A_TOKEN + 4 for message in messages)

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        for index, request in enumerate(requests):
            most = min(self._most_chars or 10**9, (request.max_tokens or 10**9) * CHARS_A_TOKEN)
            text = with_speech(request.form, partial(_filled, most)).sample(Random(request.seed))
            usage = Usage(1, self.count(request.messages), 0, len(text) // CHARS_A_TOKEN + 1)
            if request.weigh and isinstance(request.form, Choice):
                yield index, weighed({each: float(each == text) for each in request.form.options}, usage)
            else:
                yield index, Completion(text=text, usage=usage)


def _filled(most: int, say: Say) -> Any:
    """A form whose only sample is a speech of the greatest length."""
    length = min(most, say.max_chars)
    return Choice([(FILLER * (length // len(FILLER) + 1))[: length - 1].rstrip(" .") + "."])
