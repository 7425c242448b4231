"""A PokerStars tournament summary, as the client saves it or as it comes by e-mail."""

import re
from dataclasses import replace

from engine.errors import Incomplete
from engine.hand import Tournament
from parsers.formats import Placing, Record, Summary
from parsers.prices import amounts
from parsers.summary_layout import entrants, field, price, prize_pool, started_at, unit, worth

MAX_RANDOM_POOL_PLAYERS = 8  # Spin & Go draws its prize pool, which so says nothing of the buy-in
_SUM = r"(.*\.\d\d(?=\.)|.*(?=\.\s))"  # up to a full stop that is not a cut figure's decimal point

# Place, name, which entry this was, home town, and result.
_ROW = re.compile(
    r"^[ \t]*(\d{1,7}): (.{1,80}?)(?: \[(\d{1,3})\])?(?: \((?:[^()\n]|\([^()\n]*\))*\))?(?:,(?: (.*))?)?[ \t]*\n",
    re.MULTILINE,
)


def parse(record: Record) -> Summary:
    text = record.text
    currency, parts = price(text)
    players, pool = entrants(text), prize_pool(text, currency)
    placings = _placings(text, currency)
    if own := _own_result(text, currency, placings):
        placings[own.player] = own
    if not placings:
        raise Incomplete("the tournament summary stops before its results", text.rstrip().count("\n"))
    tournament = Tournament(record.hand_id, None, currency, *_price_parts(parts, players, pool))
    return Summary(record.site, tournament, started_at(text), players, pool, tuple(placings.values()))


def _price_parts(parts: list[int], players: int | None, pool: int | None) -> tuple[int, int, int]:
    """Prize money, fee and bounty. Older summaries count the bounty into the first part, and the pool gives it away."""
    if len(parts) > 2:
        return parts[0], parts[2], parts[1]
    stake, fee = parts[0], sum(parts[1:])
    if players and pool and players > MAX_RANDOM_POOL_PLAYERS and not pool % players and pool < stake * players:
        return pool // players, fee, stake - pool // players
    return stake, fee, 0


def _placings(text: str, currency: str) -> dict[str, Placing]:
    """One for each player, at the best place of their entries."""
    target = field(r"Target Tournament #\d+ Buy-In:(.*)", text)
    seat = sum(amounts(target[1])) if target and unit(target[1]) == currency else None
    placings: dict[str, Placing] = {}
    for place, player, entry, result in _ROW.findall(text):
        placing = _placing(player, int(place), result.strip(), currency, seat)
        if best := placings.get(player):
            both = None if best.prize is None or placing.prize is None else best.prize + placing.prize
            placing = replace(best, prize=both)
        placings[player] = replace(placing, reentries=max(placing.reentries, int(entry or 1) - 1))
    return placings


def _placing(player: str, place: int, result: str, currency: str, seat: int | None) -> Placing:
    """`seat` is the worth of a satellite's prize. A ticket of unknown worth leaves the whole result unknown."""
    lower = result.lower()
    if "still playing" in lower:
        return Placing(player)
    cash = worth(result, currency) if result else 0
    if "qualified" in lower:
        return Placing(player, place=place, prize=None if seat is None else cash or 0, ticket=seat)
    if "ticket" in lower:
        return Placing(player, place=place, prize=None if cash is None else 0, ticket=cash)
    return Placing(player, place=place, prize=cash, ticket=0)


def _own_result(text: str, currency: str, placings: dict[str, Placing]) -> Placing | None:
    """The closing lines speak to the reader, whom only an e-mail names; their place tells who they are."""
    finished = field(r"You (?:finished(?: the tournament)?(?: in (\d{1,7})\w\w place|(?= \())|are still playing)", text)
    if not finished:
        return None
    place = int(finished[1]) if finished[1] else None
    own = next((placing for placing in placings.values() if place and placing.place == place), None)
    closing = text[finished.start() :]

    def told(pattern: str) -> int | None:
        found = re.search(pattern, closing, re.IGNORECASE)
        return worth(found[1], currency) if found else None

    if not own:
        greeted = field(r"Dear (.+),", text)
        unpaid = greeted and "Thank you" in closing and not re.search("award|qualif|ticket", closing)
        prize = 0 if unpaid else told(r"\bAn? (.{1,30}) award has been credited")
        own = Placing(greeted[1] if greeted else "", place=place, prize=prize)
    reentries = re.search(r"You made (\d{1,4}) re-entr", closing, re.IGNORECASE)
    return replace(
        own,
        is_hero=True,
        bounties=told(rf"You (?:collected|won) \d+ bount(?:y|ies) for a total of {_SUM}"),
        reentries=int(reentries[1]) if reentries else own.reentries,
        rebuys=told(rf"You made \d+ (?:re-?buys?|add-?ons?)[^.\n]{{0,40}} for a total of {_SUM}") or 0,
    )
