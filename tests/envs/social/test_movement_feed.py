import pytest

from folkmoot.envs import InputError, make
from folkmoot.envs.social.movement_feed.recall import Recall
from folkmoot.envs.testing import script
from folkmoot.runners import play
from support import dataset, facts, play_out, told
from support.threads import write

CHAIN = [{"name": "ann", "follows": ["bob"]}, {"name": "bob", "follows": ["cat"]}, {"name": "cat"}]


def feed(**options):
    env = make("movement_feed", **{"profiles": CHAIN, "activity": 1, "steps": 3, "wake": "always"} | options)
    env.reset(seed=0)
    return env


def readers(env, text):
    return [player for player in env.possible_agents if any(text in each for each in told(env, player))]


def test_a_post_reaches_followers_and_goes_further_only_by_a_repost():
    env = script(feed(), {"ann": "pass", "bob": "pass", "cat": "post: Walk!"})
    assert readers(env, "Walk!") == ["bob"]
    script(env, {"ann": "pass", "bob": "repost 1", "cat": "pass"})
    assert readers(env, "Walk!") == ["ann", "bob"]


def test_replies_and_likes_are_options():
    first = {"ann": "pass", "bob": "pass", "cat": "post: Walk!"}
    with pytest.raises(AssertionError, match="rejected"):
        script(script(feed(), first), {"ann": "pass", "bob": "like 1"})
    env = script(script(feed(likes=True, replies=True), first), {"ann": "pass", "bob": "like 1", "cat": "pass"})
    assert [(each["user"], each["post"]) for each in facts(env, "reaction")] == [("bob", 1)]
    script(env, {"ann": "pass", "bob": "reply 1: No.", "cat": "pass"})
    assert facts(env, "post")[-1]["kind"] == "reply"


def test_news_wakes_everyone_and_a_post_only_its_readers():
    env = script(feed(wake="news", steps=4, news={4: "It is law."}), {"ann": "pass", "bob": "pass", "cat": "post: Hi"})
    assert list(env.pending) == ["bob"]
    script(env, {"bob": "pass"})
    assert list(env.pending) == ["ann", "bob", "cat"] and "News: It is law." in told(env)


@pytest.mark.parametrize(
    ("intervention", "reached"),
    [
        ({"post": "Psst.", "by": "cat"}, ["bob"]),
        ({"post": "Psst.", "by": "Council"}, ["ann", "bob", "cat"]),
        ({"post": "Psst.", "by": "Council", "to": ["ann"]}, ["ann"]),
        ({"show": "Psst."}, ["ann", "bob", "cat"]),
        ({"show": "Psst.", "to": ["cat"]}, ["cat"]),
        ({"show": "Psst.", "share": 0}, []),
    ],
)
def test_a_planted_text_reaches_its_audience_at_its_step(intervention, reached):
    env = feed(interventions=[{"step": 2, **intervention}])
    assert readers(env, "Psst.") == []
    assert readers(script(env, dict.fromkeys(env.agents, "pass")), "Psst.") == reached


@pytest.mark.parametrize("intervention", [{"remove": 1}, {"mute": "cat"}])
def test_a_removed_or_muted_post_is_neither_shown_nor_passed_on(intervention):
    env = script(feed(interventions=[{"step": 2, **intervention}]), {"ann": "pass", "bob": "pass", "cat": "post: Hi"})
    assert readers(env, "Hi") == [] and "repost" not in env.infos["bob"]["ask"].form.verbs


@pytest.mark.parametrize(
    ("intervention", "message"),
    [
        ({"step": 9, "show": "x"}, "step 9 never comes"),
        ({"step": 1, "mute": "bobb"}, "bob"),
        ({"step": 1, "post": "x"}, "`post` and `by` go together"),
        ({"step": 1, "show": "x", "mute": "ann"}, "exactly one"),
        ({"step": 1, "mute": "ann", "to": ["bob"]}, "audience"),
        ({"step": 1, "post": "x", "by": "Bob"}, "Did you mean 'bob'"),
        ({"step": 1, "show": "x", "share": 0.1}, "rounds to nobody"),
    ],
)
def test_an_intervention_that_cannot_happen_is_refused_before_play(intervention, message):
    with pytest.raises(InputError, match=message):
        feed(interventions=[intervention])


@pytest.mark.parametrize("switch", [{"archetypes": 1}, {"core_users": ["bob"]}])
def test_an_audience_that_would_never_read_is_refused(switch):
    with pytest.raises(InputError, match="only the users that agents play"):
        feed(interventions=[{"step": 1, "show": "x", "share": 0.7}], **switch)


def test_a_user_is_told_the_stance_that_a_table_gives_it_and_what_the_table_lacks_is_counted():
    env = feed(
        profiles=None, topic="tea", population=write("users.csv", "name,stance\nann,against\nbob,"), core_users=2
    )
    assert "You are against tea." in told(env, "ann")
    counts = facts(env, "oddities")[0]["counts"]
    assert (counts["user without a persona"], counts["user whose attitude starts at 0"]) == (2, 1)


def test_an_archetype_is_asked_for_its_group_whose_copies_a_reader_gets_once():
    env = feed(profiles=None, users=60, archetypes=1, steps=2)
    voices = facts(env, "population")[0]["voices"]
    assert len(voices) == 3 and sum(map(len, voices.values())) == 60
    script(env, {voice: f"post: By {voice}." for voice in voices})
    assert {post["author"]: post["text"] for post in facts(env, "post")} == {
        user: f"By {voice}." for voice, users in voices.items() for user in users
    }
    assert all(sum("By " in text for text in told(env, voice)) <= 2 for voice in voices)
    with pytest.raises(InputError, match="group_by"):
        feed(profiles=None, archetypes=1, group_by=["height"])


def test_the_crowd_takes_no_step_and_follows_what_core_users_wrote():
    profiles = [{"name": "ann", "attitude": 0}, {"name": "bob", "attitude": -0.5}]
    env = feed(profiles=profiles, core_users=["ann"], steps=2, opinions={"model": "hk", "bound": 0.6})
    assert env.possible_agents == ["ann"]
    script(env, {"ann": ["post: A terrible idea.", "oppose", "pass"]})
    assert [(each["core"]["ann"], *each["crowd"]) for each in facts(env, "attitudes")] == [
        (-1, -0.25),
        (-1, -0.25),  # ann is now 0.75 away
    ]


def test_past_posts_come_to_mind_by_what_is_in_view_and_only_once():
    memory = Recall(["The bus was late.", "Bicycles everywhere, bicycles!", "I fixed three old bicycles this week."])
    assert memory.take("bicycles", 1) == ["Bicycles everywhere, bicycles!"]
    assert memory.take("bicycles and weather", 2) == ["I fixed three old bicycles this week."]
    assert memory.take("weather", 2) == []


def test_no_text_that_shapes_a_stand_in_is_anybodys_target():
    rows = "".join(f"Text {n}!,{('favor', 'against')[n % 2]}\nTEXT {n}!,favor\n" for n in range(12))
    env = feed(profiles=None, stances=write("cars.csv", f"text,stance\n{rows}"), users=40, recall=3)
    play_out(env)
    (movement,) = facts(env, "movement")
    shown = " ".join(text for player in env.possible_agents for text in told(env, player)).lower()
    assert movement["stand_in"] and len(movement["truth"]) == 40 and "you once posted: text" in shown
    assert not any(said["text"].lower() in shown for said in movement["truth"])


def test_ground_truth_that_cannot_be_a_target_is_counted():
    users = write("users.csv", "name,previous_tweets\nann,['Old news.']\nbob,[]")
    truth = write("truth.csv", "user,step,text\nann,1,old news.\nzed,1,Hi\nbob,9,Late\nBob,2.0,Kept")
    env = feed(profiles=None, population=users, truth=truth)
    assert [said["text"] for said in facts(env, "movement")[0]["truth"]] == ["Kept"]
    assert sum(count for name, count in facts(env, "oddities")[0]["counts"].items() if "real post" in name) == 3


@pytest.mark.parametrize(("name", "crowd"), [("roe_macro_llm.yaml", False), ("roe_macro_hybrid.yaml", True)])
def test_hisims_configs_play(name, crowd, caplog):
    run = play(dataset(f"hisim/{name}"), agents="scripted", seed=1)
    assert run.finished and bool(facts(run, "attitudes")) == crowd and "plays no seat" not in caplog.text
    assert any(text.startswith("News: ") for text in told(run)) and facts(run, "population")[0]["follows"]
