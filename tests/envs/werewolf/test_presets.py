from collections import Counter
from itertools import groupby
from random import Random

import pytest

from folkmoot.analysis import pictures
from folkmoot.envs import Say, make
from folkmoot.runners import play, replay
from folkmoot.runners.config.resolving import configure
from folkmoot.util.intervals import Sample
from support import facts, play_out

PRESETS = ["werewolf_arena", "werewolf_9", "werewolf_12"]


def options_of(preset):
    return configure(preset, {}).options


@pytest.mark.parametrize("locale", ["en", "zh"])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_has_scripted_play_beliefs_measures_and_pictures(preset, locale):
    run = play(preset, agents="scripted", beliefs=True, seed=3, locale=locale)
    assert run.outcome["winner"] and run.rejected == 0 and run.beliefs and replay(run)
    assert run.measures["false_claims"] is not None and run.measures["vote_accuracy"] is not None
    drawn = pictures(run)
    for name in ("table", "votes"):
        drawn[name].save(f"{name}.svg")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_scripted_village_beats_random_wolves_more_often_than_a_random_one_does(preset):
    def wins(village):
        runs = (play(preset, agents="random", seats={"village": village}, seed=seed) for seed in range(12))
        return sum(run.measures["village_wins"] for run in runs)

    assert wins("scripted") >= wins("random") + 4


def simulated_arena(rng):
    """The same rules with every choice at random, and no Folkmoot. Players 0 and 1 are wolves, and 2 is the doctor."""
    living = list(range(8))

    def result():
        wolves = sum(player < 2 for player in living)
        return "village" if not wolves else "wolves" if 2 * wolves >= len(living) else None

    for day in range(1, 16):
        victim = rng.choice([player for player in living if player >= 2])
        if not (2 in living and rng.choice(living) == victim):
            living.remove(victim)
        if result():
            return result(), day
        votes = Counter(rng.choice([other for other in living if other != voter]) for voter in living)
        leader, count = votes.most_common(1)[0]
        if count > len(living) / 2:
            living.remove(leader)
        if result():
            return result(), day
    return None, 15


def test_random_games_of_the_arena_agree_with_a_separate_simulation_in_winners_and_days():
    env, played = make("werewolf", **options_of("werewolf_arena") | {"speeches": 1}), []  # random talk changes nothing
    for seed in range(2000):
        env.reset(seed=seed)
        play_out(env)
        played.append((env.events[-1]["outcome"]["winner"], env.events[-1]["outcome"]["days"]))
    rng = Random(0)
    simulated = [simulated_arena(rng) for _ in range(2000)]
    for measure in (lambda winner, days: winner == "village", lambda winner, days: days):
        ours, theirs = (Sample(measure(*game) for game in games).interval() for games in (played, simulated))
        assert ours.low <= theirs.high and theirs.low <= ours.high and ours.low > 0


def seen_by_a_villager(preset, secret_seed, public_seed):
    """In public: Bram and Cleo die on two nights, and Hugo is exiled between. All else is drawn in secret."""
    secret, options = Random(secret_seed), options_of(preset)
    names = make("werewolf", **options).possible_agents
    cards = list(Counter(make("werewolf", **options).options.cast).elements())
    while True:
        deal = dict(zip(names, secret.sample(cards, len(cards)), strict=True))
        dead = [deal[name] for name in ("Bram", "Cleo", "Hugo")]
        if deal["Eva"] == "villager" in dead and "werewolf" not in dead[:2] and dead[2] != "idiot":
            break
    env = make("werewolf", **options | {"roles": deal, "max_days": 2, "wolf_talk": 1})
    env.reset(seed=public_seed)
    views = []
    while len(facts(env, "night")) < 2 or env.infos[env.agent_selection]["ask"].name != "vote":
        views.append(ascii((env.observe("Eva"), env.infos["Eva"])))
        player, ask = env.agent_selection, env.infos[env.agent_selection]["ask"]
        victim = "Cleo" if facts(env, "night") else "Bram"
        public = Random(f"{public_seed}/{player}/{ask.name}/{len(facts(env, 'bids'))}")
        match ask.name:
            case "kill" | "kill_too":
                env.step(victim)
            case "protect":
                env.step(secret.choice([name for name in ask.form.options if name != victim]))
            case "poison":  # to poison the wolves' victim changes only the cause
                env.step(secret.choice([victim, "pass"]))
            case "heal" | "shoot":
                env.step("pass")
            case "vote":
                env.step("Ada" if player == "Hugo" else "Hugo")
            case "inspect" | "plot":
                env.step(ask.form.sample(secret))
            case _:
                env.step(f"I think of {public.random()}." if isinstance(ask.form, Say) else ask.form.sample(public))
        if not env.pending:
            return None  # this deal has lost the game already, which all can see
    return [view for view, _ in groupby(views) if "'text': ''" not in view]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_villager_sees_the_same_whatever_the_secrets(preset):
    stories = []
    for public in range(4):
        worlds = [views for secret in range(12) if (views := seen_by_a_villager(preset, secret, public))]
        assert len(worlds) > 2 and all(views == worlds[0] for views in worlds)
        stories.append(worlds[0])
    assert stories[0] != stories[1]
