"""888poker and its national sites: cash games, Snap, tournaments and their summaries."""

from parsers.formats import SummaryFormat, TextFormat
from parsers.rooms.poker888 import hands, summaries

SITE = "888poker"

FORMATS = (
    TextFormat("888poker", SITE, (hands.START,), r"\*\* Summary \*\*", hands.parse, signs=("***** ",)),
    SummaryFormat("888poker summary", SITE, (summaries.START,), summaries.parse, joins=True, signs=("***** ",)),
)
