"""Reading what users bring: YAML and JSON documents, and classes in their own Python files."""

import hashlib
import importlib.util
import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from ..envs import InputError
from ..envs.core.errors import unknown
from ..envs.core.files import read_text

_BOOL = "tag:yaml.org,2002:bool"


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
        raise InputError(f"{path}: expected settings by name, starting with a line such as `game: werewolf`.")
    return document


def names_class(spec: object) -> bool:
    """Whether `spec` has the shape `FILE.py:CLASS`."""
    return isinstance(spec, str) and bool(re.search(r"\.py(:\w*)?$", spec))


def load_class(spec: str) -> type:
    """The class that `FILE.py:CLASS` names. The file is run once for each version of its text."""
    file, name = spec.rsplit(":", 1) if not spec.endswith(".py") else (spec, "")
    path = Path(file).resolve()
    module_name = f"{path.stem}_{hashlib.sha256(f'{path}{read_text(path)}'.encode()).hexdigest()[:8]}"
    if module_name not in sys.modules:
        found = importlib.util.spec_from_file_location(module_name, path)
        assert found and found.loader
        sys.modules[module_name] = module = importlib.util.module_from_spec(found)
        sys.path.append(str(path.parent))  # so that it can import its neighbours
        try:
            found.loader.exec_module(module)
        except Exception as error:
            del sys.modules[module_name]
            raise InputError(f"{file} cannot be imported: {type(error).__name__}: {error}") from error
    classes = {key: each for key, each in vars(sys.modules[module_name]).items() if isinstance(each, type)}
    if name not in classes:
        own = [key for key, each in classes.items() if each.__module__ == module_name]
        raise InputError(f"{file}: {unknown('class', name, own)} Write FILE.py:CLASS.")
    return classes[name]
