"""The seat list of a hand in plain text, which must be read first: it says which words are names."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.errors import Rejected
from engine.memo import memo
from parsers.values import CURRENCY_SIGNS, NUMBER, hundredths

# For use in a seat line's pattern: one group, the figure without its currency.
# An empty alternative is quicker to match than `?` after a group.
STACK = rf"(?:[A-Z]{{0,2}}[{CURRENCY_SIGNS}] ?|)({NUMBER})(?: ?[{CURRENCY_SIGNS}]|)"


class SeatList(NamedTuple):
    seats: list[int]
    names: list[str]
    stacks: list[int]
    end: int  # the offset just after the last seat line


def read_seats(seat_line: re.Pattern[str], text: str, start: int) -> tuple[list[int], list[str], list[int], int]:
    """The fields of a `SeatList`, from the consecutive seat lines at the offset `start`.

    `seat_line` takes in leading blank space and the line's end, and has three groups: seat, name and stack.
    """
    rows = _listing(seat_line)(text, start)
    end = len(text) - len(rows.pop()[3] if rows and rows[-1][3] else "")
    if len(rows) < 2:
        raise Rejected("cannot read the seat list", text.count("\n", 0, end))
    seats, names, stacks, _ = zip(*rows)  # noqa: B905 (the check would take longer than the zip)
    return list(map(_number, seats)), list(names), list(map(hundredths, stacks)), end


@memo(4096)
def _number(text: str) -> int:
    return int(text)


@memo(64)
def _listing(seat_line: re.Pattern[str]) -> Callable[[str, int], list[tuple[str, ...]]]:
    """Finds all the lines in one call. What follows them is swallowed as a fourth group, so that none is skipped."""
    return re.compile(f"{seat_line.pattern}|((?s:.+))", seat_line.flags).findall
