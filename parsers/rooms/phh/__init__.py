"""The Poker Hand History format: TOML, with one hand in a .phh file and many in a .phhs."""

from parsers.formats import DocumentFormat
from parsers.rooms.phh import document, hand

FORMATS = (DocumentFormat(document.FORMAT, document.START, document.recognise, document.split, hand.parse),)
