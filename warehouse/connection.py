"""Short-lived connections, so that the dashboard, the watcher and the command line can share one file.

DuckDB lets one process write or many read, and fails at once otherwise. So nobody holds the file for long, and
everybody waits their turn.
"""

import re
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from engine.errors import RailbirdError

Row = dict[str, Any]
Parameters = Mapping[str, object]

PATIENCE = 20.0  # seconds to wait for another program
CONFIG = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
}

_HELD_BY_ANOTHER = re.compile(r"conflicting lock|set lock|used by another process|already open in", re.IGNORECASE)
_turn = threading.RLock()  # one configuration of DuckDB at a time in this process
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

    def value(self, sql: str, parameters: Parameters | None = None) -> Any:
        found = self.tuples(sql, parameters)
        return found[0][0] if found else None


@contextmanager
def connect(path: Path, write: bool = False, **config: Any) -> Iterator[Connection]:
    """A write is one transaction. Within another connection of the same thread, this shares it."""
    with _turn:
        if path in _open:
            yield _open[path]
            return
        try:
            with _wait_for(path, write, CONFIG | config) as duck:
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


def _wait_for(path: Path, write: bool, config: dict[str, Any]) -> duckdb.DuckDBPyConnection:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            duck = duckdb.connect(path, read_only=not write, config=config)
        except duckdb.IOException as error:
            if not _HELD_BY_ANOTHER.search(str(error)):
                raise
            if time.monotonic() > deadline:
                raise Busy(f"the database is busy: another program has {path} open; close it and try again") from None
            time.sleep(0.02)
        else:
            return duck


@contextmanager
def exclusively() -> Iterator[None]:
    """No other thread has the file open meanwhile."""
    with _turn:
        yield
