"""Times as exports write them. One that names no zone is in UTC."""

from contextlib import suppress
from datetime import UTC, datetime

from ....util import InputError

TWITTER = "%a %b %d %H:%M:%S %z %Y"
LATEST_SECONDS = 1e11
"""A larger count since 1970 is of milliseconds."""


def aware(time: datetime) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def read_time(text: str) -> datetime:
    with suppress(ValueError):
        return aware(datetime.strptime(text, "%Y%m%d" if len(text) == len("20300506") else TWITTER))
    with suppress(ValueError, OverflowError, OSError):
        count = float(text)
        return datetime.fromtimestamp(count / 1000 if count > LATEST_SECONDS else count, UTC)
    try:
        return aware(datetime.fromisoformat(text.removesuffix(" UTC")))
    except ValueError:
        raise InputError(f"the time {text!r:.40} is unclear. Write it as 2030-05-06 09:30, or in seconds.") from None
