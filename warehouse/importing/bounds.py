"""Figures that no room writes, and that would not fit their columns, cost only their own hand or summary."""

from engine.errors import Rejected
from engine.hand import Hand
from parsers.formats import Summary

LAST_TIME = 1 << 33  # the year 2242
MOST_PLAYERS = 100_000_000
MOST_ENTRIES = 1000
MOST_MONEY = 10**14


def believable(parsed: Hand | Summary) -> Hand | Summary:
    if isinstance(parsed, Hand):
        if not 0 <= (parsed.played_at or 0) <= LAST_TIME:
            raise Rejected("the date is impossible")
        if not 0 <= parsed.max_seats <= MOST_PLAYERS or max(parsed.printed_seats or parsed.seats or [0]) > MOST_PLAYERS:
            raise Rejected("a seat's number is impossible")
        return parsed
    event = parsed.tournament
    _within("the date", LAST_TIME, parsed.started_at)
    _within("the number of entrants", MOST_PLAYERS, parsed.entrants)
    _within("the buy-in or the prize pool", MOST_MONEY, event.buy_in, event.fee, event.bounty, parsed.prize_pool)
    for placing in parsed.placings:
        _within("a place", MOST_PLAYERS, placing.place)
        _within("the number of re-entries", MOST_ENTRIES, placing.reentries)
        _within("a prize", MOST_MONEY, placing.prize, placing.ticket, placing.bounties, placing.rebuys)
    return parsed


def _within(what: str, most: int, *figures: int | None) -> None:
    for figure in figures:
        if figure and not 0 < figure <= most:
            raise Rejected(f"{what} is impossible")
