"""The trained player that comes with Werewolf."""

import pytest

from folkmoot.envs import InputError, Werewolf
from folkmoot.runners import exam, play


def test_it_is_small():
    assert 0 < sum(file.stat().st_size for file in Werewolf.trained_player.iterdir()) <= 15e6


def test_it_passes_most_positions_of_a_short_exam():
    assert exam("werewolf", model="local:folkmoot/werewolf", positions=16, seed=1).score >= 0.6


def test_a_game_that_has_none_says_how_to_make_one():
    with pytest.raises(InputError, match="folkmoot train dark_forest"):
        play("dark_forest", model="local:folkmoot/dark_forest")
