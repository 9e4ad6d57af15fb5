"""Each key that YSocial documents has its documented effect. Those under `servers` are in test_ysocial.py."""

from collections import Counter
from statistics import fmean

import pytest
from scipy.stats import chisquare

from folkmoot.envs import InputError, make
from support import facts, told
from support.microblog import posts_of, turns, world
from support.web import feed_list

BUSY = dict.fromkeys(range(24), 1)


def test_name():
    assert facts(world(name="Elsewhere"), "microblog")[0]["summary"].startswith("Elsewhere,")


@pytest.mark.parametrize(
    ("client", "news", "pages"), [("YClientWithPages", 1, 1), (None, 1, 1), ("YClientBase", 1, 0), (None, 0, 0)]
)
def test_pages_need_a_client_that_has_them_and_news(client, news, pages, caplog):
    feeds = {"feeds": feed_list(Daily="unread.xml")}
    env = world(client=client, actions_likelihood={"news": news}, hourly_activity=BUSY, options=feeds)
    assert sum(post["author"] == "Daily" for post in facts(env, "post")) == 8 * pages
    assert ("The feeds have no effect" in caplog.text) == (not pages)


def test_days_slots_and_starting_agents():
    env = world(days=3, slots=2, starting_agents=5)
    assert [(each["day"], each["slot"]) for each in facts(env, "round")] == [(d, s) for d in (1, 2, 3) for s in (0, 1)]
    assert len(facts(env, "joined")) == len(env.possible_agents) == 5


def test_hourly_activity_is_the_fraction_that_is_active_and_all_are_as_likely():
    env = world(days=150, slots=4, hourly_activity={"6": 0.5, "0": 0.01, "18": 0.25}, actions_likelihood={})
    rounds = facts(env, "round")
    assert {(each["slot"], len(set(each["active"]))) for each in rounds} == {(0, 1), (1, 10), (2, 0), (3, 5)}
    visits = Counter(user for each in rounds for user in each["active"])
    assert len(visits) == 20 and chisquare(list(visits.values())).pvalue > 0.01


def test_a_table_as_long_as_the_day_goes_by_slot():
    env = world(days=1, slots=2, hourly_activity={0: 0.1, 1: 0.5})
    assert [len(each["active"]) for each in facts(env, "round")] == [2, 10]


def test_recruits_are_a_fraction_of_the_days_active_users():
    quiet = {"starting_agents": 1000, "hourly_activity": {0: 0.2, 12: 0.2}, "actions_likelihood": {}}
    env = world(percentage_new_agents_iteration=0.25, **quiet)
    active = {user for each in facts(env, "round") if each["day"] == 1 for user in each["active"]}
    recruits = [each["name"] for each in facts(env, "joined") if each["step"]]
    assert len(recruits) == 90 == pytest.approx(0.25 * len(active), rel=0.05)
    assert {each["day"] for each in facts(env, "round") if set(each["active"]) & set(recruits)} == {2}
    assert len(world(days=3, new_agents_iteration=2).possible_agents) == 24


def test_churn_is_likelier_the_longer_a_user_has_been_idle():
    """Half of the users act in the first day's last round and weigh 1. The others never do, and weigh 5."""
    agents = {"round_actions": {"min": 1, "max": 1}, "probability_of_daily_follow": 0}
    names = make("microblog", simulation={"starting_agents": 400}, agents=agents).possible_agents
    busy, gone = set(names[:200]), []
    for seed in range(5):
        env = world(
            seed,
            lambda ask: "vote left" if ask.player in busy else "pass",
            agents,
            starting_agents=400,
            hourly_activity={18: 1},
            actions_likelihood={"cast": 1},
            percentage_removed_agents_iteration=0.1,
        )
        left = {each["user"] for each in facts(env, "left")}
        assert len(left) == 40 and not left & set(facts(env, "round")[-1]["active"])
        gone += [name in busy for name in left]
    assert fmean(gone) == pytest.approx(1 / 6, abs=0.07)


def test_actions_are_drawn_by_their_normalised_likelihoods_and_zero_forbids():
    env = world(days=6, hourly_activity=BUSY, actions_likelihood={"post": 5, "read": 3, "cast": 2, "comment": 0})
    drawn = Counter(action for turn in facts(env, "turn") if turn["feed"] for action in turn["drawn"])
    expected = [share * drawn.total() for share in (0.5, 0.3, 0.2)]
    assert (
        drawn.total() > 1500 and chisquare([drawn[each] for each in ("post", "read", "cast")], expected).pvalue > 0.01
    )
    assert {post["kind"] for post in facts(env, "post")} == {"post"}


@pytest.mark.parametrize(
    ("action", "fact"),
    [
        ("post", "post"),
        ("comment", "post"),
        ("read", "reaction"),
        ("share", "post"),
        ("search", "post"),
        ("news", "reaction"),
        ("image", "post"),
        ("cast", "vote"),
    ],
)
def test_each_action_happens_only_with_a_weight(action, fact):
    def taken(weight):
        feeds = {"feeds": feed_list(Daily="unread.xml")}
        env = world(actions_likelihood={"post": 1, "news": 0.1, action: weight}, hourly_activity=BUSY, options=feeds)
        return sum(each.get("action", action) == action for each in facts(env, fact))

    assert taken(0) == 0 and taken(1) > 10


@pytest.mark.parametrize(
    ("key", "trait"),
    [
        ("education_levels", "education"),
        ("languages", "language"),
        ("political_leanings", "leaning"),
        ("toxicity_levels", "toxicity"),
        ("nationalities", "nationality"),
    ],
)
def test_a_trait_is_drawn_from_its_list_and_told_to_its_user_alone(key, trait):
    env = world(agents={key: ["Italian", "Greek"]}, actions_likelihood={})
    users = {each["name"]: each["traits"][trait] for each in facts(env, "joined")}
    assert set(users.values()) == {"Italian", "Greek"}
    for name, own in users.items():
        assert [word for word in ("Italian", "Greek") if word in " ".join(told(env, name)[:4])] == [own]


def test_names_come_from_the_nationality_and_differ(caplog):
    names = make("microblog", simulation={"starting_agents": 500}, agents={"nationalities": ["Korean"]}).possible_agents
    assert len(set(names)) == 501 and all("가" <= name[0] <= "힣" for name in names[:500])
    make("microblog", agents={"nationalities": ["Martian"]})
    assert "no names for the nationality Martian" in caplog.text


def test_age_big_five_interests_and_their_number():
    agents = {"age": {"min": 30, "max": 31}, "big_five": {"oe": ["bold", "shy"]}, "interests": list("abcde")}
    env = world(agents=agents | {"n_interests": {"min": 2, "max": 3}})
    users = facts(env, "joined")
    assert {user["traits"]["age"] for user in users} == {30, 31}
    assert {user["traits"]["oe"] for user in users} == {"bold", "shy"}
    assert all(user["traits"]["oe"] in told(env, user["name"])[1] for user in users)
    assert {len(set(user["interests"])) for user in users} == {2, 3}
    assert {topic for post in facts(env, "post") for topic in post["topics"]} == set("abcde")


def test_round_actions():
    env = world(agents={"round_actions": {"min": 2, "max": 4}}, actions_likelihood={"post": 1}, hourly_activity=BUSY)
    taken = Counter((turn["user"], turn["step"]) for turn in facts(env, "turn"))
    drawn = {user["name"]: user["turns"] for user in facts(env, "joined")}
    assert set(drawn.values()) == {2, 3, 4} and all(count == drawn[user] for (user, _), count in taken.items())


@pytest.mark.parametrize("limit", [1, 3])
def test_max_length_thread_reading(limit):
    env = world(
        agents={"max_length_thread_reading": limit},
        actions_likelihood={"post": 0.01, "comment": 1, "reply": 0},
        options={"feed_size": 1, "content_recommender": "ReverseChrono"},
    )
    assert max(len(turn["shown"]) for turn in turns(env)) == limit


@pytest.mark.parametrize(("ratio", "followed"), [(0, 0), (0.6, 3), (1, 5)])
def test_reading_from_follower_ratio(ratio, followed, tmp_path):
    (edges := tmp_path / "edges.csv").write_text("".join(f"0,{other}\n" for other in range(1, 10)))
    agents = {"reading_from_follower_ratio": ratio, "probability_of_secondary_follow": 0}
    env = world(agents=agents, days=1, actions_likelihood={"post": 1}, hourly_activity=BUSY, options={"edges": edges})
    reader, *followees = env.possible_agents[:10]
    feed = [turn["feed"] for turn in facts(env, "turn") if turn["user"] == reader][-1]
    assert len(feed) == 5 and sum(posts_of(env)[each]["author"] in followees for each in feed) == followed


@pytest.mark.parametrize("chance", [0, 0.3, 1])
def test_probability_of_daily_follow(chance):
    agents = {"probability_of_daily_follow": chance}
    env = world(
        0, lambda ask: "yes", agents, starting_agents=600, days=1, hourly_activity={0: 0.5}, actions_likelihood={}
    )
    followers = [each["user"] for each in facts(env, "follow")]
    assert len(followers) == pytest.approx(300 * chance, rel=0.2)
    assert set(followers) <= set(facts(env, "round")[0]["active"])


@pytest.mark.parametrize(("window", "lasts"), [(2, False), (50, True)])
def test_a_pages_topic_spreads_to_readers_and_fades_after_the_attention_window(window, lasts):
    def answer(ask):
        if ask.name == "report":
            return "post: Look up.\ntopics: Comets"
        return (
            f"like {ask.form.verbs['like']['post'].options[0]}"
            if ask.name == "act" and "like" in ask.form.verbs
            else None
        )

    one = {"min": 1, "max": 1}
    agents = {"attention_window": window, "n_interests": one, "round_actions": {"min": 2, "max": 2}}
    env = world(
        answer=answer,
        agents=agents | {"probability_of_secondary_follow": 0, "probability_of_daily_follow": 0},
        actions_likelihood={"news": 1, "cast": 0.0001},
        hourly_activity={0: 1},
        options={"feeds": feed_list(Daily="unread.xml")},
    )
    first = env.possible_agents[0]
    on_comets = ["comets" in turn["reply"]["question"] for turn in turns(env) if turn["user"] == first]
    assert on_comets == [False, True, lasts, True]


@pytest.mark.parametrize("rounds", [1, 4])
def test_visibility_rounds(rounds):
    env = world(posts={"visibility_rounds": rounds}, options={"content_recommender": "ContentRecSys"})
    posts = posts_of(env)
    assert max(turn["step"] - posts[each]["step"] for turn in facts(env, "turn") for each in turn["feed"]) == rounds - 1


def test_emotions_label_every_post_in_batches_and_are_optional():
    env = world(posts={"emotions": {"joy": None, "dread": None}}, emotion_annotation=True)
    labels = dict(pair for each in facts(env, "emotions") for pair in each["labels"])
    assert labels == {number: "joy" for number, post in posts_of(env).items() if "joy" in post["text"]} != {}
    assert len(facts(env, "emotions")) <= len(posts_of(env)) // 10 + 2
    assert "Annotator" not in world(posts={"emotions": {}}, emotion_annotation=True).possible_agents


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"agents": {"age": {"min": 70}}}, "agents.age: min is 70"),
        ({"simulation": {"actions_likelihood": {"psot": 1}}}, "Did you mean 'post'"),
        ({"simulation": {"days": 999, "percentage_new_agents_iteration": 1}}, "over 1,000,000 users"),
        ({"content_recommender": "ReverseCrono"}, "Did you mean 'ReverseChrono'"),
    ],
)
def test_a_mistake_is_named(options, message):
    with pytest.raises(InputError, match=message):
        make("microblog", **options)
