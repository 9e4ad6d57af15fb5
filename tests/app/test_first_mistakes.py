"""What somebody new to Folkmoot is likely to get wrong first."""

from pathlib import Path

import pytest

from folkmoot.agents import load_model
from folkmoot.envs import Game, InputError, make
from folkmoot.envs.testing import script
from folkmoot.runners.record import work_folder
from folkmoot.util import unknown


@pytest.mark.parametrize("wrong", [2, "Ann"])
def test_players_that_are_no_list_of_names_are_explained(wrong):
    class Counted(Game):
        players = wrong

    with pytest.raises(TypeError, match="lists their names"):
        make(Counted)


def test_a_script_for_a_class_says_to_make_it():
    with pytest.raises(TypeError, match=r"script\(make\(Game\)"):
        script(Game, {})


def test_a_folder_without_its_prefix_is_taken_for_a_local_model():
    Path("tiny").mkdir()
    with pytest.raises(InputError, match="Did you mean 'local:tiny'"):
        load_model("tiny")


def test_a_long_list_of_valid_names_says_that_it_is_cut():
    assert str(unknown("game", "x", map(str, range(45)))).endswith("39 and 5 more.")


def test_a_folder_takes_corrected_settings_until_it_holds_work():
    for role in ("sear", "seer"):
        with work_folder("out", "training", {"learn_as": role}):
            pass
    Path("out/calls.jsonl").touch()
    with pytest.raises(InputError, match="learn_as"), work_folder("out", "training", {"learn_as": "witch"}):
        pass
