"""The seat list of a hand in plain text, which must be read first: it says which words are names."""

import re
from typing import NamedTuple

from engine.errors import Rejected
from parsers.values import CURRENCY_SIGNS, NUMBER, hundredths

# For use in a seat line's pattern: one group, the figure without its currency.
# An empty alternative is quicker to match than `?` after a group.
STACK = rf"(?:[A-Z]{{0,2}}[{CURRENCY_SIGNS}] ?|)({NUMBER})(?: ?[{CURRENCY_SIGNS}]|)"


class SeatList(NamedTuple):
    seats: list[int]
    names: list[str]
    stacks: list[int]
    end: int  # the offset just after the last seat line


def read_seats(seat_line: re.Pattern[str], text: str, start: int) -> SeatList:
    """Read consecutive seat lines from the offset `start`.

    `seat_line` takes in leading blank space and the line's end, and has three groups: seat, name and stack.
    """
    seats, names, stacks = [], [], []
    while match := seat_line.match(text, start):
        seat, name, stack = match.groups()
        seats.append(int(seat))
        names.append(name)
        stacks.append(hundredths(stack))
        start = match.end()
    if len(seats) < 2:
        raise Rejected("cannot read the seat list", text.count("\n", 0, start))
    return SeatList(seats, names, stacks, start)
