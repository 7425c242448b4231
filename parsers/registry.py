"""Every format that can be read. A new room is one module and one line here."""

from importlib import import_module

from parsers.formats import Format

ROOMS = (
    "pokerstars",
    "ggpoker",
    "ipoker",
    "coinpoker",
    "wpn",
    "ignition",
    "winamax",
    "poker888",
    "partypoker",
    "pokernow",
    "phh",
    "ohh",
)

FORMATS: dict[str, Format] = {
    format.name: format for room in ROOMS for format in import_module(f"parsers.rooms.{room}").FORMATS
}
