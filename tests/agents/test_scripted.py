import re

import pytest

from folkmoot.agents import RandomAgent, ScriptedAgent
from folkmoot.envs import make, names
from support import play_out


def played(game, seed, kind=lambda labels: ScriptedAgent, **options):
    env = make(game, **options)
    env.reset(seed=seed)
    agents = {player: kind(env.labels(player))(seed=f"{seed}/{player}") for player in env.agents}
    play_out(env, lambda player, obs, info: agents[player].act(obs, info))
    return env


def village_wins(village, wolves):
    games = [played("werewolf", seed, lambda me: wolves if me["team"] == "wolves" else village) for seed in range(100)]
    return sum(env.events[-1]["outcome"]["winner"] == "village" for env in games)


@pytest.mark.parametrize("game", names())
def test_every_game_has_scripted_agents_that_are_never_rejected(game):
    for seed in range(5):
        assert {event["status"] for event in played(game, seed).events if "status" in event} == {"accepted"}


def test_scripted_werewolf_beats_random_play_on_either_side():
    both = village_wins(ScriptedAgent, ScriptedAgent)
    assert village_wins(RandomAgent, ScriptedAgent) + 15 < both < village_wins(ScriptedAgent, RandomAgent) - 10


def test_scripted_wolves_agree_and_a_seer_who_finds_one_says_so():
    finds = 0
    for seed in range(20):
        events = played("werewolf", seed).events
        nights = [event["data"] for event in events if event.get("name") == "night"]
        assert all(night["attacked"] for night in nights)
        first = next(event["data"] for event in events if event.get("data", {}).get("event", "").startswith("found_"))
        if first["event"] == "found_wolf" and not nights[0]["killed"]:
            finds += 1
            told = rf"seer.*\. (I saw that )?{first['target']} is (a werewolf|a wolf|one of the wolves)"
            assert any(re.search(told, event["text"], re.IGNORECASE) for event in events if event.get("sender"))
    assert finds
