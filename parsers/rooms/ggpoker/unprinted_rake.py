"""GGPoker's files of 2020 print no rake, and print awards before it. Only the next hand's stacks show it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.errors import HandError
from parsers.formats import Record
from parsers.seats import STACK
from parsers.stars_layout import TIME
from parsers.values import holds, hundredths, unix_time

LONGEST_HAND = 240  # seconds; after a longer gap, other hands may have come between

_OPENING = re.compile(rf"[^#\n]*#[^#\n]* - {TIME}\s+(Table .*')", re.IGNORECASE)  # a tournament has a second #
_SEAT = re.compile(rf"Seat \d+: (\S+) \({STACK} in chips\)", re.IGNORECASE)


def add_next_stacks(records: list[Record]) -> list[Record]:
    """Give each such hand the seat list of the next one at its table."""
    unraked = (at for at, record in enumerate(records) if not holds(record.text, "| Rake"))
    dealt = sorted((*found, at) for at in unraked if (found := _dealt(records[at])))
    for (table, time, at), (next_table, next_time, next_at) in pairwise(dealt):
        if table == next_table and 0 < next_time - time < LONGEST_HAND:
            seats = "\n".join(seat[0] for seat in _SEAT.finditer(records[next_at].text))
            records[at] = records[at]._replace(context=seats)
    return records


def _dealt(record: Record) -> tuple[str, int] | None:
    opening = _OPENING.match(record.text[:500])
    if not opening or record.hand_id.startswith("RC") or "| rake" in record.text.lower():
        return None
    try:
        return opening[6], unix_time(*opening.groups()[:5])
    except HandError:
        return None


def next_stacks(context: str, names: Sequence[str]) -> list[int | None]:
    stacks = dict(_SEAT.findall(context))
    return [hundredths(stacks[name]) if name in stacks else None for name in names]
