"""What forms that are made of other forms share: their plain spelling, and their named fields."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from ...util import fold
from .forms import Form, literal
from .locale import Locale
from .reading import IllegalReply
from .reading.errors import Refusal

Layout = Sequence[str | Form[Any]]
"""An answer's plain spelling from left to right: fixed text, and forms to fill."""


def regex_of(layout: Layout) -> str:
    return "".join(literal(part) if isinstance(part, str) else part.regex() for part in layout)


def hint_of(layout: Layout) -> str:
    return "".join(part if isinstance(part, str) else f"<{part.hint()}>" for part in layout)


def longest_of(layout: Layout) -> int:
    return sum(len(part) if isinstance(part, str) else part.longest() for part in layout)


def sample_of(layout: Layout, rng: Random) -> str:
    return "".join(part if isinstance(part, str) else part.sample(rng) for part in layout)


def object_schema(fields: Mapping[str, Form[Any]]) -> dict[str, Any]:
    properties = {name: form.schema() for name, form in fields.items()}
    return {"type": "object", "properties": properties, "required": [*fields], "additionalProperties": False}


def load_fields(fields: Mapping[str, Form[Any]], given: Any, defaults: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise Refusal("no_fields")
    values = {}
    for name, form in fields.items():
        value = next((given[key] for key in map(fold, form.locale.spellings(name)) if key in given), None)
        if value in (None, "") and name not in defaults:
            raise Refusal("field_missing", name=name)
        try:
            values[name] = defaults[name] if value in (None, "") else form.load(value)
        except IllegalReply as error:
            raise Refusal("in_field", name=name, reason=error) from None
    return values


def localised_fields(fields: Mapping[str, Form[Any]], locale: Locale) -> dict[str, Form[Any]]:
    return {name: form.localised(locale) for name, form in fields.items()}


def allow_fields(fields: Mapping[str, Form[Any]], value: Any) -> bool:
    complete = isinstance(value, dict) and fields.keys() <= value.keys()
    return complete and all(form.allows(value[name]) for name, form in fields.items())
