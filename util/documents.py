"""YAML and JSON from users' files."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from .errors import InputError
from .files import read_lines, read_text
from .limits import MOST_EXPANDED, MOST_NESTING, MOST_YAML_BYTES

_BOOL = "tag:yaml.org,2002:bool"
_INT, _FLOAT = "tag:yaml.org,2002:int", "tag:yaml.org,2002:float"
_NUMBERS = {
    _INT: re.compile(r"[-+]?(?:[0-9][0-9_]*|0x[0-9a-fA-F]+)$"),
    _FLOAT: re.compile(r"[-+]?(?:[0-9][0-9_]*\.[0-9_]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?$|[-+]?\.(?i:inf|nan)$"),
}
_TOO_DEEP = f"it is nested more than {MOST_NESTING} levels deep, which is the limit."
_NO_BREAK = re.compile(r"^[ -]*(?:[a-z_]+:)?\xa0", re.MULTILINE)
"""A no-break space where YAML needs a plain one, as text copied from a web page has it."""
_JSON_RULES = "JSON needs double quotes, and allows no comments and no comma before a closing bracket."


def _without_repeats(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise InputError(f"duplicate key {key!r}: it may be given only once.")
        mapping[key] = value
    return mapping


class _Loader(yaml.SafeLoader):
    """Safe YAML in which a repeated key is an error. As in YAML 1.2, `no` and `12:30` stay text, and `010` is ten."""

    yaml_implicit_resolvers = {
        first: [(tag, _NUMBERS.get(tag, pattern)) for tag, pattern in resolvers if tag != _BOOL or first in "tTfF"]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._depth = 0
        self._sizes: dict[yaml.Node, int] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        """An alias is a few characters, and stands for all that it names."""
        if (depth := self._depth + 1) > MOST_NESTING:
            raise InputError(_TOO_DEEP)
        alias, self._depth = self.check_event(yaml.AliasEvent), depth
        node: Any = super().compose_node(parent, index)
        self._depth -= 1
        if isinstance(node, yaml.MappingNode):
            _without_repeats((key.value, None) for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        if isinstance(index, int) and isinstance(node, yaml.ScalarNode) and not node.style:
            _check_spaces(node.value, node.start_mark.line + 1)  # or `- key: value` would pass for a text
        if not alias:
            inner = [each for pair in node.value for each in pair] if isinstance(node, yaml.MappingNode) else node.value
            self._sizes[node] = 10 + (
                len(inner) if isinstance(inner, str) else sum(map(self._sizes.__getitem__, inner))
            )
        if self._sizes.get(node, MOST_EXPANDED) >= MOST_EXPANDED:  # an alias of what holds it has no size yet
            raise InputError(f"its aliases expand to over {MOST_EXPANDED:,} characters, which is the limit.")
        return node


def _check_spaces(text: str, first_line: int = 1) -> None:
    if found := _NO_BREAK.search(text):
        line = first_line + text.count("\n", 0, found.start())
        raise InputError(f"line {line} has a no-break space where YAML needs a plain one. Type its spaces again.")


def _whole_number(loader: _Loader, node: Any) -> int:
    return int(node.value.replace("_", ""), 16 if "x" in node.value else 10)


_Loader.add_constructor(_INT, _whole_number)


def _shallow(value: Any) -> Any:
    level = [value]
    for _ in range(MOST_NESTING + 1):
        held = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [inner for each in held for inner in each if isinstance(inner, dict | list)]):
            return value
    raise InputError(_TOO_DEEP)


def parse_yaml(text: str) -> Any:
    try:
        return _shallow(yaml.load(text, _Loader))
    except InputError:
        raise
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        if error.problem_mark:
            _check_spaces("\n".join(text.split("\n")[: error.problem_mark.line + 1]))
        fix = " Indent with spaces, not tabs." if "'\\t'" in str(error.problem) else ""
        raise InputError(f"not valid YAML{line}: {error.problem}.{fix}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"not valid YAML: {error}") from None


def read_document(path: Path) -> dict[str, Any]:
    """The mapping that a YAML or JSON file holds."""
    if not isinstance(document := read_value(path), dict):
        raise InputError(f"{path}: expected settings by name, as in a line `name: value`.")
    return document


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each value with the number of its line, as a stream. A line that starts with # is a comment."""
    for number, line in enumerate(read_lines(path), 1):
        try:
            if line.strip() and not line.startswith("#"):
                yield number, json.loads(line)
        except (ValueError, RecursionError):
            fix = "Expected one object a line, with no comma after it and no list around them."
            raise InputError(f"{path}, line {number}: not valid JSON. {fix}") from None


def read_records(path: Path) -> Iterator[tuple[str, Any]]:
    """Each value of a JSON Lines file, or of a `.json` file that is one list, with where a user finds it."""
    first = next((line for line in read_lines(path) if line.strip()), "")
    if path.suffix.lower() == ".json" and first.lstrip().startswith("["):
        return ((f"record {number}", record) for number, record in enumerate(read_data(path), 1))
    return ((f"line {number}", record) for number, record in read_json_lines(path))


def read_value(path: Path) -> Any:
    """Whatever a YAML or JSON file holds."""
    return _read(path, _without_repeats)


def read_data(path: Path) -> Any:
    """The same for a published data set, which its users cannot mend. Of a repeated JSON key, the last counts."""
    return _read(path, dict)


def _read(path: Path, mapping: Callable[[Any], Any]) -> Any:
    is_json = path.suffix.lower() == ".json"
    text = read_text(path) if is_json else read_text(path, MOST_YAML_BYTES)
    try:
        return _shallow(json.loads(text, object_pairs_hook=mapping)) if is_json else parse_yaml(text)
    except json.JSONDecodeError as error:
        fix = _JSON_RULES if text.strip() else "The file is empty."
        raise InputError(f"{path}: not valid JSON at line {error.lineno}: {error.msg}. {fix}") from None
    except RecursionError:
        raise InputError(f"{path}: {_TOO_DEEP}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def check_format(what: object, found: Any, own: int) -> None:
    if found not in (own, str(own)):
        raise InputError(
            f"{what} has format {found!r}, and this Folkmoot reads {own}. If a newer one wrote it, upgrade."
        )
