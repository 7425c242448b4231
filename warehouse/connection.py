"""Short-lived connections, so that the dashboard, the watcher and the command line can share one file.

DuckDB lets one process write or many read, and fails at once otherwise. So nobody holds the file for long, and
everybody waits their turn.
"""

import re
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from engine.errors import RailbirdError

Row = dict[str, Any]
Columns = dict[str, Sequence[Any]]
Parameters = Mapping[str, object]

PATIENCE = 20.0  # seconds to wait for another program
# A little over half an import's commit. In DuckDB's larger default, each commit would compress the last ones again.
ROW_GROUP = 49_152
CONFIG = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
}

_HELD_BY_ANOTHER = re.compile(r"conflicting lock|set lock|used by another process|already open in", re.IGNORECASE)
_turn = threading.RLock()  # DuckDB's file lock does not keep one process's threads apart
_open: dict[Path, "Connection"] = {}


class Busy(RailbirdError):
    pass


class Connection:
    def __init__(self, duck: duckdb.DuckDBPyConnection) -> None:
        self.duck = duck

    def run(self, sql: str, parameters: Parameters | None = None) -> duckdb.DuckDBPyConnection:
        """Parameters are named, as `$name`; those that `sql` does not use are left out."""
        used = set(re.findall(r"\$(\w+)", sql)) if parameters else set()
        return self.duck.execute(sql, {name: value for name, value in (parameters or {}).items() if name in used})

    def tuples(self, sql: str, parameters: Parameters | None = None) -> list[tuple[Any, ...]]:
        return self.run(sql, parameters).fetchall()

    def rows(self, sql: str, parameters: Parameters | None = None) -> list[Row]:
        result = self.run(sql, parameters)
        names = [column[0] for column in result.description]
        return [dict(zip(names, values, strict=True)) for values in result.fetchall()]

    def columns(self, sql: str, parameters: Parameters | None = None) -> Columns:
        result = self.run(sql, parameters)
        names = [column[0] for column in result.description]
        return dict(zip(names, list(zip(*result.fetchall(), strict=True)) or [()] * len(names), strict=True))

    def value(self, sql: str, parameters: Parameters | None = None) -> Any:
        found = self.tuples(sql, parameters)
        return found[0][0] if found else None


def as_rows(columns: Columns) -> list[Row]:
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


@contextmanager
def connect(path: Path, write: bool = False, **settings: object) -> Iterator[Connection]:
    """A write is one transaction. Within another connection of the same thread, this shares it."""
    with _turn:
        if path in _open:
            yield _open[path]
            return
        try:
            with duckdb.connect(config={**CONFIG, "temp_directory": f"{path}.tmp"}) as duck:
                _attach_in_turn(duck, path, write)
                for name, value in settings.items():
                    duck.execute(f"SET {name} = {literal(value)}")
                _open[path] = Connection(duck)
                if write:
                    duck.begin()
                yield _open[path]
                if write:
                    duck.commit()
        except (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException) as error:
            cause = str(error).splitlines()[0]
            raise RailbirdError(f"cannot {'write to' if write else 'read'} {path}: {cause}") from error
        finally:
            _open.pop(path, None)


def literal(value: object) -> str:
    """For the few statements that take no parameters."""
    return "'" + str(value).replace("'", "''") + "'"


def _attach_in_turn(duck: duckdb.DuckDBPyConnection, path: Path, write: bool) -> None:
    options = f"TYPE duckdb, ROW_GROUP_SIZE {ROW_GROUP}" if write else "TYPE duckdb, READ_ONLY"
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            duck.execute(f"ATTACH {literal(path)} AS railbird ({options}); USE railbird")
        except duckdb.IOException as error:
            if not _HELD_BY_ANOTHER.search(str(error)):
                raise
            if time.monotonic() > deadline:
                raise Busy(f"the database is busy: another program has {path} open; close it and try again") from None
            time.sleep(0.02)
        else:
            return


@contextmanager
def exclusively() -> Iterator[None]:
    """No other thread has the file open meanwhile."""
    with _turn:
        yield
