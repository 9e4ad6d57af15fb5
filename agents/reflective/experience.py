"""The experience pool: a file with one JSON object a decision, which grows from game to game."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from filelock import FileLock
from pydantic import ConfigDict

from ...envs import InputError, Options
from ...util import check_format, read_json_lines, validated
from ...util.errors import Stopped

FORMAT, WIN = 1, 1000


class Experience(Options):
    model_config = ConfigDict(extra="ignore")

    format: int = FORMAT
    game: str
    role: str = ""
    ask: str
    situation: str
    """By this it is found: the player's answers to its questions, or else its latest news."""
    reflection: str = ""
    reply: str
    score: float = 0
    source: str = ""
    """The seat and the seed, so that a game which is played again adds nothing."""


def score(player: str, rewards: Mapping[str, float], phases: int) -> int:
    """Winners, who have the top reward and one above 0, score higher the sooner they won. Others, the later."""
    return WIN - phases if 0 < rewards.get(player, 0) == max(rewards.values()) else phases


def read_pool(path: Path) -> tuple[Experience, ...]:
    try:
        return _read(path, *_version(path)) if path.exists() else ()
    except InputError:
        with suppress(OSError), _lock(path):  # another process may be in the middle of a line
            return _read(path, *_version(path))
        raise


def _version(path: Path) -> tuple[int, int]:
    stat = path.stat()
    return stat.st_mtime_ns, stat.st_size


def _lock(path: Path) -> FileLock:
    return FileLock(path.with_name(f".{path.name}.lock"))


@lru_cache(maxsize=4)
def _read(path: Path, *version: int) -> tuple[Experience, ...]:
    pool = []
    for number, entry in read_json_lines(path):
        try:
            check_format("it", entry.get("format", FORMAT) if isinstance(entry, dict) else FORMAT, FORMAT)
            pool.append(validated(Experience, entry, "field"))
        except InputError as error:
            raise InputError(f"{path}, line {number}: not an experience: {error}") from None
    return tuple(pool)


def add_to_pool(path: Path, experiences: Sequence[Experience]) -> None:
    """Appends those that it does not hold yet, all of them or none."""
    entries = (json.dumps(experience.model_dump(), ensure_ascii=False) for experience in experiences)
    lines = [entry.encode(errors="backslashreplace") + b"\n" for entry in entries]
    try:
        with _lock(path), path.open("a+b", buffering=0) as file:
            file.seek(0)
            before = file.read()
            new = b"".join(line for line in lines if line.rstrip() not in before)
            new = new if before.endswith(b"\n") or not (before and new) else b"\n" + new
            if file.write(new) < len(new):
                file.truncate(len(before))
                raise OSError(0, "the disk is full")
    except OSError as error:
        raise Stopped("disk", f"cannot write the experience pool {path}: {error.strerror}.") from None
