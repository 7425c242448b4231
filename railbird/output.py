"""Prints a report as a table, CSV or JSON."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any

import click

from engine.money import money
from warehouse.connection import Row
from warehouse.plain_text import as_json, flat, write_rows
from warehouse.selection import Report

INTERVALS_NOTE = "Under each rate is its 95% interval."

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_FIGURE = re.compile(r"(?!\d{4}-\d\d)[-+±(]?[$€£₮₹¥]?[-+]?\d[^A-Za-z]*(?:to .*|[A-Z]{3})?|-?")


def show(
    report: Report,
    format: str,
    table: Callable[[list[Row]], None] | None = None,
    empty: str = "No hands match.",
    exact: bool = False,
) -> None:
    """Notes go to standard error unless the output is for reading. CSV and JSON are rounded unless `exact`."""
    if format != "table":
        rows = report.rows if exact else _rounded(report.rows)
        if format == "json":
            click.echo(as_json(rows))
        else:
            write_rows(sys.stdout, rows, report.columns)
    elif report.rows:
        (table or plain_table)(report.rows)
    else:
        say(empty)
    for note in report.notes:
        say(note, err=format != "table")


def _rounded(value: Any) -> Any:
    """Rows hold their figures unrounded, so that whoever shows one rounds it just once."""
    if isinstance(value, float):
        return round(value, 2 if abs(value) >= 1 else 4) + 0.0  # never -0.0
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    return list(map(_rounded, value)) if isinstance(value, list) else value


def say(text: str, err: bool = False) -> None:
    """A paragraph, wrapped to the terminal."""
    click.echo(click.wrap_text(harmless(text), width=min(100, _width())), err=err)


def harmless(text: str) -> str:
    """A player's name must not be able to steer the terminal."""
    return _CONTROL.sub("?", text)


def plain_table(rows: Sequence[Row]) -> None:
    print_table(list(rows[0]), [[cell(value) for value in row.values()] for row in rows])


def cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}" if abs(value) >= 1 or not value else f"{value:.4g}"
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M}"
    return "-" if value is None else str(flat(value))


def amount(row: Row, name: str, signed: bool = True) -> str:
    """In the row's currency."""
    return "-" if row[name] is None else money(100 * float(row[name]), row["currency"] or "", signed).strip()


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]], keys: int = 1) -> None:
    """Columns that do not fit go on in a further table, after the first `keys` again. A cell may have several lines."""
    from rich.cells import cell_len

    cells = [[harmless(text).split("\n") for text in row] for row in (headers, *rows)]
    columns = [[line for lines in column for line in lines] for column in zip(*cells, strict=True)]
    widths = [max(map(cell_len, column)) for column in columns]
    numeric = [all(_FIGURE.fullmatch(row[at][0]) for row in cells[1:]) for at in range(len(headers))]
    for number, shown in enumerate(_pages(widths, keys)):
        lines = [""] * bool(number)
        for row in cells:
            for depth in range(max(len(row[at]) for at in shown)):
                texts = [row[at][depth] if depth < len(row[at]) else "" for at in shown]
                padded = [
                    _pad(text, widths[at] - cell_len(text), numeric[at]) for text, at in zip(texts, shown, strict=True)
                ]
                line = "  ".join(padded).rstrip()
                lines.append(click.style(line, bold=row is cells[0], dim=depth > 0 and row is not cells[0]))
            if row is cells[0]:
                lines.append("  ".join("-" * widths[at] for at in shown))
        click.echo("\n".join(lines))


def _pad(text: str, room: int, right: bool) -> str:
    return " " * room + text if right else text + " " * room


def _pages(widths: list[int], keys: int) -> list[list[int]]:
    pages = [list(range(min(keys, len(widths))))]
    for at in range(keys, len(widths)):
        if len(pages[-1]) > keys and sum(widths[each] + 2 for each in pages[-1]) + widths[at] > _width():
            pages.append(list(range(keys)))
        pages[-1].append(at)
    return pages


def _width() -> int:
    from shutil import get_terminal_size

    return get_terminal_size().columns
