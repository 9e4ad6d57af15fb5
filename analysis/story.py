"""A run as the entries of a page: each with its audience, and with what lay behind a decision folded under it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ..envs import Game
from ..envs.core import Event, backstage, spoken_replies, style_of
from ..envs.core.game import Quotation
from ..util import one_line

Entry = dict[str, Any]
"""`style` and `text`, and where they apply:

- `speaker`, and the audience `to` if it is not everyone;
- `again` if the all-seeing story tells it elsewhere, and `seen` for the post that it shows;
- a move's `question`, its `decision`, and what is `folded` under it as pairs of a label and a text;
- `post` for one that was published;
- `quoted`, as pairs of a name and a text, for what it names only by a number or a code.
"""
_SEAT_FIELDS = ("style", "text", "speaker", "question", "folded", "quoted")


class Story:
    """Takes a run's events in order, in lists that do not part a reply from what passes it on."""

    def __init__(self, game: type[Game] = Game) -> None:
        self.game = game
        self.glossary: dict[str, Quotation] = {}
        self._behind: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)

    def tell(self, events: Sequence[Event]) -> Iterator[Entry]:
        spoken, decisions = spoken_replies(events), {}
        merged = set(spoken.values())
        self.glossary |= self.game.glossary(events)
        for index, event in enumerate(events):
            decision = decisions.pop(spoken[index], {}) if index in spoken else {}
            if event["type"] == "phase":
                yield {"style": "phase", "text": one_line(event["title"])}
            elif event["type"] == "message" and event["kind"] != "rejection" and event["text"]:
                yield _message(event) | decision | self._quoted(event, events[index + 1 : index + 2])
            elif event["type"] == "fact" and "summary" in event["data"]:
                yield _fact(event) | decision | self._quoted(event, ())
            elif event["type"] == "reply" and (decided := self._decision(event)):
                decisions[index] = decided
                yield from [] if index in merged else [_move(event) | decisions.pop(index)]

    def _quoted(self, event: Event, following: Sequence[Event]) -> Entry:
        """Nothing is quoted that the event says itself, or that is said next."""
        data = event["data"]
        if not self.glossary or "text" in data:
            return {}
        names = data["ids"] if isinstance(data.get("ids"), list | tuple) else [data.get("id")]
        said_next = [message.get("text") for message in following]
        texts = {name: self.glossary[name].text for name in map(str, names) if name in self.glossary}
        quoted = [[name, one_line(text)] for name, text in texts.items() if text not in said_next]
        return {"quoted": quoted} if quoted else {}

    def _decision(self, reply: Event) -> Entry | None:
        self._behind[reply["player"]] += [(line.aside or "", line.text) for line in backstage(reply)]
        if reply["status"] == "rejected":
            return None
        folded = self._behind.pop(reply["player"])
        folded += [("fallback", "No legal answer came, so the default was played.")] * (reply["status"] == "fallback")
        return {"decision": reply["decision"], **({"folded": folded} if folded else {})}


class SeatStory(Story):
    """Only what one player may know: no fact, not who else heard a thing, nor how often the others have moved."""

    def __init__(self, player: str, game: type[Game] = Game) -> None:
        super().__init__(game)
        self.player = player

    def tell(self, events: Sequence[Event]) -> Iterator[Entry]:
        for entry in super().tell([event for event in events if self._reaches(event)]):
            yield {name: entry[name] for name in _SEAT_FIELDS if name in entry}

    def _reaches(self, event: Event) -> bool:
        if event["type"] == "message":
            return event["to"] is None or self.player in event["to"]
        return event["type"] == "phase" or (event["type"] == "reply" and event["player"] == self.player)


def _lines(text: str) -> str:
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def _message(event: Event) -> Entry:
    entry = {"style": style_of(event), "text": _lines(event["text"]), "speaker": event["sender"], "to": event["to"]}
    entry |= {"again": True, "seen": event["data"].get("id")} if event.get("again") else {}
    return {name: value for name, value in entry.items() if value is not None}


def _fact(event: Event) -> Entry:
    data = event["data"]
    entry: Entry = {"style": "note", "text": one_line(str(data["summary"])), "to": []}
    if speaker := data.get("speaker"):
        entry |= {"style": "speech", "speaker": speaker, "to": [speaker]}
    if event["name"] == "post" and "author" in data:
        post = {name: data[name] for name in ("id", "author", "kind", "parent", "topics") if data.get(name)}
        entry["post"] = post | {"text": one_line(data["text"])}
    return entry


def _move(reply: Event) -> Entry:
    who = {"speaker": reply["player"], "to": [reply["player"]]}
    return {
        "style": "move",
        "text": _lines(reply["played"]) or "(silence)",
        "question": one_line(reply["question"]),
        **who,
    }
