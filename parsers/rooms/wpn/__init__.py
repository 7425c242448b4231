"""The Winning Poker Network (ACR, Black Chip and others), which changed its layout in 2019."""

from parsers.formats import SummaryFormat, TextFormat
from parsers.rooms.wpn import current, old, summaries
from parsers.stars_layout import SUMMARY

_STARTS = (r"Game Hand #(?P<id>\d+) - ", r"Hand #(?P<id>\d+) - ")
_OLD_STARTS = (r"Game started at: (?:[\d/: ]{1,40}\s{1,40}Game ID: (?P<id>\d+) )?",)

FORMATS = (
    TextFormat("wpn", "WPN", _STARTS, SUMMARY, current.parse),
    # Numbering began again with the new layout, so the two series overlap.
    TextFormat("wpn_old", "WPN", _OLD_STARTS, old.ENDING, old.parse, id_prefix="old-", signs=("Game started at: ",)),
    SummaryFormat("wpn summary", "WPN", (summaries.START,), summaries.parse, signs=("{",)),
)
