"""The one writer of tables, for spreadsheets and pandas."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from .files import replacing

Row = dict[str, Any]


def write_csv(path: Path, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] = ()) -> int:
    """Write the rows as they come, and count them. By default the columns are those of the first."""
    count = 0
    with replacing(path) as file:
        writer = csv.writer(file)
        for count, row in enumerate(rows, 1):
            if count == 1:
                writer.writerow(map(_inert, columns := columns or list(row)))
            writer.writerow(_inert(row.get(column)) for column in columns)
        if columns and not count:
            writer.writerow(map(_inert, columns))
    return count


def beside(row: Mapping[str, Any], more: Mapping[str, Any]) -> Row:
    """Both as one row. A column of `more` whose name is taken gets an underscore."""
    return {**row, **{f"{name}_" if name in row else name: value for name, value in more.items()}}


def _inert(cell: Any) -> Any:
    """A spreadsheet runs a cell that starts like a formula, and shows one that starts with an apostrophe."""
    if isinstance(cell, str) and (cell.lstrip()[:1] in set("=+-@＝＋－＠") or cell.startswith(("\t", "\r"))):
        return f"'{cell}"
    return cell
