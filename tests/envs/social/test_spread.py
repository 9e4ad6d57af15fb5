"""Named interventions, the measures of spread, and their export."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import networkx
import pandas
import pytest

from folkmoot.agents import CannedModel
from folkmoot.analysis import export, pictures, summarise
from folkmoot.envs import InputError, make
from folkmoot.envs.social import spread
from folkmoot.envs.social.trace import Exposure, Trace, Traced
from folkmoot.runners import fork, interview, play, replay, study
from support.threads import write

STORY = {"step": 1, "name": "story", "by": "Whisper", "share": 0.1, "post": "The schools will close."}
WORLD = {"starting_agents": 40, "emotion_annotation": False}


def blog(*interventions, seed=1, simulation=WORLD, **settings):
    settings = {"agents": "scripted"} | settings
    return play("microblog", simulation=simulation, interventions=[*interventions], seed=seed, **settings)


def audiences(run):
    return {fact.get("name"): fact["to"] for fact in run.facts()["intervention"]}


def shown_the_story(run):
    trace = Trace(run.stream())
    return [exposure for exposure in trace.exposures if exposure.post in trace.names]


def tree(parents):
    posts = [Traced(0, "u0", 0, "post", None, 0, 0, False, "")]
    for number, parent in enumerate(parents, 1):
        posts.append(Traced(number, f"u{number % 4}", 0, "reply", parent, 0, posts[parent].depth + 1, False, ""))
    return posts


@pytest.mark.parametrize(
    ("parents", "by_hand"),
    [
        ([0, 0, 0], (4, 1, 3, 9 / 6)),
        ([0, 1, 2], (4, 3, 1, 10 / 6)),
        ([0, 0, 1, 1], (4, 2, 2, 18 / 10)),
        ([], (1, 0, 1, None)),
    ],
)
def test_a_cascades_measures_are_those_worked_out_by_hand(parents, by_hand):
    assert tuple(spread.of_tree(tree(parents)).values()) == pytest.approx(by_hand)


@pytest.mark.parametrize("seed", range(5))
def test_they_are_those_of_networkx(seed):
    rng = Random(seed)
    parents = [rng.randrange(number) for number in range(1, 40)]
    graph, found = networkx.Graph(enumerate(parents, 1)), spread.of_tree(tree(parents))
    layers = list(networkx.bfs_layers(graph, 0))
    assert found["virality"] == pytest.approx(networkx.average_shortest_path_length(graph))
    assert (found["depth"], found["breadth"]) == (len(layers) - 1, max(map(len, layers)))


def test_reach_counts_users_and_impressions_count_showings():
    shown = [Exposure(user, 1, step, False) for user, step in zip("aabacd", (2, 3, 3, 4, 7, 9), strict=True)]
    assert spread.of_exposures(shown, start=2) == {"reach": 4, "impressions": 6, "steps_to_half": 1}


def test_polarisation_is_measured_on_attitudes_follows_and_impressions():
    profiles = [("ann", 1, ["bob"]), ("bob", 0.5, ["ann", "cat"]), ("cat", -1, ["dan"]), ("dan", -0.5, ["cat"])]
    profiles = [{"name": name, "attitude": attitude, "follows": follows} for name, attitude, follows in profiles]
    model = CannedModel(lambda request: "post: Hello.")
    measures = play("movement_feed", profiles=profiles, steps=2, activity=1, model=model).measures
    graph = networkx.DiGraph((user["name"], other) for user in profiles for other in user["follows"])
    networkx.set_node_attributes(graph, {user["name"]: user["attitude"] for user in profiles}, "attitude")
    assert measures["assortativity"] == pytest.approx(networkx.numeric_assortativity_coefficient(graph, "attitude"))
    assert (measures["attitude_spread"], measures["cross_cutting"]) == pytest.approx((0.625**0.5, 0.5 / 4))


def test_recommenders_take_a_planted_post_beyond_its_audience_and_differ():
    names = ("ReverseChrono", "ReverseChronoPopularity")
    newest, popular = (blog(STORY, content_recommender=name).measures for name in names)
    assert min(newest["story.reach"], popular["story.reach"]) > 4
    assert newest["story.impressions"] != popular["story.impressions"]
    assert play("rumor_thread", users=30, interventions=[STORY], agents="scripted", seed=1).measures["story.reach"] > 3


def test_a_planted_post_is_shared_beside_news():
    item = "<item><title>Fog over the bay</title><description>It is thick.</description></item>"
    write("news.xml", f"<rss version='2.0'><channel><title>Bay</title>{item}</channel></rss>")
    feeds = write("feeds.json", [{"name": "Bay", "feed_url": "news.xml"}])
    simulation = WORLD | {
        "actions_likelihood": {"share": 1, "news": 0.1},
        "hourly_activity": dict.fromkeys(range(24), 1),
    }
    run = blog(STORY, simulation=simulation, feeds=feeds)
    shared = [post for post in run.facts()["post"] if post["kind"] == "quote"]
    assert any(post["article"] for post in shared) and any(post["parent"] == 1 for post in shared)


def test_an_audience_stays_the_same_whatever_else_is_listed():
    other = {"step": 1, "show": "Welcome.", "share": 0.5}
    assert audiences(blog(STORY))["story"] == audiences(blog(other, STORY))["story"]


def test_a_post_is_removed_labelled_or_muted_by_name():
    late = STORY | {"step": 2, "share": 1}
    assert max(shown.step for shown in shown_the_story(blog(late))) > 4
    for stop in ({"remove": "story"}, {"mute": "Whisper"}):
        assert max(shown.step for shown in shown_the_story(blog({"step": 4, **stop}, late))) == 3
    run = blog({"step": 4, "on": "story", "label": "Doubtful."}, late)
    assert all(shown.labelled == (shown.step >= 4) for shown in shown_the_story(run))
    assert any(message["text"].endswith("(Label from the platform: Doubtful.)") for message in run.of("message"))


@pytest.mark.parametrize("game", ["microblog", "movement_feed"])
def test_a_post_that_is_ranked_down_is_shown_less(game):
    options = {"simulation": WORLD} if game == "microblog" else {"users": 40, "feed_size": 1}
    story = STORY | {"step": 3, "share": 0.5}
    lists = [story], [{"step": 3, "downrank": "story"}, story]
    runs = [play(game, interventions=given, agents="scripted", seed=1, **options) for given in lists]
    usual, lowered = (run.measures["story.impressions"] for run in runs)
    assert lowered < usual


def test_a_correction_reaches_those_who_saw_the_story():
    run = blog(STORY, {"step": 3, "name": "fix", "saw": "story", "show": "That was false."})
    trace = Trace(run.stream())
    saw = {shown.user for shown in trace.exposures if trace.posts[shown.post].root == 1 and shown.step < 3}
    assert set(audiences(run)["fix"]) == saw and 0 < len(saw) < 40


@pytest.mark.parametrize(
    ("interventions", "complaint"),
    [
        ([STORY, {"step": 2, "remove": "stroy"}], "interventions.1: unknown named post 'stroy'"),
        ([STORY | {"step": 3}, {"step": 2, "downrank": "story"}], "not posted before this intervention"),
        ([STORY, STORY], "two interventions are named story"),
        ([STORY, {"step": 2, "label": "Hm."}], "go together"),
        ([STORY | {"saw": "other"}, STORY | {"name": "other", "saw": "story"}], "part of a cycle"),
    ],
)
def test_a_mistake_is_named(interventions, complaint):
    with pytest.raises(InputError, match=complaint):
        make("microblog", simulation=WORLD, interventions=interventions)


def test_a_fork_adds_an_intervention_from_there_on():
    run = blog(STORY | {"share": 1})
    forked = fork(run, 30, assign=["interventions=[{step: 4, remove: story}]"])
    assert forked.of("reply")[:30] == run.of("reply")[:30] and replay(forked)
    assert max(shown.step for shown in shown_the_story(forked)) == 3 < max(shown.step for shown in shown_the_story(run))
    with pytest.raises(InputError, match="Decision 30 is in step 2"):
        fork(run, 30, interventions=[{"step": 1, "remove": "story"}])
    with pytest.raises(InputError, match="only add to its interventions"):
        fork(run, 30, assign=["feed_size=2"])


@pytest.mark.parametrize("settings", [{}, {"window": 2}])
def test_an_interview_knows_what_each_user_was_shown(settings):
    run, model = blog({"step": 1, "show": "Checked: it is false."}, simulation={"starting_agents": 20}), CannedModel()
    rows = interview(run, ["Is it true?"], players=["user"], agents="llm", model=model, **settings)
    assert len(rows) == 20 == sum("Checked: it is false." in str(request.messages) for request in model.requests)


def test_fact_check_finds_the_effect_of_a_label_and_none_of_a_placebo():
    done = study("fact_check", seeds=8, content_recommender="ReverseChronoPopularity", out="check")
    summarise(done)
    gaps = pandas.read_csv("check/summary.csv").query("measure == 'story.size' and against == 'correction=none'")
    gaps = gaps.set_index("condition")
    assert gaps.loc["correction=label", "high"] < 0
    assert gaps.loc["correction=placebo", "low"] <= 0 <= gaps.loc["correction=placebo", "high"]
    assert len({tuple(run.rewards) for _, run in done.runs()}) == 8 and "curve-1" in pictures(done)


def test_the_tables_and_the_graph_hold_what_the_measures_count():
    simulation = WORLD | {"percentage_removed_agents_iteration": 0.1}
    done = study("microblog", seeds=2, simulation=simulation, interventions=[STORY], agents="scripted", out="s")
    export(done, "tables", "tables")
    posts, users, follows, _, exposures = (
        pandas.read_csv(f"tables/{name}.csv") for name in ("posts", "users", "follows", "reactions", "exposures")
    )
    rows = list(done.rows())
    assert list(exposures.query("name == 'story'").groupby("seed").user.nunique()) == [
        row["story.reach"] for row in rows
    ]
    assert list(posts.query("name == 'story'").groupby("seed").depth.max()) == [row["story.depth"] for row in rows]
    assert users.left.count() == 8 and follows.ended.count() > 0
    export(done, "graphml", "all.graphml")
    graph = networkx.read_graphml("all.graphml")
    assert len(graph) == len(posts) + len(users)
    assert sum(kind == "follows" for *_, kind in graph.edges(data="kind")) == len(follows)
    with pytest.raises(InputError, match="no posts and follows"):
        export(play("werewolf", agents="scripted"), "tables", "none")


def test_a_run_of_the_first_revision_goes_on_under_its_own_rules():
    shutil.copytree(Path(__file__).parents[2] / "stored/runs/planted", "run")
    assert "revision" not in json.loads(Path("run/events.jsonl").read_text().partition("\n")[0])["config"]["options"]
    assert replay("run") and replay(fork("run", 5))


def test_a_study_of_the_first_revision_grows_under_it():
    settings = {"interventions": [STORY | {"share": 0.5}], "agents": "scripted", "out": "s"}
    study("microblog", seeds=1, **settings)
    log = Path("s/all/seed-0/events.jsonl")
    log.write_text(re.sub(r'"revision": ?2, ?', "", log.read_text()))
    runs = [run for _, run in study("microblog", seeds=2, **settings).runs()]
    assert [run.config["options"].get("revision") for run in runs] == [None, 1]
