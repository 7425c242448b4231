"""Finds the hands in a PHH file, and gives each an id."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import pairwise

from engine.errors import HandError, Incomplete, Rejected
from parsers.fields import MAX_NESTING, TOO_DEEP, Fields, check_nesting, label
from parsers.formats import Record

FORMAT = "phh"
SITE = "PHH"  # for hands that name no venue
START = r"\[[\w-]+\]\s*variant ?=|variant ?="

_VARIANT = re.compile(r"""^[ \t]*["']?variant["']?[ \t]*=""", re.MULTILINE)
_OTHER_FIELD = re.compile(r"""^[ \t]*["']?(?:antes|starting_stacks|actions)["']?[ \t]*=""", re.MULTILINE)
_TABLE = re.compile(r"""^[ \t]*\[[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\][ \t]*(?:#.*)?$""", re.MULTILINE)
_DOTTED_KEY = re.compile(
    rf"""^(?:[^.=#\n]*+\.){{{MAX_NESTING}}}|[{{,](?:[^.,={{\n]*+\.){{{MAX_NESTING}}}""", re.MULTILINE
)
_PLACE = re.compile(r" \(at (?:line (\d+).*|end of document)\)")
_FAR_TOO_LONG = 1_000_000  # characters; such a hand is refused unread
_ROOM_ID = 6  # characters; a shorter `hand` only counts the hands of one sitting
_TELLS_HANDS_APART = ("event", "year", "month", "day", "time", "table", "players", "starting_stacks", "actions")


def recognise(opening: str) -> bool:
    return "variant" in opening and bool(_VARIANT.search(opening) and _OTHER_FIELD.search(opening))


def split(text: str, path: str) -> Iterator[Record]:
    starts = [found.start() for found in _TABLE.finditer(text)]
    if not starts or _VARIANT.search(text, 0, starts[0]):
        starts = [0]
    line = 1 + text.count("\n", 0, starts[0])
    for start, end in pairwise([*starts, len(text)]):
        own = text[start:end]
        yield Record(FORMAT, *_identity(own), own, line, path)
        line += own.count("\n")


def _identity(text: str) -> tuple[str, str]:
    with suppress(HandError):  # reported when the hand is parsed
        if len(text) < _FAR_TOO_LONG:
            fields = load(text)
            venue, hand = label(fields, "venue"), label(fields, "hand")
            if hand and venue and (len(hand) >= _ROOM_ID or "_stakes" in fields):
                return venue, hand
            digest = sha256(ascii([fields.get(key) for key in _TELLS_HANDS_APART]).encode()).hexdigest()[:12]
            return venue or SITE, f"{hand}-{digest}" if hand else digest
    return SITE, ""


@lru_cache(maxsize=1024)
def load(text: str) -> Fields:
    """Cached, as a hand is read once for its id and once for its play: never change the result."""
    check_nesting(text)
    if text.count(".") >= MAX_NESTING and _DOTTED_KEY.search(text):
        raise Rejected(TOO_DEEP)
    try:
        fields = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        if not place or not place[1]:
            raise Incomplete("the text stops before the hand ends", text.rstrip().count("\n")) from None
        raise Rejected(f"the TOML is damaged: {str(error)[: place.start()].lower()}", int(place[1]) - 1) from None
    except ValueError:
        raise Rejected("a number in the hand is too long") from None
    first = next(iter(fields.values()), None)
    return first if len(fields) == 1 and isinstance(first, dict) else fields
