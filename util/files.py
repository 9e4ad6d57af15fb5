"""A user's files: read as text, and written whole or not at all."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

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
def drafting(path: Path) -> Iterator[Path]:
    """A place to write, which takes the place of `path` once the block has ended well."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        yield draft
        draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    with drafting(path) as draft, draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        yield file


def replace_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text)


class Journal:
    """A JSON Lines file of paid work, which only grows. A line that a crash left half written is passed over."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for line in read_lines(self.path) if self.path.exists() else ():
            with suppress(ValueError):
                if isinstance(row := json.loads(line), dict):
                    yield row

    def append(self, rows: Iterable[Any]) -> None:
        try:
            with self.path.open("a", encoding="utf-8") as file:
                file.writelines(f"\n{json.dumps(row)}" for row in rows)
        except OSError as error:
            raise InputError(f"cannot write {self.path}: {error.strerror}.") from None
