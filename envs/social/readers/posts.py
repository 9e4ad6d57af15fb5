"""One table of posts, as CSV, JSON or JSON Lines, under the column names of the usual exports."""

import html
import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import starmap
from pathlib import Path
from shlex import quote
from typing import Any, Literal, NamedTuple

from ....util import MOST_NAME_CHARS, InputError, fold, listing, one_line, warn_once
from ....util.documents import read_records
from ....util.tables import column_key, describe_columns, find_table, headers_in, plain_number
from ..population import User, gathered
from .threads import DELETED, RealPost, Thread, ancestors, bios_in, has_content
from .times import aware, day_comes_first, read_time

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
MOST_LISTED = 20
EXACT_DIGITS = 15
"""A float keeps so many."""
NO_PARENT = ("", "0", "-1", "-", "na", "n/a", "nan", "none", "null")
"""What R, SQL and forums write for the parent of an opening post."""


class _Entry(NamedTuple):
    """A post as its file has it."""

    place: str
    cells: Mapping[Column, str]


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

    def describe_roots(self) -> str:
        """A sentence for an error about a root."""
        roots = sorted(self.threads, key=lambda root: -len(self.threads[root].replies))
        shown = [f"{root} ({1 + len(self.threads[root].replies):,})" for root in roots[:MOST_LISTED]]
        if len(roots) > MOST_LISTED:
            shown.append(f"{len(roots) - MOST_LISTED:,} more")
        return f"The roots, each with its thread's number of posts, are {listing(shown)}."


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
    named: Columns = dict(columns)
    entries = _entries(path, named)
    day_first = day_comes_first(entry.cells["time"] for entry in entries)
    posts: dict[str, RealPost] = {}
    events, odd = {}, Counter[str]()
    for place, cells in entries:
        try:
            post = _post(cells, day_first)
        except InputError as error:
            raise InputError(f"{path}, {place}: {error}") from None
        if (first := posts.setdefault(post.id, post)).author != post.author:
            raise InputError(f"{path}, {place}: the id {post.id} is also that of a post by {first.author}.")
        odd["post that is there twice"] += first is not post
        events |= {post.id: one_line(cells["event"])} if cells["event"] else {}
    if not any(post.text for post in posts.values()):
        warn_once(f"No post in {path} has a text. {_how_to_name('text', path)}")
    _warn_of_parents(path, named, entries, posts)
    return PostTable(_named(_linked(posts, odd)), events, +odd)


def _names(named: Columns) -> Mapping[Column, Sequence[str]]:
    return {column: (named[column],) if column in named else usual for column, usual in USUAL.items()}


def _entries(path: Path, named: Columns) -> list[_Entry]:
    names = _names(named)
    keys: dict[Column, list[str]] = {column: [column_key(name) for name in own] for column, own in names.items()}
    entries, present = [], set[str]()
    for place, row in _rows(path, names):
        present |= row.keys()
        cells: dict[Column, str] = {column: next(filter(None, map(row.get, own)), "") for column, own in keys.items()}
        if cells["text"] == row.get("title") and has_content(row.get("selftext", "")):
            cells["text"] += " " + row["selftext"]
        entries.append(_Entry(place, cells))
    if not entries:
        raise InputError(f"{path} has no posts.")
    wanted: list[Column] = [column for column in names if column in NEEDED or column in named]
    missing: list[Column] = [column for column in wanted if present.isdisjoint(keys[column])]
    if missing:
        raise _lacking(path, missing, named)
    return entries


def _lacking(path: Path, missing: Sequence[Column], named: Columns) -> InputError:
    lacks = listing((repr(named.get(column, column)) for column in missing), "or")
    flags = " ".join(f"--set columns.{column}=NAME" for column in missing)
    return InputError(f"{path}: there is no column {lacks}. {describe_columns(_headers(path))} Name yours: {flags}")


def _how_to_name(column: Column, path: Path) -> str:
    return f"If another column holds it, --set columns.{column}=NAME. {describe_columns(_headers(path))}"


def _headers(path: Path) -> list[str]:
    if path.suffix.lower() in TABLES:
        return headers_in(path)
    return list(dict.fromkeys(name for _, record in read_records(path) for name, _ in _flat(record)))


def _rows(path: Path, names: Mapping[Column, Sequence[str]]) -> Iterator[tuple[str, dict[str, str]]]:
    if path.suffix.lower() in TABLES:
        known = (*names["author"], *names["text"], *headers_in(path)[:1])  # by the last, what is missing can be told
        tables = (find_table(path, [name], others=True) for name in known)
        yield from ((row.place, row) for row in next(filter(None, tables), ()))
        return
    for place, record in read_records(path):
        if not isinstance(record, dict):
            raise InputError(f"{path}, {place}: expected a post, as a JSON object.")
        yield place, {column_key(name): cell for name, cell in _flat(record)}


def _flat(row: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, str]]:
    for name, value in row.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{above}{name}.")
        else:
            is_missing = value is None or value != value  # pandas writes NaN
            yield above + name, "" if is_missing else str(value).strip()


def _post(cells: Mapping[Column, str], day_first: bool | None) -> RealPost:
    for column in ("id", "time"):
        if not cells[column]:
            raise InputError(f"it has no {column}. Remove it, or name its column with --set columns.{column}=NAME.")
    text, bio = (one_line(html.unescape(cells[column])) for column in ("text", "bio"))
    author, time = one_line(cells["author"]) or DELETED, read_time(cells["time"], day_first)
    return RealPost(_id(cells["id"]), author, text, _id(cells["parent"]) or None, time, bio=bio)


def _id(cell: str) -> str:
    is_long_float = plain_number(cell) != cell and len(plain_number(cell)) > EXACT_DIGITS
    if re.fullmatch(r"\d[.,]\d+[eE]\+?\d+|\d[eE]\+\d+", cell) or is_long_float:
        raise InputError(
            f"the id or parent {cell} was saved as a number, and has lost digits. Export it again, with ids as text."
        )
    return _bare_id(cell)


def _bare_id(cell: str) -> str:
    """Without Reddit's prefix."""
    return re.sub(r"^t[13]_", "", plain_number(cell))


def _warn_of_parents(path: Path, named: Columns, entries: Sequence[_Entry], posts: Mapping[str, RealPost]) -> None:
    """A wrong column, or ids written in two ways, would otherwise pass for a table of opening posts."""
    places = {_bare_id(cells["id"]): place for place, cells in reversed(entries)}
    replies = [post for post in posts.values() if post.parent in posts or fold(post.parent or "") not in NO_PARENT]
    flaws = {post.id: flaw for post in replies if (flaw := _flaw_of_parent(post, posts))}
    if not replies and len(posts) > 1:
        warn_once(f"No post in {path} answers another. {_parent_hint(path, named, posts)}")
    elif flaws:
        example = posts[next(iter(flaws))]
        hint = f" {_parent_hint(path, named, posts)}" if len(flaws) > len(replies) / 2 else ""
        warn_once(
            f"{len(flaws):,} of the {len(replies):,} replies in {path} cannot be linked, so each begins a thread. "
            f"In {places[example.id]}, the parent {example.parent!r:.40} {flaws[example.id]}.{hint}"
        )


def _flaw_of_parent(post: RealPost, posts: Mapping[str, RealPost]) -> str | None:
    parent = posts.get(post.parent or "")
    if parent is None:
        return f"is no post's id (ids look like {next(iter(posts))!r:.40})"
    if parent is post:
        return "is the post itself"
    if parent.time > post.time:
        return f"is later than its reply ({parent.time:%Y-%m-%d %H:%M:%S} against {post.time:%Y-%m-%d %H:%M:%S})"
    return None


def _parent_hint(path: Path, named: Columns, ids: Container[str]) -> str:
    advice = "A parent is the id of the post that is answered."
    if likely := _column_of_parents(path, named, ids):
        return f"{advice} The column {likely!r} holds such ids, so try --set {quote(f'columns.parent={likely}')}"
    return f"{advice} {_how_to_name('parent', path)}"


def _column_of_parents(path: Path, named: Columns, ids: Container[str]) -> str | None:
    """The one other column that holds only ids, and is empty for some posts."""
    with_ids, with_gaps, with_others = set[str](), set[str](), set[str]()
    headers = {column_key(header): header for header in _headers(path)}
    for _, row in _rows(path, _names(named)):
        for key in headers:
            cell = _bare_id(row.get(key, ""))
            kind = with_ids if cell in ids else with_gaps if fold(cell) in NO_PARENT else with_others
            kind.add(key)
    likely = (with_ids & with_gaps) - with_others - set(map(column_key, _names(named)["parent"]))
    return headers[likely.pop()] if len(likely) == 1 else None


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
