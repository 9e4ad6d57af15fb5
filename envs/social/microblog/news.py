"""Lists of feeds, and the form in which a feed's articles reach the rules."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import quote_plus

from pydantic import TypeAdapter, ValidationError

from ....util import MOST_REPLY_CHARS, InputError, one_line, read_value, replace_text
from ....util.tables import column_key
from ...core import PASS, Form, Frozen, IllegalReply
from .people import Handles, Profile

NEWS_SEARCH = "https://www.bing.com/news/search?format=rss&q={query}"


@dataclass(frozen=True, slots=True)
class Article:
    title: str
    summary: str = ""
    link: str = ""
    image: str = ""
    """An address from inside the feed, and so not to be trusted."""


_ARTICLES = TypeAdapter(list[Article])


@dataclass(frozen=True)
class Articles(Form[Any]):
    """A JSON list of articles, or `pass` for a feed that is dead."""

    def hint(self) -> str:
        return "pass, or a JSON list of articles, each with a title, a summary, a link and an image"

    def regex(self) -> str:
        return rf"({PASS}|\[.*\])"

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}

    def read(self, text: str) -> Any:
        try:
            articles = _ARTICLES.validate_json(text) if text != PASS else None
        except ValidationError:
            raise IllegalReply("That is no list of articles.") from None
        return PASS if articles is None else [{k: one_line(v) for k, v in asdict(each).items()} for each in articles]

    def parse(self, reply: str) -> Any:
        return self.read(one_line(reply))

    def write(self, value: Any) -> str:
        return PASS if value == PASS else json.dumps(value, ensure_ascii=False)

    def sample(self, rng: Random) -> str:
        return self.write([asdict(Article(f"Made-up story {rng.randrange(1000)}", image="https://example.invalid/"))])

    def longest(self) -> int:
        return MOST_REPLY_CHARS

    def fallback(self, rng: Random) -> Any:
        return PASS


def read_pages(path: Path, handles: Handles) -> list[Profile]:
    """A page for each entry of YSocial's `rss_feeds.json`. A feed that is a file is relative to the list."""
    entries = None if path.suffix.lower() in (".xml", ".rss", ".atom", ".rdf") else read_value(path)
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise InputError(f"{path}: expected a list of feeds in JSON, each with a name and a feed_url.")
    pages = []
    for number, entry in enumerate(entries, 1):
        given = {column_key(str(key)): one_line(str(each)) for key, each in entry.items() if each is not None}
        if missing := [key for key in ("name", "feed_url") if not given.get(column_key(key))]:
            raise InputError(f"{path}, feed {number}: it has no {missing[0]}.")
        if re.match(r"\w+://[^/?#]*@", given["feedurl"]):
            raise InputError(f"{path}, feed {number}: its address must not hold a password, since runs record it.")
        feed = given["feedurl"] if "://" in given["feedurl"] else (path.parent / given["feedurl"]).resolve().as_uri()
        traits = Frozen({trait: given[trait] for trait in ("category", "leaning") if given.get(trait)})
        pages.append(Profile(handles.of(given["name"]), traits, feed=feed))
    return pages


def write_feeds(keywords: list[str], out: str | Path, search: str = NEWS_SEARCH) -> None:
    """Write a list with one feed for each keyword, whose address is `search` with the keyword for `{query}`."""
    if "{query}" not in search:
        raise InputError(f"search: the address needs {{query}} where the keyword goes, as in {NEWS_SEARCH}")
    if not (wanted := list(dict.fromkeys(filter(None, map(one_line, keywords))))):
        raise InputError("give at least one keyword.")
    if Path(out).exists():
        raise InputError(f"{out} exists already. Choose another file.")
    feeds = [
        {
            "name": f"{each} News",
            "category": each,
            "leaning": "",
            "feed_url": search.replace("{query}", quote_plus(each)),
        }
        for each in wanted
    ]
    replace_text(Path(out), json.dumps(feeds, ensure_ascii=False, indent=2) + "\n")
