"""Lessons from recorded games."""

from collections.abc import Collection, Iterator
from typing import Any

from ...agents.models import Chat
from ...envs import InputError
from ...envs.core import Event
from ..playing import replay
from ..record import Run
from .examples import Example, Lesson
from .prompts import prompts_in


def winners(run: Run) -> list[str]:
    if not run.finished:
        raise InputError(f"{run.path} is unfinished, so it has no winners yet.")
    best = max(run.rewards.values(), default=0)
    return [player for player, reward in run.rewards.items() if 0 < best == reward]


def accepted_replies(run: Run, winners_only: bool) -> list[Event]:
    players = winners(run) if winners_only else list(run.rewards or run.header["seats"])
    return [reply for reply in run.stream("reply") if reply["player"] in players and reply["status"] == "accepted"]


def prompts_of(run: Run, players: Collection[str], **settings: Any) -> dict[tuple[str, int], Chat]:
    """Made anew, by player and turn."""
    if (played := replay(run, run.rules)) is None:
        raise InputError(
            f"the prompts of {run.path} have to be rebuilt, which needs the game's rules. Name them with --game."
        )
    return prompts_in(played, run.stream("reply"), players, sample_seed=run.config.get("sample_seed"), **settings)


def lessons_in(run: Run, winners_only: bool, **settings: Any) -> Iterator[Lesson]:
    """Each move as it was played, after the prompt that the learner would have had."""
    replies = accepted_replies(run, winners_only)
    players = dict.fromkeys(reply["player"] for reply in replies)
    prompts = prompts_of(run, players, **settings)
    for player in players:
        own = (reply for reply in replies if reply["player"] == player and (player, reply["turn"]) in prompts)
        yield [Example(prompts[player, reply["turn"]], {reply["played"]: 1.0}) for reply in own]
