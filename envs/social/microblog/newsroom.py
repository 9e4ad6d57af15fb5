"""What pages and service seats do: fetch articles, post them, describe their pictures and label emotions."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ....util import fold, whole_sentences
from ...core import PASS, Ask, Choice, Record, Rules, Say
from ..platform import Post
from ..platform_game import PostText
from .news import Article, Articles
from .options import ANNOTATOR, FETCHER, VIEWER
from .people import Profile

if TYPE_CHECKING:
    from .rules import Microblog

BATCH = 10
"""How many posts the annotator labels in one reply."""
MOST_TOPICS, SUMMARY_CHARS, LATEST_IMAGES = 3, 400, 100
NO_EMOTION = "none"


class Emotion(Choice):
    """The labels stand once, in the annotator's rules."""

    def hint(self) -> str:
        return "emotion"


class Newsroom:
    def __init__(self, game: "Microblog") -> None:
        self.game, self.word, self.rng = game, game.word, game.stream("desk")
        self.articles: dict[int, Article] = {}
        self.images: dict[int, tuple[str, Sequence[str]]] = {}
        """Each picture's description and topics, under the number of its article."""
        self.latest_images: deque[int] = deque(maxlen=LATEST_IMAGES)
        self.unlabelled: list[Post] = []
        self._waiting: defaultdict[str, deque[int]] = defaultdict(deque)
        self._posted: defaultdict[str, list[int]] = defaultdict(list)
        self._next_fetch, self._failures = Counter[str](), Counter[str]()
        self._viewed: set[str] = set()

    def report(self, pages: Sequence[Profile], day: int) -> Rules[None]:
        """Each page posts its next article, or an old one again if its feed has nothing new."""
        game, chosen = self.game, {}
        for page in pages:
            waiting, posted = self._waiting[page.name], self._posted[page.name]
            if not waiting and day >= self._next_fetch[page.name]:
                yield from self._fetch(page, day)
            if waiting or posted:
                posted += [waiting[0]] if waiting else []
                chosen[page.name] = waiting.popleft() if waiting else self.rng.choice(posted)
        for name, number in chosen.items():
            article = self.articles[number]
            summary = article.summary if len(article.summary) <= SUMMARY_CHARS else _start(article.summary)
            game.tell(self.word("article", title=article.title, summary=summary), sender=FETCHER, to=name)
        form = Record({"post": PostText(game.options.post_chars), "topics": Say(60)}, defaults={"topics": ""})
        answers = yield from game.ask_together(
            Ask(name, self.word("report", name=name), form, afresh=True) for name in chosen
        )
        for name, answer in answers.items():
            if answer["post"]:
                topics = _topics(answer["topics"])
                game.publish(name, "post", answer["post"], topics=topics, article=chosen[name], action="news")
                yield from self._view(chosen[name], topics)

    def silent_pages(self) -> int:
        return sum(not self._posted[page.name] for page in self.game.options.pages)

    def _fetch(self, page: Profile, day: int) -> Rules[None]:
        question = self.word("fetch", feed=page.feed, page=page.name, private=self.game.options.private_addresses)
        found = yield from self.game.ask(FETCHER, question, Articles())
        self._failures[page.name] = self._failures[page.name] + 1 if found == PASS else 0
        self._next_fetch[page.name] = day + 2 ** self._failures[page.name]  # a dead feed is tried ever more rarely
        if found == PASS:
            summary = self.word("dead", page=page.name, feed=page.feed)
            self.game.record("dead_feed", page=page.name, speaker=FETCHER, summary=summary)
            return
        for each in found:
            number = len(self.articles) + 1
            self.articles[number] = Article(**each)
            self._waiting[page.name].append(number)
            parts = {"text" if part == "summary" else part: text for part, text in each.items()}  # a summary is shown
            self.game.record("article", id=number, page=page.name, step=self.game.now, **parts)
        summary = self.word("fetched", count=len(found), page=page.name)
        self.game.record("fetched", page=page.name, count=len(found), speaker=FETCHER, summary=summary)

    def _view(self, number: int, topics: Sequence[str]) -> Rules[None]:
        game, address = self.game, self.articles[number].image
        if VIEWER in game.services and address and address not in self._viewed:
            self._viewed.add(address)
            question = self.word("describe", image=address, private=game.options.private_addresses)
            text = (yield from game.ask_together([Ask(VIEWER, question, Say(280), afresh=True)]))[VIEWER]
            if text and text != PASS:
                self.images[number] = text, topics
                self.latest_images.append(number)
                game.record("image", id=number, address=address, description=text)

    def annotate(self, at_least: int) -> Rules[None]:
        game, emotion = self.game, Emotion(list(dict.fromkeys([*self.game.options.posts.emotions, NO_EMOTION])))
        ready = len(self.unlabelled) - len(self.unlabelled) % at_least
        posts, self.unlabelled = self.unlabelled[:ready], self.unlabelled[ready:]
        for start in range(0, ready, BATCH):
            batch = {f"post {post.id}": post for post in posts[start : start + BATCH]}
            game.show_feeds({ANNOTATOR: list(batch.values())})
            form = Record(dict.fromkeys(batch, emotion))
            ask = Ask(ANNOTATOR, self.word("label"), form, dict.fromkeys(batch, NO_EMOTION), afresh=True)
            labels: dict[str, Any] = (yield from game.ask_together([ask]))[ANNOTATOR]
            felt = [(post.id, labels[field]) for field, post in batch.items() if labels[field] != NO_EMOTION]
            game.record("emotions", labels=felt, speaker=ANNOTATOR, summary=self.word("labelled", labels=labels))


def _start(summary: str) -> str:
    return whole_sentences(summary, SUMMARY_CHARS)


def _topics(text: str) -> list[str]:
    named = (each.strip(" .#\"'") for each in fold(text).replace(";", ",").replace("、", ",").split(","))
    return list(dict.fromkeys(filter(None, named)))[:MOST_TOPICS]
