"""Classes by name: those that are built in, those that a program registers, and those of installed plugins."""

import logging
import re
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import Any, Generic, TypeVar, cast

from .classes import imported
from .errors import InputError, unknown

C = TypeVar("C", bound=type)
PLUGINS = "folkmoot.plugins"
"""An entry point in this group names a module, which registers what it brings when it is imported."""

log = logging.getLogger(__name__)


class Registry(Generic[C]):
    """`built_in` has each class as `.module:Class`, relative to `package`. It is imported when it is asked for."""

    def __init__(self, kind: str, base: type, package: str | None, built_in: Mapping[str, str]) -> None:
        self.kind, self.base, self.package, self.built_in = kind, base, package, built_in
        self.added: dict[str, C] = {}

    def add(self, entry: Any) -> Any:
        if not (isinstance(entry, type) and issubclass(entry, self.base)):
            raise TypeError(f"register takes a subclass of {self.base.__name__}, not {entry!r}")
        load_plugins()  # first, so that a program's own class outranks a plugin's of the same name
        name = name_of(entry)
        if name in self.built_in:
            raise InputError(f"{name!r} is a built-in {self.kind}; give {entry.__name__} another `name`.")
        self.added[name] = cast(C, entry)
        return entry

    def names(self) -> list[str]:
        load_plugins()
        return [*self.built_in, *self.added]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (name in self.built_in or name in self.names())

    def __getitem__(self, name: str) -> C:
        if name not in self:
            raise unknown(self.kind, name, self.names())
        return imported(self.built_in[name], self.package) if name in self.built_in else self.added[name]


def name_of(entry: type) -> str:
    """A class's own `name`, or else its name in Python, in snake case."""
    name = vars(entry).get("name")
    return name if isinstance(name, str) else re.sub("(?<!^)(?=[A-Z])", "_", entry.__name__.lstrip("_")).lower()


@cache
def load_plugins() -> None:
    """One broken plugin must not take the others down, nor the built-in games."""
    for plugin in entry_points(group=PLUGINS):
        try:
            plugin.load()
        except Exception as error:
            log.warning("The plugin %s cannot be loaded: %s: %s", plugin.name, type(error).__name__, error)
