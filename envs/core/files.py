"""Reading a user's file as text, or as a YAML or JSON document."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from .errors import InputError

_BOOL = "tag:yaml.org,2002:bool"


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it again with that encoding.") from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None


def _without_repeats(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise InputError(f"duplicate key {key!r}: it may be given only once.")
        mapping[key] = value
    return mapping


class _Loader(yaml.SafeLoader):
    """Safe YAML in which a repeated key is an error, and `no` and `on` stay words, as in YAML 1.2."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag != _BOOL or first in "tTfF"]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        _without_repeats((key.value, None) for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        return super().construct_mapping(node, deep)


def parse_yaml(text: str) -> Any:
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"not valid YAML{line}: {error.problem}.") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"not valid YAML: {error}") from None


def read_document(path: Path) -> dict[str, Any]:
    """The mapping that a YAML or JSON file holds."""
    text = read_text(path)
    try:
        is_json = path.suffix.lower() == ".json"
        document = json.loads(text, object_pairs_hook=_without_repeats) if is_json else parse_yaml(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: not valid JSON at line {error.lineno}: {error.msg}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
    if not isinstance(document, dict):
        raise InputError(f"{path}: expected settings by name, as in a line `name: value`.")
    return document
