"""One DuckDB file, created on first use and brought up to date when it is opened."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import duckdb
from platformdirs import user_data_path

from engine.errors import RailbirdError
from warehouse import schema
from warehouse.connection import Connection, connect, exclusively

# (what is being done, the share of it that is done, hands so far)
Progress = Callable[[str, float, int], None]

WRITING = {
    "memory_limit": "500MB",
    "threads": max(1, (os.cpu_count() or 1) // 2),  # the other cores are parsing
    "checkpoint_threshold": "1MB",  # a larger commit goes straight to the file, not to the log first
}


def no_progress(doing: str, share: float, hands: int) -> None:
    pass


def data_folder() -> Path:
    return user_data_path("Railbird", appauthor=False)


def default_path() -> Path:
    return Path(os.environ.get("RAILBIRD_DB") or data_folder() / "railbird.duckdb")


@dataclass(frozen=True)
class Database:
    """Get one from `open_database`. It holds nothing open between uses."""

    path: Path

    def reading(self) -> AbstractContextManager[Connection]:
        return connect(self.path)

    def writing(self) -> AbstractContextManager[Connection]:
        return connect(self.path, write=True, **WRITING)

    def version(self) -> tuple[int, ...]:
        """Differs after any write, so it can key a cache."""
        status = self.path.stat()
        return status.st_mtime_ns, status.st_size

    def draft(self, purpose: str) -> "Database":
        """A new, empty database beside this one, to take its place once whole."""
        draft = Database(self.path.with_name(f"{self.path.name}.{purpose}"))
        for leftover in (draft.path, Path(f"{draft.path}.wal")):
            leftover.unlink(missing_ok=True)
        with connect(draft.path, write=True) as con:
            schema.create(con)
        return draft


def open_database(path: str | os.PathLike[str] | None = None, progress: Progress = no_progress) -> Database:
    db = Database(Path(path or default_path()).expanduser().resolve())
    try:
        if not db.path.exists() or _stored_versions(db) != schema.versions():
            _bring_up_to_date(db, progress)
    except OSError as error:
        raise RailbirdError(f"cannot open {db.path}: {error.strerror or error}") from error
    return db


def _bring_up_to_date(db: Database, progress: Progress) -> None:
    from filelock import FileLock

    db.path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{db.path}.lock"):  # another Railbird may be at it already
        if not db.path.exists():
            db.draft("new").path.replace(db.path)
        stored = _stored_versions(db)
        if stored["derivation"] != schema.versions()["derivation"]:
            from warehouse.importing.rebuild import rebuild

            rebuild(db, progress)
        elif stored != schema.versions():
            with db.writing() as con:
                schema.create_views(con)


def _stored_versions(db: Database) -> dict[str, str]:
    """Only reads, so a file that is refused is left untouched."""
    foreign = RailbirdError(f"{db.path} is not a Railbird database")
    if not db.path.is_file() or not _is_duckdb(db.path):
        raise foreign
    try:
        with db.reading() as con:
            stored = dict(con.tuples("SELECT name, value FROM store.meta"))
    except (duckdb.CatalogException, duckdb.BinderException):
        raise foreign from None
    if not str(stored.get("format")).isdigit():
        raise foreign
    if int(stored["format"]) > schema.FORMAT:
        raise RailbirdError(f"{db.path} was written by a newer Railbird; upgrade Railbird to open it")
    return stored


def _is_duckdb(path: Path) -> bool:
    """DuckDB would open a CSV, Parquet or SQLite file as if it were a database."""
    try:
        with exclusively(), path.open("rb") as file:  # closing a file drops all of this process's locks on it
            return file.read(12)[8:] == b"DUCK"
    except PermissionError:  # Windows, while another program writes to it; connecting will tell
        return True
