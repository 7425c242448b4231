"""An 888poker tournament summary: the price, and how the player finished."""

import re
from dataclasses import replace

from engine.errors import Incomplete, Rejected
from parsers.formats import Placing, Record, Summary
from parsers.prices import amounts, priced
from parsers.seats import STACK
from parsers.values import currency_in

START = r"\*\*\*\*\* [\w. -]{1,60} Tournament Summary \*\*\*\*\*\s{1,20}Tournament ID: (?P<id>\d+)\s"

_PRICE = re.compile(r"^[ \t]*(Buy-In|Rebuy|Add-On): *(.{0,80})", re.MULTILINE)
_BOUGHT = re.compile(r" performed (\d{1,4}) (rebuy|add-on|re-?entr)")
_FINISH = re.compile(r"^(.{1,120}) finished (\d{1,9})/(\d{1,9})(?: and won (.{1,120}))?[ \t]*$", re.MULTILINE)


def parse(record: Record) -> Summary:
    text = record.text
    finishes = list(dict.fromkeys(_FINISH.findall(text)))  # one for each entry
    if not finishes:
        raise Incomplete("the tournament summary stops before the result", text.rstrip().count("\n"))
    player, place, entrants, won = finishes[-1]
    prices = dict(_PRICE.findall(text))
    tournament = priced(record.hand_id, None, prices.get("Buy-In", ""))
    bought = {what.replace("-", ""): int(times) for times, what in _BOUGHT.findall(text)}
    prize, ticket = _winnings(won.strip())
    placing = Placing(
        player.strip(), True, int(place) or None, prize, ticket,
        reentries=bought.get("reentr", len(finishes) - 1),
        rebuys=_spent(bought.get("rebuy", 0), prices, "Rebuy") + _spent(bought.get("addon", 0), prices, "Add-On"),
    )  # fmt: skip
    tournament = replace(tournament, currency=tournament.currency or currency_in(won))
    return Summary(record.site, tournament, None, int(entrants), None, (placing,))


def _winnings(won: str) -> tuple[int | None, int | None]:
    """The cash, and the worth of a prize in kind. A finish with no prize won nothing."""
    if not won or re.fullmatch(STACK, won):
        return sum(amounts(won)), None
    worth = amounts(won) if currency_in(won) else []
    return (0, worth[0]) if len(worth) == 1 else (None, None)


def _spent(times: int, prices: dict[str, str], label: str) -> int:
    if times and label not in prices:
        raise Rejected(f'the summary does not give the price of "{label}"')
    return times * sum(amounts(prices.get(label, "")))
