"""Microblogs for tests, played by scripts in a bare loop."""

from collections import defaultdict

from folkmoot.agents import ScriptedAgent
from folkmoot.envs import make

from . import facts, play_out


def world(seed=0, answer=None, agents=None, posts=None, options=None, **simulation):
    """`answer` may give a reply for an ask, and otherwise leaves it to the scripted agent."""
    simulation = {"starting_agents": 20, "emotion_annotation": False} | simulation
    env = make("microblog", simulation=simulation, agents=agents or {}, posts=posts or {}, **options or {})
    env.reset(seed=seed)
    scripts = {name: ScriptedAgent(f"{seed}/{name}") for name in env.possible_agents}

    def reply(player, obs, info):
        scripted = scripts[player].act(obs, info)
        return (answer and answer(info["ask"])) or scripted

    play_out(env, reply)
    assert {event["status"] for event in env.events if "status" in event} <= {"accepted"}
    return env


def turns(env):
    """Each turn's fact, with the ids of all posts that were shown for it and the `topics` of its question."""
    shown, open_turns = defaultdict(list), {}
    for event in env.events:
        if event["type"] == "message" and event["sender"] and "id" in event["data"]:
            for reader in event["to"]:
                shown[reader].append(event["data"]["id"])
        elif event.get("name") == "turn":
            open_turns[event["data"]["user"]] = event["data"]
        elif event.get("ask") == "act":
            yield {**open_turns[event["player"]], "shown": shown.pop(event["player"], []), "reply": event}


def posts_of(env):
    return {post["id"]: post for post in facts(env, "post")}
