"""Arrays that take long to compute, kept between programs."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from .errors import InputError
from .files import drafting

log = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "folkmoot"


def kept_array(file: str, name: str, compute: Callable[[], np.ndarray]) -> np.ndarray:
    """The array `name` in a file of the cache. If it is missing or damaged, it is computed and kept."""
    path = cache_folder() / f"{file}.npz"
    with suppress(OSError, ValueError, EOFError, KeyError, BadZipFile), np.load(path) as kept:
        return kept[name]
    array = compute()
    try:
        with drafting(path) as draft, draft.open("wb") as opened:
            np.savez(opened, allow_pickle=False, **{name: array})
    except InputError as error:
        log.warning("The %s cannot be cached: %s Set XDG_CACHE_HOME to a writable folder.", name, error)
    return array
