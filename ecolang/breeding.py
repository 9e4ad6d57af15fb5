"""Where rules come from: the first ten, the choice of parents, and crossover and mutation by a model."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from ..agents import Model, Request, Usage
from ..agents.tidying import tidy
from ..envs import Say
from ..util import one_line

STARTING_RULES = (
    "Keep every message short.",
    "Give only the gist, in a few words.",
    "Where a hashtag, a symbol or an emoji can stand for a long phrase, use it.",
    "Write in plain, simple sentences.",
    "Leave out any subject or verb that the listener can supply.",
    "Prefer abbreviations and slang to full words.",
    "Go straight to your point.",
    "Never repeat yourself, and cut all filler.",
    "Explain no more than you must.",
    "Cut words like 'very' and 'really' that add nothing.",
)
RULE, RULE_TOKENS, TRIES = Say(200), 64, 3
_INSTRUCTIONS = (
    "You write instructions that make people's messages cheaper to send and no harder to understand. "
    "Reply with the new instruction alone, as one short command."
)
# Each task comes with a worked example, without which a small model explains itself instead.
_CROSSOVER = "Make one instruction from the best of these two.\nA: {}\nB: {}"
_CROSSOVER_EXAMPLE = ("Skip greetings.", "Use everyday words."), "Skip greetings and use everyday words."
_MUTATION = "Vary this instruction a little.\n{}"
_MUTATION_EXAMPLE = ("Skip greetings and use everyday words.",), "Drop all pleasantries, and use common words."


def parent_weights(fitness: Sequence[float]) -> list[float]:
    """In proportion to fitness. If any is not positive, all are raised until the lowest has a sliver of a chance."""
    lift = 0 if min(fitness) > 0 else 1e-6 - min(fitness)
    return [each + lift for each in fitness]


class Breeder:
    def __init__(self, model: Model) -> None:
        self.model, self.usage = model, Usage()

    def children(
        self, fitness: Mapping[str, float], count: int, taken: Collection[str], rng: Random
    ) -> dict[str, dict[str, Any]]:
        """Up to `count` new rules, each with its `parents` and what their `crossover` gave before it was mutated."""
        born: dict[str, dict[str, Any]] = {}
        weights = parent_weights(list(fitness.values()))
        for _ in range(TRIES):
            couples = [rng.choices(list(fitness), weights, k=2) for _ in range(count - len(born))]
            crossed = self._written(_CROSSOVER, _CROSSOVER_EXAMPLE, couples, rng)
            mutated = self._written(_MUTATION, _MUTATION_EXAMPLE, [[each] for each in crossed], rng)
            for parents, crossover, rule in zip(couples, crossed, mutated, strict=True):
                if crossover and rule and rule not in taken:
                    born[rule] = {"parents": parents, "crossover": crossover}
        return born

    def _written(
        self, task: str, example: tuple[Sequence[str], str], inputs: Sequence[Sequence[str]], rng: Random
    ) -> list[str]:
        opening = [
            {"role": "system", "content": _INSTRUCTIONS},
            {"role": "user", "content": task.format(*example[0])},
            {"role": "assistant", "content": example[1]},
        ]
        chats = ([*opening, {"role": "user", "content": task.format(*rules)}] for rules in inputs)
        requests = [
            Request(messages=chat, form=RULE, temperature=1, max_tokens=RULE_TOKENS, seed=rng.getrandbits(31))
            for chat in chats
        ]
        done = dict(self.model.fill(requests))
        self.usage = sum((completion.usage for completion in done.values()), self.usage)
        return [one_line(tidy(done[index], RULE))[: RULE.max_chars] for index in range(len(requests))]
