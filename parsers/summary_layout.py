"""The opening lines of a tournament summary, which PokerStars and GGPoker write alike."""

import re

from engine.errors import Incomplete
from engine.money import PLAY_MONEY
from parsers.prices import amounts
from parsers.stars_layout import TIME, moment
from parsers.values import NUMBER, currency_in, hundredths

_POINTS = re.compile(r"\b(?:FPP|SC)\b")


def field(pattern: str, text: str) -> re.Match[str] | None:
    """The first line that starts with `pattern`."""
    return re.search(rf"^[ \t]*(?:{pattern})", text, re.IGNORECASE | re.MULTILINE)


def unit(words: str) -> str:
    """The currency, or the kind of points, that a price is in."""
    points = _POINTS.search(words)
    return points[0] if points else currency_in(words) or PLAY_MONEY


def worth(words: str, currency: str) -> int | None:
    """The amount that `words` start with. None if they are no amount, or one in another currency."""
    found = re.match(rf"\s*(?:[A-Z]{{0,3}} ?[^\w\s(]? ?){NUMBER}(?: ?[^\w\s(.]| [A-Z]{{2,4}}\b)?", words)
    if not found:
        return None
    amount = amounts(found[0])[0]
    return amount if not amount or unit(found[0]) == currency else None


def price(text: str) -> tuple[str, list[int]]:
    """The currency and the parts of the buy-in. A freeroll is in the currency of its prizes."""
    buy_in = field(r"(?:Buy-in:|(?=Freeroll))(.*)\n", text)
    if not buy_in:
        raise Incomplete("the tournament summary gives no buy-in", text.rstrip().count("\n"))
    parts = amounts(buy_in[1])
    if any(parts):
        return unit(buy_in[1]), parts
    pool = field(r"Total Prize Pool:(.*)", text)
    return unit(pool[1] if pool else buy_in[1]), [0]


def entrants(text: str) -> int | None:
    found = field(rf"({NUMBER}) players", text)
    return hundredths(found[1]) // 100 if found else None


def prize_pool(text: str, currency: str) -> int | None:
    found = field(r"Total Prize Pool:(.*)\n", text)
    return worth(found[1], currency) if found else None


def started_at(text: str) -> int | None:
    found = field(rf"Tournament started(?: -)? +{TIME}(?: \[{TIME}\])?[ \t]*\n", text)
    return moment(found.groups()) if found else None
