"""A stand-in for a movement's real users, made from texts with stance labels."""

from collections.abc import Mapping
from random import Random

from ....util import InputError, fold
from ...core import Frozen
from ..population import User, made_up_names
from ..readers.stances import Said

PAST_TEXTS = 3


def stand_ins(stances: Mapping[str, str], count: int, steps: int, rng: Random) -> tuple[list[User], list[Said]]:
    """Each user has a few texts of one stance as its past, and one more as what it really said.

    Each stance's texts are first split in two, so that no text is both somebody's past and somebody's target.
    """
    pools: dict[str, list[str]] = {}
    for text in rng.sample(distinct := list({fold(text): text for text in stances}.values()), len(distinct)):
        pools.setdefault(stances[text], []).append(text)
    if few := [stance for stance, texts in pools.items() if len(texts) < 2] or ["any stance"] * (not pools):
        raise InputError(f"stances: at least two texts are needed for {few[0]}: a past and a target.")
    users, truth = [], []
    for name in made_up_names(count):
        stance = stances[rng.choice(distinct)]
        past, targets = pools[stance][::2], pools[stance][1::2]
        users.append(User(name, "", Frozen(stance=stance), rng.sample(past, min(PAST_TEXTS, len(past)))))
        truth.append(Said(name, rng.randint(1, steps), rng.choice(targets), {"stance": stance}))
    return users, truth
