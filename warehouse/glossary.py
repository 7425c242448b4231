"""What every stat, filter word and group means, taken from their declarations."""

from collections.abc import Iterable, Iterator

from engine.holdings import MEANINGS
from warehouse.connection import Row
from warehouse.database import Database
from warehouse.filters.fields import DECISION_FIELDS, FIELDS, Field
from warehouse.groupings import GROUPINGS
from warehouse.selection import Report
from warehouse.stats.catalogue import STATS
from warehouse.stats.custom import custom_stats
from warehouse.stats.figures import FIGURES

# Each section's title, and the heading of its entries' `usage`.
SECTIONS = {
    "stats": ("Stats", "Label"),
    "figures": ("Money figures", "Label"),
    "own": ("Your own stats", "Label"),
    "filters": ("Words of filters", "Example"),
    "decisions": ("Words within decision(...)", "Example"),
    "values": ("Made hands, draws and textures", "Of"),
    "groups": ("Groups", "Label"),
}


def built_in() -> Iterator[Row]:
    for section, declared in (("stats", STATS), ("figures", FIGURES)):
        yield from (_entry(section, each.name, each.label, each.meaning) for each in declared.values())
    yield from _fields("filters", FIELDS.values())
    yield from _fields("decisions", DECISION_FIELDS.values())
    for of, meanings in MEANINGS.items():
        yield from (_entry("values", name, of, meaning) for name, meaning in meanings.items())
    yield from (_entry("groups", each.name, each.label, "") for each in GROUPINGS.values())


def glossary(db: Database, search: str = "") -> Report:
    """The entries that mention `search`, section by section."""
    with db.reading() as con:
        own = [_entry("own", stat.name, stat.label, stat.meaning) for stat in custom_stats(con).values()]
    entries = sorted((*built_in(), *own), key=lambda entry: list(SECTIONS).index(entry["section"]))
    return Report([entry for entry in entries if search.strip().lower() in " ".join(entry.values()).lower()])


def _fields(section: str, fields: Iterable[Field]) -> Iterator[Row]:
    for field in fields:
        words = field.kind.words
        listed = (
            f". Values: {', '.join(words)}" if words and all(words != tuple(of) for of in MEANINGS.values()) else ""
        )
        yield _entry(section, field.name, field.example, field.meaning + listed)


def _entry(section: str, name: str, usage: str, meaning: str) -> Row:
    return {"section": section, "name": name, "usage": usage, "meaning": meaning}
