"""Filters that the user has saved under a name."""

from engine.errors import RailbirdError
from warehouse import settings
from warehouse.connection import Connection
from warehouse.database import Database
from warehouse.filters.compiler import compile_filter
from warehouse.filters.text import FilterError, not_saved, quote, squashed

MAX_NAME = 60


def saved_filters(db: Database) -> dict[str, str]:
    with db.reading() as con:
        return settings.section(con, "filters")


def save_filter(db: Database, name: str, text: str) -> None:
    """It replaces any filter of that name. One that does not work is refused."""
    name = " ".join(name.split())
    if not squashed(name) or len(name) > MAX_NAME or not name.isprintable():
        raise RailbirdError(f"a saved filter needs a name of 1 to {MAX_NAME} letters")
    if not text.strip():
        raise RailbirdError("there is no filter to save")
    with db.writing() as con:
        compile_filter(con, text)
        for same in _called(db, name):
            settings.save(db, "filters", same, None)
        settings.save(db, "filters", name, text.strip())
        compile_filter(con, f"saved {quote(name)}")  # it may now be defined by itself


def forget_filter(db: Database, name: str) -> None:
    if not (names := _called(db, name)):
        raise not_saved(name, saved_filters(db))
    forget(db, "filters", names[0])


def forget(db: Database, section: str, name: str) -> None:
    """Remove a saved filter or a stat, unless another needs it."""
    with db.writing() as con:
        before = _broken(con)
        settings.save(db, section, name, None)
        if users := _broken(con) - before:
            raise RailbirdError(f"{name} cannot be removed while {min(users)} uses it")


def _broken(con: Connection) -> set[str]:
    uses = {f"the saved filter {name}": f"saved {quote(name)}" for name in settings.section(con, "filters")}
    uses |= {f"the stat {name}": name for name in settings.section(con, "stats")}
    broken = set()
    for what, text in uses.items():
        try:
            compile_filter(con, text)
        except FilterError:
            broken.add(what)
    return broken


def _called(db: Database, name: str) -> list[str]:
    return [each for each in saved_filters(db) if squashed(each) == squashed(name)]
