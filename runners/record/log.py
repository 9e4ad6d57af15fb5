"""Writing a run: one writer at a time, one whole line an event, each flushed as it happens."""

import gzip
import json
import mmap
import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import chain, count, islice
from pathlib import Path

from filelock import FileLock, Timeout

from ...envs import InputError
from ...envs.core import Event
from ...util import Stopped, drafting
from . import transcript
from .events import COMPRESSED, EVENTS, GAME_EVENTS, TRANSCRIPT, is_compressed
from .run import Run, load_run

_PASSING = ("message", "reply", "fact")
_JSON = json.JSONEncoder(ensure_ascii=False, default=str)
GZIP_LEVEL = 4
DEFAULT_FOLDER = Path("transcripts")


def new_folder(game: str) -> Path:
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M%S}"
    for number in count(1):
        with suppress(FileExistsError):
            (folder := DEFAULT_FOLDER / (stem if number == 1 else f"{stem}-{number}")).mkdir(parents=True)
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
    return _JSON.encode(event).encode(errors="backslashreplace") + b"\n"


class Log:
    """Appends to the run in a locked folder, and keeps its transcript in step."""

    def __init__(self, run: Run) -> None:
        self.run, self.folder = run, run.path
        self._broken = False
        self._appending = threading.Lock()

    @classmethod
    def start(cls, folder: Path, events: Sequence[Event]) -> "Log":
        """All of `events` reach the disk or none does, so a run has its header, and a fork its whole past."""
        refuse_to_overwrite(folder)
        if is_compressed(events[0]):
            _compress(folder, events[1:])
            events = events[:1]
        with drafting(folder / EVENTS) as draft:
            draft.write_bytes(b"".join(map(encoded, events)))
        return cls(load_run(folder))

    @classmethod
    def reopen(cls, run: Run) -> "Log":
        """From here on `run` grows with its file."""
        log = cls(run)
        with log._writing(), (run.path / EVENTS).open("r+b") as file:
            with mmap.mmap(file.fileno(), 0) as content:
                whole = content.rfind(b"\n") + 1
            file.seek(whole)
            if (tail := file.read()) and run.last == _parsed(tail):
                file.write(b"\n")
            elif tail:
                file.truncate(whole)
        if is_compressed(run.header) and not run.finished:  # nothing can follow a write that was cut short
            _compress(run.path, islice(run.stream(), 1, None))
        return log

    def append(self, events: Sequence[Event], sync: bool = False) -> None:
        """From any thread. With `sync` the events also outlast a power cut."""
        lines = [encoded(event) for event in events]
        name, content = EVENTS, b"".join(lines)
        if is_compressed(self.run.header) and not any(event["type"] == "outcome" for event in events):
            name, content = COMPRESSED, gzip.compress(content, GZIP_LEVEL)
        with self._appending:
            with self._writing(), (self.folder / name).open("ab") as file:
                file.write(content)
                if sync:
                    file.flush()
                    os.fsync(file.fileno())
            for event, line in zip(events, lines, strict=True):  # the run keeps what a reader of the file gets
                self.run.add(event if self.run.long and event["type"] in _PASSING else json.loads(line))
            self._tell([transcript.story([event for event in events if event["type"] in GAME_EVENTS])], "a")

    def rewrite_transcript(self) -> None:
        self._tell(chain([transcript.opening(self.run)], map(transcript.story, self.run.stretches())), "w")

    def close_transcript(self, in_step: bool = True) -> None:
        """It is told anew, as a whole, unless the run is long and its transcript has kept `in_step`."""
        if not (self.run.long and in_step):
            self.rewrite_transcript()
        self._tell([transcript.closing(self.run)], "a")

    def _tell(self, texts: Iterable[str], mode: str) -> None:
        with self._writing(), (self.folder / TRANSCRIPT).open(mode, encoding="utf-8") as file:
            file.writelines(texts)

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


def _compress(folder: Path, events: Iterable[Event]) -> None:
    with drafting(folder / COMPRESSED) as draft, gzip.open(draft, "wb", GZIP_LEVEL) as file:
        file.writelines(map(encoded, events))


def _parsed(line: bytes) -> Event | None:
    with suppress(ValueError):
        return json.loads(line)
    return None
