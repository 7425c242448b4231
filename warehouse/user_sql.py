"""Runs a user's own query, which can read the views and nothing else on the machine."""

from dataclasses import dataclass, field
from typing import Any

import duckdb

from engine.errors import RailbirdError
from warehouse.connection import connect
from warehouse.database import Database
from warehouse.selection import Report

MAX_SECONDS = 15  # less than other commands will wait for the file
MAX_ROWS = 1_000_000
MAX_MEMORY = "1GB"


@dataclass
class Answer(Report):
    columns: list[str] = field(default_factory=list)  # known even when there are no rows


def run_sql(db: Database, query: str, max_rows: int = MAX_ROWS) -> Answer:
    guards: dict[str, Any] = {"enable_external_access": False, "memory_limit": MAX_MEMORY, "lock_configuration": True}
    with connect(db.path, max_execution_time=MAX_SECONDS * 1000, **guards) as con:
        try:
            statements = con.duck.extract_statements(query)
            if len(statements) != 1 or statements[0].type not in (
                duckdb.StatementType.SELECT,
                duckdb.StatementType.EXPLAIN,
            ):
                raise RailbirdError("give one query that only reads, such as: select * from hands limit 5")
            result = con.duck.execute(query)
            names, found = _distinct([column[0] for column in result.description]), result.fetchmany(max_rows + 1)
        except duckdb.InterruptException:
            raise RailbirdError(f"the query was stopped after {MAX_SECONDS} seconds") from None
        except duckdb.Error as error:
            raise RailbirdError(" ".join(str(error).partition("\n\n")[0].split())) from None
    if len(found) > max_rows:
        raise RailbirdError(f"the query gives more than {max_rows:,} rows; add a LIMIT, or export the hands instead")
    return Answer([dict(zip(names, values, strict=True)) for values in found], columns=names)


def _distinct(names: list[str]) -> list[str]:
    """A join can give two columns one name, and a row must keep both."""
    return [f"{name}_{copy}" if (copy := names[:at].count(name)) else name for at, name in enumerate(names)]
