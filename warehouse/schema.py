"""Creates a database, and says whether an existing one is up to date."""

import hashlib
from functools import cache
from pathlib import Path

from engine.games import GAMES
from engine.hand import BETTING_LABELS
from warehouse.connection import Connection, literal
from warehouse.stats import storage
from warehouse.stats.catalogue import STATS
from warehouse.views import VIEWS

FORMAT = 1  # of the tables in kept.sql
# The code whose work is stored. Any change in it rebuilds a database, so that none can be forgotten.
DERIVING = {
    "engine": ("**/*.py",),
    "parsers": ("*.py", "rooms/**/*.py"),
    "warehouse": (
        "derived.sql",
        "situation.py",
        "stats/storage.py",
        *(f"importing/{name}.py" for name in ("batch", "rows", "cards", "columns", "staging")),
    ),
}

ENUMS = {"kind": ("cash", "play", "tournament"), "game": tuple(GAMES), "betting": tuple(BETTING_LABELS)}
USER_TABLES = ("removed", "heroes", "aliases", "player_notes", "hand_notes", "tags", "settings")


def _script(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _deriving_code() -> str:
    code = hashlib.sha256()
    for package, patterns in DERIVING.items():
        found = (path for pattern in patterns for path in Path(__file__).parents[1].joinpath(package).glob(pattern))
        for path in sorted(found, key=Path.as_posix):
            code.update(path.read_bytes().replace(b"\r", b""))
    return code.hexdigest()


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


@cache
def versions() -> dict[str, str]:
    """What this release writes to `store.meta`."""
    conditions = [(stat.name, stat.chance, stat.taken, stat.counts) for stat in STATS.values()]
    derivation = _digest(_deriving_code(), conditions)
    return {"format": str(FORMAT), "derivation": derivation, "views": _digest(VIEWS)}


def create(con: Connection) -> None:
    con.run(_script("kept.sql"))
    for name, values in ENUMS.items():
        con.run(f"CREATE TYPE store.{name} AS ENUM ({', '.join(map(literal, sorted(values)))})")
    con.run(_script("derived.sql"))
    for column in storage.COLUMNS:
        con.run(f"ALTER TABLE store.scorecards ADD COLUMN {column} BIGINT")
    create_views(con)


def create_views(con: Connection) -> None:
    for name, query in VIEWS.items():
        con.run(f"CREATE OR REPLACE VIEW {name} AS {query}")
    con.run("DELETE FROM store.meta")
    for name, value in versions().items():
        con.run("INSERT INTO store.meta VALUES ($name, $value)", {"name": name, "value": value})
