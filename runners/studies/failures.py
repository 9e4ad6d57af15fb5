"""What a study keeps of a run that raised, and how many such runs are told in a few lines."""

import linecache
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...envs import InputError
from ...util import one_line, replace_text
from ...util.frames import is_users
from .plan import Job
from .rows import RunRecord, write_record

TRACEBACK = "error.txt"


class Failure(NamedTuple):
    """The runs that failed in the same way."""

    error: str
    line: str | None
    """The place in the user's code, and what it says."""
    first: str
    """The folder of the first such run."""
    runs: int


def record_failure(folder: Path, failure: Exception) -> str:
    """Write the run's record and its traceback. Returns the error as one line."""
    error = one_line(str(failure) if isinstance(failure, InputError) else f"{type(failure).__name__}: {failure}")
    line = _users_line(failure) or (failure.__cause__ and _users_line(failure.__cause__))
    replace_text(folder / TRACEBACK, "".join(traceback.format_exception(failure)))
    write_record(folder, {"error": error} | ({"line": line} if line else {}))
    return error


def _users_line(failure: BaseException) -> str | None:
    """The innermost one."""
    for frame, number in reversed(list(traceback.walk_tb(failure.__traceback__))):
        if is_users(frame):
            file = frame.f_code.co_filename
            return one_line(f"{file}, line {number}: {linecache.getline(file, number)}").removesuffix(":")
    return None


def distinct_failures(records: Iterable[tuple[Job, RunRecord]]) -> list[Failure]:
    found: dict[tuple[str, str | None], Failure] = {}
    for job, record in records:
        if "error" in record:
            key = record["error"], record.get("line")
            failure = found.get(key, Failure(*key, job.folder, 0))
            found[key] = failure._replace(runs=failure.runs + 1)
    return list(found.values())
