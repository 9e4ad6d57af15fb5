"""A microblog's run as a database in YSocial's schema, which the ysights library reads."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from ...envs import InputError, Microblog
from ...runners import Run, Study
from ...util import drafting
from .exporting import Export

# ysights reads `user_mgmt` and `post` by position, so their order is fixed.
TABLES = {
    "user_mgmt": "id username email password user_type leaning age oe co ex ag ne recsys_type language owner "
    "education_level joined_on frecsys_type gender nationality toxicity is_page left_on daily_activity_level "
    "profession round_actions",
    "post": "id tweet post_img user_id comment_to thread_id round news_id shared_from image_id",
    "rounds": "id day hour",
    "follow": "id user_id follower_id action round",
    "reactions": "id post_id user_id type round",
    "recommendations": "id user_id post_ids round",
    "mentions": "id user_id post_id round",
    "hashtags": "id hashtag",
    "post_hashtags": "id post_id hashtag_id",
    "interests": "iid interest",
    "post_topics": "id post_id topic_id",
    "user_interest": "id user_id interest_id round_id",
    "emotions": "id emotion",
    "post_emotions": "id post_id emotion_id",
    "websites": "id name rss leaning category",
    "articles": "id title summary website_id link fetched_on",
    "images": "id url description article_id",
    "voting": "vid user_id preference round",
    "post_sentiment": "id post_id neg pos neu compound",
    "post_toxicity": "id post_id toxicity severe_toxicity identity_attack insult profanity threat sexually_explicit "
    "flirtation",
}
_COLUMNS = {table: listed.split() for table, listed in TABLES.items()}
_WHOLE = ("id", "iid", "vid", "round", "day", "hour", "age", "comment_to", "shared_from", "is_page", "round_actions")
_PREFERENCES = {"left": "D", "right": "R", "neither": "U"}
Fact = Mapping[str, Any]


class _Rows:
    """Each method that is named for a fact turns it into rows. A row without an id gets the next."""

    def __init__(self, run: Run, database: sqlite3.Connection) -> None:
        self.database, self.counts = database, Counter[str]()
        self._ids: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._topics: dict[int, list[str]] = {}
        self._seats, self._options = run.header["seats"], run.config["options"]

    def _add(self, table: str, **row: Any) -> int:
        columns = _COLUMNS[table]
        self.counts[table] += 1
        row = {columns[0]: self.counts[table]} | row
        self.database.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(columns))})", [*map(row.get, columns)])
        return self.counts[table]

    def _id(self, table: str, name: str, /, **row: Any) -> int:
        """Of a user, hashtag, interest or emotion, which is added when it first comes up."""
        if name not in self._ids[table]:
            self._ids[table][name] = self._add(table, **{_COLUMNS[table][1]: name}, **row)
        return self._ids[table][name]

    def _user(self, name: str) -> int:
        return self._id("user_mgmt", name)

    def _attend(self, user: str, topics: list[str], step: int) -> None:
        for topic in topics:
            self._add(
                "user_interest", user_id=self._user(user), interest_id=self._id("interests", topic), round_id=step
            )

    def joined(self, fact: Fact) -> None:
        name, seat, step = fact["name"], self._seats[fact["name"]], fact["step"] + 1
        recommenders = {"recsys_type": "content_recommender", "frecsys_type": "follow_recommender"}
        row = {
            **fact["traits"],
            **{column: str(self._options[option]) for column, option in recommenders.items()},
            "user_type": "page" if fact["feed"] else seat.get("model", seat["agent"]),
            "owner": self._options["simulation"]["name"],
            "education_level": fact["traits"].get("education"),
            "joined_on": step,
            "is_page": int(bool(fact["feed"])),
            "round_actions": fact["turns"],
        }
        self._id("user_mgmt", name, **row)
        self._attend(name, fact["interests"], step)
        if fact["feed"]:
            self._add("websites", id=self._user(name), name=name, rss=fact["feed"], **fact["traits"])

    def left(self, fact: Fact) -> None:
        self.database.execute("UPDATE user_mgmt SET left_on = ? WHERE id = ?", (fact["step"], self._user(fact["user"])))

    def round(self, fact: Fact) -> None:
        self._add("rounds", day=fact["day"] - 1, hour=fact["slot"])

    def post(self, fact: Fact) -> None:
        post, step = fact["id"], fact["step"]
        self._add(
            "post",
            tweet=fact["text"],
            user_id=self._user(fact["author"]),
            comment_to=fact["parent"] if fact["kind"] == "reply" else -1,
            shared_from=fact["parent"] if fact["kind"] == "quote" else -1,
            thread_id=fact["thread"],
            round=step,
            news_id=fact["article"],
            image_id=fact["image"],
        )
        self._topics[post] = fact["topics"]
        self._attend(fact["author"], fact["topics"], step)
        for topic in fact["topics"]:
            self._add("post_topics", post_id=post, topic_id=self._id("interests", topic))
        for hashtag in fact["hashtags"]:
            self._add("post_hashtags", post_id=post, hashtag_id=self._id("hashtags", f"#{hashtag}"))
        for user in fact["mentions"]:
            self._add("mentions", user_id=self._user(user), post_id=post, round=step)

    def reaction(self, fact: Fact) -> None:
        user = self._user(fact["user"])
        self._add("reactions", post_id=fact["post"], user_id=user, type=fact["reaction"], round=fact["step"])
        self._attend(fact["user"], self._topics[fact["post"]], fact["step"])

    def follow(self, fact: Fact) -> None:
        """In YSocial's schema `follower_id` is the one who is followed."""
        users = {"user_id": self._user(fact["user"]), "follower_id": self._user(fact["other"])}
        self._add("follow", **users, action=fact["verb"], round=max(1, fact["step"]))

    def turn(self, fact: Fact) -> None:
        if fact["feed"]:
            posts = "|".join(map(str, fact["feed"]))
            self._add("recommendations", user_id=self._user(fact["user"]), post_ids=posts, round=fact["step"])

    def emotions(self, fact: Fact) -> None:
        for post, emotion in fact["labels"]:
            self._add("post_emotions", post_id=post, emotion_id=self._id("emotions", emotion))

    def article(self, fact: Fact) -> None:
        page = self._user(fact["page"])
        self._add("articles", **fact, summary=fact["text"], website_id=page, fetched_on=fact["step"])

    def image(self, fact: Fact) -> None:
        self._add("images", **fact, url=fact["address"], article_id=fact["id"])

    def vote(self, fact: Fact) -> None:
        self._add("voting", user_id=self._user(fact["user"]), preference=_PREFERENCES[fact["side"]], round=fact["step"])


_FACTS = {name for name in vars(_Rows) if not name.startswith("_")}


def _declared(column: str, first: bool) -> str:
    whole = column in _WHOLE or column.endswith(("_id", "_on"))
    return column + " INTEGER" * whole + " PRIMARY KEY" * first


class YSocial(Export):
    one_run = True

    def write(self, source: Run | Study, out: Path) -> int:
        assert isinstance(source, Run)
        if not issubclass(source.game_class, Microblog):
            raise InputError(f"ysocial is a format for microblog runs, and {source.path} is one of {source.game}.")
        try:
            with drafting(out) as draft, closing(sqlite3.connect(draft)) as database, database:
                for table, columns in _COLUMNS.items():
                    database.execute(
                        f"CREATE TABLE {table} ({', '.join(_declared(c, c == columns[0]) for c in columns)})"
                    )
                rows = _Rows(source, database)
                for fact in source.stream("fact"):
                    if fact["name"] in _FACTS:
                        getattr(rows, fact["name"])(fact["data"])
        except sqlite3.Error as error:
            raise InputError(f"cannot write {out}: {error}.") from None
        return rows.counts.total()
