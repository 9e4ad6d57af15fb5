"""The roles beyond the classic five, their limits, and a user's own."""

import pytest

from folkmoot.analysis import pictures
from folkmoot.envs import InputError, Role, Werewolf, make
from folkmoot.envs.testing import check_game
from folkmoot.runners import load_run, play
from support import told
from support.werewolf import answer, asked, living, night, table, winner

FOLK = dict.fromkeys(["Dan", "Eva", "Finn", "Grace"], "villager")


def with_role(role, **options):
    return table(**{"Ada": "werewolf", "Bram": "werewolf", "Cleo": role} | FOLK | options)


def test_the_doctor_may_protect_the_same_player_every_night():
    env = with_role("doctor")
    for _ in range(2):
        answer(night(env, kill="Dan", protect="Dan"), "vote")
    assert "Dan" in living(env)


def test_a_seer_who_learns_roles_is_told_the_exact_one_and_is_sure_of_it():
    env = night(with_role("seer", Dan="doctor", seer_learns="role"), inspect="Dan")
    assert "Your check shows that Dan's role is doctor." in told(env, "Cleo")
    assert env.priors("Cleo")["Dan"]["doctor"] == 1 > env.priors("Eva")["Dan"]["doctor"]


def test_a_hunter_whom_the_wolves_kill_shows_the_card_and_shoots():
    env = answer(night(with_role("hunter"), kill="Cleo"), "shoot", Cleo="Ada")
    assert told(env)[-3:] == ["Cleo shows the card of the hunter.", "Cleo shoots Ada.", "Ada dies."]
    assert "Ada" not in living(env) and env.priors("Dan")["Cleo"]["hunter"] == 1


def test_an_exiled_hunter_shoots_and_the_last_wolfs_death_wins_the_game():
    env = answer(night(with_role("hunter", Bram="villager")), "vote", "Cleo")
    assert winner(answer(env, "shoot", Cleo="Ada")) == "village"


def test_a_hunter_who_does_not_shoot_stays_unknown():
    env = answer(night(with_role("hunter"), kill="Cleo"), "shoot")
    assert told(env)[-1].startswith("Day 1. Cleo died") and env.priors("Dan")["Cleo"]["hunter"] < 1


@pytest.mark.parametrize("kill", ["pass", "Cleo"])
def test_a_poisoned_hunter_cannot_shoot_even_if_the_wolves_attacked_too(kill):
    env = night(with_role("hunter", Dan="witch"), kill=kill, poison="Cleo")
    assert "Cleo" not in living(env) and asked(env).name == "vote"


def test_a_hunter_whose_death_decides_the_game_does_not_shoot():
    assert winner(night(with_role("hunter", win="either_side"), kill="Cleo")) == "wolves"


def test_an_idiot_who_is_voted_out_stays_and_speaks_but_is_out_of_the_vote():
    env = answer(answer(night(with_role("idiot", discussion_rounds=1)), "speak", "Hm."), "vote", "Cleo")
    assert "Cleo shows the card of the idiot." in told(env)
    answer(night(env), "speak", "Hm.", Cleo="I told you so.")
    assert "I told you so." in told(env)
    assert "Cleo" not in env.pending and "Cleo" not in env.infos["Dan"]["choices"]


def test_the_wolves_can_kill_an_idiot():
    assert "Cleo" not in living(night(with_role("idiot"), kill="Cleo"))


@pytest.mark.parametrize(("potions", "survives"), [(1, True), (2, False)])
def test_a_witch_with_one_potion_a_night_cannot_poison_after_healing(potions, survives):
    env = night(with_role("witch", witch_potions=potions), kill="Dan", heal="Dan", poison="Ada")
    assert "Dan" in living(env) and ("Ada" in living(env)) == survives


@pytest.mark.parametrize(
    ("rule", "day", "survives"),
    [("always", 2, True), ("first_night", 1, True), ("first_night", 2, False), ("never", 1, False)],
)
def test_when_the_witch_may_save_herself(rule, day, survives):
    env = with_role("witch", witch_saves_herself=rule)
    for _ in range(day - 1):
        answer(night(env), "vote")
    night(env, kill="Cleo", heal="Cleo")
    assert ("Cleo" in living(env)) == survives
    assert any("you cannot save yourself" in text for text in told(env, "Cleo")) != survives


class WolfKing(Role):
    side, action = "wolves", "sniff"
    templates = {
        "wolf_king": "You are {name}, the wolves' king.",
        "sniff": "Whose role do you sniff out?",
        "sniffed": "{target} is a {role}.",
        "maul": "Whom do you take with you?",
    }

    def act(self, night, target):
        self.tell("sniffed", target=target, role=self.game.roles[target])

    def on_death(self, cause):
        if target := (yield from self.pick("maul", self.targets())):
            yield from self.game.kill(target, "mauled")


class Kingdom(Werewolf):
    more_roles = (WolfKing,)


def test_a_users_own_wolf_hunts_with_the_pack_acts_and_is_seen_as_a_wolf():
    env = night(with_role("seer", game=Kingdom, Ada="wolf_king"), kill="Dan", sniff="Cleo", inspect="Ada")
    assert "Cleo is a seer." in told(env, "Ada") and "Your check shows that Ada is a werewolf." in told(env, "Cleo")
    assert env.priors("Cleo")["Ada"] == {"werewolf": 0.5, "wolf_king": 0.5, "villager": 0, "seer": 0}
    assert env.priors("Bram")["Ada"]["wolf_king"] == 1
    answer(answer(env, "vote", "Ada"), "maul", Ada="Cleo")
    assert living(env) == ["Bram", "Eva", "Finn", "Grace"]


def test_a_users_own_role_keeps_the_contract_and_has_scripted_play_beliefs_measures_and_pictures():
    roles = {"wolf_king": 1, "werewolf": 1, "seer": 1}
    check_game(Kingdom, roles=roles)
    run = play(Kingdom, roles=roles, agents="scripted", beliefs=True, seed=1)
    king = next(name for name, labels in run.labels.items() if labels["role"] == "wolf_king")
    assert run.rejected == 0 and run.beliefs and {"table", "votes"} <= set(pictures(run))
    assert load_run(run.path).player_measures[king]["votes_drawn"] == run.player_measures[king]["votes_drawn"] >= 0


def test_a_users_own_role_is_not_dealt_in_the_plain_game():
    with pytest.raises(InputError, match="unknown role 'wolf_king'"):
        make("werewolf", roles={"wolf_king": 1})


def test_a_role_without_its_card_is_a_mistake():
    with pytest.raises(TypeError, match="needs a template named 'mute'"):
        type("Village", (Werewolf,), {"more_roles": [type("Mute", (Role,), {})]})


def test_a_role_that_asks_where_it_cannot_or_rewords_anothers_question_is_a_mistake():
    with pytest.raises(TypeError, match="act cannot ask"):

        class Asker(Role):
            def act(self, night, target):
                yield from self.pick("again", [target])

    with pytest.raises(TypeError, match="would reword poison"):
        type(
            "Village",
            (Werewolf,),
            {"more_roles": [type("Viper", (Role,), {"templates": {"viper": "", "poison": "Whom?"}})]},
        )


def test_to_kill_the_dead_changes_nothing():
    env = night(with_role("seer"), kill="Dan")
    before = len(env.events)
    assert not list(env.moderator.game.kill("Dan", "grief")) and len(env.events) == before
