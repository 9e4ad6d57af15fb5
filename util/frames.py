"""Whose code a frame of a traceback belongs to."""

import sys
from pathlib import Path
from types import FrameType

INSTALLED = {"site-packages", "dist-packages"}


def is_ours(frame: FrameType) -> bool:
    return _package_of(frame) == "folkmoot"


def is_users(frame: FrameType) -> bool:
    """It is not ours, Python's or an installed library's. Nor is it generated, with a file's name like `<string>`."""
    file = frame.f_code.co_filename
    is_library = not INSTALLED.isdisjoint(Path(file).parts) or _package_of(frame) in sys.stdlib_module_names
    return not (is_ours(frame) or is_library or file.startswith("<"))


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]
