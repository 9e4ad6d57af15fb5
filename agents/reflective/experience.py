"""The experience pool: a file with one JSON object a decision, which grows from game to game."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from filelock import FileLock
from pydantic import ConfigDict

from ...envs import InputError, Options
from ...util import check_format, read_json_lines, read_text, replace_text, validated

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
    return _read(path, (stat := path.stat()).st_mtime_ns, stat.st_size) if path.exists() else ()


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
    """The file is replaced whole, so that other processes can read it at any time."""
    with FileLock(path.with_name(f".{path.name}.lock")):
        known = set(read_pool(path))
        if lines := [json.dumps(each.model_dump(), ensure_ascii=False) for each in experiences if each not in known]:
            before = [read_text(path).rstrip("\n")] if path.exists() else []
            replace_text(path, "\n".join(filter(None, [*before, *lines])) + "\n")
