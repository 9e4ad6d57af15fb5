"""Helpers that several test modules share."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def dataset(name):
    """A file of public data, from the folder that FOLKMOOT_DATA names or from beside the clone."""
    path = Path(os.environ.get("FOLKMOOT_DATA", ROOT.parent / "shared/data")) / name
    if not path.exists():
        pytest.skip(f"needs {name} under the folder that FOLKMOOT_DATA names")
    return path


def play_out(env, answer=None):
    """Step to the end. Returns each player's summed reward, and its last `(terminated, truncated, info)`."""
    rewards, endings = dict.fromkeys(env.possible_agents, 0.0), {}
    for player in env.agent_iter():
        obs, reward, terminated, truncated, info = env.last()
        rewards[player] += reward
        if terminated or truncated:
            endings[player] = terminated, truncated, info
            env.step(None)
        else:
            env.step(answer(player, obs, info) if answer else env.action_space(player).sample())
    return rewards, endings


def told(env, player=None):
    """The text of every message that reached the player, or by default everyone."""
    messages = [event for event in env.events if event["type"] == "message"]
    return [event["text"] for event in messages if event["to"] is None or player in event["to"]]


def facts(source, name):
    """The data of each fact with that name, from an environment or a run."""
    return [event["data"] for event in source.events if event["type"] == "fact" and event["name"] == name]
