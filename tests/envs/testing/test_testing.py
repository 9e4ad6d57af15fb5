"""The public test helpers must fail when they should."""

import random

import pytest

from folkmoot.envs import Choice, Game, Say, make
from folkmoot.envs.testing import check_game, script


class Fair(Game):
    players = ("Ada", "Bram")

    def play(self):
        said = yield from self.ask_each(self.players, "Speak.", self.form())
        self.after(said)
        yield from self.ask("Ada", "Done?", Choice(["yes"]))

    def form(self):
        return Say()

    def after(self, said):
        self.tell(said["Ada"], sender="Ada")


class UsesTheGlobalGenerator(Fair):
    def after(self, said):
        random.random()


class RemembersTheLastGame(Fair):
    seen = []

    def after(self, said):
        self.seen.append(said)
        self.tell(f"Game {len(self.seen)}")


class FollowsTheOrderOfASet(Fair):
    def after(self, said):
        self.tell(" ".join(set("abcdefghij")))


class SpeaksForItsPlayers(Fair):
    def after(self, said):
        self.tell(said["Ada"])


class RecordsAnObject(Fair):
    def after(self, said):
        self.record("thing", thing=int)


class SamplesBadly(Fair):
    def form(self):
        class Wrong(Choice):
            def sample(self, rng):
                return "maybe"

        return Wrong(["yes", "pass"])


def test_a_fair_game_passes():
    check_game(Fair)


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (UsesTheGlobalGenerator, "self.rng"),
        (RemembersTheLastGame, "outlives reset"),
        (FollowsTheOrderOfASet, "order of a set"),
        (SpeaksForItsPlayers, "sender="),
        (RecordsAnObject, "JSON"),
        (SamplesBadly, "sampled action"),
    ],
)
def test_a_faulty_game_fails_with_its_cause(game, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(game)


@pytest.mark.parametrize(
    ("replies", "complaint"),
    [
        ({"Ada": ["Hi.", "no"], "Bram": ["Hi."]}, "rejected"),
        ({"Ada": ["Hi.", "yes", "yes"], "Bram": ["Hi."]}, "game ended"),
        ({"Ada": ["Hi.", "yes"]}, "Bram has no reply"),
    ],
)
def test_script_raises_unless_every_move_is_played_as_written(replies, complaint):
    with pytest.raises(AssertionError, match=complaint):
        script(make(Fair), replies)
