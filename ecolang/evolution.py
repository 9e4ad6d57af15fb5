"""EcoLANG's second stage: rules compete in dialogues, and the fittest breed. It is handed a way to play them."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import Any, Self

from pydantic import Field, model_validator

from ..agents import Usage
from ..envs import InputError, Options
from ..util import Progress, read_document, replace_text
from ..util.intervals import paired_interval
from ..util.text import counted
from .breeding import STARTING_RULES, Breeder
from .fitness import Result, Weights, means, ranking, spread_and_noise, with_fitness
from .judges import Dialogue, Judge, MeasuringJudge, ModelJudge

RECORD = "evolution.json"


class EvolutionSettings(Options):
    generations: int = Field(default=5, ge=1)
    """The number of generations."""
    rules: list[str] = Field(default_factory=lambda: list(STARTING_RULES), min_length=2)
    """The starting rules. Every generation has this many."""
    survivors: int = Field(default=5, ge=1)
    """How many of the best go on to the next generation, where they are scored afresh."""
    scenarios: int = Field(default=20, ge=1)
    """The rows of data, or else the seeds, that each generation plays. The paper has 1,000."""
    trajectories: int = Field(default=5, ge=2)
    """How many rules play each scenario."""
    held_out: int = Field(default=10, ge=2)
    """Other scenarios, on which the winner is compared with no rule."""
    weights: Weights = Weights()
    """In fitness: `alignment` (1), `length` (0.6) and `expressiveness` (0.6)."""
    seed: int = 0
    """Decides the scenarios, the parents and every model's draws."""

    @model_validator(mode="after")
    def _leaves_room_for_children(self) -> Self:
        if len(set(self.rules)) < len(self.rules) or not all(rule and rule == rule.strip() for rule in self.rules):
            raise InputError("rules: each must be different from the others, with no spaces around it, and not empty.")
        if self.survivors >= len(self.rules):
            raise InputError(f"survivors: there must be fewer than the {counted(len(self.rules), 'rule')}.")
        return self


@dataclass(frozen=True)
class Trial:
    name: str
    """Unique in the evolution, and fit to be a folder's path."""
    scenario: int
    """Counted from 0. The held-out ones come last."""
    rule: str


Play = Callable[[Sequence[Trial]], Sequence[tuple[Dialogue, int]]]
"""Plays trials together, and gives each one's dialogue and completion tokens."""


@dataclass
class Evolution:
    """Everything that is decided or paid for goes into `folder`'s record at once, so a second `run` goes on from it."""

    settings: EvolutionSettings
    play: Play
    batch: int
    measures: MeasuringJudge
    judge: Judge | None
    """None leaves the scores to `measures`, which gives the drifts in any case."""
    breeder: Breeder
    folder: Path
    progress: Progress

    def run(self) -> dict[str, Any]:
        """The winning `rule`, its `ancestry`, the `curve` over generations, and the `held_out` comparison."""
        settings, path = self.settings, self.folder / RECORD
        first = {"populations": [settings.rules], "births": {}, "results": {}, "usage": {}}
        self.record: dict[str, Any] = read_document(path) if path.exists() else first
        curve, fitness = [], {}
        for generation in range(settings.generations):
            if generation == len(self.record["populations"]):
                self.breed(generation, fitness)
            scored = self.scored(self.trials(generation), f"Generation {generation + 1} of {settings.generations}")
            fitness = ranking(scored)
            best = next(iter(fitness))
            point = means(scored) | spread_and_noise(scored)
            curve.append({**point, "best_fitness": round(fitness[best], 3), "best_rule": best})
            self.progress(f"Mean fitness {point['fitness']:.3f}. Best, at {fitness[best]:.3f}: {best}")
            if point["spread"] <= point["noise"]:
                self.progress("The rules differ no more than chance would make them. More scenarios would help.")
        winner = curve[-1]["best_rule"]
        report = {"rule": winner, "curve": curve, "held_out": self.confirm(winner), "ancestry": self.ancestry(winner)}
        self.record["report"] = report
        self.save()
        return report

    def trials(self, generation: int) -> list[Trial]:
        """Each scenario goes to the rules that have played least, so that a small run still scores them all."""
        population, rng = self.record["populations"][generation], Random(f"{self.settings.seed}/deal/{generation}")
        trials, played = [], Counter[str]()
        for scenario in range(self.settings.scenarios):
            rules = sorted(rng.sample(population, len(population)), key=played.__getitem__)
            played.update(rules := rules[: self.settings.trajectories])
            names = (f"generation-{generation + 1}/scenario-{scenario}-rule-{population.index(r)}" for r in rules)
            trials += [Trial(name, scenario, rule) for name, rule in zip(names, rules, strict=True)]
        return trials

    def scored(self, trials: Sequence[Trial], title: str) -> list[dict[str, Any]]:
        results = self.record["results"]
        while waiting := [trial for trial in trials if trial.name not in results]:
            self.progress(f"{title}: {len(trials) - len(waiting)} of {counted(len(trials), 'dialogue')} done.")
            results |= self.judged(waiting[: self.batch])
            self.save()
        scored = with_fitness([results[trial.name] for trial in trials], self.settings.weights)
        if not scored:
            self.record["results"] = {name: each for name, each in results.items() if name not in _names(trials)}
            self.save()
            raise InputError("the judge scored none of the dialogues. Check that its model can answer, and run again.")
        return scored

    def judged(self, trials: Sequence[Trial]) -> dict[str, Result]:
        dialogues, tokens = zip(*self.play(trials), strict=True)
        measured = [self.measures.measure(dialogue) for dialogue in dialogues]
        verdicts = self.judge.score(dialogues) if self.judge else [each.scores for each in measured]
        results = {}
        for trial, count, each, scores in zip(trials, tokens, measured, verdicts, strict=True):
            alignment, expressiveness = scores or (None, None)
            results[trial.name] = {
                "scenario": trial.scenario,
                "rule": trial.rule,
                "tokens": count,
                "alignment": alignment,
                "expressiveness": expressiveness,
                "structural_drift": each.structural_drift,
                "semantic_drift": each.semantic_drift,
            }
        return results

    def breed(self, generation: int, fitness: dict[str, float]) -> None:
        survivors = list(fitness)[: self.settings.survivors]
        taken = {rule for population in self.record["populations"] for rule in population}
        rng = Random(f"{self.settings.seed}/breed/{generation}")
        children = self.breeder.children(fitness, len(self.settings.rules) - len(survivors), taken, rng)
        self.record["births"] |= {rule: {"generation": generation + 1, **birth} for rule, birth in children.items()}
        self.record["populations"].append([*survivors, *children])
        self.save()

    def confirm(self, winner: str) -> dict[str, Any]:
        """The winner won on noisy scores, so it has to beat no rule again on scenarios that played no part in that."""
        settings = self.settings
        sides = {f"generation-{settings.generations}-winner": winner, "no-rule": ""}
        scenarios = range(settings.scenarios, settings.scenarios + settings.held_out)
        trials = [Trial(f"held-out/scenario-{n}-{side}", n, rule) for n in scenarios for side, rule in sides.items()]
        scored = {(each["scenario"], each["rule"]): each for each in self.scored(trials, "Held out")}
        pairs = [(scored[n, winner], scored[n, ""]) for n in scenarios if {(n, winner), (n, "")} <= scored.keys()]
        if not pairs:
            return {"scenarios": 0, "confirmed": False}
        ours, plain = zip(*pairs, strict=True)
        gain = paired_interval(*([each["fitness"] for each in side] for side in (ours, plain)))
        return {
            "scenarios": len(pairs),
            "confirmed": gain.low is not None and gain.low > 0,
            "fitness_gain": {name: each and round(each, 3) for name, each in gain._asdict().items()},
            "winner": means(ours),
            "no_rule": means(plain),
        }

    def ancestry(self, rule: str) -> dict[str, Any]:
        """The birth of the rule, and of each forebear that was not a starting rule."""
        birth = self.record["births"].get(rule)
        lines = [self.ancestry(parent) for parent in dict.fromkeys(birth["parents"])] if birth else []
        return {name: each for line in [{rule: birth} if birth else {}, *lines] for name, each in line.items()}

    def save(self) -> None:
        for role, worker in (("judge", self.judge), ("mutator", self.breeder)):
            if isinstance(worker, ModelJudge | Breeder):
                before = Counter(self.record["usage"].get(role))
                self.record["usage"][role] = dict(before + Counter(asdict(worker.usage)))
                worker.usage = Usage()
        replace_text(self.folder / RECORD, json.dumps(self.record, indent=1) + "\n")


def _names(trials: Sequence[Trial]) -> set[str]:
    return {trial.name for trial in trials}
