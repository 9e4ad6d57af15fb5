"""Times as exports write them. One that names no zone is in UTC."""

from contextlib import suppress
from datetime import UTC, datetime
from warnings import catch_warnings

from dateutil.parser import parse

from ....util import InputError

TWITTER = "%a %b %d %H:%M:%S %z %Y"
SERIAL_DAYS = (20_000, 80_000)
"""A number in this range is a spreadsheet's count of days."""
LATEST_SECONDS = 1e11
"""A larger count since 1970 is of milliseconds."""


def aware(time: datetime) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def read_time(text: str) -> datetime:
    with suppress(ValueError):
        if not text.replace(".", "").isdecimal() or len(text) == len("20300506"):
            return aware(datetime.fromisoformat(text))
    with suppress(ValueError, OverflowError, OSError):
        if not SERIAL_DAYS[0] < (count := float(text)) < SERIAL_DAYS[1]:
            return datetime.fromtimestamp(count / 1000 if count > LATEST_SECONDS else count, UTC)
    with suppress(ValueError, OverflowError, Warning), catch_warnings(action="error"):
        # It is clear if it is the same with the day first or the month, and leaves no part to a default.
        one = parse(text, default=datetime(2000, 1, 1))
        if one == parse(text, default=datetime(2004, 3, 3), dayfirst=not text[:4].isdecimal()):
            return aware(one)
    raise InputError(f"the time {text!r:.40} is unclear. Write it as 2030-05-06 09:30, or in seconds since 1970.")
