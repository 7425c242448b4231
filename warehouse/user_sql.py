"""Runs a user's own query, which can read the views and nothing else on the machine."""

from itertools import count
from typing import Any

import duckdb

from engine.errors import RailbirdError
from warehouse.connection import connect
from warehouse.database import Database
from warehouse.selection import Report

MAX_SECONDS = 15  # less than other commands will wait for the file
MAX_ROWS = 1_000_000
MAX_MEMORY = "1GB"


def run_sql(db: Database, query: str, max_rows: int = MAX_ROWS) -> Report:
    guards: dict[str, Any] = {"enable_external_access": False, "memory_limit": MAX_MEMORY, "lock_configuration": True}
    # Stored times are UTC, so now() must be too.
    with connect(db.path, TimeZone="UTC", max_execution_time=MAX_SECONDS * 1000, **guards) as con:
        try:
            if not _only_reads(con.duck.extract_statements(query)):
                raise RailbirdError("give one query that only reads, such as `select * from hands` or `describe hands`")
            result = con.duck.execute(query)
            names, found = _distinct([column[0] for column in result.description]), result.fetchmany(max_rows + 1)
        except duckdb.InterruptException:
            raise RailbirdError(f"the query was stopped after {MAX_SECONDS} seconds") from None
        except duckdb.Error as error:
            raise RailbirdError(" ".join(str(error).partition("\n\n")[0].split())) from None
    if len(found) > max_rows:
        raise RailbirdError(f"the query gives more than {max_rows:,} rows; add a LIMIT, or export the hands instead")
    return Report([dict(zip(names, values, strict=True)) for values in found], columns=names)


def _only_reads(statements: list[duckdb.Statement]) -> bool:
    """DuckDB makes several steps of a PIVOT, as it must first find the columns."""
    if len(statements) != 1:
        return False
    kind, text = statements[0].type, statements[0].query.lstrip().lower()
    return kind == duckdb.StatementType.SELECT or (kind == duckdb.StatementType.MULTI and text.startswith("pivot"))


def _distinct(names: list[str]) -> list[str]:
    """A join can give two columns one name, and a row must keep both."""
    taken: list[str] = []
    for name in names:
        copies = (f"{name}_{copy}" for copy in count(1))
        taken.append(name if name not in taken else next(each for each in copies if each not in (*names, *taken)))
    return taken
