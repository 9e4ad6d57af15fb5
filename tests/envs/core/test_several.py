import re
from itertools import permutations, product

import pytest

from folkmoot.envs import Game, IllegalReply, Several
from folkmoot.envs.testing import check_game

NAMES = ["Ada", "Bram", "Cleo", "Dan", "Eva"]
TEAM = Several(NAMES, 3, aliases={"myself": "Ada"}, others=["Finn"])


@pytest.mark.parametrize(
    "reply",
    [
        "Eva, Ada, Cleo",
        "cleo, eva and ada.",
        "I choose myself, Cleo, and Eva, because they have not failed us.",
        "Bram and Dan failed the last quest.\nTeam: **Ada**, **Eva** & **Cleo**",
        '{"reason": "Not Dan.", "team": ["Eva", "Cleo", "Ada"]}',
        '["Eva", "Cleo", "Ada"]',
        "1. Cleo\n2. Ada\n3. Eva",
        "Answer:\n- Cleo\n- Ada\n- Eva",
    ],
)
def test_a_team_is_read_in_any_order_and_given_in_the_lists(reply):
    assert TEAM.parse(reply) == ["Ada", "Cleo", "Eva"]


@pytest.mark.parametrize(
    "reply",
    [
        "Ada, Cleo",
        "Not on the team:\nAda, Cleo and Eva",
        "Ada, Cleo, Eva, Dan",
        "Ada, Ada, Cleo",
        "myself, Ada, Cleo",
        "Ada, Cleo, Finn",
        "Ada, Cleo, Eva or Dan",
        "I would never send Ada, Cleo and Eva.",
        "Ada, Cleo and Eva are the spies.",
        "Ada, Cleo, Eva. Actually, Dan instead of Eva.",
        '{"team": ["Ada", "Cleo", "Eva", "Dan", "Bram"]}',
    ],
)
def test_too_few_too_many_a_repeat_or_a_doubt_is_refused(reply):
    with pytest.raises(IllegalReply):
        TEAM.parse(reply)


def test_the_pattern_allows_every_order_and_no_repeat():
    matching = [team for team in product(NAMES, repeat=3) if re.fullmatch(TEAM.regex(), ", ".join(team))]
    assert matching == list(permutations(NAMES, 3))


def test_the_pattern_of_a_long_list_stays_short():
    form = Several([f"P{number}" for number in range(40)], 10)
    assert len(form.regex()) < 2000 and re.fullmatch(form.regex(), ", ".join(form.options[:10]))


@pytest.mark.parametrize(("options", "count"), [(NAMES, 0), (NAMES, 6), (NAMES, 1.5), (["Ada", "Ada"], 1)])
def test_a_count_that_cannot_be_met_is_a_mistake(options, count):
    with pytest.raises(ValueError, match="Several needs"):
        Several(options, count)


class Quest(Game):
    players = NAMES

    def play(self):
        team = yield from self.ask("Ada", "Who goes?", TEAM)
        self.conclude("They set out.", team=team)


def test_a_game_that_asks_for_a_team_keeps_the_contract():
    check_game(Quest)
