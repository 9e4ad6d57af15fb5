"""One table of posts as the data of all three feeds."""

import csv
import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel
from folkmoot.analysis import export
from folkmoot.envs import InputError, make
from folkmoot.envs.social.quoting import bare
from folkmoot.envs.social.readers.posts import read_posts
from folkmoot.envs.social.readers.threads import RealPost, find_threads, read_thread
from folkmoot.envs.social.readers.times import read_time
from folkmoot.envs.social.rumor_thread.demonstrations import RealReplies
from folkmoot.envs.social.rumor_thread.options import RumorThreadOptions
from folkmoot.runners import play, replay
from support import dataset
from support.threads import write

START = datetime(2030, 5, 6, 9, tzinfo=UTC)
SAID = [
    ("port", "The lighthouse is on fire. #harbour", None),
    ("ann", "Who says so, and since when?", 0),
    ("bob", 'Nonsense, I can "see" it from here.', 1),
    ("cat", "Then I am relieved, thank you.", 2),
    ("ann", "Somebody should phone the keeper.", 0),
    ("dan", "Überraschung: it was only fog.", 4),
]
POSTS = [
    RealPost(str(552783667052167168 + n), name, text, None if up is None else str(552783667052167168 + up), time)
    for n, (name, text, up) in enumerate(SAID)
    for time in [START + timedelta(hours=10 * n)]
]


def twitter(post):
    time = post.time.strftime("%a %b %d %H:%M:%S %z %Y")
    row = {"id_str": post.id, "screen_name": post.author, "created_at": time, "full_text": post.text}
    return row | {"in_reply_to_status_id": post.parent}


def reddit(post):
    said = (
        {"parent_id": f"t1_{post.parent}", "body": post.text} if post.parent else {"title": post.text, "selftext": ""}
    )
    return {"id": post.id, "author": post.author, "created_utc": post.time.timestamp(), **said}


def bluesky(post):
    time = post.time.isoformat().replace("+00:00", "Z")
    return {"uri": post.id, "author": post.author, "created_at": time, "reply_to": post.parent, "text": post.text}


def convokit(post):
    row = {"id": post.id, "speaker": post.author, "timestamp": int(post.time.timestamp()), "reply-to": post.parent}
    return row | {"text": post.text, "meta": {"score": 3}}


SHAPES = [twitter, reddit, bluesky, convokit]


def table(posts, shape=bluesky, name="posts.jsonl"):
    rows = [shape(post) for post in reversed(posts)]
    if name.endswith(".jsonl"):
        return write(name, "".join(json.dumps(row) + "\n" for row in rows))
    with Path(name).open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(column for row in rows for column in row)))
        writer.writeheader()
        writer.writerows(rows)
    return Path(name)


def prompts_of(game, **options):
    model = CannedModel()
    run = play(game, model=model, seed=1, **options)
    assert replay(run)
    return run, " ".join(message["content"] for request in model.requests for message in request.messages)


@pytest.mark.parametrize("name", ["posts.jsonl", "posts.csv"])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_posts(shape, name):
    assert read_posts(table(POSTS, shape, name), {}).posts == POSTS


@pytest.mark.parametrize("game", ["rumor_thread", "movement_feed", "microblog"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_real_thread_goes_on_from_its_midpoint_and_no_later_text_reaches_a_prompt(shape, game):
    thread = read_thread(find_threads(dataset("pheme") / "pheme-rumour-scheme-dataset/threads/en/sydneysiege")[0])
    posts = [thread.source, *thread.replies]
    middle = posts[len(posts) // 2].time
    past = " ".join(post.text for post in posts if post.time < middle)
    later = [bare(post.text) for post in posts if post.time >= middle and bare(post.text) not in past]
    _, prompts = prompts_of(game, data=table(posts, shape), cutoff=middle)
    assert len(later) > 4 and not any(text in prompts for text in later)
    assert sum(post.text in prompts for post in posts if post.time < middle) > 2


def test_a_thread_opens_with_its_past_and_its_steps_span_its_future():
    run, _ = prompts_of("rumor_thread", data=table(POSTS), cutoff=0.4, steps=3)
    facts = run.facts()
    staged = [(post["author"], post["parent"]) for post in facts["post"] if post.get("staged")]
    assert staged == [("port", None), ("ann", 1), ("bob", 2)]
    assert [reply["author"] for reply in facts["thread"][0]["replies"]] == ["cat", "ann", "dan"]
    assert [phase["title"][-11:] for phase in run.of("phase")] == ["05-07 05:00", "05-07 15:00", "05-08 01:00"]


def test_real_habits_go_on_from_the_past():
    run = play("rumor_thread", data=table(POSTS), cutoff=0.4, habits="real", agents="scripted")
    assert [post["parent"] for post in run.facts()["post"]] == [None, 1, 2, 3, 1, 5]


def test_a_movement_has_histories_follows_and_a_truth_in_its_steps():
    options = make("movement_feed", data=table(POSTS), cutoff="2030-05-07T06:00:00-02:00", steps=3).options
    assert options.people.users["bob"].history == (SAID[2][1],) and not options.people.users["cat"].history
    assert options.people.follows == [("ann", "port"), ("bob", "ann")]
    assert [(said.user, said.step) for said in options.world.truth] == [("cat", 1), ("ann", 2), ("dan", 3)]


def test_a_microblog_takes_its_users_from_a_population_and_its_days_from_the_data():
    people = write(
        "people.csv", 'name,persona,interests,age,stance\nANN,A night nurse.,"boats, fog",40,oppose\nEve,,,,'
    )
    run, prompts = prompts_of("microblog", data=table(POSTS), cutoff=0.1, population=people)
    joined = {user["name"]: user for user in run.facts()["joined"]}
    assert (
        list(joined) == ["port", "ann", "bob", "cat", "dan", "Eve"] and run.config["options"]["simulation"]["days"] == 3
    )
    assert (joined["ann"]["interests"], joined["port"]["interests"]) == (["boats", "fog"], ["harbour"])
    assert "A night nurse." in prompts


def test_the_length_limit_follows_the_data_unless_it_is_given():
    data = table([POSTS[0], RealPost("2", "ann", "Long. " * 120, POSTS[0].id, START)])
    assert [make("rumor_thread", data=data, **given).options.post_chars for given in ({}, {"post_chars": 90})] == [
        1000,
        90,
    ]


def test_deleted_comments_make_no_users_and_their_replies_move_up():
    gone = [
        RealPost("7", "[deleted]", "Still here.", POSTS[0].id, START),
        RealPost("8", "did:plc:x", "Hm.", "7", START),
    ]
    thread = make("rumor_thread", data=table([POSTS[0], *gone], reddit)).options.thread
    assert [(reply.author, reply.parent) for reply in thread.replies] == [("did_plc_x", POSTS[0].id)]
    assert list(thread.people.users) == ["port", "did_plc_x"]


def test_columns_names_any_others_and_a_table_of_threads_is_a_data_set():
    rows = ["Nr;Wer;Wann;Antwort auf;Text;event", "1;a;2030-01-01;;One;x", "2;b;2030-01-02;1.0;Two;x"]
    data = write("posts.csv", "\n".join([*rows, "3;c;2031-01-01;;Three;y", "4;a;2031-01-01;3;Four;y"]))
    given = {"data": data, "columns": {"id": "Nr", "author": "Wer", "time": "Wann", "parent": "Antwort auf"}}
    assert RumorThreadOptions.scenarios_in(given | {"event": "y"}) == [{"data": data, "root": "3"}]
    (game,) = RealReplies(given | {"hold_out": "y"}, None).games
    assert game.options["root"] == "1" and game.moves["b"][0].text == "Two"
    assert [reply.text for reply in make("rumor_thread", **given, root=3, examples=1).options.example_pool] == ["Two"]


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("id,author,time,text\n5.52784E+17,a,2030-01-01,Hi", "row 2: .* lost digits"),
        ("id,author,time,text\n1,a,3/4/2030 10:00,Hi", "row 2: the time '3/4/2030 10:00' is unclear"),
        ("id,who,time,text\n1,a,2030-01-01,Hi", "columns.author=NAME"),
        ("id,author,when,text\n1,a,2030-01-01,Hi", "columns.time=NAME"),
        ("id,author,time,text\n1,a,2030-01-01,Hi\n1,b,2030-01-01,Ho", "also that of a post by a"),
        ("id,author,time,text\n1,a,2030-01-01,Hi\n2,b,2030-01-01,Ho", "2 threads.*root=1"),
        ("id,author,time,text", "no posts"),
    ],
)
def test_a_bad_table_says_what_is_wrong(rows, complaint):
    with pytest.raises(InputError, match=complaint):
        make("rumor_thread", data=write("posts.csv", rows))


def test_posts_that_answer_each_other_in_a_ring_are_roots():
    ring = [RealPost("1", "a", "One.", "2", START), RealPost("2", "b", "Two.", "1", START)]
    assert [post.parent for post in read_posts(table(ring), {}).posts] == [None, None]


def test_a_history_is_cut_by_the_true_time_and_keeps_short_posts():
    dates = {"Too late.": "2024-03-02T23:00:00-08:00", "In time.": "2024-03-03T05:00:00+08:00"}
    tweets = ({"rawContent": text, "date": date, "user": {"username": "ann"}} for text, date in dates.items())
    write("tweets/ann.txt", "\n".join(map(json.dumps, tweets)))
    env = make("movement_feed", profiles=[{"name": "ann"}], histories="tweets", start="2024-03-03T00:00:00+00:00")
    assert env.options.people.users["ann"].history == ("In time.",)


def test_examples_and_bios_come_from_before_the_cutoff():
    rows = [
        "id,author,time,parent,text,bio",
        "1,a,20300101,,Fire?,Old bio",
        "2,b,20300104,1,Hm.,",
        "3,a,20300109,2,So.,New bio",
    ]
    rows += ["4,c,20300101,,Rain.,", "5,d,20300102,4,Early.,", "6,e,20300110,4,It was a hoax.,"]
    options = make(
        "rumor_thread", data=write("posts.csv", "\n".join(rows)), root=1, cutoff="2030-01-05", examples=1
    ).options
    assert [reply.text for reply in options.example_pool] == ["Early."] and options.people.users[
        "a"
    ].persona == "Old bio"


@pytest.mark.parametrize(("cutoff", "complaint"), [(50, "neither a share"), ("2029-01-01", "runs from 2030-05-06")])
def test_a_cutoff_that_cannot_be_meant_is_refused(cutoff, complaint):
    with pytest.raises(InputError, match=complaint):
        make("microblog", data=table(POSTS), cutoff=cutoff)


@pytest.mark.parametrize(
    "text",
    [
        "2030/05/16 09:00",
        "16 May 2030 9:00",
        "5/16/2030 9:00",
        "2030-05-16 11:00+02:00",
        "2030-05-16 09:00:00 UTC",
        "1905152400",
        "1905152400000",
    ],
)
def test_a_time_that_can_be_read_in_one_way_is_read(text):
    assert read_time(text) == datetime(2030, 5, 16, 9, tzinfo=UTC)


@pytest.mark.parametrize("text", ["45364.375", "3/4/2030", "May 2030", "Monday", "2030-05-16 09:00 XYZ", "nan"])
def test_any_other_is_refused(text):
    with pytest.raises(InputError, match="unclear"):
        read_time(text)


def test_an_export_never_overwrites_the_data():
    run = play("microblog", data=table(POSTS, name="posts.csv"), cutoff=0.5, agents="scripted")
    with pytest.raises(InputError, match="was not written by an export"):
        export(run, "tables", ".")
    assert (
        export(run, "tables", "out") == export(run, "tables", "out")
        and POSTS[0].id in Path("out/posts.csv").read_text()
    )
