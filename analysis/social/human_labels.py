"""Labels that people gave: PHEME's and RumourEval's stance keys, TweetEval's, and users' own tables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from ...envs import InputError
from ...envs.social.readers.corpus import SAME_EVENT
from ...envs.social.readers.stances import is_tweeteval, read_stances, stance_named
from ...envs.social.readers.threads import find_threads, read_thread
from ...envs.social.scoring import MOVEMENT_STANCE, RUMOR_STANCE, Case, Task, Text, chain_to
from ...util import files_in, fold, read_data, read_json_lines, unknown
from ...util.tables import read_table

SCHEME = {"agreed": "support", "disagreed": "deny", "appeal-for-more-information": "query", "comment": "comment"}
_KEYS = ("subtaskA*.json", "*-key.json")
_SCHEMES = "*scheme-annotations.json"
LEVELS_UP = 4
"""How far above a thread's folder its data set's keys can lie."""


@dataclass(frozen=True)
class Example:
    task: Task
    text: Text
    label: str
    event: str | None
    time: datetime | None = None
    thread: str | None = None


@dataclass
class HumanLabels:
    examples: list[Example] = field(default_factory=list)
    by_id: dict[str, str] = field(default_factory=dict)
    """The stance of a reply in a rumour thread."""
    by_text: dict[tuple[Task, str], str] = field(default_factory=dict)
    """The labels in users' tables."""
    starts: set[tuple[datetime, str]] = field(default_factory=set)
    """The times of the threads that name their event, with that."""

    def of(self, task: Task, text: Text) -> str | None:
        label = self.by_id.get(text.id or "") if task is RUMOR_STANCE else text.labels.get(task.name)
        label = label or self.by_text.get((task, text.gist))
        if label not in (None, *task.labels):
            raise InputError(f"truth: {unknown(task.name, label, task.labels)}")
        return label

    def event_of(self, event: str | None, time: datetime | None, thread: str | None = None) -> str | None:
        """RumourEval's test threads name no event, though most belong to one. They take the nearest in time.

        A thread that is near none, as those from Reddit are, is an event of its own.
        """
        if event or not time:
            return event and fold(event)
        near = [(abs(start - time), name) for start, name in self.starts]
        return min(near)[1] if near and min(near)[0] < SAME_EVENT else thread and f"thread {thread}"

    def event_of_case(self, case: Case) -> str | None:
        return self.event_of(case.event, case.time, case.thread)


def read_labels(places: Iterable[Path], tasks: Sequence[Task]) -> HumanLabels:
    found = HumanLabels()
    for place in places:
        if not place.exists():
            raise InputError(f"labels: there is no file or folder {place}.")
        if place.is_file():
            found.examples += (rows := list(_table(place, tasks)))
            found.by_text |= {(each.task, each.text.gist): each.label for each in rows}
        elif RUMOR_STANCE in tasks:
            found.by_id |= dict(_keys(place))
            found.examples += _replies(place, found.by_id)
        else:
            for folder in filter(is_tweeteval, [place, *sorted(place.glob("[!.]*/"))]):
                stances = read_stances(folder).items()
                found.examples += [Example(MOVEMENT_STANCE, Text(t, folder.stem), s, folder.stem) for t, s in stances]
    distinct = {(each.task, each.text.id or each.text): each for each in found.examples}.values()
    found.starts = {(example.time, fold(example.event)) for example in distinct if example.time and example.event}
    found.examples = [replace(each, event=found.event_of(each.event, each.time, each.thread)) for each in distinct]
    return found


def places_near(played: Iterable[Path | None]) -> list[Path]:
    """The data sets that the runs' own data are part of."""
    places = []
    for data in dict.fromkeys(data.resolve() for data in played if data and data.is_dir()):
        above = [data.parent] if is_tweeteval(data) else filter(_holds_keys, data.parents[:LEVELS_UP])
        places += list(above)[:1]
    return list(dict.fromkeys(places))


def has_keys(folder: Path) -> bool:
    return any(files_in(folder, f"**/{name}") for name in (*_KEYS, _SCHEMES))


def _holds_keys(folder: Path) -> bool:
    return any(files_in(folder, below + name) for below in ("", "*annotations/") for name in (*_KEYS, _SCHEMES))


def _keys(folder: Path) -> Iterator[tuple[str, str]]:
    """RumourEval's come last, so that they outrank the earlier scheme's where both label a reply."""
    for path in files_in(folder, f"**/{_SCHEMES}"):
        for _, row in read_json_lines(path):
            if isinstance(row, dict) and row.get("responsetype-vs-source") in SCHEME:
                yield str(row.get("tweetid")), SCHEME[row["responsetype-vs-source"]]
    for path in (path for name in _KEYS for path in files_in(folder, f"**/{name}")):
        key = read_data(path)
        key = key.get("subtaskaenglish", key) if isinstance(key, dict) else None
        if not isinstance(key, dict) or not all(label in RUMOR_STANCE.labels for label in map(str, key.values())):
            raise InputError(f"{path}: expected each reply's id with one of {', '.join(RUMOR_STANCE.labels)}.")
        yield from key.items()


def _replies(folder: Path, stances: dict[str, str]) -> Iterator[Example]:
    for thread in map(read_thread, find_threads(folder)):
        source, by_id = thread.source, {reply.id: vars(reply) for reply in thread.replies}
        for reply in (reply for reply in thread.replies if reply.id in stances):
            text = Text(reply.text, source.text, chain_to(vars(reply), by_id, source.text), id=reply.id)
            yield Example(RUMOR_STANCE, text, stances[reply.id], thread.event, source.time, source.id)


def _table(path: Path, tasks: Sequence[Task]) -> Iterator[Example]:
    """`text`, a column for any of the tasks, and optionally the `event` and what the text is `about`."""
    for row in read_table(path, ["text"], others=True):
        if not any(task.name in row for task in tasks):
            raise InputError(f"{path} needs a column {' or '.join(task.name for task in tasks)} beside text.")
        for task in (task for task in tasks if row.get(task.name)):
            try:
                label = stance_named(row[task.name]) if task is MOVEMENT_STANCE else fold(row[task.name])
                if label not in task.labels:
                    raise unknown(task.name, label, task.labels)
            except InputError as error:
                raise InputError(f"{path}, {row.place}: {error}") from None
            yield Example(task, Text(row["text"], row.get("about", "")), label, row.get("event") or path.stem)
