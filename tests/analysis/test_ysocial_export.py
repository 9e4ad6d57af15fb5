import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from folkmoot.analysis import export
from folkmoot.envs import InputError
from folkmoot.runners import play
from support import facts
from support.web import feed_list, rss


def test_the_database_holds_the_runs_users_posts_threads_and_follows():
    Path("feed.xml").write_bytes(rss("It's raining'); DROP TABLE post; --"))
    simulation = {"days": 5, "percentage_removed_agents_iteration": 0.1, "new_agents_iteration": 1}
    run = play("microblog", agents="scripted", seed=1, simulation=simulation, feeds=feed_list(Daily="feed.xml"))
    export(run, "ysocial", "run.db")
    with closing(sqlite3.connect("run.db")) as database:
        users, posts, follows = (
            database.execute(f"SELECT * FROM {t}").fetchall() for t in ("user_mgmt", "post", "follow")
        )
    names = {user[0]: user[1] for user in users}
    assert [(user[1], user[18], user[21]) for user in users] == [
        (each["name"], each["traits"].get("gender"), bool(each["feed"])) for each in facts(run, "joined")
    ]
    assert {user[1] for user in users if user[22]} == {each["user"] for each in facts(run, "left")}
    assert [(row[0], row[1], names[row[3]], row[5], row[7], max(row[4], row[8])) for row in posts] == [
        (post["id"], post["text"], post["author"], post["thread"], post["article"], post["parent"] or -1)
        for post in facts(run, "post")
    ]
    last = {(each["user"], each["other"]): each["verb"] for each in facts(run, "follow")}
    rows = Counter((names[row[1]], names[row[2]]) for row in follows)
    assert {pair for pair in rows if rows[pair] % 2} == {pair for pair in last if last[pair] == "follow"} != set()


def test_another_game_is_refused():
    with pytest.raises(InputError, match="microblog runs"):
        export(play("werewolf", agents="scripted"), "ysocial", "run.db")
