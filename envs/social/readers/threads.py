"""Rumour threads, in the layouts in which PHEME and RumourEval were published."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ....util import InputError, files_in, fold, one_line, read_data
from ....util.tables import plain_number, read_bare_rows
from ..population import Population, User, gathered
from .times import TWITTER

SOURCES, REPLIES = ("source-tweets", "source-tweet"), ("reactions", "replies")
DELETED = "[deleted]"
_NO_EVENTS = re.compile(r"(non-)?rumours|test|reddit-.*")
_NO_CONTENT = re.compile(r"(\s|\.?@\w+|https?://\S+)*|\[(deleted|removed)\]")


@dataclass(frozen=True)
class RealPost:
    id: str
    author: str
    text: str
    parent: str | None
    time: datetime
    author_id: str = ""
    bio: str = ""
    deleted: bool = False
    """Whether its author's account is gone, so that `author` is made up."""


@dataclass(frozen=True)
class Thread:
    source: RealPost
    replies: Sequence[RealPost]
    """Those that have content, oldest first. Each one's parent is the source or another of them."""
    people: Population
    depth: int
    """Of the deepest reply, counting the source."""
    event: str | None = None
    veracity: str | None = None
    past: Sequence[RealPost] = ()
    """The replies before a cutoff. They are then not among the `replies`, which may answer them."""


def has_content(text: str) -> bool:
    return not _NO_CONTENT.fullmatch(text)


def is_thread(folder: Path) -> bool:
    return any((folder / name).is_dir() for name in SOURCES)


def find_threads(folder: Path) -> list[Path]:
    """Every thread's folder at or under `folder`."""
    if is_thread(folder):
        return [folder]
    return [thread for inner in sorted(folder.glob("[!.]*/")) for thread in find_threads(inner)]


def read_thread(folder: Path, keeps_deleted: bool = False) -> Thread:
    sources = [path for name in SOURCES for path in files_in(folder / name, "*.json")]
    if not sources and not is_thread(folder) and (inside := find_threads(folder)):
        raise InputError(f"{folder} is a data set. To play, name one of its {len(inside)} threads, as {inside[0]}.")
    if len(sources) != 1:
        raise InputError(
            f"{folder} is not a thread: it needs a folder {' or '.join(SOURCES)} with one JSON file in it."
        )
    odd: Counter[str] = Counter()
    if (source := _post(sources[0], odd)) is None:
        raise InputError(f"{sources[0]} holds no post.")
    odd["source that is itself a reply"] += source.parent is not None
    odd["no folder of replies"] += not any((folder / name).is_dir() for name in REPLIES)
    files = [path for name in REPLIES for path in files_in(folder / name, "*.json")]
    posts = {post.id: post for path in files if (post := _post(path, odd))}
    odd["source repeated among the replies"] += posts.pop(source.id, None) is not None
    parents = _parents(source.id, posts, folder / "structure.json", odd)
    kept = {key: post for key, post in posts.items() if has_content(post.text)}
    odd["reply without content, left out"] += len(posts) - len(kept)
    for key in [key for key, post in kept.items() if post.deleted and not keeps_deleted]:
        odd["reply by a deleted account, left out"] += 1
        del kept[key]
    chains = {key: list(ancestors(key, parents)) for key in parents}
    replies = [
        replace(post, parent=next((up for up in chains[key] if up in kept), source.id)) for key, post in kept.items()
    ]
    replies.sort(key=lambda post: (post.time, post.id))
    depth = 1 + max(map(len, chains.values()), default=0)
    people = _people([source, *replies], folder / "who-follows-whom.dat", odd)
    return Thread(replace(source, parent=None), replies, people, depth, _event(folder), _veracity(folder))


def _post(path: Path, odd: Counter[str]) -> RealPost | None:
    document = read_data(path)
    try:
        post = _comment(document["data"]) if "data" in document else _tweet(document)
    except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{path} is neither a tweet nor a Reddit post: {cause}.") from None
    odd["stub for more comments"] += post is None
    if post is None:
        return None
    odd["truncated tweet"] += bool(document.get("truncated"))
    odd["HTML entities"] += html.unescape(post.text) != post.text
    # Deleted accounts all go by one name, and the name "moderator" is the game's own.
    nameless = fold(post.author) in (DELETED, "moderator")
    odd["author renamed"] += nameless
    author = f"user_{post.author_id or post.id}" if nameless else post.author
    text, bio = one_line(html.unescape(post.text)), one_line(html.unescape(post.bio))
    return replace(post, author=author, text=text, bio=bio, deleted=post.author == DELETED)


def _tweet(tweet: Mapping[str, Any]) -> RealPost:
    user, parent = tweet["user"], tweet.get("in_reply_to_status_id_str") or tweet.get("in_reply_to_status_id")
    return RealPost(
        id=_id(tweet.get("id_str") or tweet["id"]),
        author=one_line(user["screen_name"]),
        text=str(tweet.get("full_text") or tweet["text"] or ""),
        parent=_id(parent) if parent else None,
        time=datetime.strptime(tweet["created_at"], TWITTER),
        author_id=_id(user.get("id_str") or user.get("id", "")),
        bio=str(user.get("description") or ""),
    )


def _id(given: object) -> str:
    return plain_number(str(given))


def _comment(data: Mapping[str, Any]) -> RealPost | None:
    if "body" not in data and "title" not in data:
        inner = next(iter(data["children"]), None)
        return _comment(inner["data"]) if isinstance(inner, dict) else None
    text = " ".join(data.get(name) or "" for name in ("title", "selftext", "body"))
    parent = data["parent_id"].rpartition("_")[2] if data.get("parent_id") else None
    return RealPost(
        data["id"], one_line(data["author"]), text, parent, datetime.fromtimestamp(data["created_utc"], UTC)
    )


def _parents(source: str, posts: Mapping[str, RealPost], structure: Path, odd: Counter[str]) -> dict[str, str]:
    """By the structure where there is one. What is left without a parent hangs from the source."""
    odd["reply with no parent"] += sum(post.parent is None for post in posts.values())
    odd["reply whose parent has no file"] += sum(post.parent not in (None, source, *posts) for post in posts.values())
    parents = {key: post.parent for key, post in posts.items()}
    if structure.is_file():
        if not isinstance(tree := read_data(structure), dict):
            raise InputError(f"{structure}: expected each id with its replies under it.")
        placed = dict(_edges(tree, None))
        odd["several roots in the structure"] += len(tree) > 1
        odd["id in the structure without a file"] += len(placed.keys() - posts.keys() - {source})
        odd["file that is not in the structure"] += len(posts.keys() - placed.keys())
        parents |= placed
    parents.pop(source, None)
    return {key: parent if parent and parent in parents else source for key, parent in parents.items()}


def _edges(tree: Any, parent: str | None) -> Iterator[tuple[str, str | None]]:
    for child, below in tree.items() if isinstance(tree, dict) else ():
        yield child, parent
        yield from _edges(below, child)


def ancestors(key: str, parents: Mapping[str, str]) -> Iterator[str]:
    passed = {key}
    while (key := parents.get(key, key)) not in passed:
        passed.add(key)
        yield key


def bios_in(posts: Sequence[RealPost]) -> dict[str, str]:
    """Each author's first, since a later one may tell of later days."""
    bios: dict[str, str] = {}
    for post in posts:
        bios[post.author] = bios.get(post.author) or post.bio
    return bios


def _people(posts: Sequence[RealPost], follows: Path, odd: Counter[str]) -> Population:
    users = {post.author: User(post.author, post.bio) for post in posts}
    odd["empty bio"] += sum(not user.persona for user in users.values())
    odd["no file of follows"] += not follows.is_file()
    names = {post.author_id: post.author for post in posts}
    pairs = read_bare_rows(follows, 2) if follows.is_file() else ()
    return gathered(users.values(), ((names.get(_id(a), ""), names.get(_id(b), "")) for a, b in pairs), odd)


def event_folder(thread: Path) -> Path:
    return thread.parent.parent if thread.parent.name.endswith("rumours") else thread.parent


def _event(folder: Path) -> str | None:
    name = event_folder(folder).name
    return None if _NO_EVENTS.fullmatch(name) else name.removesuffix("-all-rnr-threads")


def _veracity(folder: Path) -> str | None:
    if folder.parent.name == "non-rumours":
        return "no rumour"
    notes = read_data(path) if (path := folder / "annotation.json").is_file() else None
    if not isinstance(notes, dict):
        return None
    if notes.get("misinformation") in (1, "1"):
        return "false"
    return "true" if notes.get("true") in (1, "1") else "unverified"
