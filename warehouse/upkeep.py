"""Removing hands, and copying the database."""

import os
from collections.abc import Sequence
from pathlib import Path

from engine.errors import RailbirdError
from warehouse.connection import ROW_GROUP, Connection, literal
from warehouse.database import Database
from warehouse.selection import RESULTS, select

_BY_KEY = ("records", "hands", "results", "decisions", "problems", "news")


def remove_hands(db: Database, player: str | None = None, filter: str = "") -> int:
    """Delete the matching hands and their text. The watcher leaves them out; importing their files restores them."""
    with db.writing() as con:
        selection = select(con, player, filter)
        matching = f"SELECT DISTINCT key FROM {RESULTS} WHERE {selection.where}"
        keys = [key for (key,) in con.tuples(matching, selection.parameters)]
        con.run(
            f"INSERT INTO store.removed SELECT site, hand_id FROM store.hands WHERE key IN ({matching})",
            selection.parameters,
        )
        con.run("UPDATE store.blocks SET pruned = true")  # any file may hold a copy
        delete_keys(con, keys)
    return len(keys)


def delete_keys(con: Connection, keys: Sequence[int]) -> None:
    con.run("CREATE OR REPLACE TEMP TABLE gone AS SELECT unnest($keys::BIGINT[]) AS key", {"keys": keys})
    for table in _BY_KEY:
        con.run(f"DELETE FROM store.{table} WHERE key IN (FROM gone)")
    con.run("DELETE FROM store.players WHERE player NOT IN (SELECT player FROM store.results WHERE player IS NOT NULL)")


def back_up(db: Database, file: str | os.PathLike[str]) -> Path:
    """DuckDB makes the copy, since the file's own bytes may lack what is still in its log."""
    target = Path(file).expanduser().resolve()
    if target.exists():
        raise RailbirdError(f"{target} already exists; a backup never overwrites")
    if not target.parent.is_dir():
        raise RailbirdError(f"there is no folder at {target.parent}")
    draft = target.with_name(f"{target.name}.partial")
    draft.unlink(missing_ok=True)
    with db.reading() as con:
        con.run(f"ATTACH {literal(draft)} AS backup (TYPE duckdb, READ_WRITE, ROW_GROUP_SIZE {ROW_GROUP})")
        con.run("COPY FROM DATABASE railbird TO backup; DETACH backup")
    return draft.replace(target)
