"""The frame that CoinPoker's and WPN's hands share: a header, a table's line, and at the end a total pot."""

import re

from engine.errors import Incomplete, Rejected

_ENDING = re.compile(r"Total pot.{0,300}\n")


def read_frame(text: str, header: re.Pattern[str], table: re.Pattern[str]) -> tuple[re.Match[str], re.Match[str]]:
    """The header and the table's line of a hand that is whole."""
    if not _ENDING.search(text):
        raise Incomplete("the text stops before the hand's total pot", text.rstrip().count("\n"))
    first = header.match(text)
    if not first:
        raise Rejected("cannot read the game and the time in the hand's first line")
    second = table.match(text, first.end())
    if not second:
        raise Rejected("cannot read the table's line", 1)
    return first, second
