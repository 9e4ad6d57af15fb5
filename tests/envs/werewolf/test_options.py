from collections import Counter

import pytest

from folkmoot.envs import InputError, make
from support import facts


def dealt(seed=0, **options):
    env = make("werewolf", **options)
    env.reset(seed=seed)
    return facts(env, "roles")[0]["roles"]


def test_the_default_cast_is_the_papers():
    assert Counter(dealt().values()) == {"werewolf": 2, "villager": 2, "seer": 1, "guard": 1, "witch": 1}


@pytest.mark.parametrize("players", range(5, 17))
def test_every_table_size_has_a_sensible_cast(players):
    cast = Counter(dealt(players=players).values())
    assert cast.total() == players
    assert 1 / 6 <= cast["werewolf"] / players <= 1 / 3
    assert cast["villager"] >= 2


def test_villagers_fill_the_seats_that_counts_leave():
    assert Counter(dealt(players=list("ABCDEF"), roles={"werewolf": 2}).values()) == {"werewolf": 2, "villager": 4}


def test_the_seed_decides_the_deal():
    assert dealt(1) == dealt(1) != dealt(2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"playres": 7}, "Did you mean 'players'"),
        ({"players": 4}, "5 to 16"),
        ({"players": 17}, "5 to 16"),
        ({"players": ["Al", "al", "B", "C", "D"]}, "duplicate name 'al'"),
        ({"players": ["pass", "A", "B", "C", "D"]}, "game uses that word"),
        ({"players": ["Moderator", "A", "B", "C", "D"]}, "game uses that word"),
        ({"players": ["A\nB: hi", "A", "B", "C", "D"]}, "cannot be a name"),
        ({"roles": {"warewolf": 2}}, "Did you mean 'werewolf'"),
        ({"roles": {"seer": 1}}, "at least one werewolf"),
        ({"roles": {"werewolf": 5, "seer": 5}}, "add up to 10"),
        ({"roles": {"werewolf": 4}, "win": "parity"}, "won by parity already"),
        ({"roles": {"werewolf": 1, "Ada": "seer"}}, "not both"),
        ({"players": 7, "roles": {"Ada": "werewolf"}}, "a role to 1 of 7 players"),
        ({"players": ["Ada", "Bram", "C", "D", "E"], "roles": {"Ada": "werewolf"}}, "no role to Bram"),
        ({"roles": {"werewolf": 2}, "win": "either_side"}, "at least one special role"),
        ({"win": "parrity"}, "Did you mean 'parity'"),
        ({"personalities": {"Addy": "shy"}}, "Did you mean 'Ada'"),
        ({"retries": -1}, "retries"),
    ],
)
def test_bad_options_name_the_cause_and_the_nearest_valid_name(options, message):
    with pytest.raises(InputError, match=message):
        make("werewolf", **options)
