"""Writing a run: one writer at a time, one whole line an event, each flushed as it happens."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from ..agents.models import Stopped
from ..envs import InputError
from ..envs.core.game import Event
from . import transcript
from .run import EVENTS, GAME_EVENTS, TRANSCRIPT, Run, load_run


def new_folder(game: str) -> Path:
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M%S}"
    for number in count(1):
        with suppress(FileExistsError):
            (folder := Path("transcripts") / (stem if number == 1 else f"{stem}-{number}")).mkdir(parents=True)
            return folder
    raise AssertionError


def refuse_to_overwrite(folder: Path) -> None:
    for file in (folder / EVENTS, folder / TRANSCRIPT):
        if file.is_file() and file.stat().st_size:
            raise InputError(f"{folder} already holds a run. Choose another folder, or: folkmoot resume {folder}")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system lets go of the lock when its process dies, so a killed run is never stuck."""
    lock = FileLock(folder / ".lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InputError(f"another process is writing the run in {folder}. Wait for it, or stop it.") from None
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}.") from None
    try:
        yield
    finally:
        with suppress(OSError):  # FileLock notices a file that was removed between its opening and its locking
            (folder / ".lock").unlink()
        lock.release()


def encoded(event: Event) -> bytes:
    # A lone surrogate cannot be UTF-8, and its backslash form is the JSON escape for it.
    return json.dumps(event, ensure_ascii=False, default=str).encode(errors="backslashreplace") + b"\n"


class Log:
    """Appends to the run in a locked folder, and keeps its transcript in step."""

    def __init__(self, folder: Path, events: list[Event]) -> None:
        self.folder, self.events = folder, events
        """The events that are on disk."""
        self._broken = False

    @classmethod
    def start(cls, folder: Path, events: Sequence[Event]) -> "Log":
        """All of `events` reach the disk or none does, so a run has its header, and a fork its whole past."""
        refuse_to_overwrite(folder)
        draft = folder / f"{EVENTS}.new"
        try:
            draft.write_bytes(b"".join(map(encoded, events)))
            draft.replace(folder / EVENTS)
        except OSError as error:
            raise InputError(f"cannot write in {folder}: {error.strerror}.") from None
        return cls.reopen(load_run(folder))

    @classmethod
    def reopen(cls, run: Run) -> "Log":
        log = cls(run.path, list(run.events))
        with log._writing(), (run.path / EVENTS).open("r+b") as file:
            whole, _, tail = file.read().rpartition(b"\n")
            if tail and json.loads(encoded(run.events[-1])) == _parsed(tail):
                file.write(b"\n")
            elif tail:
                file.truncate(len(whole) + 1)
        return log

    @property
    def run(self) -> Run:
        return Run(self.folder, self.events)

    def append(self, events: Sequence[Event]) -> None:
        lines = [encoded(event) for event in events]
        with self._writing(), (self.folder / EVENTS).open("ab") as file:
            file.write(b"".join(lines))
        self.events += map(json.loads, lines)
        if story := transcript.story([event for event in events if event["type"] in GAME_EVENTS]):
            with self._writing(), (self.folder / TRANSCRIPT).open("a", encoding="utf-8") as file:
                file.write(story)

    def rewrite_transcript(self, closed: bool) -> None:
        run = self.run
        text = transcript.opening(run) + transcript.story(run.events) + (transcript.closing(run) if closed else "")
        with self._writing():
            (self.folder / TRANSCRIPT).write_text(text, encoding="utf-8")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """After a failed write nothing more is written, so that only the last line can be incomplete."""
        try:
            if self._broken:
                raise OSError(0, "an earlier write failed")
            yield
        except OSError as error:
            self._broken = True
            raise Stopped("disk", f"cannot write in {self.folder}: {error.strerror}.") from error


def _parsed(line: bytes) -> Event | None:
    with suppress(ValueError):
        return json.loads(line)
    return None
