"""The one reader for users' tables."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from .errors import InputError
from .files import read_text
from .text import fold, listing

MOST_TITLE_ROWS = 20


def read_table(path: Path, columns: Sequence[str]) -> list[dict[str, str]]:
    """The named columns of each row that is not empty.

    The header is the first row that holds them all, in any order, case and spacing. It also settles the separator.
    """
    text = read_text(path)
    wanted = [_key(column) for column in columns]
    for separator in ",;\t":
        reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
        places = None
        try:
            headers = ([_key(cell) for cell in row] for row in islice(reader, MOST_TITLE_ROWS))
            if (header := next((row for row in headers if set(wanted) <= set(row)), None)) is None:
                continue
            if twice := [column for column in columns if header.count(_key(column)) > 1]:
                raise InputError(f"{path}: the column {twice[0]!r} is there twice. Remove one.")
            places, rows = [header.index(key) for key in wanted], []
            for row in reader:
                if "".join(row[len(header) :]).strip():
                    raise csv.Error(f"there are more cells than columns; quote any that holds a {separator!r}")
                if "".join(row).strip():
                    cells = (row[place].strip() if place < len(row) else "" for place in places)
                    rows.append(dict(zip(columns, cells, strict=True)))
            return rows
        except csv.Error as error:
            if places:
                raise InputError(f"{path}, line {reader.line_num}: {error}.") from None
    raise InputError(f"{path}: no header has the columns {listing(map(repr, columns))}.")


def _key(header: str) -> str:
    return re.sub(r"[\s_-]+", "", fold(header))
