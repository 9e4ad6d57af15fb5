"""`transcript.md`: a run's events for people."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ...envs.core import Event, Line, narrate
from ...util import one_line
from .run import Run


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    """Text that Markdown shows as it is."""
    text = re.sub(r"[\\`*\[\]|~$]|(?<!\w)_|_(?!\w)|^[-+#=]", r"\\\g<0>", one_line(text))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def opening(run: Run) -> str:
    seats = (f"- {escaped(name)}: {escaped(', '.join(seat.values()))}" for name, seat in run.header["seats"].items())
    languages = [each for each in run.header.get("languages", ()) if each["rule"]]
    rules = (f"- The rule of {escaped(each['name'])}: {escaped(each['rule'])}" for each in languages)
    note = "A number in brackets counts the decision, as `folkmoot fork --at` does."
    return "\n".join([f"# {escaped(run.game)}, seed {run.seed}", "", *seats, *rules, "", note, "", ""])


def story(events: Sequence[Event]) -> str:
    return "".join(f"{_markdown(line)}\n\n" for line in narrate(events))


def closing(run: Run) -> str:
    rewards = ", ".join(f"{name} {reward:+g}" for name, reward in run.rewards.items())
    lines = [f"Rewards: {rewards}." if run.finished else "The run is unfinished.", *run.figures()]
    return "---\n\n" + "\n\n".join(map(escaped, lines)) + "\n"


def _markdown(line: Line) -> str:
    if line.style == "phase":
        return f"## {escaped(line.text)}"
    parts = [
        line.aside and f"> *({escaped(line.aside)})*",
        line.speaker and f"**{escaped(line.speaker)}:**",
        escaped(line.text),
        line.decision is not None and f"<sub>[{line.decision}]</sub>",
    ]
    return " ".join(filter(None, parts))
