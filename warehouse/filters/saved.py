"""Filters that the user has saved under a name."""

from engine.errors import RailbirdError
from warehouse import settings
from warehouse.database import Database
from warehouse.filters.compiler import compile_filter
from warehouse.filters.text import nearest, quote, squashed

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
        saved = saved_filters(db)
        raise RailbirdError(f"no filter is saved as {name}" + (f"; {nearest(name, saved)}" if saved else ""))
    for same in names:
        settings.save(db, "filters", same, None)


def _called(db: Database, name: str) -> list[str]:
    return [each for each in saved_filters(db) if squashed(each) == squashed(name)]
