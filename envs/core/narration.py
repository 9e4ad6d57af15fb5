"""Events as lines for people to read. `render()`, the terminal and the transcript all tell this one story."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ...util import listing, one_line
from .events import Event

Style = Literal["phase", "rules", "news", "speech", "move", "thought", "trouble", "note"]
RECORD = "for the record"
MOST_NAMES = 20


@dataclass(frozen=True)
class Line:
    style: Style
    text: str
    """One line, free of control characters."""
    speaker: str | None = None
    aside: str | None = None
    """Who may see it or what it is, if it is not plain public news: `secret, to Ada`."""
    decision: int | None = None

    def __str__(self) -> str:
        if self.style == "phase":
            return f"== {self.text} =="
        return (f"[{self.aside}] " if self.aside else "") + (f"{self.speaker}: " if self.speaker else "") + self.text


def narrate(events: Sequence[Event], viewer: str | None = None) -> Iterator[Line]:
    """The story of `events`: all of it, or only the messages that `viewer` received."""
    spoken = spoken_replies(events)
    merged = set(spoken.values())
    for index, event in enumerate(events):
        decision = events[spoken[index]]["decision"] if index in spoken and viewer is None else None
        if event["type"] == "phase":
            yield Line("phase", one_line(event["title"]))
        elif event["type"] == "message" and _shown(event, viewer):
            yield from _message(event, decision, viewer)
        elif event["type"] == "reply" and viewer is None:
            yield from _reply(event, said_aloud=index in merged)
        elif event["type"] == "fact" and viewer is None and "summary" in event["data"]:
            text, speaker = one_line(event["data"]["summary"]), event["data"].get("speaker")
            yield Line("speech", text, speaker, None, decision) if speaker else Line("note", text, aside=RECORD)


def spoken_replies(events: Sequence[Event]) -> dict[int, int]:
    """For each message or fact that only passes a player's reply on, the index of that reply."""
    latest: dict[str, int] = {}
    spoken = {}
    for index, event in enumerate(events):
        if event["type"] == "reply":
            latest[event["player"]] = index
        elif event["type"] == "message" and event["sender"] in latest:
            reply = events[latest[event["sender"]]]
            if reply["status"] == "accepted" and reply["played"] == event["text"]:
                spoken[index] = latest.pop(event["sender"])
        elif event["type"] == "fact" and (speaker := event["data"].get("speaker")) in latest:
            spoken[index] = latest.pop(speaker)
    return spoken


def _shown(message: Event, viewer: str | None) -> bool:
    if viewer is None:
        return message["kind"] != "rejection" and not message.get("again")  # a reply's own line gives the reason
    return message["to"] is None or viewer in message["to"]


def style_of(message: Event) -> Style:
    styles: dict[str, Style] = {"rules": "rules", "persona": "rules", "rejection": "trouble"}
    return "speech" if message["sender"] else styles.get(message["kind"], "news")


def _message(event: Event, decision: int | None, viewer: str | None) -> Iterator[Line]:
    to = event["to"] if viewer is None or event["to"] is None else [viewer]  # a player does not learn who else got it
    aside = None if to is None else f"secret, to {listing(to) if len(to) <= MOST_NAMES else f'{len(to):,} players'}"
    for text in filter(None, map(one_line, event["text"].splitlines())):
        yield Line(style_of(event), text, event["sender"], aside, decision)


def backstage(event: Event) -> Iterator[Line]:
    """What lay behind a reply, and why it was not accepted."""
    player = event["player"]
    for stage, text in event.get("workings", ()):
        yield Line("thought", one_line(text), player, one_line(stage))
    for thought in event.get("thoughts", ()):
        yield Line("thought", one_line(thought), player, "thinks")
    for words in event.get("led", ()):
        yield Line("thought", one_line(words), player, "words of the lead")
    if event["status"] != "accepted":
        text = one_line(event["text"] or "")
        yield Line("trouble", f"“{text[:200]}{'…' * (len(text) > 200)}” {event['reason']}", player, "rejected")


def _reply(event: Event, said_aloud: bool) -> Iterator[Line]:
    player = event["player"]
    yield from backstage(event)
    if event["status"] != "rejected" and not said_aloud:
        played = one_line(event["played"].replace("\n", " | ")) or "(silence)"
        if event["status"] == "fallback":
            yield Line("trouble", played, player, "fallback", event["decision"])
        else:
            yield Line("move", played, player, f"secret, {event['ask'] or 'answer'}", event["decision"])
