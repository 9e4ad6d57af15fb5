"""Two worlds with the same public story and other secrets look the same to a villager, byte for byte."""

from itertools import groupby
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from folkmoot.envs import make, make_parallel
from support import facts

PLAYERS = ["Ada", "Bram", "Cleo", "Dan", "Eva", "Finn", "Grace", "Hugo", "Iris", "Jon"]
WATCHER, VICTIM, EXILE = "Eva", "Bram", "Hugo"
DAYS = 3


def deal(secret):
    """The watcher is always a villager, and the victim is no wolf. The exile can be anyone."""
    cards = ["werewolf"] * 3 + ["seer", "guard", "witch"] + ["villager"] * 3
    others = [player for player in PLAYERS if player != WATCHER]
    while True:
        secret.shuffle(cards)
        roles = dict(zip(others, cards, strict=True)) | {WATCHER: "villager"}
        if roles[VICTIM] != "werewolf":
            return {player: roles[player] for player in PLAYERS}


class World:
    """In public: a death on the second night and an exile on the first day. All else is drawn in secret."""

    def __init__(self, new, secret_seed, public_seed, ballot):
        self.secret, self.public_seed = Random(secret_seed), public_seed
        self.env = new("werewolf", players=PLAYERS, roles=deal(self.secret), ballot=ballot, max_days=DAYS)
        self.env.reset(seed=secret_seed)

    def answer(self, player, info):
        ask, day = info["ask"], len(facts(self.env, "night"))
        erred = any(message.kind == "rejection" for message in info["messages"])
        if player != WATCHER and not erred and self.secret.random() < 0.2:
            return ""
        public = Random(f"{self.public_seed}/{player}/{day}")
        if ask.name in ("speak", "last_words"):
            return f"I think of the number {public.randrange(100)}."
        if ask.name == "vote":
            wanted = EXILE if day == 1 else public.choice(info["choices"]) if player == "Ada" else "pass"
            return wanted if wanted in info["choices"] else "pass"
        return self.by_night(ask.name, info["choices"], deadly=day == 1)

    def by_night(self, ask, choices, deadly):
        if ask == "inspect":
            return self.secret.choice(choices)
        if ask == "protect":
            return self.secret.choice([choice for choice in choices if choice != VICTIM])
        if ask in ("heal", "poison"):
            return "pass"
        if deadly:
            return VICTIM
        return self.secret.choice(choices) if ask == "kill" else "pass"  # the pack fails to agree


def as_bytes(*seen):
    return ascii(seen).encode()


def seen_through_aec(*setting):
    world = World(make, *setting)
    env, views = world.env, []
    while env.pending:
        views.append(as_bytes(env.observe(WATCHER), env.infos[WATCHER], env.rewards[WATCHER]))
        env.step(world.answer(env.agent_selection, env.last()[4]))
    return views, env


def seen_through_parallel(*setting):
    world = World(make_parallel, *setting)
    env, views = world.env, []
    observations, infos = env.reset(seed=setting[0])
    while env.agents:
        views.append(as_bytes(observations[WATCHER], infos[WATCHER]))
        observations, _, _, _, infos = env.step({player: world.answer(player, infos[player]) for player in env.pending})
    return views, env


def changes(views):
    """A view holds, or is empty, while others move. How many steps they take is known to the driver alone."""
    return [view for view, _ in groupby(views) if b"'text': ''" not in view]


@settings(max_examples=30)
@given(
    secrets=st.lists(st.integers(0, 10**6), min_size=2, max_size=2, unique=True),
    public=st.integers(0, 99),
    ballot=st.sampled_from(["together", "in_turn", "secret"]),
    interface=st.sampled_from([seen_through_aec, seen_through_parallel]),
)
def test_a_villager_sees_the_same_whatever_the_secrets(secrets, public, ballot, interface):
    (first, one), (second, other) = (interface(secret, public, ballot) for secret in secrets)
    assert changes(first) == changes(second)
    assert len(facts(one, "votes")) == DAYS
    assert one.events != other.events


def test_the_comparison_would_notice_a_leak():
    first, second = (changes(seen_through_aec(0, public, "together")[0]) for public in (1, 2))
    assert first != second
