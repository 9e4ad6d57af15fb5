"""How long work tells of its progress."""

from collections.abc import Callable

Progress = Callable[[str], None]


def quiet(news: str) -> None:
    """Progress that nobody is shown."""
