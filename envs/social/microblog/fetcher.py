"""The service seat that reads feeds. It is an agent, since the rules themselves never reach outside."""

import io
import json
import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict
from html.parser import HTMLParser
from typing import Any
from urllib.parse import urljoin

import feedparser

from ....util import MOST_REPLY_CHARS, one_line
from ....util.fetching import Unreachable, fetch
from ... import PASS
from .news import Article, Articles
from .options import FETCHER, VIEWER

FRESH_SECONDS = 900
"""A simulated day may pass in a moment, so a feed is read no more often than this."""
MOST_ARTICLES, MOST_CHARS = 10, 1000
"""For one answer, and for each part of an article."""
_PARSER_FAULTS = (ValueError, OverflowError, AssertionError, RecursionError)
"""What feedparser and the HTML parser raise on a character reference or a section that is malformed."""
log = logging.getLogger(__name__)


class NewsFetcher:
    """Answers with those of a feed's articles that it has not yet given to that page."""

    def __init__(self) -> None:
        self._given: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
        self._read: dict[str, tuple[float, list[Article] | None]] = {}
        self._reported: set[str] = set()

    def act(self, obs: Any, info: Mapping[str, Any]) -> str:
        asked = info["ask"].data
        if (articles := self._articles(asked["feed"], asked["private"])) is None:
            return PASS
        given = self._given[asked["page"]]
        fresh = [asdict(each) for each in articles if (each.title, each.link) not in given][:MOST_ARTICLES]
        while len(answer := Articles().write(fresh)) > MOST_REPLY_CHARS:
            fresh.pop()
        self.recall(obs, info, answer)
        return answer

    def recall(self, obs: Any, info: Mapping[str, Any], answer: str) -> None:
        """A resumed run has the articles already."""
        asked = info["ask"].data
        if answer == PASS:
            self._reported.add(asked["feed"])
        else:
            self._given[asked["page"]] |= {(each["title"], each["link"]) for each in json.loads(answer)}

    def _articles(self, feed: str, private: bool) -> list[Article] | None:
        if feed not in self._read or time.monotonic() > self._read[feed][0] + FRESH_SECONDS:
            try:
                self._read[feed] = time.monotonic(), read_feed(*fetch(feed, trusted=True, private=private))
            except Unreachable as cause:
                self._read[feed] = time.monotonic(), None
                if feed not in self._reported:
                    log.warning("%s", one_line(f"The feed {feed} is left out: {cause}."))
                self._reported.add(feed)
        return self._read[feed][1]


def read_feed(content: bytes, address: str) -> list[Article]:
    """The articles of an RSS or Atom document, as plain text."""
    try:  # as a stream, since feedparser would take bare bytes for the name of a file
        parsed: Any = feedparser.parse(io.BytesIO(content), sanitize_html=False, resolve_relative_uris=False)
    except _PARSER_FAULTS as error:
        raise Unreachable(f"it cannot be parsed ({error})") from None
    if not (parsed.get("version") or parsed.entries):
        raise Unreachable("it is not RSS or Atom")
    return list(dict.fromkeys(filter(None, (_article(entry, address) for entry in parsed.entries))))


def _article(entry: Any, address: str) -> Article | None:
    title, summary = _Plain(entry.get("title_detail")), _Plain(entry.get("summary_detail"))
    content = _Plain(next(iter(entry.get("content", ())), None))
    text = summary.text or content.text
    image = next(filter(None, [*_attached(entry), *summary.images, *content.images]), "")
    parts = title.text or text[:100], text, _joined(address, entry.get("link")), _joined(address, image)
    return Article(*(one_line(part[:MOST_CHARS]) for part in parts)) if parts[0] else None


def _attached(entry: Any) -> Iterator[str]:
    for each in [*entry.get("media_content", ()), *entry.get("enclosures", ()), *entry.get("media_thumbnail", ())]:
        if each.get("medium", each.get("type", "image")).startswith("image"):
            yield each.get("url") or each.get("href")


def _joined(base: str, address: str | None) -> str:
    try:
        return urljoin(base, address) if address else ""
    except ValueError:
        return ""


class _Plain(HTMLParser):
    """The words and the pictures of one of feedparser's texts, which says whether it is HTML."""

    def __init__(self, detail: Any) -> None:
        super().__init__()
        self.images: list[str | None] = []
        self._pieces: list[str] = []
        if detail and "html" in detail.type:
            with suppress(*_PARSER_FAULTS):  # the text up to the fault is kept
                self.feed(detail.value)
                self.close()
        self.text = one_line("".join(self._pieces) if not detail or "html" in detail.type else detail.value)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._pieces += [" "] if tag in ("p", "br", "div", "li", "td", "h1", "h2", "h3") else []
        self.images += [dict(attrs).get("src")] if tag == "img" else []

    def handle_data(self, data: str) -> None:
        self._pieces += [] if self.cdata_elem else [data]


SERVICE_AGENTS = {FETCHER: NewsFetcher, VIEWER: "image_viewer"}
