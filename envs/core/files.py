"""Reading a user's file as text."""

from pathlib import Path

from .errors import InputError


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it again with that encoding.") from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None
