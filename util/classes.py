"""Classes in users' own Python files."""

import ast
import hashlib
import importlib.util
import inspect
import re
import sys
import textwrap
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from .errors import InputError, unknown
from .files import read_text
from .text import listing

_sources: dict[str, str] = {}
"""The text of each file that was run, by the name of its module."""


def names_class(spec: object) -> bool:
    """Whether `spec` has the shape `FILE.py:CLASS`."""
    return isinstance(spec, str) and bool(re.search(r"\.py(:\w*)?$", spec))


def load_class(spec: str) -> type:
    """The class that `FILE.py:CLASS` names."""
    return _load(spec, "class", inspect.isclass)


def load_function(spec: str) -> Callable[..., Any]:
    """The function that `FILE.py:FUNCTION` names."""
    return _load(spec, "function", callable)


def module_of(spec: str) -> str:
    """The module of such a class or function, whose name changes with the file's text."""
    return _load(spec, "class", callable).__module__


def _load(spec: str, kind: str, is_of_kind: Callable[[Any], bool]) -> Any:
    """The file is run once for each version of its text."""
    file, name = spec.rsplit(":", 1) if not spec.endswith(".py") else (spec, "")
    path = Path(file).resolve()
    source = read_text(path)
    module_name = f"{path.stem}_{hashlib.sha256(f'{path}{source}'.encode()).hexdigest()[:8]}"
    _sources[module_name] = source
    if module_name not in sys.modules:
        found = importlib.util.spec_from_file_location(module_name, path)
        assert found
        sys.modules[module_name] = module = importlib.util.module_from_spec(found)
        sys.path.append(str(path.parent))  # so that it can import its neighbours
        try:
            exec(compile(source, path, "exec"), vars(module))  # a cached .pyc may be older than a quick edit
        except Exception as error:
            del sys.modules[module_name]
            raise InputError(f"{file} cannot be imported: {type(error).__name__}: {error}") from error
    defined = {key: value for key, value in vars(sys.modules[module_name]).items() if is_of_kind(value)}
    if name not in defined:
        own = [key for key, value in defined.items() if getattr(value, "__module__", None) == module_name]
        problem = unknown(kind, name, own) if name else f"no {kind} is named. It has {listing(own)}."
        raise InputError(f"{file}: {problem} Write FILE.py:{kind.upper()}.")
    return defined[name]


def imported(path: str, package: str | None) -> Any:
    module, name = path.split(":")
    return getattr(import_module(module, package), name)


def lazy(path: str) -> Any:
    """A class attribute imported on first use, as in `lazy(".pictures:draw")`, relative to the class's package."""
    return _Lazy(path)


class _Lazy:
    def __init__(self, path: str) -> None:
        self.path = path

    def __set_name__(self, owner: type, name: str) -> None:
        self.package = sys.modules[owner.__module__].__package__

    def __get__(self, instance: object, owner: type) -> Any:
        return imported(self.path, self.package)


def _source(cls: type) -> str:
    """Its whole module, unless that is the script, which also says how many games to play."""
    return textwrap.dedent(inspect.getsource(cls if cls.__module__ == "__main__" else sys.modules[cls.__module__]))


@lru_cache(maxsize=64)
def source_digest(cls: type) -> str | None:
    """Of the code of a user's class, without comments or layout. None for one of ours, or one with no source."""
    own = [base for base in cls.__mro__ if base.__module__.split(".")[0] not in ("folkmoot", *sys.stdlib_module_names)]
    try:
        sources = [_sources.get(base.__module__) or _source(base) for base in own]
        code = "".join(ast.unparse(ast.parse(source)) for source in sources)
    except (OSError, TypeError, SyntaxError, KeyError):
        return None
    return hashlib.sha256(code.encode()).hexdigest()[:16] if code else None
