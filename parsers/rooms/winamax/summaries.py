"""A Winamax tournament summary, which has one block for each of the player's entries."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from engine.errors import Incomplete, Rejected
from engine.hand import Tournament
from parsers.formats import Placing, Record, Summary
from parsers.prices import amounts, priced
from parsers.seats import STACK
from parsers.values import currency_in, unix_time

HEADING = "Winamax Poker - Tournament summary : "
START = rf"{HEADING}[^\n]{{0,300}}\((?P<id>\d+)\)"

_FACT = re.compile(
    r"^[ \t]*(Player|Buy-In|Rebuy cost|Addon cost|Your rebuys|Your addons|Registered players|Prizepool"
    r"|Tournament started|You finished in|You won)\b[ :]*(.{0,200})",
    re.MULTILINE,
)
_TYPE = re.compile(r"Type : (\w+)")  # older files run it on to the line before
_TIME = re.compile(r"(\d+/\d+/\d+) (\d\d?):(\d\d):(\d\d)")
_WORTH = re.compile(r"\d[\d., ]*€")

Facts = dict[str, str]


class _Winnings(NamedTuple):
    prize: int | None
    ticket: int | None
    bounties: int | None


def parse(record: Record) -> Summary:
    blocks = record.text.split(HEADING)[1:]
    entries = _entries(blocks)
    last = entries[-1]
    if "place" not in last.get("You finished in", "") or _cut_in_figure(record.text):
        raise Incomplete("the tournament summary stops before the result", record.text.rstrip().count("\n"))
    tournament = _tournament(record.hand_id, blocks[-1], last)
    prize, ticket, bounties = map(_total, zip(*(_winnings(entry, tournament) for entry in entries), strict=True))
    placing = Placing(
        last.get("Player", ""), True, _count(last, "You finished in"), prize, ticket, bounties,
        reentries=len(entries) - 1, rebuys=sum(map(_rebuys, entries)),
    )  # fmt: skip
    started = _TIME.match(last.get("Tournament started", ""))
    started_at = unix_time(*started.groups()) if started else None
    prize_pool = next(iter(amounts(last.get("Prizepool", ""))), None)
    return Summary(record.site, tournament, started_at, _count(last, "Registered players"), prize_pool, (placing,))


def _entries(blocks: list[str]) -> list[Facts]:
    """The same block twice is a copy, not a re-entry."""
    distinct = {tuple(block.split()): block for block in blocks}.values()
    return [{label: value.strip() for label, value in _FACT.findall(block)} for block in distinct]


def _cut_in_figure(text: str) -> bool:
    last_line = text.rpartition("\n")[2].strip()
    return bool(last_line) and ("You won".startswith(last_line) or last_line.endswith(tuple("0123456789.,+")))


def _tournament(number: str, block: str, facts: Facts) -> Tournament:
    tournament = priced(number, block.partition(f"({number})")[0], facts.get("Buy-In", ""))
    kind = _TYPE.search(block)
    if tournament.buy_in is not None and tournament.bounty is None and kind and kind[1] != "knockout":
        tournament = replace(tournament, bounty=0)
    return replace(tournament, currency=tournament.currency or currency_in(facts.get("Prizepool", "")))


def _winnings(entry: Facts, tournament: Tournament) -> _Winnings:
    """A finish with no "You won" won nothing, but a summary that hides the bounty part hides bounties won too."""
    finished = _count(entry, "You finished in") is not None
    prize, ticket = 0 if finished else None, None
    bounties = 0 if finished and tournament.bounty is not None else None
    cash, in_kind = [], False
    for part in filter(None, map(str.strip, entry.get("You won", "").split("+"))):
        if re.fullmatch(STACK, part):
            cash += amounts(part)
        elif part.lower().startswith("bount"):
            bounties = _total(amounts(part))
        else:
            in_kind = True
            ticket = _total([ticket, *amounts(" / ".join(_WORTH.findall(part)[:1]))])
    # A prize of untold worth must not read as a loss.
    return _Winnings(sum(cash) if cash else None if in_kind and ticket is None else prize, ticket, bounties)


def _rebuys(entry: Facts) -> int:
    spent = 0
    for bought, cost in (("Your rebuys", "Rebuy cost"), ("Your addons", "Addon cost")):
        if times := _count(entry, bought):
            if cost not in entry:
                raise Rejected(f'the summary has "{bought}" but no "{cost}"')
            spent += times * sum(amounts(entry[cost]))
    return spent


def _count(facts: Facts, label: str) -> int | None:
    figures = amounts(facts.get(label, ""))
    return figures[0] // 100 if figures else None


def _total(figures: Iterable[int | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return sum(known) if known else None
