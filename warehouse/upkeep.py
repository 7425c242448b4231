"""Removing hands."""

from warehouse.connection import Connection, Parameters
from warehouse.database import Database
from warehouse.selection import select
from warehouse.sql import RESULTS

_BY_KEY = ("records", "hands", "results", "packed_decisions", "problems", "news")


def remove_hands(db: Database, player: str | None = None, filter: str = "") -> int:
    """Delete the matching hands and their text. The watcher leaves them out; importing their files restores them.

    Notes, tags and joined names stay, and apply again if the hands come back.
    """
    with db.writing() as con:
        selection = select(con, player, filter)
        count = delete_hands(con, f"SELECT key FROM {RESULTS} WHERE {selection.where}", selection.parameters)
        if count:
            con.run("INSERT INTO store.removed SELECT site, hand_id FROM gone")
            con.run("UPDATE store.blocks SET pruned = true")  # any file may hold a copy, so an import reads all again
            con.run("DELETE FROM store.players p WHERE NOT EXISTS (FROM store.results r WHERE r.player = p.player)")
    return count


def delete_hands(con: Connection, keys: str, parameters: Parameters | None = None) -> int:
    """Those that the query `keys` gives. They are left listed in the table `gone`."""
    listed = f"SELECT key, site, hand_id FROM store.hands WHERE key IN ({keys})"
    con.run(f"CREATE OR REPLACE TEMP TABLE gone AS {listed}", parameters)
    for table in _BY_KEY:
        con.run(f"DELETE FROM store.{table} WHERE key IN (SELECT key FROM gone)")
    return int(con.value("SELECT count(*) FROM gone"))
