"""Environments with no model: Werewolf beside TextArena, and a feed beside OASIS."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median
from time import perf_counter

from folkmoot.agents import ScriptedAgent
from folkmoot.envs import Game, Rules, Say, make
from folkmoot.envs.social.platform import Platform
from folkmoot.envs.social.population import made_up_follows, made_up_names

from .measuring import in_turns, peer, ratio

GAMES, USERS, STEPS = 300, 1000, 100


class Chat(Game):
    """The least that a game can do: it passes speeches on. What its steps cost is the engine's."""

    players = ("Ada", "Bram", "Cleo", "Dan", "Eva")

    def play(self) -> Rules[None]:
        form = Say()
        for player in self.players * 24:
            speech = yield from self.ask(player, "Speak.", form)
            self.tell(speech, sender=player)


def steps(game: str | type[Game], **options: int) -> float:
    """Steps a second, with prepared moves, and with observations and resets."""
    env, games = make(game, **options), []
    for seed in range(GAMES):
        env.reset(seed=seed)
        games.append(moves := [])
        while env.pending:
            moves.append(env.action_space(env.agent_selection).sample())
            env.step(moves[-1])
    began = perf_counter()
    env = make(game, **options)  # a new one, because the first has kept the wording of these very games
    for seed, moves in enumerate(games):
        env.reset(seed=seed)
        for move in moves:
            env.last()
            env.step(move)
    return sum(map(len, games)) / (perf_counter() - began)


def platform() -> list[float]:
    """For each step, visits a second: a feed is read and a post is made or liked, as in `peers/oasis_visits.py`."""
    rng, users, rates = Random(0), made_up_names(USERS), []
    site = Platform(made_up_follows(users, rng), feed_size=3, recommended=2)
    for step in range(STEPS):
        began = perf_counter()
        for user in users:
            if (feed := site.read(user)) and rng.random() < 0.5:
                site.react(user, feed[0].id, "like")
            else:
                site.publish(user, step, "post", "I have made up my mind about it.")
        rates.append(USERS / (perf_counter() - began))
    return rates


def whole_feed() -> list[float]:
    """The same through PettingZoo's interface: with observations, scripted agents, the moderator and the record."""
    env, rates = make("movement_feed", users=USERS, steps=STEPS, activity=1, wake="always", likes=True), []
    env.reset(seed=0)
    agents = {name: ScriptedAgent(seed) for seed, name in enumerate(env.agents)}
    while pending := env.pending:
        began = perf_counter()
        for name in pending:
            obs, *_, info = env.last()
            env.step(agents[name].act(obs, info))
        rates.append(len(pending) / (perf_counter() - began))
    return rates


def measure(repeats: int) -> Iterator[str]:
    werewolf = partial(steps, "werewolf", discussion_rounds=3)  # with seven players, as in SecretMafia
    ours, bare, theirs = in_turns(repeats, werewolf, partial(steps, Chat), partial(peer, "mafia_steps"))
    yield ratio("Werewolf's steps, in TextArena's", ours, theirs, "a second")
    yield ratio("A bare game's steps, in TextArena's", bare, theirs, "a second")
    *sides, theirs = in_turns(repeats, platform, whole_feed, partial(peer, "oasis_visits"))
    for title, runs in zip(("The platform's visits", "A whole feed's visits"), sides, strict=True):
        yield ratio(
            f"{title}, in those of OASIS's best step", list(map(median, runs)), list(map(max, theirs)), "a second"
        )
        late, early = ([median(rates[part]) for rates in runs] for part in (slice(-10, None), slice(1, 11)))
        yield ratio(f"{title} in the last ten steps, in those of the first", late, early, "a second")
    yield ratio("OASIS's sixth step, in its best", [each[-1] for each in theirs], list(map(max, theirs)), "a second")
