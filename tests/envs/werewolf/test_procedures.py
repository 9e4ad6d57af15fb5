from collections import Counter

import pytest

from folkmoot.envs.testing import script
from support import facts, told
from support.werewolf import answer, asked, living, night, table, winner

DEAL = {"Ada": "werewolf", "Bram": "werewolf", "Cleo": "seer"} | dict.fromkeys(
    ["Dan", "Eva", "Finn", "Grace"], "villager"
)


def village(**options):
    return table(**DEAL | options)


def speakers(env):
    return [event["sender"] for event in env.events if event.get("sender")]


# The wolves


def test_one_wolf_drawn_by_lot_picks_for_the_pack_and_the_others_are_told():
    pickers = Counter(village(wolf_kill="one", seed=seed).pending[0] for seed in range(100))
    assert set(pickers) == {"Ada", "Bram"} and min(pickers.values()) > 35
    env = night(village(wolf_kill="one"), kill="Dan")
    (picker,) = (event["player"] for event in env.events if str(event.get("ask")).startswith("kill"))
    assert "Dan" not in living(env) and f"{picker} secretly picks Dan." in told(env, "Ada") + told(env, "Bram")


def test_wolves_talk_before_they_pick_and_nobody_else_hears_it():
    env = answer(village(wolf_talk=2), "plot", "Take the seer.")
    assert speakers(env) == ["Ada", "Bram", "Ada", "Bram"] and asked(env).name == "kill"
    assert "Take the seer." in told(env, "Bram") and told(env, "Cleo")[-1] == "Night 1 falls."


def test_a_lone_wolf_does_not_talk():
    assert asked(village(wolf_talk=1, Bram="villager")).name == "kill"


@pytest.mark.parametrize("victims", [["Cleo"], ["Dan", "Eva", "Finn", "Grace"]])
def test_the_wolves_win_by_killing_all_special_roles_or_all_villagers(victims):
    env = village(win="either_side")
    for victim in victims[:-1]:
        answer(night(env, kill=victim), "vote")
    assert winner(night(env, kill=victims[-1])) == "wolves"


# Bidding


def test_the_highest_bid_speaks_and_does_not_bid_for_the_next_speech():
    env = answer(night(village(bidding=True, speeches=2)), "bid", "1", Eva="4")
    script(env, {"Eva": "Hm."})
    assert "Eva" not in env.pending
    script(answer(env, "bid", "0", Ada="1"), {"Ada": "Hm."})
    assert speakers(env) == ["Eva", "Ada"] and asked(env).name == "vote"


def test_in_a_tie_of_bids_whoever_the_last_speech_named_has_twice_the_chance():
    def second_speaker(seed):
        env = answer(night(village(bidding=True, seed=seed)), "bid", "0", Eva="4")
        script(env, {"Eva": "Dan and Grace are quiet, and so is Finnegan."})
        return answer(env, "bid", "0", Dan="3", Finn="3").agent_selection

    chosen = Counter(map(second_speaker, range(600)))
    assert set(chosen) == {"Dan", "Finn"} and chosen["Dan"] / 600 == pytest.approx(2 / 3, abs=0.06)


# The vote


@pytest.mark.parametrize(
    ("voters", "exiled"), [(["Cleo", "Dan", "Eva"], False), (["Cleo", "Dan", "Eva", "Bram"], True)]
)
def test_exile_by_majority_needs_more_than_half_of_the_living(voters, exiled):
    env = night(village(exile="majority", passing="abstains"), kill="Grace")
    assert ("Ada" not in living(answer(env, "vote", **dict.fromkeys(voters, "Ada")))) == exiled


@pytest.mark.parametrize(("passing", "exiled"), [("counts", False), ("abstains", True)])
def test_a_pass_is_a_candidate_or_counts_for_nobody(passing, exiled):
    assert ("Ada" not in living(answer(night(village(passing=passing)), "vote", Dan="Ada"))) == exiled


def test_where_nobody_may_pass_a_player_without_a_legal_answer_still_makes_no_move():
    env = village(passing="never", wolf_kill="one", retries=0)
    assert "pass" not in env.infos["Cleo"]["choices"]
    env.step("pass")
    env.step("Ada")
    assert len(living(env)) == 7


def tied(**options):
    env = night(village(run_off=True, passing="abstains", **options))
    return answer(answer(env, "vote", Ada="Dan", Dan="Ada"), "defend", "Not me.")


def test_those_who_tie_speak_again_and_the_others_vote_between_them():
    env = tied()
    assert speakers(env) == ["Ada", "Dan"] and not {"Ada", "Dan"} & set(env.pending)
    assert env.infos["Eva"]["choices"] == ("Ada", "Dan", "pass")
    assert "Ada" not in living(answer(env, "vote", Eva="Ada"))


def test_a_second_tie_exiles_nobody():
    env = answer(tied(), "vote", Eva="Ada", Bram="Dan")
    assert len(living(env)) == 7 and asked(env).name == "kill"


# The sheriff


def standing(*candidates, kill="pass", **options):
    env = night(village(sheriff=True, passing="abstains", **options), kill=kill)
    return answer(env, "stand", "no", **dict.fromkeys(candidates, "yes"))


def sheriff(env):
    return facts(env, "sheriff")[-1]["player"]


def test_candidates_speak_and_only_the_others_vote_before_the_dead_are_named():
    env = answer(standing("Cleo", "Dan", kill="Eva"), "campaign", "Trust me.")
    assert speakers(env) == ["Cleo", "Dan"] and env.pending == ("Ada", "Bram", "Eva", "Finn", "Grace")
    assert not any("died" in text for text in told(env))
    assert sheriff(answer(env, "elect", Eva="Cleo")) == "Cleo" and "Eva" not in living(env)


@pytest.mark.parametrize(("candidates", "elected"), [((), None), (("Dan",), "Dan"), (tuple(DEAL), None)])
def test_a_lone_candidate_is_elected_and_there_is_no_sheriff_if_none_or_all_stand(candidates, elected):
    assert sheriff(standing(*candidates)) == elected


def test_a_tied_election_has_a_run_off():
    env = answer(standing("Cleo", "Dan", "Eva", run_off=True), "campaign", "Me.")
    answer(answer(env, "elect", Ada="Cleo", Bram="Dan"), "defend", "Me!")
    assert sheriff(answer(env, "elect", Eva="Dan")) == "Dan"


@pytest.mark.parametrize(("first", "order"), [("Eva", "EFGABCD"), ("Cleo", "CBAGFED")])
def test_the_sheriff_has_a_neighbour_begin_and_speaks_last(first, order):
    env = answer(standing("Dan", discussion_rounds=1), "first_speaker", Dan=first)
    assert "".join(name[0] for name in speakers(answer(env, "speak", "Hm."))) == order


def test_the_sheriff_has_a_vote_and_a_half():
    assert "Ada" not in living(answer(standing("Dan"), "vote", Dan="Ada", Ada="Eva"))
    assert "Eva" not in living(answer(standing("Dan"), "vote", Dan="Ada", Ada="Eva", Bram="Eva"))


@pytest.mark.parametrize(("heir", "holder"), [("Eva", "Eva"), ("pass", None)])
def test_a_dying_sheriff_hands_on_the_badge_or_tears_it_up(heir, holder):
    assert sheriff(answer(standing("Dan", kill="Dan"), "badge", Dan=heir)) == holder
    assert sheriff(answer(answer(standing("Dan"), "vote", "Dan"), "badge", Dan=heir)) == holder


def test_an_idiot_who_loses_the_vote_hands_on_the_badge():
    env = answer(answer(standing("Dan", Dan="idiot"), "vote", "Dan"), "badge", Dan="Eva")
    assert sheriff(env) == "Eva" and "Dan" in living(env)
