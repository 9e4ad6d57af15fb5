"""Files as people, spreadsheets and pandas save them: read rightly, or refused with the place and the fix."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from folkmoot.envs import InputError, make
from folkmoot.envs.social.readers.posts import read_posts
from folkmoot.envs.social.readers.profiles import read_population, with_histories
from folkmoot.envs.social.readers.stances import read_stances, read_truth
from folkmoot.envs.social.readers.threads import read_thread
from folkmoot.runners.config.resolving import configure
from folkmoot.util import read_document, warn_once
from support.threads import write

REPOSITORY = Path(__file__).parents[3]
FORUM = """id,author,time,text,Answers Post,to
11,ann,2030-01-01,Fire?,,
12,bob,2030-01-02,Fog.,11,ann
13,cat,2030-01-03,Good.,12,bob
14,dan,2030-01-04,Rain.,,
"""


@pytest.fixture(autouse=True)
def _warns_again():
    warn_once.cache_clear()


def posts_of(text, name="posts.csv", **columns):
    return read_posts(write(name, text).resolve(), columns).posts


def dated(*times):
    return "id,author,time,text\n" + "".join(f"{number},ann,{time},Hi\n" for number, time in enumerate(times, 1))


@pytest.mark.parametrize(
    "times",
    [
        ("01/02/2024 10:00", "31/01/2024 10:00"),
        ("1.2.24 10:00", "31.1.24 10:00"),
        ("2/1/2024 10:00 AM", "1/31/2024 10:00 AM"),
        ("2024/02/01 10:00", "31-01-2024 10:00"),
    ],
)
def test_one_clear_date_settles_the_order_of_day_and_month_for_its_column(times):
    expected = [datetime(2024, 1, 31, 10, tzinfo=UTC), datetime(2024, 2, 1, 10, tzinfo=UTC)]
    assert [post.time for post in posts_of(dated(*times))] == expected


@pytest.mark.parametrize(
    "others", [["05/05/2024"], ["2024-01-31"], ["2024-01-31 10.30.15"], ["99/01/20"], ["31/01/2024", "01/31/2024"]]
)
def test_an_order_that_no_date_settles_is_not_guessed(others):
    with pytest.raises(InputError, match=r"row 2: .*'01/02/2024' .* 1 February or 2 January.*yyyy-mm-dd"):
        posts_of(dated("01/02/2024", *others))


def test_a_short_year_that_comes_first_is_not_taken_for_a_day():
    with pytest.raises(InputError, match="'99/01/05' is unclear"):
        posts_of(dated("99/01/05", "99/01/20", "31/01/99"))


def test_a_row_is_numbered_as_in_a_spreadsheet():
    with pytest.raises(InputError, match=r"row 5 \(line 6\): the time 'soon'"):
        posts_of('Export\nid,author,time,text\n1,ann,2030-01-01,"Two\nlines"\n\n2,bob,soon,Hi')
    with pytest.raises(InputError, match="row 3: unknown stance 'maybe'"):
        read_stances(write("stances.csv", "text,stance\nYes,favor\nHm,maybe"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("posts.csv", "Export;;;\nNo;Member;time;Said\n1;ann;2030-01-01;Well, yes, no, maybe, so"),
        ("posts.jsonl", '{"No": 1, "Member": "ann", "time": "2030-01-01", "Said": "Hi"}'),
    ],
)
def test_missing_columns_are_named_together_beside_the_files_own(name, text):
    with pytest.raises(InputError, match="no column 'id', 'author' or 'text'") as refusal:
        posts_of(text, name)
    assert "has 'No', 'Member', 'time' and 'Said'" in str(refusal.value)


@pytest.mark.parametrize("read", [read_population, read_stances, read_truth])
def test_every_table_lists_its_headers_when_one_is_missing(read):
    with pytest.raises(InputError, match="The file has 'Who' and 'What'"):
        read(write("table.csv", "Who\tWhat\nann\tHi"))


def test_a_wrong_parent_column_gets_an_example_and_the_right_one(caplog):
    posts_of(FORUM, parent="to")
    assert "2 of the 2 replies" in caplog.text and "In row 3, the parent 'ann' is no post's id" in caplog.text
    assert "--set 'columns.parent=Answers Post'" in caplog.text


def test_a_parent_column_of_an_unusual_name_is_suggested(caplog):
    posts_of(FORUM)
    assert "answers another" in caplog.text and "--set 'columns.parent=Answers Post'" in caplog.text


def test_the_usual_words_for_no_parent_cause_no_warning(caplog):
    posts = posts_of("id,author,time,text,parent\n1,a,2030-01-01,Hi,NA\n2,b,2030-01-02,Ho,1\n3,c,2030-01-03,Hm,0")
    assert [post.parent for post in posts] == [None, "1", None] and not caplog.text


@pytest.mark.parametrize(("root", "hint"), [(99, "post 99. The"), (13, "a reply in the thread of 11")])
def test_a_wrong_root_lists_the_right_ones(root, hint):
    with pytest.raises(InputError, match=rf"{hint}.* 11 \(3\) and 14 \(1\)"):
        make("rumor_thread", data=write("posts.csv", FORUM), columns={"parent": "Answers Post"}, root=root)


def test_posts_may_be_one_json_list():
    records = [{"id": 1, "author": "ann", "time": "2030-01-01", "text": "Hi"}]
    assert [post.text for post in posts_of(json.dumps(records, indent=1), "posts.json")] == ["Hi"]


def test_a_population_as_pandas_and_word_processors_write_it():
    users = write("users.csv", "id,name,age,attitude,following_list\n7.0,ann,40.0,\N{MINUS SIGN}0.5,[8]\n8.0,bob,,,")
    people = read_population(users, write("edges.csv", "8,7.0"))
    assert people.follows == [("ann", "bob"), ("bob", "ann")]
    assert (people.users["ann"].traits["age"], people.users["ann"].attitude) == ("40", -0.5)
    people = read_population(
        write("users.json", '[{"name": "ann", "attitude": NaN}, {"name": "bob"}]'), write("f.json", {"ann": [" bob "]})
    )
    assert people.users["ann"].attitude is None and people.follows == [("bob", "ann")]


def test_a_past_tweet_without_an_author_is_refused():
    write("past/ann.txt", json.dumps({"rawContent": "Hi", "date": "2030-01-01", "user": {"username": None}}))
    with pytest.raises(InputError, match="line 1: a tweet needs"):
        with_histories(read_population(write("users.csv", "name\nann")), Path("past"), datetime(2031, 1, 1))


def test_a_threads_numbers_may_be_floats_and_a_null_text_is_empty():
    for number, (folder, text) in enumerate([("source-tweets", "Fire"), ("reactions", "Fog"), ("reactions", None)], 1):
        user = {"id": float(number), "screen_name": f"user{number}"}
        tweet = {"id": number, "text": text, "user": user, "created_at": "Wed Jan 07 11:00:00 +0000 2015"}
        write(f"thread/{folder}/{number}.json", tweet)
    write("thread/annotation.json", {"misinformation": 1.0})
    write("thread/who-follows-whom.dat", "2\t1.0")
    thread = read_thread(Path("thread"))
    assert [reply.text for reply in thread.replies] == ["Fog"]
    assert (thread.veracity, thread.people.follows) == ("false", [("user2", "user1")])


def test_blank_lines_after_tweetevals_texts_are_no_texts():
    write("cars/train_text.txt", "Ban them\n  \n")
    write("cars/train_labels.txt", "2\n")
    assert read_stances(Path("cars")) == {"Ban them": "support"}


def test_another_tools_config_may_have_empty_values_and_any_clear_time():
    world = "{env_type: twitter, max_turns: 1, time_delta: 60, target: tax, current_time: 16/05/2030 20:00}"
    options = configure(
        write("hisim.yaml", f"environment: {world}\nagents:\n- name: ann\n  role_description:"), {}
    ).options
    assert options["start"] == datetime(2030, 5, 16, 20, tzinfo=UTC) and options["profiles"][0]["persona"] == ""
    arena = {"environment": {"env_type": "conversation"}, "players": [{"name": "ann", "role_desc": None}]}
    assert configure(write("arena.json", arena), {}).options["players"] == [{"name": "ann", "persona": ""}]


@pytest.mark.parametrize(
    ("name", "text", "fix"),
    [
        ("a.yaml", "game:\xa0werewolf\nseed: 1", "line 1 has a no-break space"),
        ("a.yaml", "questions:\n- question:\xa0Why?", "line 2 has a no-break space"),
        ("a.yaml", "options:\n\tplayers: 7", "line 2: .* Indent with spaces"),
        ("a.json", '{"seed": 1,}', "no comma before a closing bracket"),
        ("a.json", "\n", "The file is empty"),
    ],
)
def test_a_slip_in_a_config_is_named_with_its_fix(name, text, fix):
    with pytest.raises(InputError, match=fix):
        read_document(write(name, text))


def test_a_no_break_space_within_a_text_is_kept():
    assert read_document(write("a.yaml", "a: Oui\xa0!\nb: |\n  note:\xa0x\n")) == {"a": "Oui\xa0!", "b": "note:\xa0x\n"}


def test_the_microblogs_page_lists_every_fact_that_it_records():
    social = REPOSITORY / "envs/social"
    source = "".join(path.read_text("utf-8") for path in [social / "platform_game.py", *social.glob("microblog/*.py")])
    page = (REPOSITORY / "docs/microblog.md").read_text("utf-8")
    listed = page.partition("A run records these *facts*")[2].partition("The transcript")[0]
    assert set(re.findall(r"`(\w+)`", listed)) == set(re.findall(r'\.record\(\s*"(\w+)"', source))
