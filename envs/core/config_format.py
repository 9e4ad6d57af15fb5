"""Another tool's config files, as a game offers to read them."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

Settings = dict[str, Any]


class ConfigFormat(NamedTuple):
    recognises: Callable[[Mapping[str, Any]], bool]
    """Whether a document that names no `game` is in this format."""
    convert: Callable[[Mapping[str, Any], Path, Collection[str]], Settings]
    """A config of ours, from the document, its folder, and the names of the settings that the user overrides."""
    finish: Callable[[Settings, Mapping[str, Any]], tuple[Settings, Settings]] = lambda options, given: (options, {})
    """Once the user's options are in: the game's own options, and the settings that the others stand for."""
