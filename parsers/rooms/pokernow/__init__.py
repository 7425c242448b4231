"""PokerNow home games: the CSV log and the JSON export.

A record's context is the hero's player id, or empty where the file does not tell.
"""

from parsers.formats import DocumentFormat
from parsers.rooms.pokernow import entries, export, log, sheet

FORMATS = (
    DocumentFormat(log.FORMAT, sheet.START, sheet.recognise, log.split, entries.parse, context_is_hero=True),
    DocumentFormat(export.FORMAT, export.START, export.recognise, export.split, export.parse, context_is_hero=True),
)
