"""The prompts that the plain agent would have had in a game that others played."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from ...agents import Completion, Model, Request
from ...agents.models import Chat
from ...envs import GameEnv
from ...envs.core import Event
from ..arena import Episode, Setup
from ..config import Config


class PromptReader(Model):
    """Stands in for the model that would have been asked. It only counts, and on the high side."""

    name, constrains = "the export", True

    def __init__(self, context: int | None = None) -> None:
        self.context = context

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        raise NotImplementedError("every turn of a played game is decided already")


def prompts_in(
    env: GameEnv, events: Iterable[Event], players: Collection[str], **settings: Any
) -> dict[tuple[str, int], Chat]:
    """By player and turn. `events` are of a game in `env`, and `settings` are the agent's, with its `model`."""
    config = Config(game=env.game_class, seed=env.seed, lead=False, **settings)
    moves = Episode(Setup(config, env.fresh())).catch_up(events, players)
    return {(turn.seat.name, turn.number): turn.calls[-1].request.messages for turn, *_ in moves if turn.calls}
