"""Playing Werewolf by its questions, for tests that read as rules."""

from folkmoot.envs import Say, make
from folkmoot.envs.testing import script


def table(game="werewolf", seed=0, **given):
    """Names that begin with a capital are players, each with a role. Nobody talks unless an option says so."""
    deal = {name: role for name, role in given.items() if name[0].isupper()}
    options = {name: value for name, value in given.items() if name not in deal}
    env = make(game, **{"roles": deal, "discussion_rounds": 0, "last_words": False, **options})
    env.reset(seed=seed)
    return env


def asked(env):
    return env.infos[env.agent_selection]["ask"]


def answer(env, ask, everyone="pass", **answers):
    """All who get the question `ask` next answer it, by default as `everyone` does if they may."""
    assert asked(env).name == ask
    while env.pending and asked(env).name == ask:
        options = getattr(asked(env).form, "options", [everyone])
        player, before = env.agent_selection, len(env.events)
        script(env, {player: answers.get(player, everyone if everyone in options else "pass")})
        if any(event["type"] in ("fact", "phase") for event in env.events[before:]):
            break
    return env


def night(env, **answers):
    """By question, what is answered tonight. Whatever is not named is a pass."""
    days = sum(event.get("name") == "night" for event in env.events)
    while days == sum(event.get("name") == "night" for event in env.events):
        ask = asked(env)
        reply = answers.get(ask.name.removesuffix("_too"), "Hm." if isinstance(ask.form, Say) else "pass")
        script(env, {env.agent_selection: reply})
    return env


def living(env):
    return env.moderator.game.living


def winner(env):
    return env.events[-1]["outcome"]["winner"]
