import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import IllegalReply, InputError, make
from folkmoot.envs.social.rumor_thread.rules import RumorThreadOptions
from folkmoot.envs.testing import script
from folkmoot.runners import play
from support import facts, play_out, told
from support.threads import CLAIM, REPLIES, write, write_thread


def thread(**options):
    env = make("rumor_thread", **{"data": write_thread("t"), "activity": 1} | options)
    env.reset(seed=0)
    return env


def test_users_reply_quote_or_do_nothing_and_nothing_shows_before_all_have_acted():
    env = script(thread(), {"ann": "reply 1: Is it?", "bob": "quote 1: Rubbish."})
    assert list(env.pending) == ["cat"]
    assert "Is it?" not in env.observe("cat")["text"]
    script(env, {"cat": "do nothing"})
    assert "[2, to port] Is it?" in told(env, "port") and "[3, quoting port] Rubbish." in told(env, "cat")


@pytest.mark.parametrize(("replies", "steps"), [(REPLIES[:1], 3), ([*REPLIES, (5, "ann", "Good.", 4)], 4)])
def test_it_lasts_for_the_threads_depth_and_at_least_three_steps(replies, steps):
    assert len(RumorThreadOptions(data=write_thread("t", replies)).schedule) == steps


def test_the_real_replies_change_nothing_that_a_player_gets():
    def views(folder, replies):
        env, seen = thread(data=write_thread(folder, replies)), []
        play_out(env, lambda player, obs, info: seen.append(repr((obs, info))) or "reply 1: Oh.")
        return seen, facts(env, "thread")

    (ours, truth), (theirs, other) = views("a", REPLIES), views("b", [(n, a, "Lies.", p) for n, a, _, p in REPLIES])
    assert ours == theirs and truth != other and CLAIM in ours[0]


@pytest.mark.parametrize(("wake", "asked"), [("news", 3), ("always", 12)])
def test_where_all_are_silent_nobody_is_woken_twice(wake, asked):
    assert play("rumor_thread", data=write_thread("t"), activity=1, wake=wake, model=silent()).usage.calls == asked


def test_a_source_that_is_taken_down_never_reaches_those_who_come_later():
    env = thread(data=None, users=30, activity=0, steps=2, interventions=[{"step": 2, "remove": 1}])
    early = list(env.pending)
    script(env, dict.fromkeys(early, "pass"))
    assert not env.pending and 0 < len(early) < 29
    assert [player for player in env.possible_agents if "bridge" in str(told(env, player))] == early


def test_a_reply_needs_no_colon_and_one_to_an_unseen_post_is_told_the_numbers():
    form = thread().infos["ann"]["ask"].form
    assert form.parse("reply 1 Says who, 2 cats?") == {"verb": "reply", "post": "1", "text": "Says who, 2 cats?"}
    with pytest.raises(IllegalReply, match="one of: 1"):
        form.parse("reply 7: No.")
    assert list(thread(replies=False).infos["ann"]["ask"].form.verbs) == ["quote", "pass"]


def silent():
    return CannedModel(lambda request: "pass")


def test_a_biographer_sees_one_bio_at_a_time_and_its_sentence_is_the_persona():
    model = CannedModel(lambda request: "A local." if "Describe" in request.messages[-1]["content"] else "pass")
    play("rumor_thread", data=write_thread("t"), summarise=True, model=model)
    prompts = [str(request.messages) for request in model.requests]
    assert [prompt.count("All about") for prompt in prompts] == [1] * 4 + [0] * 3 and "A local." in prompts[-1]


def test_a_population_file_gives_a_threads_users_their_personas():
    env = thread(population=write("users.csv", "username,user_char\nann,A baker.\nzed,A stranger."))
    assert "Your profile: A baker." in told(env, "ann") and "zed" not in env.possible_agents
    assert facts(env, "oddities")[0]["counts"]["user who is not in the population file"] == 3


def test_a_data_set_deals_out_each_answered_thread_once(caplog):
    for folder, source, replies in [("a/1", 1, REPLIES), ("b/1", 1, REPLIES), ("a/7", 7, REPLIES), ("a/9", 9, [])]:
        write_thread(f"set/{folder}", replies, source=source)
    assert sorted(each["data"].name for each in RumorThreadOptions.scenarios_in({"data": "set"})) == ["1", "7"]
    assert "a copy (1), nobody answered (1)" in caplog.text


def test_a_claim_of_your_own_has_no_ground_truth():
    env = thread(data=None, source="Tea is free today.", users=8)
    assert len(env.possible_agents) == 8 and facts(env, "thread")[0]["replies"] == ()
    with pytest.raises(InputError, match="has its own"):
        thread(source="Tea is free today.")
