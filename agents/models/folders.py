"""What is wrong with the folder that a `local:` spec names, told without loading a model."""

from difflib import get_close_matches
from pathlib import Path

from ...envs import InputError
from ...util import read_document
from .trained import MANIFEST

CONFIG, ADAPTER = "config.json", "adapter_config.json"
WORK_SETTINGS = "settings.json"
"""A training writes it when it starts, and its manifest when it has finished."""


def check_folder(name: str) -> None:
    """A name that may be one on the hub passes."""
    folder = Path(name)
    if not folder.is_dir():
        if name.startswith(("/", ".", "~")) or name.endswith("/") or name.count("/") > 1 or folder.is_file():
            raise InputError(f"the model folder {name} does not exist.{nearest_folder(name)}")
    elif is_unfinished_training(folder):
        raise InputError(
            f"{name} holds a training that has not finished. To finish it, repeat its command with --out {name}"
        )
    elif not _holds_model(folder):
        raise InputError(f"the folder {name} holds no model: it has neither {CONFIG} nor {ADAPTER}.")


def is_unfinished_training(folder: Path) -> bool:
    settings = folder / WORK_SETTINGS
    is_training = settings.is_file() and read_document(settings).get("kind") == "training"
    return is_training and not (folder / MANIFEST).exists()


def nearest_folder(name: str) -> str:
    """A sentence that suggests a model's folder with nearly this path, or nothing."""
    parts = Path(name).parts
    guess = Path()
    try:
        for part in parts:
            if not (guess / part).is_dir():
                neighbours = [path.name for path in guess.iterdir() if path.is_dir()]
                part = next(iter(get_close_matches(part, neighbours, n=1)), part)
            guess /= part
        return f" Did you mean 'local:{guess}'?" if _holds_model(guess) else ""
    except OSError:
        return ""


def _holds_model(folder: Path) -> bool:
    return (folder / CONFIG).is_file() or (folder / ADAPTER).is_file()
