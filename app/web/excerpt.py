"""As much of a run's story as a page can hold."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from ...analysis.story import Entry, Story
from ...envs.core.game import Quotation
from ...envs.social.interventions import Fates
from ...runners import Run

MOST_PLAYERS, MOST_DECISIONS, FEWEST_PLAYERS = 2_000, 20_000, 5
MOST_BYTES = 15_000_000


@dataclass
class Excerpt:
    players: list[str]
    entries: list[Entry] = field(default_factory=list)
    """With `text`, `question` and the texts of posts as places in `texts`, and `to` as places in `players`."""
    texts: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """What was left out."""
    glossary: dict[str, Quotation] = field(default_factory=dict)
    size: int = 0

    def add(self, entry: Entry) -> None:
        for holder, name in ((entry, "text"), (entry, "question"), (entry.get("post", {}), "text")):
            if name in holder:
                self.size += 0 if holder[name] in self.texts else _bytes(holder[name])
                holder[name] = self.texts.setdefault(holder[name], len(self.texts))
        self.size += _bytes(entry)
        self.entries.append(entry)


def excerpt(run: Run) -> Excerpt:
    """A run with too many players or decisions is told for evenly spaced players, and one too long, up to a point."""
    everyone = list(run.header["seats"])
    stride = max(ceil(len(everyone) / MOST_PLAYERS), ceil(run.decisions / MOST_DECISIONS), 1)
    kept, phases = Excerpt(everyone[:: min(stride, max(1, len(everyone) // FEWEST_PLAYERS))]), 0
    if len(kept.players) < len(everyone):
        kept.notes.append(f"The story follows {len(kept.players):,} of its {len(everyone):,} players.")
    story = Story(run.game_class)
    kept.glossary = story.glossary
    for entry in _entries(run, story, {name: place for place, name in enumerate(kept.players)}):
        if kept.size > MOST_BYTES:
            kept.notes.append(f"The story stops in phase {phases:,}, and the rest is in transcript.md.")
            break
        phases += entry["style"] == "phase"
        kept.add(entry)
    return kept


def _entries(run: Run, story: Story, places: dict[str, int]) -> Iterator[Entry]:
    reactions = Counter(
        (each["post"], each["reaction"]) for each in run.facts("reaction")["reaction"] if "post" in each
    )
    fates = Fates.of(run)
    for entry in (entry for stretch in run.stretches() for entry in story.tell(stretch)):
        if audience := entry.get("to"):
            entry["to"] = [places[name] for name in audience if name in places]
            if not entry["to"]:
                continue
        post: dict[str, Any] = entry.get("post", {})
        post |= {kind: count for kind in ("like", "dislike") if (count := reactions[post.get("id"), kind])}
        if "id" in post and (fate := fates.told(post)):
            post["fate"] = fate
        yield entry


def _bytes(value: Any) -> int:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return len(text.encode(errors="replace")) + 5 * text.count("<")
