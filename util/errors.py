"""The two ways in which work ends early: wrong input, and a stop from which it can go on."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any


class InputError(ValueError):
    """A mistake in an option, a config or a file. The message names the cause and the fix."""


class Stopped(Exception):
    """Raised when play has to stop early, for example at a budget limit. Nothing is lost: the run can be resumed."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(cause, message)
        self.cause, self.message = cause, message
        self.spent: float | None = None
        """The tokens or dollars used, if that budget stopped it."""
        self.run: Any = None
        """The run as far as it got, once the arena has closed it."""
        self.folder: Any = None
        """Where a study or an evolution has kept its work."""

    @classmethod
    def by(cls, cause: "Stopped | KeyboardInterrupt") -> "Stopped":
        return cause if isinstance(cause, Stopped) else cls("interrupt", "interrupted.")

    def __str__(self) -> str:
        return self.message


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Around the import of an optional library, to say how it is installed."""
    try:
        yield
    except ModuleNotFoundError as error:
        fix = f"In a clone of Folkmoot, run: pip install '.[{extra}]'"
        raise InputError(f"{purpose} needs {error.name}. {fix}") from error


def unknown(what: str, name: object, valid: Iterable[str]) -> InputError:
    """The error for a name that is not among the valid ones, pointing at the nearest."""
    by_lower = {each.lower(): each for each in valid}
    nearest = get_close_matches(str(name).lower(), by_lower, n=1, cutoff=0.5)
    guess = f" Did you mean {by_lower[nearest[0]]!r}?" if nearest else ""
    listing = ", ".join(list(by_lower.values())[:40]) or "none"
    if len(by_lower) > 40:
        listing += f" and {len(by_lower) - 40:,} more"
    return InputError(f"unknown {what} {name!r}.{guess} Valid: {listing}.")
