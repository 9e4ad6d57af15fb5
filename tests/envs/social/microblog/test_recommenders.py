"""Small worlds, ranked on paper."""

import math
from collections import Counter
from random import Random

import pytest

from folkmoot.envs.social.microblog.interests import Interests
from folkmoot.envs.social.microblog.people import Profile
from folkmoot.envs.social.microblog.recommenders import CONTENT, FOLLOW, feed, similarity, suggestion
from folkmoot.envs.social.microblog.timeline import Details, Timeline
from support import facts
from support.microblog import world

USERS = {
    "me": ("left", "tea"),
    "friend": ("right", "golf"),
    "twin": ("left", "golf"),
    "fan": ("right", "tea"),
    "other": ("right", "golf"),
    "lurker": ("right", "golf"),
}


def timeline(follows, size=2):
    made = Timeline(size, visibility=2, followee_share=0.5)
    for name, (leaning, interest) in USERS.items():
        made.accounts[name] = Profile(name, {"age": 30, "leaning": leaning})
        made.interests[name] = Interests([interest], 0, 99)
    for pair in follows.split(", "):
        made.follow(*pair.split())
    return made


def posted():
    made = timeline("me friend")
    rows = [  # author, topic, parent, who likes it
        ("friend", "tea", None, ["other"]),
        ("friend", "golf", None, []),
        ("twin", "golf", None, []),
        ("other", "tea", None, ["fan"]),
        ("other", "golf", None, ["twin"]),
        ("other", "golf", None, ["friend", "lurker"]),
        ("other", "golf", 3, []),
        ("fan", "golf", 3, []),
        ("other", "golf", None, []),
        ("me", "tea", None, ["fan", "twin", "other"]),
    ]
    for author, topic, parent, likers in rows:
        post = made.publish(author, 1, "reply" if parent else "post", "", parent, readers=())
        made.file(post, Details(parent or post.id, [topic]))
        for liker in likers:
            made.react(liker, post.id, "like")
    return made


RANKED = {
    "ReverseChrono": [9, 8],
    "ReverseChronoPopularity": [6, 5],
    "ReverseChronoFollowers": [2, 9],
    "ReverseChronoFollowersPopularity": [1, 6],
    "ReverseChronoComments": [2, 8],
    "CommonInterests": [1, 4],
    "CommonUserInterests": [2, 4],
    "SimilarUsersReactions": [1, 6],  # two strangers at 1 each tie with a twin at 2, and the newer post wins
    "SimilarUsersPosts": [2, 3],
}


@pytest.mark.parametrize("name", CONTENT)
def test_a_content_recommender_ranks_as_named_and_shows_nothing_that_has_expired(name):
    made = posted()
    feeds = [[post.id for post in feed(CONTENT[name], made.accounts["me"], made, Random(n))] for n in range(50)]
    assert feeds[0] == RANKED[name] if name in RANKED else {n for each in feeds for n in each} == set(range(1, 10))
    made.advance(3)
    assert feed(CONTENT[name], made.accounts["me"], made, Random(0)) == []


def test_a_dislike_by_the_similar_is_no_recommendation():
    made = posted()
    made.react("lurker", 6, "dislike")
    assert feed(CONTENT["SimilarUsersReactions"], made.accounts["me"], made, Random(0))[1].id == 5


def test_similarity():
    one, other = {"age": 20, "leaning": "left", "oe": "a"}, {"age": 45, "leaning": "left", "oe": "b"}
    assert similarity(Profile("one", one), Profile("other", other)) == 1.75


GRAPH = "me friend, me twin, friend fan, friend other, friend lurker, twin other, fan friend, fan twin, other friend"


@pytest.mark.parametrize(
    ("name", "fan", "other"),
    [
        ("FollowRecSys", 1, 1),
        ("PreferentialAttachment", 1, 2),
        ("CommonNeighbors", 2, 1),
        ("Jaccard", 1, 0.5),
        ("AdamicAdar", 1 / math.log(3), 1 / math.log(3)),
    ],
)
def test_a_follow_recommender_scores_as_named(name, fan, other):
    made = timeline(GRAPH)
    scores = FOLLOW[name](made.accounts["me"], made, Random(0))
    assert (scores["fan"], scores["other"]) == pytest.approx((fan, other))


def test_a_suggestion_is_drawn_by_score_and_leaning_among_those_not_followed():
    made, rng = timeline("me friend"), Random(0)
    scores = {"me": 9, "friend": 9, "twin": 1, "fan": 1}
    drawn = Counter(suggestion(lambda *_: scores, made.accounts["me"], made, 3, rng) for _ in range(1000))
    assert set(drawn) == {"twin", "fan"} and drawn["twin"] == pytest.approx(750, abs=45)
    assert suggestion(FOLLOW["Jaccard"], made.accounts["me"], made, 1, rng) in ("twin", "fan", "other", "lurker")


def test_a_users_own_recommenders_plug_in():
    options = {
        "content_recommender": lambda reader, timeline, rng: timeline.visible[:1],
        "follow_recommender": lambda user, timeline, rng: {timeline.names[0]: 1},
    }
    agents = {"probability_of_daily_follow": 1, "probability_of_secondary_follow": 0}
    env = world(days=1, agents=agents, options=options)
    assert {post for turn in facts(env, "turn") for post in turn["feed"]} == {1}
    first = env.possible_agents[0]
    assert {each["other"] for each in facts(env, "follow") if each["user"] != first} == {first}
