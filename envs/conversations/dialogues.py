"""Pairs of personas with a reference dialogue, and the reader for Synthetic-Persona-Chat's CSV files."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...util import one_line
from ...util.tables import read_table

COLUMNS = ("user 1 personas", "user 2 personas", "best generated conversation")
SPEAKERS = ("User 1", "User 2")
_TURN = re.compile(r"[*_\s-]*user ?([12])[*_ ]*:[*_ ]*(.*?)[* ]*", re.I)


@dataclass(frozen=True)
class RecordedChat:
    personas: Mapping[str, tuple[str, ...]]
    """What is true of each speaker, in the first person."""
    reference: tuple[tuple[str, str], ...]
    """Speaker and words, turn by turn."""


@dataclass(frozen=True)
class Dialogues:
    """A file's rows by number. The first below the header is 0, and empty ones do not count."""

    rows: Mapping[int, RecordedChat]
    skipped: Mapping[int, str]
    """The reason for each row that cannot be played."""

    @property
    def reasons(self) -> Counter[str]:
        return Counter(self.skipped.values())


MADE_UP = RecordedChat(
    {
        "Mira": ("I keep bees on my roof.", "I work nights as a nurse.", "I am learning the cello.", "I hate flying."),
        "Tomas": ("I repair old bicycles.", "I have twin daughters.", "I bake bread on Sundays.", "I live by the sea."),
    },
    (
        ("Mira", "Hello! Forgive the yawn, I have just come off a night shift at the hospital."),
        ("Tomas", "I know the feeling. My twins had me up at five. What do you do to unwind?"),
        ("Mira", "I look after the bees on my roof, and I practise the cello, badly."),
        ("Tomas", "Then I will trade you a Sunday loaf for a jar of honey."),
        ("Mira", "Done. Are you a baker?"),
        ("Tomas", "Only at home. I mend old bicycles in a shed by the sea."),
    ),
)


def load_dialogues(path: str | Path) -> Dialogues:
    rows, skipped = {}, {}
    for number, row in enumerate(read_table(Path(path), COLUMNS)):
        *personas, reference = (_lines(row[column]) for column in COLUMNS)
        if not all(personas):
            skipped[number] = "a persona is empty"
        elif not (turns := _turns(reference)):
            skipped[number] = "the dialogue names no speakers" if reference else "the dialogue is empty"
        else:
            rows[number] = RecordedChat(dict(zip(SPEAKERS, personas, strict=True)), turns)
    return Dialogues(rows, skipped)


def _lines(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, cell.splitlines())))


def _turns(lines: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    """A line without a speaker carries the last turn on, unless it is a stage direction."""
    turns: list[tuple[str, str]] = []
    for line in lines:
        if turn := _TURN.fullmatch(line):
            turns.append((SPEAKERS[int(turn[1]) - 1], turn[2]))
        elif turns and line[0] not in "[(*":
            turns[-1] = turns[-1][0], f"{turns[-1][1]} {line}".strip()
    return tuple(turn for turn in turns if turn[1])
