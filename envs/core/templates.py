"""Named templates: a game's words stand beside its rules, and a config's `prompts` can replace them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from string import Formatter
from typing import Any, TypeVar

from ...util import InputError, unknown
from .locale import ENGLISH, Locale
from .messages import NO_DATA, freeze

T = TypeVar("T")
MOST_KEPT = 8192
_KEYABLE = frozenset((str, int, type(None)))
"""The types of fields by which a text is kept. Others may change, or equal a value that is written otherwise."""


class Worded(str):
    """Text from a template. It remembers what went into it, which becomes a message's `data`."""

    data: Mapping[str, Any] = NO_DATA

    @cached_property
    def plain(self) -> str:
        return str(self)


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
        self._kept: dict[Hashable, Any] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._templates

    def __call__(self, name: str, /, **fields: Any) -> Worded:
        key: tuple[Hashable, ...] = (name,)  # a game says the same things of the same players again and again
        for field, value in fields.items():
            if type(value) in _KEYABLE:
                key += field, value
            elif type(value) in (list, tuple) and _KEYABLE.issuperset(map(type, value)):
                key += field, tuple(value)
            else:
                return self._fill(name, fields)
        return self._kept.get(key) or self._keep(key, self._fill(name, fields))

    def _fill(self, name: str, fields: Mapping[str, Any]) -> Worded:
        data = freeze({"event": name, **fields})
        plain = self.locale.fill(self._templates[name], data)
        text = Worded(plain)
        text.data, text.plain = data, plain
        return text

    def each(self, name: str, field: str, values: Iterable[str]) -> list[str]:
        """The template's text for each of the values of its one field."""
        return [self._templates[name].format_map({field: self.locale.term(value)}) for value in values]

    def reused(self, make: Callable[..., T], *arguments: Hashable) -> T:
        """`make(self, *arguments)`, made once for all of an environment's episodes. It must not be changed."""
        key = (make, *arguments)
        return self._kept.get(key) or self._keep(key, make(self, *arguments))

    def _keep(self, key: Hashable, value: T) -> T:
        if len(self._kept) >= MOST_KEPT:
            self._kept.clear()
        self._kept[key] = value
        return value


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
