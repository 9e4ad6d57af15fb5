"""What a thread's users take from real people in other events: examples and habits."""

from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import InputError, make
from folkmoot.envs.social.quoting import own_words
from folkmoot.envs.social.readers.threads import RealPost, Thread
from folkmoot.envs.social.rumor_thread.habits import Habits, Planned, drawn_plan
from folkmoot.envs.social.rumor_thread.options import RumorThreadOptions
from folkmoot.runners import play, replay
from support.threads import CLAIM, REPLIES, write_event, write_thread

HABITS = Habits(
    first_to_source=0.8, author_answers=0.1, answers_back=0.3, keeps_on=0.5, again=0.15, again_to_source=0.4
)


@pytest.fixture
def fire():
    write_event("set/flood", year=2020)
    write_thread("set/fire/7", [(8, "dan", "A secret of the same event.", 7)], source=7)
    return write_thread("set/fire/1").resolve()


def prompts_of(model):
    return [" ".join(message["content"] for message in request.messages) for request in model.requests]


def test_examples_come_from_other_events_and_differ_between_users(fire):
    model = CannedModel(lambda request: "pass")
    run = play("rumor_thread", data=fire, examples=3, model=model, seed=1)
    shown = [message["text"] for message in run.of("message") if message["data"].get("event") == "examples"]
    assert len(set(shown)) == 4 and all(text.count("\n- ") == 3 for text in shown)
    scored = ["same event", *(text for _, _, text, _ in REPLIES[1:])]
    assert all("\n- " in prompt and not any(text in prompt for text in scored) for prompt in prompts_of(model))
    assert replay(run)


def test_a_thread_that_names_no_event_is_kept_apart_from_the_one_at_its_time(fire):
    nameless = write_thread("set/test/50", [(51, "eve", "Hm.", 50)], source=50)
    assert {thread.event for thread in RumorThreadOptions(data=nameless, examples=1).other_threads} == {"flood"}
    assert {thread.event for thread in RumorThreadOptions(data=fire, examples=1).other_threads} == {"flood"}


def test_a_data_set_holds_out_every_event_that_it_plays(fire):
    scenario, *_ = RumorThreadOptions.scenarios_in({"data": "set", "examples": 1})
    assert scenario["hold_out"] == ["fire", "flood"]
    with pytest.raises(InputError, match="no thread of another event"):
        make("rumor_thread", examples=1, **scenario)


def test_a_run_notices_that_its_examples_have_changed(fire):
    write_event("more/storm", first=5000, year=2010)
    digests = [
        make("rumor_thread", data=fire, examples=1, corpus=corpus).files for corpus in ("set", "set/flood", "more")
    ]
    assert digests[0] == digests[1] != digests[2]


def test_habits_that_are_fitted_on_drawn_threads_are_those_that_drew_them():
    rng, users = Random(0), [f"u{number}" for number in range(20)]

    def thread():
        plan = drawn_plan(HABITS, [Planned("u0", 0, None)], users, 60, rng)
        posts = [RealPost(str(place), post.author, "", str(post.parent), None) for place, post in enumerate(plan)]
        assert len({(post.author, post.step) for post in plan}) == len(plan)
        assert all(plan[post.parent].step < post.step for post in plan[1:])
        return Thread(posts[0], posts[1:], None, 0)

    assert dict(Habits.fitted(thread() for _ in range(400))) == pytest.approx(dict(HABITS), abs=0.04)


def test_a_large_event_sets_the_habits_no_more_than_a_middling_one():
    def thread(event, replies, parent):
        posts = [RealPost(str(n), f"u{n}", "", parent(n), None) for n in range(replies + 1)]
        return Thread(posts[0], posts[1:], None, 0, event)

    all_to_the_source, a_chain = thread("fire", 100, lambda n: "0"), thread("flood", 1000, lambda n: str(n - 1))
    assert Habits.fitted([all_to_the_source, a_chain]).first_to_source == pytest.approx(0.5, abs=0.001)


def test_with_fitted_habits_a_thread_has_about_the_real_size_and_shape(fire):
    write_event("set/storm", first=5000, threads=1, year=2010)
    runs = [play("rumor_thread", data="set/storm/5000", habits="fitted", agents="scripted", seed=n) for n in range(8)]
    replies = [[post for post in run.facts()["post"] if post["step"]] for run in runs]
    assert fmean(map(len, replies)) == 12
    assert fmean(post["parent"] == 1 for posts in replies for post in posts) == pytest.approx(0.7, abs=0.12)


def test_real_habits_ask_each_user_for_the_words_of_its_real_reply_and_show_it_no_real_one(fire):
    model = CannedModel(["One.", "Two.", "Three."])
    run = play("rumor_thread", data=fire, habits="real", model=model)
    posts = [(post["author"], post["parent"]) for post in run.facts()["post"]]
    assert posts == [("port", None), ("ann", 1), ("bob", 1), ("cat", 3)]
    last = prompts_of(model)[-1]
    assert last.count(CLAIM) == 1 and "Two.\nWhat do you reply to post 3?" in last and "Nonsense" not in last


def test_nobody_replies_to_a_post_that_was_removed(fire):
    run = play("rumor_thread", data=fire, habits="real", agents="scripted", interventions=[{"step": 6, "remove": 3}])
    assert [post["author"] for post in run.facts()["post"]] == ["port", "ann", "bob"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"examples": 2}, "corpus: .* need real threads"),
        ({"examples": 50, "corpus": "set/flood/100"}, "only 12 replies"),
        ({"habits": "real", "source": "Hm."}, "needs a real thread"),
        ({"habits": dict(HABITS), "archetypes": 2}, "habits=null"),
        ({"habits": "fited"}, "fitted"),
    ],
)
def test_a_mistake_is_named(fire, options, complaint):
    with pytest.raises(InputError, match=complaint):
        make("rumor_thread", **options)


@pytest.mark.parametrize(
    ("reply", "own"),
    [
        ("@port Who says so? http://t.co/x", "Who says so?"),
        ("Oh no RT @port: BREAKING: The old lighthouse is on fire #blaze", "Oh no"),
        ("“@port: The old lighthouse is on fire” Not again!", "Not again!"),
        ("The old lighthouse is on fire", ""),
        ("the lighthouse is old", "the lighthouse is old"),
    ],
)
def test_own_words_are_without_handles_links_and_quotations(reply, own):
    assert own_words(reply, ["BREAKING: The old lighthouse is on fire http://t.co/y #blaze"]) == own


def test_a_corpus_in_a_config_is_found_from_the_config(fire):
    Path("set/talk.yaml").write_text("game: rumor_thread\noptions: {corpus: flood, habits: fitted, users: 5}")
    assert play("set/talk.yaml", agents="scripted").outcome["posts"] == 4
