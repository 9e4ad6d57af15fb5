"""Feeds and pictures come from loopback or from files, and never from anywhere else."""

import base64
import json
from ipaddress import ip_address
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import InputError
from folkmoot.envs.social.microblog.fetcher import read_feed
from folkmoot.envs.social.microblog.news import Article
from folkmoot.runners import Stopped, play, replay, resume
from folkmoot.util import fetching
from folkmoot.util.fetching import Unreachable, fetch, is_public
from support import dataset, facts
from support.web import disc, feed_list, rss

BUSY = {"starting_agents": 2, "slots": 2, "hourly_activity": {0: 1, 1: 1}, "emotion_annotation": False}
IMAGES = BUSY | {"actions_likelihood": {"news": 0.01, "image": 1}}


def test_every_real_feed_parses_into_plain_text():
    files = sorted(dataset("feeds").iterdir())
    articles = {file.name: read_feed(file.read_bytes(), "https://example.org/") for file in files}
    assert len(files) >= 12 and all(articles[name] for name in articles if "utf-16" not in name)
    texts = [each.title + each.summary for found in articles.values() for each in found]
    assert not any(mark in text for text in texts for mark in ("<p>", "</", "&amp;", "\ufffd"))
    assert all(each.image.startswith("https://") for each in articles["rss-parser_guardian.rss"])


def test_markup_goes_and_addresses_are_resolved():
    item = "<title>A &amp; B</title><link>/a</link><description><![CDATA[<p>One<script>x()</script></p><p>two"
    feed = f"<rss version='2.0'><channel><item>{item}<img src='b.png'></p>]]></description></item></channel></rss>"
    expected = Article("A & B", "One two", "https://example.org/a", "https://example.org/news/b.png")
    assert read_feed(feed.encode(), "https://example.org/news/feed") == [expected]


def test_malformed_markup_loses_an_articles_end_and_a_malformed_character_its_feed():
    feed = "<rss version='2.0'><channel><item><title>{}</title><description>{}</description></item></channel></rss>"
    assert read_feed(feed.format("Rain", "Wet &lt;![ x").encode(), "")[0].title == "Rain"
    with pytest.raises(Unreachable, match="cannot be parsed"):
        read_feed(feed.format("&#x110000;", "").encode(), "")


def test_an_ipv6_address_that_wraps_a_private_one_is_not_public():
    wrapped = ["64:ff9b::7f00:1", "2002:7f00:1::", "::127.0.0.1", "::ffff:10.0.0.1", "fec0::1"]
    assert [each for each in [*wrapped, "2600::1"] if is_public(ip_address(each))] == ["2600::1"]


def test_a_feed_that_was_down_is_tried_again(site):
    def mend(events):
        site.pages["/feed"] = rss("Rain") if site.asked else None

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("folkmoot.envs.social.microblog.fetcher.FRESH_SECONDS", 0)
        feeds = feed_list(Daily=f"{site.url}/feed")
        run = play("microblog", agents="scripted", feeds=feeds, simulation=BUSY | {"days": 3}, watch=mend)
    assert [each["step"] for each in facts(run, "article")] == [5]
    assert "More soon" not in (run.path / "transcript.md").read_text(encoding="utf-8").partition("Fetcher:** Rain")[0]


def test_a_body_that_names_a_file_is_not_taken_for_one():
    Path("secret.xml").write_bytes(rss("Secret"))
    with pytest.raises(Unreachable, match="not RSS"):
        read_feed(b"secret.xml", "https://example.org/")


def test_an_address_from_a_feed_reaches_no_file_or_private_host_unless_allowed(site):
    site.pages["/a"] = b"served"
    Path("own.txt").write_bytes(b"filed")
    for address, content in ((f"{site.url}/a", b"served"), (Path("own.txt").resolve().as_uri(), b"filed")):
        with pytest.raises(Unreachable, match=r"private host|only http"):
            fetch(address, trusted=False)
        assert site.asked == ["/a"] * (content == b"filed")
        assert fetch(address, trusted=False, private=True)[0] == content


def test_a_redirect_is_trusted_on_its_own_host_alone(site):
    elsewhere = site.url.replace("127.0.0.1", "localhost")
    site.pages |= {"/a": b"here", "/near": "/a", "/far": f"{elsewhere}/a", "/file": Path("x").resolve().as_uri()}
    assert fetch(f"{site.url}/near", trusted=True) == (b"here", f"{site.url}/a")
    for path, cause in (("/far", "private host"), ("/file", "only http")):
        with pytest.raises(Unreachable, match=cause):
            fetch(site.url + path, trusted=True)


def test_the_request_goes_to_the_address_that_was_checked(site, monkeypatch):
    monkeypatch.setattr(fetching, "_public_address", lambda host: "127.0.0.1")
    site.pages["/a"] = b"here"
    assert fetch(f"http://news.invalid:{site.server_port}/a", trusted=False)[0] == b"here"


@pytest.mark.parametrize(
    ("page", "cause"),
    [(None, "404"), (1.0, "takes more than"), (b"x" * 2000, "over"), ("/feed", "redirects"), (b"<p>", "RSS")],
)
def test_a_dead_feed_costs_one_warning(page, cause, site, monkeypatch, caplog):
    monkeypatch.setattr(fetching, "SECONDS", 0.3 if page == 1.0 else 20)
    monkeypatch.setattr(fetching, "MOST_BYTES", 1000)
    site.pages["/feed"] = page
    Path("fine.xml").write_bytes(rss("Rain"))
    feeds = feed_list(Dead=f"{site.url}/feed", Twin=f"{site.url}/feed", Fine="fine.xml")
    run = play("microblog", agents="scripted", feeds=feeds, simulation=BUSY)
    assert len(caplog.messages) == 1 and cause in caplog.text and "pages that never posted 2" in run.outcome["summary"]
    assert [post["text"] for post in facts(run, "post") if post["author"] in ("Dead", "Twin", "Fine")] == ["Rain"] * 4


def test_replay_and_resume_need_no_network(site):
    site.pages |= {"/feed": rss(*(f"Story {n}" for n in range(9)), image="/red.png"), "/red.png": disc("red")}
    settings = {
        "feeds": feed_list(Daily=f"{site.url}/feed"),
        "simulation": IMAGES,
        "private_addresses": True,
        "seed": 1,
    }
    whole = play("microblog", model=CannedModel(), **settings)
    with pytest.raises(Stopped) as stop:
        play("microblog", model=CannedModel(), budget_tokens=whole.usage.tokens // 2, **settings)
    assert site.asked == ["/feed", "/red.png"] * 2
    resumed = resume(stop.value.run, model=CannedModel(), budget_tokens=10**9)
    assert resumed.actions == whole.actions and replay(resumed) is not None and len(site.asked) == 4


@pytest.mark.parametrize(
    ("picture", "allowed", "cause"), [(disc("red"), False, "private host"), (b"?", True, "no JPEG")]
)
def test_a_picture_that_cannot_be_had_is_left_out(picture, allowed, cause, site, caplog):
    site.pages |= {"/feed": rss("Rain", image="/a.png"), "/a.png": picture}
    feeds = feed_list(Daily=f"{site.url}/feed")
    run = play("microblog", model=CannedModel(), feeds=feeds, simulation=IMAGES, private_addresses=allowed)
    assert cause in caplog.text and not facts(run, "image") and ("/a.png" in site.asked) == allowed


def test_a_server_gets_the_picture_inline(site, serve):
    site.pages |= {"/feed": rss("Rain", image="/a.png"), "/a.png": disc("red")}
    server, feeds = serve(), feed_list(Daily=f"{site.url}/feed")
    play("microblog", feeds=feeds, simulation=IMAGES, private_addresses=True, **server.settings)
    (parts,) = [content for body in server.bodies if isinstance(content := body["messages"][-1]["content"], list)]
    assert base64.b64decode(parts[0]["image_url"]["url"].removeprefix("data:image/jpeg;base64,"))[:2] == b"\xff\xd8"


def test_smolvlm_describes_a_picture_once_and_users_post_it(site, smol):
    site.pages |= {"/feed": rss("Rain", "Snow", image="/a.png"), "/a.png": disc("red")}
    run = play(
        "microblog",
        agents="scripted",
        seats={"Viewer": {"agents": "llm", "model": smol, "temperature": 0, "max_tokens": 20}},
        feeds=feed_list(Daily=f"{site.url}/feed"),
        simulation=IMAGES,
        private_addresses=True,
        seed=1,
    )
    (image,) = facts(run, "image")
    assert "red" in image["description"].lower() and run.usage.calls == 1
    assert any(post["image"] == image["id"] for post in facts(run, "post"))


@pytest.mark.parametrize(
    ("entries", "message"), [({}, "expected a list"), ([{"name": "A"}], "feed 1: it has no feed_url")]
)
def test_a_bad_list_of_feeds_is_explained(entries, message):
    Path("feeds.json").write_text(json.dumps(entries))
    with pytest.raises(InputError, match=message):
        play("microblog", agents="scripted", feeds="feeds.json")
