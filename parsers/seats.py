"""The seat list of a hand in plain text, which must be read first: it says which words are names."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.errors import Rejected
from engine.memo import memo
from parsers.language import SEAT_MARKS
from parsers.values import CURRENCY_SIGNS, NUMBER, hundredths, small_number

# For use in a seat line's pattern: one group, the figure without its currency.
# An empty alternative is quicker to match than `?` after a group.
STACK = rf"(?:[A-Z]{{0,2}}[{CURRENCY_SIGNS}] ?|)({NUMBER})(?: ?[{CURRENCY_SIGNS}]|)"
MOST_LINES = len(SEAT_MARKS) + 1  # so that a `Language` sees, and refuses, a longer list


class SeatList(NamedTuple):
    seats: list[int]
    names: list[str]
    stacks: list[int]
    end: int  # the offset just after the last seat line


def read_seats(seat_line: re.Pattern[str], text: str, start: int) -> tuple[list[int], list[str], list[int], int]:
    """The fields of a `SeatList`, from the consecutive seat lines at the offset `start`.

    `seat_line` takes in leading blank space and the line's end, and has three groups: seat, name and stack.
    """
    listing = _listing(seat_line)(text, start)
    assert listing
    found, size = [*listing.groups()], listing.lastindex or 0
    if size < 2 * 3:
        raise Rejected("cannot read the seat list", text.count("\n", 0, listing.end()))
    return [*map(small_number, found[:size:3])], found[1:size:3], [*map(hundredths, found[2:size:3])], listing.end()


@memo(64)
def _listing(seat_line: re.Pattern[str]) -> Callable[[str, int], re.Match[str] | None]:
    """All the lines in one match, which is quicker than a match a line."""
    return re.compile(f"(?:{seat_line.pattern}" * MOST_LINES + "|)" * MOST_LINES, seat_line.flags).match
