"""A user's files: read as text, and written whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from .errors import InputError
from .limits import MOST_LINE_CHARS, MOST_STREAM_BYTES, MOST_TEXT_BYTES


def check_size(path: Path, size: int, most: int) -> None:
    if size > most:
        raise InputError(f"{path} is too large: the limit for this kind of file is {most // 10**6:,} MB.")


@contextmanager
def _opened(path: Path, most_bytes: int) -> Iterator[TextIO]:
    try:
        check_size(path, path.stat().st_size, most_bytes)
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError:
        raise InputError(
            f"{path} is not UTF-8 text. Save it again with that encoding, and a spreadsheet as CSV."
        ) from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None


def read_text(path: Path, most_bytes: int = MOST_TEXT_BYTES) -> str:
    with _opened(path, most_bytes) as file:
        check_size(path, len(text := file.read(most_bytes + 1)), most_bytes)  # a pipe has no size to go by
    return text


def read_lines(path: Path) -> Iterator[str]:
    with _opened(path, MOST_STREAM_BYTES) as file:
        while line := file.readline(MOST_LINE_CHARS + 1):
            if len(line) > MOST_LINE_CHARS:
                raise InputError(f"{path} has a line of over {MOST_LINE_CHARS:,} characters, which is the limit.")
            yield line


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
