"""The one reader for users' tables."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import median_low
from typing import Any

from .errors import InputError
from .files import read_lines
from .text import fold, listing, one_line

MOST_TITLE_ROWS, MOST_LISTED = 20, 40
SEPARATORS = ",;\t"


class Row(dict[str, str]):
    """A row's cells by column."""

    __slots__ = ("place",)
    place: str
    """Where a user finds it: its row as a spreadsheet numbers it, and its line where that differs."""


def read_table(path: Path, columns: Sequence[str], others: bool = False) -> Iterator[Row]:
    """The named columns of each row that is not empty, as a stream. `others` adds the rest, each by `column_key`."""
    if (table := find_table(path, columns, others)) is None:
        wanted = listing(map(repr, columns))
        raise InputError(f"{path}: no header has the columns {wanted}. {describe_columns(headers_in(path))}")
    return table


def find_table(path: Path, columns: Sequence[str], others: bool = False) -> Iterator[Row] | None:
    """The same, or None if no header has the columns.

    The header is the first row that holds them all, in any order, case and spacing. The separator is the one that
    splits it into the most cells.
    """
    found = [(header, separator) for separator in SEPARATORS if (header := _header(path, columns, separator))]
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
            cells = separator.join(row.values())
            raise InputError(f"{path}, {row.place}: each row needs {width} cells, unlike {cells!r:.80}.")
        yield list(row.values())


def column_key(header: str) -> str:
    return re.sub(r"[\s_-]+", "", fold(header))


def plain_number(cell: str) -> str:
    """A cell without the .0 that pandas gives the whole numbers of a column with gaps."""
    return cell[:-2] if re.fullmatch(r"\d+\.0", cell) else cell


def headers_in(path: Path) -> list[str]:
    """For an error: the cells of the likeliest header, which is the first row that is more than half filled."""

    def usual_width(rows: Sequence[list[str]]) -> int:
        return median_low([len(row) for row in rows if row] or [0])

    rows = max((list(_first_rows(path, separator)) for separator in SEPARATORS), key=usual_width)
    filled = ([one_line(cell) for cell in row if cell.strip()] for row in rows)
    return next((cells for cells in filled if len(cells) > usual_width(rows) / 2), [])


def describe_columns(headers: Sequence[str]) -> str:
    """A sentence for an error about a column."""
    shown = [repr(header[:40]) for header in headers[:MOST_LISTED]]
    if len(headers) > MOST_LISTED:
        shown.append(f"{len(headers) - MOST_LISTED:,} more")
    return f"The file has {listing(shown)}." if shown else "The file has no header."


def _first_rows(path: Path, separator: str) -> Iterator[list[str]]:
    with suppress(csv.Error):
        yield from islice(csv.reader(read_lines(path), delimiter=separator), MOST_TITLE_ROWS)


def _header(path: Path, columns: Sequence[str], separator: str) -> tuple[int, list[str]] | None:
    """How many rows lead up to the data, and the header's cells."""
    for count, row in enumerate(_first_rows(path, separator), 1):
        if set(map(column_key, columns)) <= set(header := [column_key(cell) for cell in row]):
            return count, header
    return None


def _rows(path: Path, places: dict[str, int], separator: str, skip: int, width: int) -> Iterator[Row]:
    quoting: Any = csv.QUOTE_NONE if separator == "\t" and not _is_quoted(path) else csv.QUOTE_MINIMAL
    reader = csv.reader(read_lines(path), delimiter=separator, quoting=quoting, strict=True)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            if number > skip and "".join(cells).strip():
                if "".join(cells[width:]).strip():
                    raise csv.Error(f"there are more cells than columns; quote any that holds a {separator!r}")
                row = Row({name: cells[place].strip() if place < len(cells) else "" for name, place in places.items()})
                row.place = f"row {number}" if number == line else f"row {number} (line {line})"
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}.") from None


def _is_quoted(path: Path) -> bool:
    """A spreadsheet quotes the cells of a TSV file. In a dump of tweets a quotation mark is only text."""
    try:
        deque(csv.reader(read_lines(path), delimiter="\t", strict=True), maxlen=0)
    except csv.Error:
        return False
    return True
