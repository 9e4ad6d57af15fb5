"""The two ways in which input can be wrong: a user's set-up, and a player's reply."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(ValueError):
    """A mistake in an option, a config or a file. The message names the cause and the fix."""


class IllegalReply(ValueError):
    """A reply that its form does not accept. The message goes to the player, and never quotes the reply."""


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
    return InputError(f"unknown {what} {name!r}.{guess} Valid: {listing}.")
