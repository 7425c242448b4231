"""Writing the user's files: each appears only once it is whole, and never in place of something precious."""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

from engine.errors import RailbirdError
from warehouse.connection import ROW_GROUP, literal
from warehouse.database import Database

File = str | os.PathLike[str]


def save_text(db: Database, file: File, text: str) -> None:
    with replacing(db, file) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace")


def replacing(db: Database, file: File) -> AbstractContextManager[Path]:
    """A draft to write, which takes the place of `file` unless that is a database or an imported history."""
    return drafting(file, partial(_refuse_precious, db))


def back_up(db: Database, file: File) -> Path:
    """DuckDB makes the copy, since the file's own bytes may lack what is still in its log."""
    with drafting(file, _refuse_existing) as draft, db.reading() as con:
        draft.unlink()  # DuckDB will not start from an empty file
        con.run(f"ATTACH {literal(draft)} AS backup (TYPE duckdb, READ_WRITE, ROW_GROUP_SIZE {ROW_GROUP})")
        con.run("COPY FROM DATABASE railbird TO backup; DETACH backup")
    return _resolved(file)


@contextmanager
def drafting(file: File, check: Callable[[Path], None] = lambda _: None) -> Iterator[Path]:
    """An empty draft, which becomes `file` if all goes well. `check` may refuse the file first."""
    try:
        target = _resolved(file)
        if not target.parent.is_dir():
            raise RailbirdError(f"there is no folder at {target.parent}")
        check(target)
        draft = target.with_name(f"{target.name}.{os.getpid()}.partial")
        draft.touch()
        try:
            yield draft
            draft.replace(target)
        finally:
            for leftover in (draft, Path(f"{draft}.wal")):
                leftover.unlink(missing_ok=True)
    except OSError as error:
        raise RailbirdError(f"cannot write {file}: {error.strerror or error}") from error


def _resolved(file: File) -> Path:
    return Path(file).expanduser().resolve()


def _refuse_existing(target: Path) -> None:
    if target.exists():
        raise RailbirdError(f"{target} already exists; a backup never overwrites")


def _refuse_precious(db: Database, target: Path) -> None:
    if target.exists() and not target.is_file():
        raise RailbirdError(f"{target} is not a file; give the name of a file to write")
    is_database = target.suffix.lower() == ".duckdb" or (target.exists() and target.samefile(db.path))
    if is_database or target in (Path(f"{db.path}.wal"), Path(f"{db.path}.lock")):
        raise RailbirdError(f"{target} is a database's file; choose another name")
    with db.reading() as con:
        imported = con.value("SELECT count(*) FROM store.blocks WHERE path = $path", {"path": str(target)})
    if imported and target.exists():
        raise RailbirdError(f"{target} is a hand history that you imported; choose another name")
