import copy
import pickle

import pytest

from folkmoot.envs import make
from folkmoot.envs.testing import script
from support import facts, play_out, told

DEAL = {
    "Ada": "werewolf",
    "Bram": "werewolf",
    "Cleo": "seer",
    "Dan": "guard",
    "Eva": "witch",
    "Finn": "villager",
    "Grace": "villager",
}
PLAIN = {"Ada": "werewolf", "Bram": "villager", "Cleo": "villager", "Dan": "villager", "Eva": "villager"}


def table(deal=DEAL, **options):
    env = make("werewolf", **{"roles": deal, "discussion_rounds": 0, "last_words": False, **options})
    env.reset(seed=0)
    return env


def night(env, wolves=("pass", "pass"), seer="pass", guard="pass", witch=("pass",)):
    return script(env, {"Ada": [wolves[0]], "Bram": [wolves[1]], "Cleo": [seer], "Dan": [guard], "Eva": witch})


def vote(env, **votes):
    return script(env, {voter: [votes.get(voter, "pass")] for voter in env.pending})


def exile(env, player):
    return vote(env, **{voter: player for voter in env.pending if voter != player})


def dead_at_dawn(env):
    return [event["data"]["dead"] for event in env.events if "dead" in event.get("data", {})][-1]


def outcome(env):
    return env.events[-1]["outcome"]


# Night


def test_wolves_who_agree_kill():
    assert dead_at_dawn(night(table(), ("Finn", "Finn"), witch=["pass", "pass"])) == ("Finn",)


@pytest.mark.parametrize("picks", [("Finn", "Grace"), ("Finn", "pass")])
def test_wolves_who_disagree_kill_nobody(picks):
    assert dead_at_dawn(night(table(), picks)) == ()


@pytest.mark.parametrize(
    ("rule", "last", "dead"), [("plurality", "Dan", ("Dan",)), ("plurality", "Finn", ()), ("unanimous", "Dan", ())]
)
def test_a_plurality_of_wolves_kills_only_under_that_option(rule, last, dead):
    deal = dict.fromkeys(DEAL, "villager") | dict.fromkeys(["Ada", "Bram", "Cleo"], "werewolf")
    env = script(table(deal, wolf_kill=rule), {"Ada": ["Dan"], "Bram": ["Eva"], "Cleo": [last]})
    assert dead_at_dawn(env) == dead


def test_independent_night_choices_are_asked_together_and_wolves_in_turn():
    env = table()
    assert env.pending == ("Ada", "Dan", "Cleo")
    script(env, {"Ada": ["Finn"], "Dan": ["pass"], "Cleo": ["pass"]})
    assert env.pending == ("Bram",)
    assert "Ada secretly picks Finn." in env.observe("Bram")["text"]


def test_each_player_gets_their_own_legal_moves():
    infos = table().infos
    assert infos["Ada"]["choices"] == ("Cleo", "Dan", "Eva", "Finn", "Grace", "pass")
    assert infos["Cleo"]["choices"] == ("Ada", "Bram", "Dan", "Eva", "Finn", "Grace", "pass")
    assert infos["Dan"]["choices"] == (*DEAL, "pass")
    assert infos["Finn"]["choices"] == ()


def test_a_move_that_is_not_listed_is_rejected():
    with pytest.raises(AssertionError, match="not one of your options"):
        script(table(), {"Ada": ["Bram"]})


@pytest.mark.parametrize("ward", ["Finn", "Dan"])
def test_the_guard_stops_the_wolves_and_the_witch_hears_nothing(ward):
    env = night(table(), (ward, ward), guard=ward)
    assert dead_at_dawn(env) == ()
    assert [event["ask"] for event in env.events if event.get("player") == "Eva"] == ["poison"]


def test_the_guard_does_not_stop_poison():
    assert dead_at_dawn(night(table(), guard="Finn", witch=["Finn"])) == ("Finn",)


def test_the_guard_may_not_repeat_a_ward_on_the_next_night_only():
    env = vote(night(table(), guard="Finn"))
    with pytest.raises(AssertionError, match="rejected"):
        night(copy.deepcopy(env), guard="Finn")
    assert "Finn" in vote(night(env, guard="Grace")).infos["Dan"]["choices"]


@pytest.mark.parametrize("victim", ["Finn", "Eva"])
def test_the_antidote_saves_once(victim):
    env = night(table(), (victim, victim), witch=[victim, "pass"])
    assert dead_at_dawn(env) == ()
    assert dead_at_dawn(night(vote(env), (victim, victim), witch=["pass"])) == (victim,)


def test_the_witch_may_use_both_potions_in_one_night_and_is_then_not_asked():
    env = night(table(), ("Finn", "Finn"), witch=["Finn", "Grace"])
    assert dead_at_dawn(env) == ("Grace",)
    assert dead_at_dawn(night(vote(env), ("Finn", "Finn"), witch=[])) == ("Finn",)


def test_wolves_may_disagree_while_the_witch_poisons():
    assert dead_at_dawn(night(table(), ("Finn", "Grace"), witch=["Ada"])) == ("Ada",)


def test_dawn_names_the_dead_and_not_the_cause():
    first = night(table(), ("Finn", "Finn"), witch=["pass", "Grace"])
    second = night(table(), ("Grace", "Grace"), witch=["pass", "Finn"])
    assert told(first) == told(second)
    assert dead_at_dawn(first) == ("Finn", "Grace")


def test_a_victim_who_is_also_poisoned_dies_once():
    assert dead_at_dawn(night(table(), ("Finn", "Finn"), witch=["pass", "Finn"])) == ("Finn",)


@pytest.mark.parametrize(("target", "finding"), [("Bram", "Bram is a werewolf"), ("Eva", "Eva is not a werewolf")])
def test_the_seer_alone_learns_wolf_or_not(target, finding):
    env = night(table(), seer=target)
    assert [player for player in DEAL if any(finding in text for text in told(env, player))] == ["Cleo"]
    assert [message.pinned for message in env.infos["Cleo"]["messages"] if finding in message.text] == [True]


def test_a_seer_who_passes_learns_nothing():
    assert not any("check shows" in text for text in told(night(table()), "Cleo"))


def test_wolves_still_kill_once_all_other_night_roles_are_dead():
    env = night(table(), ("Eva", "Eva"), witch=["pass", "Cleo"])
    script(exile(env, "Dan"), {"Ada": ["Finn"], "Bram": ["Finn"]})
    assert dead_at_dawn(env) == ("Finn",)


# Day


def test_each_living_player_speaks_once_a_round_and_hears_those_before():
    env = script(table(PLAIN, discussion_rounds=2), {"Ada": ["Eva", "One."]})
    assert env.observe("Bram")["text"].splitlines()[-2] == "Ada: One."
    play_out(env)
    speakers = [event["player"] for event in env.events if event.get("ask") == "speak"]
    assert speakers[:8] == ["Ada", "Bram", "Cleo", "Dan"] * 2
    assert "Eva" not in speakers


def test_the_most_voted_player_is_exiled():
    env = vote(script(table(PLAIN), {"Ada": ["pass"]}), Ada="Eva", Bram="Eva", Cleo="Ada", Dan="Bram")
    assert told(env)[-6:-1] == [
        "Cleo voted for Ada.",
        "Dan voted for Bram.",
        "Ada and Bram voted for Eva.",
        "Eva passed.",
        "Eva is exiled.",
    ]


@pytest.mark.parametrize("votes", [{"Ada": "Eva", "Bram": "Eva", "Cleo": "Ada", "Dan": "Ada"}, {"Ada": "Eva"}, {}])
def test_a_tie_or_a_lead_for_pass_exiles_nobody(votes):
    assert told(vote(script(table(PLAIN), {"Ada": ["pass"]}), **votes))[-2:] == ["Nobody is exiled.", "Night 2 falls."]


@pytest.mark.parametrize(("ballot", "seen"), [("together", False), ("secret", False), ("in_turn", True)])
def test_only_a_ballot_in_turn_shows_a_vote_to_the_next_voter(ballot, seen):
    env = script(table(PLAIN, ballot=ballot), {"Ada": ["pass", "Eva"]})
    assert ("Ada voted for Eva." in env.observe("Bram")["text"]) == seen


def test_a_secret_ballot_shows_the_count_alone():
    env = exile(script(table(PLAIN, ballot="secret"), {"Ada": ["pass"]}), "Eva")
    assert "The count: Eva 4, pass 1." in told(env)
    assert not any("voted" in text for text in told(env, "Bram"))
    assert facts(env, "votes")[0]["votes"]["Ada"] == "Eva"


@pytest.mark.parametrize("reveal", [True, False])
def test_roles_are_revealed_at_death_only_under_that_option(reveal):
    env = exile(night(table(reveal_roles=reveal), witch=["Cleo"]), "Ada")
    expected = ["Cleo's role was seer.", "Ada's role was werewolf."] * reveal
    assert [text for text in told(env) if "role was" in text] == expected


def test_only_the_exiled_have_last_words():
    env = exile(script(table(PLAIN, last_words=True), {"Ada": ["Bram"]}), "Eva")
    assert "Remember me." in told(script(env, {"Eva": ["Remember me."]}))
    assert not any(event.get("player") == "Bram" for event in env.events)


def test_chinese_names_and_votes_play():
    deal = dict(zip(["张三", "李四", "王五", "赵六", "孙七"], PLAIN.values(), strict=True))
    env = script(table(deal), {"张三": ["弃权", "李四"], **{name: ["我投张三。"] for name in list(deal)[1:]}})
    assert outcome(env)["winner"] == "village"


# The end


def test_the_village_wins_when_the_last_wolf_is_voted_out_and_the_dead_share_the_reward():
    env = exile(script(table(PLAIN, last_words=True), {"Ada": ["Eva"]}), "Ada")
    rewards, endings = play_out(env)
    assert rewards == {"Ada": -1, "Bram": 1, "Cleo": 1, "Dan": 1, "Eva": 1}
    assert {player: info["role"] for player, (_, _, info) in endings.items()} == PLAIN
    assert all(terminated and not truncated for terminated, truncated, _ in endings.values())


@pytest.mark.parametrize(("win", "survivors"), [("elimination", 1), ("parity", 2), ("villagers", 4)])
def test_each_win_rule_ends_the_game_at_its_own_point(win, survivors):
    env = table(PLAIN | {"Cleo": "seer", "Dan": "seer", "Eva": "seer"}, win=win)
    play_out(env, lambda player, obs, info: info["choices"][0] if info["ask"].name == "kill" else "pass")
    assert (outcome(env)["winner"], len(outcome(env)["survivors"])) == ("wolves", survivors)


def test_it_is_a_draw_when_the_last_wolf_and_the_witch_kill_each_other():
    env = script(table(PLAIN | {"Eva": "witch"}), {"Ada": ["Bram"], "Eva": ["pass", "pass"]})
    script(exile(env, "Cleo"), {"Ada": ["Dan"], "Eva": ["pass", "pass"]})
    script(vote(env), {"Ada": ["Eva"], "Eva": ["pass", "Ada"]})
    assert (outcome(env)["winner"], set(play_out(env)[0].values())) == (None, {0})


def test_a_vote_that_never_resolves_is_truncated_at_the_day_limit():
    env = table(max_days=3)
    rewards, endings = play_out(env, lambda *_: "pass")
    assert (outcome(env)["days"], set(rewards.values())) == (3, {0})
    assert all(truncated and not terminated for terminated, truncated, _ in endings.values())


# What players are told


def test_the_rules_text_follows_the_options():
    text = " ".join(told(table(PLAIN, win="parity", ballot="secret", max_days=4)))
    assert all(part in text for part in ("half of the living", "in secret", "After day 4", "werewolf 1, villager 4"))
    assert not any(part in text for part in ("seer", "guard", "witch", "last words"))


def test_only_wolves_are_told_the_pack():
    env = table()
    assert [player for player in DEAL if "Ada and Bram" in env.observe(player)["text"]] == ["Ada", "Bram"]
    assert set(env.infos["Finn"]) == {"messages", "ask", "choices"}


def test_personalities_are_private_and_leave_the_deal_alone():
    env = table(personalities={"Finn": "grumpy."})
    assert [player for player in DEAL if "grumpy" in env.observe(player)["text"]] == ["Finn"]
    plain, coloured = table(None), table(None, personalities=True)
    assert facts(plain, "roles") == facts(coloured, "roles")
    assert all("Your manner" in coloured.observe(player)["text"] for player in DEAL)


def test_the_last_games_text_does_not_survive_a_reset():
    env = script(table(PLAIN, discussion_rounds=1), {"Ada": ["pass", "Xylophone."]})
    env.reset(seed=0)
    assert "Xylophone" not in env.render() + env.observe("Bram")["text"]


def test_two_restores_of_one_checkpoint_share_nothing():
    checkpoint = pickle.dumps(night(table()))
    first, second = exile(pickle.loads(checkpoint), "Ada"), exile(pickle.loads(checkpoint), "Finn")
    assert (first.pending[0], second.pending[0]) == ("Bram", "Ada")
