"""A user's files: read as text or as a YAML or JSON document, and written whole or not at all."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

import yaml

from .errors import InputError

_BOOL = "tag:yaml.org,2002:bool"


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError:
        raise InputError(
            f"{path} is not UTF-8 text. Save it again with that encoding, and a spreadsheet as CSV."
        ) from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None


def read_text(path: Path) -> str:
    with open_text(path) as file:
        return file.read()


def files_in(folder: Path, pattern: str) -> list[Path]:
    """In order, and without the hidden files that operating systems leave behind."""
    return sorted(path for path in folder.glob(pattern) if path.is_file() and not path.name.startswith("."))


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    draft = path.with_name(f"{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def replace_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text)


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
    if not isinstance(document := read_value(path), dict):
        raise InputError(f"{path}: expected settings by name, as in a line `name: value`.")
    return document


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each value with the number of its line, as a stream. A line that starts with # is a comment."""
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            try:
                if line.strip() and not line.startswith("#"):
                    yield number, json.loads(line)
            except (ValueError, RecursionError):
                raise InputError(f"{path}, line {number}: not valid JSON. Expected one object a line.") from None


def read_value(path: Path) -> Any:
    """Whatever a YAML or JSON file holds."""
    text = read_text(path)
    try:
        is_json = path.suffix.lower() == ".json"
        return json.loads(text, object_pairs_hook=_without_repeats) if is_json else parse_yaml(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: not valid JSON at line {error.lineno}: {error.msg}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
