"""Creates a database, and says whether an existing one is up to date."""

import hashlib
from functools import cache
from importlib.resources import files

from warehouse.connection import Connection
from warehouse.stats import storage
from warehouse.stats.catalogue import STATS
from warehouse.views import VIEWS

FORMAT = 1  # of the tables in kept.sql
READING = 1  # raise this when a parser or the engine gives other results: databases then rebuild themselves

USER_TABLES = ("removed", "heroes", "aliases", "player_notes", "hand_notes", "tags", "settings")


def _script(name: str) -> str:
    return files("warehouse").joinpath(name).read_text(encoding="utf-8")


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


@cache
def versions() -> dict[str, str]:
    """What this release writes to `store.meta`. A changed stat or derived table is noticed without being told."""
    conditions = [(stat.name, stat.chance, stat.taken, stat.counts) for stat in STATS.values()]
    derivation = _digest(READING, _script("derived.sql"), conditions)
    return {"format": str(FORMAT), "derivation": derivation, "views": _digest(VIEWS)}


def create(con: Connection) -> None:
    con.run(_script("kept.sql"))
    con.run(_script("derived.sql"))
    for column, kind in storage.COLUMNS.items():
        con.run(f"ALTER TABLE store.results ADD COLUMN {column} {kind}")
    create_views(con)


def create_views(con: Connection) -> None:
    for name, query in VIEWS.items():
        con.run(f"CREATE OR REPLACE VIEW {name} AS {query}")
    con.run("DELETE FROM store.meta")
    for name, value in versions().items():
        con.run("INSERT INTO store.meta VALUES ($name, $value)", {"name": name, "value": value})
