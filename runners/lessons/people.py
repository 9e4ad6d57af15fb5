"""Lessons from what real people did."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...envs.core import see_off
from ...envs.core.demonstrations import Demonstration
from ..arena import environment
from ..config import Config
from ..studies import Standing
from .examples import Example, Lesson
from .prompts import prompts_in


def demonstrated(
    config: Config, games: Sequence[Demonstration], learner: Mapping[str, Any], progress: Callable[[Standing], None]
) -> list[Lesson]:
    """`learner` are the settings of its agent."""
    lessons = []
    for done, game in enumerate(games, 1):
        own = config.model_copy(update={"options": {**config.options, **game.options, "retries": 0}})
        lessons += _lessons(environment(own), game, learner)
        progress(Standing(done, 0, len(games)))
    return lessons


def _lessons(env: Any, game: Demonstration, learner: Mapping[str, Any]) -> list[Lesson]:
    turns, taught = Counter[str](), {}
    while env.pending:
        see_off(env)
        player, logged = env.agent_selection, len(env.events)
        move = game.moves[player][turns[player]]
        env.step(move.text)
        reply = next(event for event in env.events[logged:] if event["type"] == "reply")
        if reply["status"] != "accepted":
            break  # without this move, the asks that follow would no longer be those that the people answered
        if move.taught:
            taught[player, turns[player]] = reply["played"]
        turns[player] += 1
    lessons: dict[str, list[Example]] = {player: [] for player in turns}
    for key, prompt in prompts_in(env, env.events, turns, **learner).items():
        if key in taught:
            lessons[key[0]].append(Example(prompt, {taught[key]: 1.0}, evenly=True))
    return list(lessons.values())
