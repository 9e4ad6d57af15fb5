"""Times as exports write them. One that names no zone is in UTC."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Any
from warnings import catch_warnings

from dateutil.parser import parse
from pydantic import ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from ....util import InputError

TWITTER = "%a %b %d %H:%M:%S %z %Y"
SERIAL_DAYS = (20_000, 80_000)
"""A number in this range is a spreadsheet's count of days."""
LATEST_SECONDS = 1e11
"""A larger count since 1970 is of milliseconds."""
MONTHS = 12
_UP_TO_31 = r"([0-2]?\d|3[01])"
_DAY_AND_MONTH = re.compile(rf"(?!\d{{4}}).*?(?<![\d./:-]){_UP_TO_31}([./-]){_UP_TO_31}\2\d\d")
"""In either order, and followed by the year. After a year that comes first, the like of it is a time of day."""


def aware(time: datetime) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """What dates such as 31/01/2030 show about their column. None if none shows the order, or if they disagree."""
    pairs = ((int(date[1]), int(date[3])) for text in texts if (date := _DAY_AND_MONTH.match(text)))
    orders = {first > second for first, second in pairs if min(first, second) <= MONTHS < max(first, second)}
    return orders.pop() if len(orders) == 1 else None


def read_time(text: str, day_first: bool | None = None) -> datetime:
    """Without `day_first`, a date such as 01/02/2030 is refused."""
    with suppress(ValueError):
        if not text.replace(".", "").isdecimal() or len(text) == len("20300506"):
            return aware(datetime.fromisoformat(text))
    cause = ""
    with suppress(ValueError, OverflowError, OSError):
        if not SERIAL_DAYS[0] < (count := float(text)) < SERIAL_DAYS[1]:
            return datetime.fromtimestamp(count / 1000 if count > LATEST_SECONDS else count, UTC)
        cause = ": it looks like a spreadsheet's count of days"
    with suppress(ValueError, OverflowError, Warning), catch_warnings(action="error"):
        # It is clear if it is the same with the day first or the month, and leaves no part to a default.
        by_month = parse(text, default=datetime(2000, 1, 1))
        by_day = parse(text, default=datetime(2004, 3, 3), dayfirst=not text[:4].isdecimal())
        if by_month == by_day:
            return aware(by_month)
        if _DAY_AND_MONTH.match(text):
            if day_first is not None:
                return aware(by_day if day_first else by_month)
            cause = f": it may be {by_day.day} {by_day:%B} or {by_month.day} {by_month:%B}"
    raise InputError(
        f"the time {text!r:.40} is unclear{cause}. Write it as 2030-05-06 09:30 (yyyy-mm-dd hh:mm in a spreadsheet), "
        "or in seconds since 1970."
    )


def _in_any_clear_form(given: Any, as_iso: ValidatorFunctionWrapHandler) -> datetime:
    try:
        return as_iso(given)
    except ValidationError:
        return read_time(str(given))


Time = Annotated[datetime, WrapValidator(_in_any_clear_form)]
"""A time in a config, which may be written as in a table."""
