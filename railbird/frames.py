"""Reports as pandas DataFrames."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import takewhile

import pandas as pd
import pyarrow as pa

from warehouse.selection import Report
from warehouse.stats.report import Sheet


def frame(report: Report, columns: Sequence[str] = ()) -> pd.DataFrame:
    """The report's notes, such as what was left out, are in `attrs["notes"]`. `columns` are those of an empty one."""
    table = pd.DataFrame(report.rows) if report.rows else pd.DataFrame(columns=report.columns or list(columns))
    for name in table.columns:
        if isinstance(next((row[name] for row in report.rows if row[name] is not None), None), Decimal):
            table[name] = table[name].astype(float)
    table.attrs["notes"] = list(report.notes)
    return table


def sheet_frame(sheet: Sheet, columns: Sequence[str]) -> pd.DataFrame:
    """As `frame`, but much quicker for many groups."""
    table = pd.DataFrame(columns=list(columns))
    if sheet.columns["hands"]:
        # Arrow finds the columns' types faster than pandas, but a group's values can mix numbers and words.
        groups = {name: sheet.columns[name] for name in takewhile(lambda name: name != "hands", sheet.columns)}
        figures = pa.table({name: values for name, values in sheet.columns.items() if name not in groups})
        table = pd.concat([pd.DataFrame(groups), figures.to_pandas()], axis=1)
    table.attrs["notes"] = sheet.notes
    return table


def listed(names: str | Iterable[str]) -> list[str]:
    """From a list, or from one text with commas."""
    return [name.strip() for name in names.split(",") if name.strip()] if isinstance(names, str) else list(names)
