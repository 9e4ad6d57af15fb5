"""The paper's equation 3, and what is read off a generation's scored dialogues."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from statistics import fmean, pstdev, quantiles
from typing import Any

from pydantic import Field

from ..envs import Options

Result = Mapping[str, Any]
"""One scored dialogue: its `scenario`, `rule` and `tokens`, the judge's scores, and both drifts."""
MEANS = ("alignment", "expressiveness", "tokens", "structural_drift", "semantic_drift")
SHUFFLES = 400


class Weights(Options):
    alignment: float = Field(default=1, ge=0)
    length: float = Field(default=0.6, ge=0)
    expressiveness: float = Field(default=0.6, ge=0)


def with_fitness(results: Sequence[Result], weights: Weights) -> list[dict[str, Any]]:
    """Those that were scored, with their `fitness`. Length counts against the longest of the same scenario."""
    longest: defaultdict[int, int] = defaultdict(lambda: 1)
    for each in results:
        longest[each["scenario"]] = max(longest[each["scenario"]], each["tokens"])

    def fitness(each: Result) -> float:
        merit = weights.alignment * each["alignment"] + weights.expressiveness * each["expressiveness"]
        return merit / 5 - weights.length * each["tokens"] / longest[each["scenario"]]

    return [{**each, "fitness": fitness(each)} for each in results if each["alignment"] is not None]


def ranking(scored: Sequence[Result]) -> dict[str, float]:
    """Each rule's mean fitness, the best first. A rule with no scored dialogue is not in it."""
    by_rule = defaultdict(list)
    for each in scored:
        by_rule[each["rule"]].append(each["fitness"])
    return dict(sorted(((rule, fmean(values)) for rule, values in by_rule.items()), key=lambda pair: -pair[1]))


def spread_and_noise(scored: Sequence[Result]) -> dict[str, float]:
    """The standard deviation of the rules' fitness, and the most that chance gives it 19 times in 20.

    Chance is what is left when each scenario's scores are shuffled among the rules that played it.
    """
    by_scenario = defaultdict(list)
    for result in scored:
        by_scenario[result["scenario"]].append(result)
    rng, by_chance = Random(0), []
    for _ in range(SHUFFLES):
        shuffled = [
            {"rule": result["rule"], "fitness": other["fitness"]}
            for results in by_scenario.values()
            for result, other in zip(results, rng.sample(results, len(results)), strict=True)
        ]
        by_chance.append(pstdev(ranking(shuffled).values()))
    spread, noise = pstdev(ranking(scored).values()), quantiles(by_chance, n=20)[-1]
    return {"spread": round(spread, 3), "noise": round(noise, 3)}


def means(scored: Sequence[Result]) -> dict[str, float]:
    figures = {name: fmean(each[name] for each in scored) for name in ("fitness", *MEANS)}
    spreads = {f"{name}_sd": pstdev(each[name] for each in scored) for name in ("alignment", "expressiveness")}
    return {name: round(value, 3) for name, value in (figures | spreads).items()}
