"""When the rows of a log were written, in PokerNow's spelling or a spreadsheet's."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from parsers.formats import UnreadableFile
from parsers.rooms.pokernow.sheet import DOWNLOAD_AGAIN, Row

_ORDER_TICKS = 100_000  # `order` counts this many to a second of Unix time
_DATES = (
    *("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %m %y", "%m %d %y"),
    *("%d %b %Y", "%d %b %y", "%b %d %Y", "%d %B %Y", "%B %d %Y"),
)
_CLOCKS = ("%H %M %S", "%H %M %S %f", "%H %M", "%I %M %S %p", "%I %M %p")


def times(rows: Sequence[Row]) -> list[int]:
    """The Unix time of each row."""
    try:
        return [_unix(datetime.fromisoformat(row.at if ":" in row.at else "")) for row in rows]
    except ValueError:
        if all(re.fullmatch("[0-9]{15}", row.order) for row in rows) and any(row.order[6:].strip("0") for row in rows):
            return [int(row.order) // _ORDER_TICKS for row in rows]
    spellings = (f"{date} {clock}" for date in _DATES for clock in _CLOCKS)
    readings = {reading for spelling in spellings if (reading := _read_as(spelling, rows))}
    if len(readings) == 1:
        return list(readings.pop())
    cause = "could have the day or the month first" if readings else "is not a date with a time, or others are not"
    raise UnreadableFile(f"the time {rows[0].at[:40]!r} {cause}; {DOWNLOAD_AGAIN}", rows[0].line)


def _read_as(spelling: str, rows: Sequence[Row]) -> tuple[int, ...]:
    try:
        plain = (re.sub(r"\W+", " ", row.at).strip().removesuffix(" UTC") for row in rows)
        return tuple(_unix(datetime.strptime(at, spelling).replace(tzinfo=UTC)) for at in plain)
    except ValueError:
        return ()


def _unix(time: datetime) -> int:
    return int(time.replace(tzinfo=time.tzinfo or UTC).timestamp())
