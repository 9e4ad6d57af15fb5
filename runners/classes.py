"""Classes in users' own Python files."""

import hashlib
import importlib.util
import re
import sys
from pathlib import Path

from ..envs import InputError
from ..envs.core.errors import unknown
from ..envs.core.files import read_text
from ..envs.core.text import listing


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
        problem = unknown("class", name, own) if name else f"no class is named. It has {listing(own)}."
        raise InputError(f"{file}: {problem} Write FILE.py:CLASS.")
    return classes[name]
