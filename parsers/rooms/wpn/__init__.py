"""The Winning Poker Network (ACR, Black Chip and others), which changed its layout in 2019."""

from parsers.formats import TextFormat
from parsers.rooms.wpn import current, old
from parsers.stars_layout import SUMMARY

FORMATS = (
    TextFormat("wpn", "WPN", (r"Game Hand #(?P<id>\d+) - ", r"Hand #(?P<id>\d+) - "), SUMMARY, current.parse),
    TextFormat(
        "wpn_old", "WPN", (r"Game started at: (?:[\d/: ]{1,40}\s{1,40}Game ID: (?P<id>\d+) )?",), old.ENDING, old.parse
    ),
)
