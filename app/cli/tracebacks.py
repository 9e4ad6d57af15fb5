"""An exception in a user's own code, shown without Folkmoot's frames."""

import os
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType, TracebackType

from ...util import InputError

SHOW_ALL = "FOLKMOOT_TRACEBACK"
"""The environment variable that brings back every frame."""
INSTALLED = {"site-packages", "dist-packages"}


def users_fault(error: BaseException) -> BaseException | None:
    """The exception, if it passed through a user's code. For an `InputError`, such an exception that caused it."""
    for link in _chain(error):
        if not isinstance(link, InputError):
            return link if _users_steps(link) else None
        if link.__cause__ is None and not isinstance(link.__context__, InputError):
            break
    return None


def print_fault(error: BaseException) -> None:
    """As Python would, but from the user's first frame on, and without ours."""
    if os.environ.get(SHOW_ALL):
        traceback.print_exception(error)
        return
    for link in _chain(error):
        shortened = None
        for step in reversed(_users_steps(link)):
            shortened = TracebackType(shortened, step.tb_frame, step.tb_lasti, step.tb_lineno)
        link.__traceback__ = shortened
    traceback.print_exception(error)
    print(f"Folkmoot's own frames are left out. Set {SHOW_ALL}=1 to see them.", file=sys.stderr)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """The exception, then the one that led to it, and so on."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _users_steps(error: BaseException) -> list[TracebackType]:
    """The user's frames, and those of the libraries that the user's code called."""
    steps, step, is_users = [], error.__traceback__, False
    while step is not None:
        if _package_of(step.tb_frame) == "folkmoot":
            is_users = False
        elif not _is_library(step.tb_frame):
            is_users = True
        if is_users:
            steps.append(step)
        step = step.tb_next
    return steps


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _is_library(frame: FrameType) -> bool:
    """Generated code counts too. Its file has a name like `<string>`."""
    file = frame.f_code.co_filename
    is_installed = not INSTALLED.isdisjoint(Path(file).parts)
    return is_installed or file.startswith("<") or _package_of(frame) in sys.stdlib_module_names
