"""The one reader for users' tables."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from .errors import InputError
from .files import read_lines
from .text import fold, listing

MOST_TITLE_ROWS = 20


def read_table(path: Path, columns: Sequence[str], others: bool = False) -> Iterator[dict[str, str]]:
    """The named columns of each row that is not empty, as a stream. `others` adds the rest, each by `column_key`."""
    if (table := find_table(path, columns, others)) is None:
        raise InputError(f"{path}: no header has the columns {listing(map(repr, columns))}.")
    return table


def find_table(path: Path, columns: Sequence[str], others: bool = False) -> Iterator[dict[str, str]] | None:
    """The same, or None if no header has the columns.

    The header is the first row that holds them all, in any order, case and spacing. The separator is the one that
    splits it into the most cells.
    """
    found = [(header, separator) for separator in ",;\t" if (header := _header(path, columns, separator))]
    if not found:
        return None
    (skip, header), separator = min(found, key=lambda each: (each[0][0], -len(each[0][1])))
    columns = [*columns, *filter(None, header)] if others else columns
    if twice := [column for column in columns if header.count(column_key(column)) > 1]:
        raise InputError(f"{path}: the column {twice[0]!r} is there twice. Remove one.")
    return _rows(path, {column: header.index(column_key(column)) for column in columns}, separator, skip, len(header))


def read_bare_rows(path: Path, width: int) -> Iterator[list[str]]:
    """The rows of a table without a header, which all have `width` cells."""
    first = next((line for line in read_lines(path) if line.strip()), "")
    separator = next((each for each in "\t;," if each in first), " ")
    for row in _rows(path, {str(place): place for place in range(width)}, separator, 0, width):
        if not all(row.values()):
            raise InputError(f"{path}: each row needs {width} cells, unlike {separator.join(row.values())!r:.80}.")
        yield list(row.values())


def column_key(header: str) -> str:
    return re.sub(r"[\s_-]+", "", fold(header))


def _header(path: Path, columns: Sequence[str], separator: str) -> tuple[int, list[str]] | None:
    """How many rows lead up to the data, and the header's cells."""
    try:
        for count, row in enumerate(islice(csv.reader(read_lines(path), delimiter=separator), MOST_TITLE_ROWS), 1):
            if set(map(column_key, columns)) <= set(header := [column_key(cell) for cell in row]):
                return count, header
    except csv.Error:
        return None
    return None


def _rows(path: Path, places: dict[str, int], separator: str, skip: int, width: int) -> Iterator[dict[str, str]]:
    quoting: Any = csv.QUOTE_NONE if separator == "\t" and not _is_quoted(path) else csv.QUOTE_MINIMAL
    reader = csv.reader(read_lines(path), delimiter=separator, quoting=quoting, strict=True)
    try:
        for row in islice(reader, skip, None):
            if "".join(row[width:]).strip():
                raise csv.Error(f"there are more cells than columns; quote any that holds a {separator!r}")
            if "".join(row).strip():
                yield {column: row[place].strip() if place < len(row) else "" for column, place in places.items()}
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}.") from None


def _is_quoted(path: Path) -> bool:
    """A spreadsheet quotes the cells of a TSV file. In a dump of tweets a quotation mark is only text."""
    try:
        deque(csv.reader(read_lines(path), delimiter="\t", strict=True), maxlen=0)
    except csv.Error:
        return False
    return True
