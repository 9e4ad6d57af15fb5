import pytest

from folkmoot.envs import make
from folkmoot.envs.testing import check_game, script
from folkmoot.runners import play
from support import play_out, told

PAIR = [{"name": "Ann", "persona": "You hide a key."}, {"name": "Bo"}]


def talk(**options):
    return make("conversation", players=PAIR, **options)


@pytest.mark.parametrize("parallel", [False, True])
def test_the_second_speaker_hears_the_first_only_in_turn(parallel):
    env = script(talk(parallel=parallel), {"Ann": ["Rock."]})
    assert ("Ann: Rock." in env.observe("Bo")["text"]) == (not parallel)
    assert "key" not in env.observe("Bo")["text"]


@pytest.mark.parametrize(("period", "order"), [("round", "Ann Bo Host"), ("turn", "Ann Host Bo Host")])
def test_the_host_comments_each_round_or_each_turn(period, order):
    run = play(talk(host={"period": period}, rounds=1), agents="scripted")
    assert " ".join(player for player, _ in run.actions) == order
    assert set(run.rewards) == {"Ann", "Bo"}


def test_the_host_ends_the_game_with_a_yes():
    host = ["Tie.", "No, nobody has won.", "Bo wins.", "Yes, it is not a tie."]
    env = script(talk(host={"ends_when": "Has anyone won?"}), {"Ann": ["a", "b"], "Bo": ["a", "c"], "Host": host})
    assert env.events[-1]["outcome"] == {"summary": "The host ends the conversation.", "rounds": 2}
    assert all(env.terminations.values())


def test_a_game_that_the_host_never_ends_is_truncated():
    env = talk(host={"ends_when": "Done?"})
    env.reset()
    assert all(truncated for _, truncated, _ in play_out(env, lambda *_: "no")[1].values())


def test_the_hosts_comments_reach_only_their_audience():
    env = script(talk(host={"visible_to": ["Bo"]}), {"Ann": ["a"], "Bo": ["b"], "Host": ["Psst."]})
    assert ["Psst." in told(env, name) for name in ("Ann", "Bo")] == [False, True]


def test_a_hosted_conversation_keeps_the_contract():
    check_game("conversation", parallel=True, host={"ends_when": "Done?"})
