import json
from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest

from folkmoot.envs import InputError
from folkmoot.envs.social.readers.profiles import read_edges, read_population, with_histories
from folkmoot.envs.social.readers.stances import read_stances, read_truth
from folkmoot.envs.social.readers.threads import find_threads, read_thread
from support import dataset
from support.threads import CLAIM, REPLIES, USER_IDS, write, write_thread


@pytest.mark.parametrize("layout", [("source-tweets", "reactions"), ("source-tweet", "replies")])
def test_a_thread_in_either_layout(layout):
    folder = write_thread("harbour-all-rnr-threads/rumours/1", layout=layout)
    write(folder / layout[1] / "._2.json", "left by an operating system")
    write(folder / "annotation.json", {"misinformation": "1"})
    write(folder / "who-follows-whom.dat", f"{USER_IDS['ann']}\t{USER_IDS['bob']}\r\n4\t77\r\n")
    thread = read_thread(folder)
    assert (thread.source.text, thread.depth, thread.event, thread.veracity) == (CLAIM, 3, "harbour", "false")
    assert [(post.author, post.parent) for post in thread.replies] == [("ann", "1"), ("bob", "1"), ("cat", "3")]
    assert thread.replies[0].text.endswith("& when?") and thread.people.users["cat"].persona == "All about cat."
    assert thread.people.follows == [("ann", "bob")]
    assert thread.people.oddities == {"HTML entities": 1, "follow of or by an outsider": 1}


def test_oddities_are_counted_and_no_reply_with_content_is_lost():
    odd = [(1, "port", CLAIM), (5, "dan", "@ann http://x.test", 2), (6, "eve", "Under it.", 5), (7, "fay", "Hm.", 99)]
    folder = write_thread("1", [*REPLIES, *odd, (8, "gil", "Alone.")])
    write(folder / "structure.json", {"1": {"2": {"5": {"6": []}}, "3": {"4": []}, "50": []}, "8": []})
    thread = read_thread(folder)
    parents = {post.author: post.parent for post in thread.replies}
    assert parents == {"ann": "1", "bob": "1", "cat": "3", "eve": "2", "fay": "1", "gil": "1"}
    assert thread.people.oddities == Counter(
        [
            "HTML entities",
            "source repeated among the replies",
            "reply without content, left out",
            "reply whose parent has no file",
            "reply with no parent",
            "several roots in the structure",
            "id in the structure without a file",
            "file that is not in the structure",
            "no file of follows",
        ]
    )


def test_a_reddit_thread():
    source = {"id": "a", "title": "Is tea a soup?", "selftext": "", "author": "ann", "created_utc": 0}
    write("t/source-tweet/a.json", {"kind": "Listing", "data": {"children": [{"data": source}]}})
    reply = {"id": "b", "body": "No.", "author": "[deleted]", "parent_id": "t3_a", "created_utc": 9}
    write("t/replies/b.json", {"kind": "t1", "data": reply})
    write("t/replies/e.json", {"kind": "t1", "data": reply | {"id": "e", "author": "eve", "parent_id": "t1_b"}})
    write("t/replies/c.json", {"kind": "more", "data": {"children": ["d"]}})
    thread = read_thread(Path("t"))
    assert [(post.author, post.text, post.parent) for post in thread.replies] == [("eve", "No.", "a")]
    assert list(thread.people.users) == ["ann", "eve"] and "user_b" in read_thread(Path("t"), True).people.users
    assert thread.source.text == "Is tea a soup?" and thread.people.oddities["stub for more comments"] == 1


def test_a_folder_that_is_no_thread_says_what_is_missing():
    write_thread("set/1")
    write("broken/source-tweet/1.json", {"id": 1, "text": "Hello"})
    for folder, message in [("set/1/reactions", "source-tweets or"), ("set", "is a data set"), ("broken", "no 'user'")]:
        with pytest.raises(InputError, match=message):
            read_thread(Path(folder))


def test_every_published_thread_loads():
    threads = [read_thread(folder) for folder in find_threads(dataset("pheme"))]
    assert len(threads) >= 200 and all(thread.source.text for thread in threads)
    assert sum(len(thread.replies) for thread in threads) > 2000


@pytest.mark.parametrize(
    ("users", "edges"),
    [
        ("name,persona,stance\nZoë,A baker.,support\n张三,,oppose\n", "follower,followee\nZoë,张三\n"),
        (
            "\ufeffOur panel\r\nUser Name;Bio;Stance\r\n\r\nZoë;A baker.;Favor\r\n张三;;AGAINST\r\n",
            "ZOE\u0308\t张三\r\n",
        ),
        (
            "id,name,persona,stance\n9000000000000000001,Zoë,A baker.,favour\n9000000000000000002,张三,,oppose\n",
            "Source;Target\n9000000000000000001;9000000000000000002\n",
        ),
    ],
)
def test_a_table_with_an_edge_list(users, edges):
    people = read_population(write("users.csv", users), write("edges.csv", edges))
    assert [(user.name, user.persona, user.traits["stance"]) for user in people.users.values()] == [
        ("Zoë", "A baker.", "support"),
        ("张三", "", "oppose"),
    ]
    assert people.follows == [("Zoë", "张三")] and people.oddities == {"user without a persona": 1}


@pytest.mark.parametrize(
    ("edges", "message"), [("1,2\n2,1", "counted from 0"), ("anne,bob", "Did you mean 'ann'"), ("", "no follows")]
)
def test_an_edge_list_that_misnames_the_users_is_refused(edges, message):
    with pytest.raises(InputError, match=message):
        read_population(write("users.csv", "name\nann\nbob"), write("edges.csv", edges))


def test_oasis_profiles():
    header = ",user_id,username,user_char,following_list,previous_tweets,activity_level_frequency"
    rows = f"""0,71,ann,A baker.,"[72, 5]","['Up early.']","{[1] * 12 + [0] * 12}"\n1,72,bob,A smith.,[],[],[]"""
    people = read_population(write("twitter.csv", f"{header}\n{rows}"))
    ann = people.users["ann"]
    assert (ann.persona, ann.history, ann.hours[11:13]) == ("A baker.", ("Up early.",), (2, 0))
    assert people.follows == [("ann", "bob")] and people.oddities == {"follow of or by an outsider": 1}
    reddit = write("reddit.json", [{"username": "ann", "bio": "Hi", "persona": "A baker.", "age": 40, "likes": ["a"]}])
    ann = read_population(reddit).users["ann"]
    assert (ann.persona, dict(ann.traits)) == ("A baker.", {"age": "40"})


def test_every_published_population_loads():
    for path in dataset("populations").iterdir():
        assert all(user.persona for user in read_population(path).users.values())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("who,bio\nann,x", "no header has a column 'username'"),
        ("name,bio\nann,x\nann,y", "'ann' is there twice"),
        ("name,bio\n,x", "row 2: the name is empty"),
        ("name,stance\nann,1", "unknown stance '1'"),
        ("name,attitude\nann,7", "from -1 to 1"),
        ("name,following_list\nann,print(1)", "not a list in brackets"),
    ],
)
def test_a_bad_population_says_why(text, message):
    with pytest.raises(InputError, match=message):
        read_population(write("users.csv", text))


def test_hisims_followers_and_past_tweets():
    assert read_edges(write("followers.json", {"ann": ["bob"]})) == [("bob", "ann")]
    long = "one two three four five six seven eight nine ten"
    past = [("ann", long, 1), ("ann", long, 2), ("ann", "Short.", 1), ("bob", f"{long}!", 1), ("ann", f"{long}?", 9)]
    lines = ({"user": {"username": a}, "rawContent": t, "date": f"2030-05-0{d}T10:00:00+00:00"} for a, t, d in past)
    write("past/ann.txt", "\n".join(map(json.dumps, lines)))
    people = with_histories(
        read_population(write("u.csv", "name,bio\nann,A\nbob,B")), Path("past"), datetime(2030, 5, 6)
    )
    assert people.users["ann"].history == (long, "Short.") and list(people.oddities.values()) == [1] * 4


def test_labelled_texts_from_a_table_or_from_tweeteval():
    write("cars/train_text.txt", "Ban them #SemST \r\nTom &amp; I drive. \r\n")
    write("cars/train_labels.txt", "2\r\n1\r\n")
    table = write("cars.tsv", "Stance\tText\nfavor\tBan them\nAgainst\tTom & I drive.\n")
    assert read_stances(Path("cars")) == read_stances(table) == {"Ban them": "support", "Tom & I drive.": "oppose"}
    write("cars/train_labels.txt", "2\n")
    with pytest.raises(InputError, match=r"2 lines, but train_labels.txt has 1"):
        read_stances(Path("cars"))


def test_ground_truth_counts_steps_from_one():
    (said,) = read_truth(write("truth.csv", "user,step,text,stance\nann,2,Yes!,favor"))
    assert said == ("ann", 2, "Yes!", {"stance": "support"})
    with pytest.raises(InputError, match="row 2: steps are whole numbers counted from 1"):
        read_truth(write("truth.csv", "user,step,text\nann,0,Yes!"))
