"""Stats that the user defines, by a chance and a taken condition on one decision."""

import re
from dataclasses import dataclass

from engine.errors import RailbirdError
from warehouse import settings
from warehouse.connection import Connection
from warehouse.database import Database
from warehouse.filters.compiler import RESERVED, compile_decision, compile_filter
from warehouse.filters.saved import forget
from warehouse.filters.text import nearest
from warehouse.groupings import GROUPINGS
from warehouse.stats.catalogue import STATS, Stat
from warehouse.stats.figures import FIGURES

_SUFFIXES = ("_taken", "_chance", "_chances", "_low", "_high", "_sd", "_squares")  # of a report's other columns


@dataclass(frozen=True)
class CustomStat:
    """`chance` and `taken` are in the words of decision(...). A hand counts at most once."""

    name: str
    label: str
    meaning: str
    chance: str
    taken: str


def custom_stats(con: Connection) -> dict[str, CustomStat]:
    return {name: CustomStat(name, **stat) for name, stat in settings.section(con, "stats").items()}


def all_stats(db: Database) -> dict[str, Stat | CustomStat]:
    """Every rate by its name, built-in and then the user's own, each with a `label` and a `meaning`."""
    with db.reading() as con:
        return {**STATS, **custom_stats(con)}


def define_stat(db: Database, name: str, chance: str, taken: str, label: str = "", meaning: str = "") -> CustomStat:
    """It replaces any of the user's stats of that name. One that does not work is refused."""
    name = _word(name)
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        raise RailbirdError("a stat's name is up to 40 letters, digits and underscores, such as river_overbet")
    dotted = name.replace("_", ".", 1)
    if {name, dotted} & RESERVED or name in (*FIGURES, *GROUPINGS, "hands"):
        raise RailbirdError(f"{name} already means something; choose another name")
    if name.endswith(_SUFFIXES):
        raise RailbirdError(f"reports use the ending _{name.rpartition('_')[2]} themselves; choose another name")
    if not chance.strip() or not taken.strip():
        raise RailbirdError("a stat needs both a chance and a taken condition")
    stat = {
        "label": label.strip() or name.replace("_", " ").capitalize(),
        "meaning": meaning.strip() or f"{taken.strip()}, when {chance.strip()}",
        "chance": chance.strip(),
        "taken": taken.strip(),
    }
    with db.writing() as con:
        compile_decision(con, chance)
        compile_decision(con, taken)
        settings.save(db, "stats", name, stat)
        compile_filter(con, name)  # it may now be defined by itself
    return CustomStat(name, **stat)


def remove_stat(db: Database, name: str) -> None:
    name = _word(name)
    with db.writing() as con:
        if name not in (own := custom_stats(con)):
            raise RailbirdError(f"you have defined no stat called {name}" + (f"; {nearest(name, own)}" if own else ""))
        forget(db, "stats", name)


def _word(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())
