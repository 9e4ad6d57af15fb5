import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import make
from folkmoot.envs.testing import check_game
from folkmoot.runners import fork, play, replay
from support import facts, play_out, told
from support.microblog import posts_of, turns, world
from support.web import feed_list

TURNOVER = {"days": 3, "slots": 2, "percentage_removed_agents_iteration": 0.25, "new_agents_iteration": 2}
PAIR = {"starting_agents": 2, "days": 1, "hourly_activity": dict.fromkeys(range(24), 1)}
ONE_TURN = {"round_actions": {"min": 1, "max": 1}, "probability_of_secondary_follow": 0}


def test_the_contract_holds_with_pages_and_users_who_come_and_go():
    check_game("microblog", simulation=TURNOVER, feeds=feed_list(Daily="unread.xml"))


def test_a_leaver_is_terminated_at_once_and_a_recruit_is_no_agent_before_its_day():
    env = make("microblog", simulation=TURNOVER)
    env.reset(seed=1)
    first, early = set(env.agents), []
    for player in env.agent_iter():
        terminated = env.last()[2]
        early += [player] if terminated and env.pending else []
        assert set(env.agents) == set(env.rewards) == set(env.infos) and (terminated or player in env.pending)
        env.step(None if terminated else env.action_space(player).sample())
    assert sorted(early) == sorted(each["user"] for each in facts(env, "left")) and len(early) == 4
    assert set(env.possible_agents) - first == {each["name"] for each in facts(env, "joined") if each["step"]}


def test_a_run_with_turnover_replays_and_forks_at_the_start_of_a_day():
    run = play("microblog", agents="scripted", seed=1, simulation=TURNOVER)
    assert replay(run) is not None
    events = run.events[next(place for place, event in enumerate(run.events) if event.get("name") == "left") :]
    first = next(event for event in events if event["type"] == "reply")
    forked = fork(run, first["decision"], action="pass")
    assert forked.finished and forked.actions[first["decision"]] == (first["player"], "pass")


def test_a_world_may_start_empty():
    nobody = {"starting_agents": 0, "emotion_annotation": False}
    assert play("microblog", agents="scripted", simulation=nobody).outcome["users"] == 0
    assert play("microblog", agents="scripted", simulation=nobody | {"new_agents_iteration": 3}, seed=1).outcome[
        "posts"
    ]


def test_hashtags_and_mentions_are_read_and_a_mention_can_be_answered_once():
    ada, bram = make("microblog", simulation=PAIR, agents=ONE_TURN).possible_agents[:2]
    text = f"@{bram.upper()}, @Nobody and @{ada}: #Tea! #tea #हिन्दी is #1, says me@{bram}"
    script = iter([f"post: {text}"])

    def answer(ask):
        if ask.player == ada:
            return next(script, "pass") if ask.name == "act" else None
        return "reply 1: Yes?" if ask.name == "act" and "reply" in ask.form.verbs else "pass" * (ask.name == "act")

    env = world(answer=answer, agents=ONE_TURN, actions_likelihood={"post": 1, "reply": 1}, **PAIR)
    post, reply = facts(env, "post")
    assert (post["hashtags"], post["mentions"]) == (("tea", "हिन्दी"), (bram,))
    assert (reply["author"], reply["parent"], reply["thread"], reply["topics"]) == (bram, 1, 1, post["topics"])
    assert told(env, bram).count("Post 1 mentions you.") == 1


def test_a_search_finds_others_posts_with_the_users_own_hashtag():
    env = world(days=3, actions_likelihood={"post": 1, "search": 1})
    posts, searches = posts_of(env), [event for event in env.events if "query" in event.get("data", {})]
    by_hashtag = [(event["to"][0], event["data"]) for event in searches if event["data"]["query"].startswith("#")]
    assert by_hashtag
    for user, found in by_hashtag:
        assert any(post["author"] == user and found["query"][1:] in post["hashtags"] for post in posts.values())
        for post in (posts[int(each)] for each in found["ids"]):
            assert post["author"] != user and found["query"][1:] in post["hashtags"]


def test_follows_change_only_from_the_other_state():
    state = {}
    for each in facts(world(days=4, agents={"probability_of_secondary_follow": 1}), "follow"):
        pair = each["user"], each["other"]
        assert state.get(pair, "unfollow") != each["verb"] and pair[0] != pair[1]
        state[pair] = each["verb"]
    assert set(state.values()) == {"follow", "unfollow"}


def test_interventions_reach_the_microblog():
    muted = make("microblog").possible_agents[0]
    interventions = [
        {"step": 1, "by": "Mayor", "post": "Stay in."},
        {"step": 1, "mute": muted},
        {"step": 2, "show": "Disputed.", "to": [muted]},
        {"step": 3, "remove": 1},
    ]
    env = world(hourly_activity=PAIR["hourly_activity"], options={"interventions": interventions})
    readers = {(turn["user"], turn["step"]) for turn in turns(env) if 1 in turn["feed"]}
    assert len(readers) == 20 and {step for _, step in readers} == {1}
    assert max(turn["step"] for turn in turns(env) if 1 in turn["shown"]) == 2
    own = {number for number, post in posts_of(env).items() if post["author"] == muted}
    assert own and not any(own & set(turn["shown"]) for turn in turns(env))
    assert "Disputed." in told(env, muted) and "Disputed." not in told(env, env.possible_agents[1])


@pytest.mark.parametrize("memory", [False, True])
def test_a_turn_is_one_call_with_persona_and_feed_and_by_default_no_past(memory):
    model = CannedModel()
    run = play("microblog", model=model, seed=1, memory=memory, simulation={"emotion_annotation": False})
    acts = [
        request.messages for request in model.requests if "What do you post or do" in request.messages[-1]["content"]
    ]
    assert len(acts) == len(facts(run, "turn")) and all("age " in chat[0]["content"] for chat in acts)
    assert "[1] " in "".join(chat[-1]["content"] for chat in acts)
    assert (max(map(len, acts)) > 2) == memory


def test_a_second_try_still_sees_the_feed():
    model = CannedModel("??")
    staged = [{"step": 1, "by": "Mayor", "post": "Stay in."}]
    play("microblog", model=model, seed=1, simulation=PAIR | {"slots": 1}, agents="llm", interventions=staged)
    assert any("Not accepted" in (chat := str(each.messages)) and "Stay in." in chat for each in model.requests)


def test_random_play_ends():
    env = make("microblog", simulation=TURNOVER)
    env.reset(seed=1)
    assert set(play_out(env)[1]) == set(env.possible_agents)
