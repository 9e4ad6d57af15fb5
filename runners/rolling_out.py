"""Many games at once, in memory, as the steps that a trainer learns from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Any

from ..agents import Completion, Model, Request
from ..agents.agent import Asking
from ..agents.models import Chat
from ..envs import Ask, GameEnv, InputError, Position
from ..envs.core import Event
from .arena import Budget, Episode, Played, Setup, Turn, Work, environment, schedule
from .arena.scheduler import together
from .config import Config, find_game
from .one_seat import in_memory, players_called
from .studies.plan import with_own_agents
from .studies.running import LOCAL_BATCH


@dataclass(kw_only=True)
class Step:
    """One reply in a `Rollout`. Fields that the model or its server cannot provide are None."""

    player: str
    role: str | None
    phase: str
    ask: Ask
    text: str | None
    status: str
    """`accepted`, `rejected` or `fallback`."""
    reward: float = 0.0
    """What the player was paid from this reply up to its next."""
    messages: Chat | None = None
    prompt_ids: Sequence[int] | None = None
    completion_ids: Sequence[int] | None = None
    """What the model wrote, in the usual tokenisation and with the end token."""
    raw_logprobs: Sequence[float] | None = None
    """Of `completion_ids`, with no constraint and at temperature 1."""
    drawn_ids: Sequence[int] | None = None
    """The same text in the pieces in which it was drawn, which under a constraint may be unusual."""
    logprobs: Sequence[float] | None = None
    """Of `drawn_ids`, after constraint and temperature. A token that was fed has 0."""


@dataclass(frozen=True, kw_only=True)
class Rollout:
    """One game that was played in memory, with a step for each reply to learn from."""

    seed: int
    """The game's. The rollouts of a group share it."""
    sample_seed: int
    steps: list[Step]
    rewards: Mapping[str, float]
    """Each player's total, with what was paid before the start."""
    outcome: Mapping[str, Any]
    events: Sequence[Event]


def rollouts(
    game: Any,
    /,
    seeds: int | Iterable[int] = 1,
    *,
    group: int = 1,
    start: GameEnv | Position | None = None,
    seat: str | None = None,
    batch: int = LOCAL_BATCH,
    **settings: Any,
) -> list[Rollout]:
    """Play games concurrently in memory, and return the rollouts ordered by seed, `group` of them per seed.

    Args:
        seeds: How many deals, counting up from `seed` or 0, or the seeds themselves.
        group: How many times each deal is played, with different sampling. `sample_seed` reseeds that sampling.
        start: A game under way, or an exam's position. All rollouts go on from there, and it stays as it is.
        seat: Keep only the steps of this player, role or team. By default, those of all whom a model plays.
        batch: How many games are under way at once.
        settings: Whatever `play` takes.
    """
    config, origin = in_memory(game, settings), start.env if isinstance(start, Position) else start
    if min(group, batch) < 1:
        raise InputError(f"group and batch must be at least 1, not {group} and {batch}.")
    if origin is not None:
        origin = _checked(origin.unwrapped, config, seeds)
        seeds = [origin.seed or 0]
    elif isinstance(seeds, int):
        seeds = range(config.seed or 0, (config.seed or 0) + seeds)
    models: dict[str, Model] = {}
    budget = Budget.of(config.budget_tokens, config.budget_usd, "batch")

    def played(place: int, seed: int, number: int) -> Work[tuple[int, Rollout]]:
        sample_seed = Random(f"{config.sample_seed}/{seed}/{number}").getrandbits(31)
        own = with_own_agents(config).model_copy(update={"seed": seed, "sample_seed": sample_seed})
        episode = Episode(Setup(own, origin.fresh() if origin else environment(own), None, models, budget))
        list(episode.catch_up(origin.events if origin else (), episode.seats))
        kept = players_called(episode.env, seat) if seat else [name for name, own in episode.seats.items() if own.model]
        steps = yield from _steps(episode, kept or list(episode.seats))
        episode.finish()
        events = episode.env.events
        ending = {name: events[-1][name] for name in ("rewards", "outcome")}
        return place, Rollout(seed=seed, sample_seed=sample_seed, steps=steps, events=events, **ending)

    games = (played(place, *job) for place, job in enumerate(product(seeds, range(group))))
    return [rollout for _, rollout in sorted(schedule(games, batch), key=lambda done: done[0])]


def _checked(origin: Any, config: Config, seeds: Any) -> GameEnv:
    if not (isinstance(origin, GameEnv) and origin.game_class is find_game(config.game) and origin.seed is not None):
        raise InputError("start: expected a position, or an environment of this game that has been reset.")
    if not origin.pending:
        raise InputError("start: that game is over.")
    if config.options or seeds != 1:
        raise InputError(
            "start: the starting game has its own options and seed, so neither can be set. Use `group` for "
            "several rollouts."
        )
    return origin


def _steps(episode: Episode, players: Sequence[str]) -> Work[list[Step]]:
    """Each round's answers are scored at once, while their prompts are in the model's cache."""
    steps, latest = [], {}
    while episode.env.pending:
        turns = [Turn(episode.seats[player], episode.ledger) for player in episode.env.pending]
        asks = {turn: turn.seat.observe(episode.env)[1]["ask"] for turn in turns}
        yield from episode.decide(turns)
        scoring = []
        for move in map(episode.step, turns):
            if (player := move.turn.seat.name) in players:
                latest[player] = _step(move, asks[move.turn], episode.env.labels(player).get("role"))
                steps.append(latest[player])
                scoring.append(_add_tokens(latest[player], move.turn))
            for paid in move.paid.keys() & latest.keys():
                latest[paid].reward += move.paid[paid]
        yield from together(scoring)
    return steps


def _step(move: Played, ask: Ask, role: str | None) -> Step:
    reply = move.reply
    return Step(
        player=reply["player"], role=role, phase=move.phase, ask=ask, text=reply["text"], status=reply["status"]
    )


def _add_tokens(step: Step, turn: Turn) -> Work[None]:
    call = next((call for call in reversed(turn.calls) if call.request.purpose == "answer"), None)
    if call is None or call.completion is None:
        return
    step.messages, step.drawn_ids, step.logprobs = (
        call.request.messages,
        call.completion.token_ids,
        call.completion.logprobs,
    )
    if call.model.scores:
        scored = yield from turn.converse(_scored(call.request, call.completion))
        step.prompt_ids, step.completion_ids, step.raw_logprobs = scored.prompt_ids, scored.token_ids, scored.logprobs


def _scored(request: Request, completion: Completion) -> Asking[Completion]:
    (scored,) = yield [replace(request, scored=completion, purpose="score")]
    return scored
