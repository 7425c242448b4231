"""Winamax: cash games, fast-fold tables, tournaments and their summaries."""

from parsers.formats import SummaryFormat, TextFormat
from parsers.rooms.winamax import hands, summaries
from parsers.stars_layout import SUMMARY

SITE = "Winamax"

FORMATS = (
    TextFormat("winamax", SITE, (hands.START,), SUMMARY, hands.parse),
    SummaryFormat("winamax summary", SITE, (summaries.START,), summaries.parse, joins=True, signs=(summaries.HEADING,)),
)
