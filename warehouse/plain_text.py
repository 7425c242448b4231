"""Rows as JSON or CSV. Users' text stays text."""

import csv
import json
import math
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import Any, TextIO

from warehouse.connection import Row

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_json(value: Any) -> str:
    return json.dumps(_jsonable(value), indent=1)


def flat(value: object) -> object:
    """A query can give a list or a struct, which goes in one cell as JSON."""
    return json.dumps(_jsonable(value), ensure_ascii=False) if isinstance(value, list | tuple | dict) else value


def _jsonable(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_jsonable(item) for item in value]
    if isinstance(value, Decimal | float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, date):
        return value.isoformat()
    return value if value is None or isinstance(value, int | str) else str(value)


def write_csv(file: TextIO, columns: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """A name such as =HYPERLINK(...) gets an apostrophe in front, so that no spreadsheet runs it."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(map(_inert, columns))
    writer.writerows(map(_inert, row) for row in rows)


def write_rows(file: TextIO, rows: Sequence[Row], columns: Sequence[str] = ()) -> None:
    """`columns` are the heading when there are no rows."""
    if heading := list(rows[0]) if rows else columns:
        write_csv(file, heading, (map(flat, row.values()) for row in rows))


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_STARTS) else cell
