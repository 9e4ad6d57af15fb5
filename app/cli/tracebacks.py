"""An exception in a user's own code, shown without Folkmoot's frames."""

import os
import sys
import traceback
from collections.abc import Iterator
from types import TracebackType

from ...util import InputError
from ...util.frames import is_ours, is_users

SHOW_ALL = "FOLKMOOT_TRACEBACK"
"""The environment variable that brings back every frame."""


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
    steps, step, is_kept = [], error.__traceback__, False
    while step is not None:
        is_kept = is_users(step.tb_frame) or (is_kept and not is_ours(step.tb_frame))
        if is_kept:
            steps.append(step)
        step = step.tb_next
    return steps
