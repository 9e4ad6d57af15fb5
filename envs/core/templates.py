"""Named templates: a game's words stand beside its rules, and a config's `prompts` can replace them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any

from ...util import InputError, unknown
from .locale import ENGLISH, Locale
from .messages import Frozen, freeze

MOST_KEPT = 2048


class Worded(str):
    """Text from a template. It remembers what went into it, which becomes a message's `data`."""

    data: Mapping[str, Any] = Frozen()


class Wording:
    """A set of templates. `wording("dawn", dead=["Ada"])` fills the one named `dawn`.

    `overrides` outrank what is `translated`, and the `locale` spells the lists and terms that are filled in.
    """

    def __init__(
        self,
        templates: Mapping[str, str],
        overrides: Mapping[str, str] | None = None,
        locale: Locale = ENGLISH,
        translated: Mapping[str, str] | None = None,
    ) -> None:
        for name, template in (overrides or {}).items():
            if name not in templates:
                raise unknown("prompt", name, templates)
            check_template(name, template, templates[name])
        self.locale = locale
        self._templates = {**templates, **(translated or {}), **(overrides or {})}
        self._filled: dict[tuple[Any, ...], Worded] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._templates

    def __call__(self, name: str, /, **fields: Any) -> Worded:
        # A game says the same things of the same players again and again. Other values may change, or equal True.
        key = (name, *fields.items()) if {str}.issuperset(map(type, fields.values())) else ()
        if text := self._filled.get(key):
            return text
        data = freeze({"event": name, **fields})
        text = Worded(self.locale.fill(self._templates[name], data))
        text.data = data
        if key and len(self._filled) < MOST_KEPT:
            self._filled[key] = text
        return text

    def each(self, name: str, field: str, values: Iterable[str]) -> list[str]:
        """The template's text for each of the values of its one field."""
        return [_filled_with(self._templates[name], field, self.locale.term(value)) for value in values]


@lru_cache(maxsize=MOST_KEPT)
def _filled_with(template: str, field: str, value: str) -> str:
    return template.format_map({field: value})


def _placeholders(template: str) -> list[str]:
    parts = Formatter().parse(template)
    return [name + (f":{spec}" if spec else "") for _, name, spec, _ in parts if name is not None]


def check_template(name: str, template: str, original: str) -> None:
    """It may use the placeholders of the `original`, and no others."""
    allowed = list(dict.fromkeys(_placeholders(original)))
    try:
        for used in _placeholders(template):
            if used not in allowed:
                raise unknown("placeholder", used, allowed)
        ENGLISH.fill(template, dict.fromkeys(allowed, ""))
    except ValueError as error:
        raise InputError(f"prompt {name!r}: {error} Write a plain brace as {{{{ or }}}}.") from None
