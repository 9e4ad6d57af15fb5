"""How long work tells of its progress."""

import logging
from collections.abc import Callable
from functools import cache

Progress = Callable[[str], None]


def quiet(news: str) -> None:
    """Progress that nobody is shown."""


@cache
def warn_once(message: str) -> None:
    """For what every run of a study would say again."""
    logging.getLogger(__name__).warning("%s", message)
