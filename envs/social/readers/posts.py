"""One table of posts, as CSV or JSON Lines, under the column names of the usual exports."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import starmap
from pathlib import Path
from typing import Any, Literal

from ....util import MOST_NAME_CHARS, InputError, fold, listing, one_line, read_json_lines, warn_once
from ....util.tables import column_key, find_table
from ..population import User, gathered
from .threads import DELETED, RealPost, Thread, ancestors, bios_in, has_content
from .times import aware, read_time

Column = Literal["id", "author", "time", "parent", "text", "event", "bio"]
Columns = Mapping[Column, str]
USUAL: Mapping[Column, Sequence[str]] = {
    "id": ("id_str", "uri", "id", "tweet_id", "post_id"),
    "author": ("screen_name", "user.screen_name", "username", "author", "author.handle", "speaker", "user"),
    "time": ("created_utc", "created_at", "record.created_at", "timestamp", "time", "date"),
    "parent": (
        "in_reply_to_status_id_str",
        "in_reply_to_status_id",
        "in_reply_to_tweet_id",
        "in_reply_to_id",
        "in_reply_to",
        "parent_id",
        "reply_to",
        "record.reply.parent.uri",
        "parent",
    ),
    "text": ("full_text", "text", "record.text", "body", "title"),
    "event": ("event",),
    "bio": ("bio", "user.description"),
}
NEEDED: Sequence[Column] = ("id", "author", "time", "text")
TABLES = (".csv", ".tsv", ".txt")
LENGTHS = (280, 500, 1000, 2000, 5000, 10_000)
EXACT_DIGITS = 15
"""A float keeps so many."""


@dataclass(frozen=True)
class PostTable:
    posts: Sequence[RealPost]
    """Oldest first, and each after its parent."""
    events: Mapping[str, str]
    """By id, where a post names one."""
    oddities: Counter[str]

    @cached_property
    def threads(self) -> Mapping[str, Thread]:
        """By the id of their root."""
        roots: dict[str, str] = {}
        depths, members = Counter[str | None](), {}
        for post in self.posts:
            roots[post.id], depths[post.id] = roots[post.parent] if post.parent else post.id, depths[post.parent] + 1
            members.setdefault(roots[post.id], []).append(post)
        return {
            root: Thread(
                posts[0],
                posts[1:],
                gathered(starmap(User, bios_in(posts).items()), (), self.oddities),
                max(depths[post.id] for post in posts),
                self.events.get(root),
            )
            for root, posts in members.items()
        }


def read_posts(path: Path, columns: Columns) -> PostTable:
    stat = path.stat()
    return _read(path, tuple(columns.items()), stat.st_mtime_ns, stat.st_size)


def split(posts: Sequence[RealPost], cutoff: float | datetime | None) -> tuple[Sequence[RealPost], Sequence[RealPost]]:
    """The past and the future of posts that are in order. `cutoff` is a time, or the share that is past."""
    if isinstance(cutoff, datetime):
        count = sum(post.time < aware(cutoff) for post in posts)
    else:
        count = round((cutoff or 0) * len(posts))
    return posts[:count], posts[count:]


def length_for(posts: Sequence[RealPost]) -> int:
    """A round limit that 95% of them keep to."""
    lengths = sorted(len(post.text) for post in posts) or [0]
    return next((limit for limit in LENGTHS if limit >= lengths[len(lengths) * 95 // 100]), LENGTHS[-1])


@lru_cache(maxsize=2)
def _read(path: Path, columns: Sequence[tuple[Column, str]], *version: int) -> PostTable:
    """Each run of a study asks for it."""
    named: dict[Column, Sequence[str]] = {column: (name,) for column, name in columns}
    names: dict[Column, Sequence[str]] = {**USUAL, **named}
    keys = {column: [column_key(name) for name in own] for column, own in names.items()}
    posts: dict[str, RealPost] = {}
    events, odd, present = {}, Counter[str](), set[str]()
    for place, row in _rows(path, names):
        present |= row.keys()
        cells = {column: next(filter(None, map(row.get, own)), "") for column, own in keys.items()}
        if cells["text"] == row.get("title") and has_content(row.get("selftext", "")):
            cells["text"] += " " + row["selftext"]
        try:
            post = _post(cells)
        except InputError as error:
            raise InputError(f"{path}, {place}: {error}") from None
        if (first := posts.setdefault(post.id, post)).author != post.author:
            raise InputError(f"{path}, {place}: the id {post.id} is also that of a post by {first.author}.")
        odd["post that is there twice"] += first is not post
        events |= {post.id: one_line(cells["event"])} if cells["event"] else {}
    if not posts:
        raise InputError(f"{path} has no posts.")
    for column in names:
        if (column in NEEDED or column in named) and present.isdisjoint(keys[column]):
            raise InputError(f"{path}: {_lacks(column, names[column])}")
    if present.isdisjoint(keys["parent"]):
        warn_once(f"No post in {path} answers another. If a column says which do, --set columns.parent=NAME.")
    return PostTable(_named(_linked(posts, odd)), events, +odd)


def _lacks(column: Column, names: Sequence[str]) -> str:
    return f"there is no column {listing(map(repr, names), 'or')}. Name it, as in --set columns.{column}=NAME."


def _rows(path: Path, names: Mapping[Column, Sequence[str]]) -> Iterator[tuple[str, dict[str, str]]]:
    if path.suffix.lower() in TABLES:
        tables = (find_table(path, [name], others=True) for column in ("author", "text") for name in names[column])
        if (table := next(filter(None, tables), None)) is None:
            raise InputError(f"{path}: {_lacks('author', names['author'])}")
        yield from ((f"post {number}", row) for number, row in enumerate(table, 1))
        return
    for number, row in read_json_lines(path):
        if not isinstance(row, dict):
            raise InputError(f"{path}, line {number}: expected one post a line, as a JSON object.")
        yield f"line {number}", dict(_flat(row))


def _flat(row: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, str]]:
    for name, value in row.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{above}{name}.")
        else:
            is_missing = value is None or value != value  # pandas writes NaN
            yield column_key(above + name), "" if is_missing else str(value).strip()


def _post(cells: Mapping[str, str]) -> RealPost:
    for column in ("id", "time"):
        if not cells[column]:
            raise InputError(f"it has no {column}. Remove it, or name its column with --set columns.{column}=NAME.")
    text, bio = (one_line(html.unescape(cells[column])) for column in ("text", "bio"))
    author, time = one_line(cells["author"]) or DELETED, read_time(cells["time"])
    return RealPost(_id(cells["id"]), author, text, _id(cells["parent"]) or None, time, bio=bio)


def _id(cell: str) -> str:
    """Without Reddit's prefix, and without the .0 that pandas gives a column with gaps."""
    is_float = re.fullmatch(r"\d+\.0", cell)
    if re.fullmatch(r"\d[.,]\d+[eE]\+?\d+|\d[eE]\+\d+", cell) or (is_float and len(cell) - 2 > EXACT_DIGITS):
        raise InputError(
            f"the id or parent {cell} was saved as a number, and has lost digits. Export it again, with ids as text."
        )
    return cell[:-2] if is_float else re.sub(r"^t[13]_", "", cell)


def _linked(posts: Mapping[str, RealPost], odd: Counter[str]) -> list[RealPost]:
    """Replies that say nothing, or whose author is gone, are left out. Their own replies move up."""
    parents = {
        key: post.parent
        for key, post in posts.items()
        if post.parent and post.parent in posts and posts[post.parent].time <= post.time
    }
    parents = {key: parent for key, parent in parents.items() if key not in (parent, *ancestors(parent, parents))}
    odd["reply whose parent is missing or later"] += sum(bool(post.parent) for post in posts.values()) - len(parents)
    kept = {
        key for key, post in posts.items() if key not in parents or (has_content(post.text) and post.author != DELETED)
    }
    odd["deleted or empty reply, left out"] += len(posts) - len(kept)
    chains = {key: [above for above in ancestors(key, parents) if above in kept] for key in posts if key in kept}
    linked = [replace(posts[key], parent=chain[0] if chain else None) for key, chain in chains.items()]
    return sorted(linked, key=lambda post: (post.time, len(chains[post.id]), post.id))


def _named(posts: Sequence[RealPost]) -> list[RealPost]:
    """With names that a seat can have. Those that differ in letter case alone are one user's."""
    spellings: dict[str, str] = {"moderator": "moderator_"}

    def name_of(post: RealPost) -> str:
        name = f"user_{post.id}" if post.author == DELETED else post.author
        name = re.sub("[:\uff1a]", "_", name)[-MOST_NAME_CHARS:].strip()
        return spellings.setdefault(fold(name), name)

    return [replace(post, author=name_of(post), deleted=post.author == DELETED) for post in posts]
