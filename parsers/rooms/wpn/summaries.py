"""A WPN tournament summary (.ots): JSON that lists every entry, and does not say which is the reader's."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PureWindowsPath

from engine.hand import Tournament
from parsers.fields import Fields, amount, as_number, check_nesting, groups, json_object, known_amount, label
from parsers.formats import Placing, Record, Summary
from parsers.prices import priced
from parsers.rooms.ohh import read_time

START = r'\{\s{0,20}"(?:[^{]{0,600}?")?tournament_number"\s{0,9}:\s{0,9}"T#(?P<id>\d+)"'
MAX_ENTRIES = 10_000_000

_FILED_PRICE = re.compile(r"(?:\$?\d[\d,.]{0,12} \+ ){1,2}\$?\d[\d,.]{0,12}(?=(?: ?\(\d+\))?$)")


def parse(record: Record) -> Summary:
    check_nesting(record.text)
    fields, _ = json_object(record.text)
    placings = _placings(groups(fields, "tournament_finishes_and_winnings"))
    return Summary(
        record.site, _tournament(record), read_time(label(fields, "start_date_utc")), _count(fields, "player_count"),
        known_amount(fields, "prize_pool"), tuple(placings),
    )  # fmt: skip


def _tournament(record: Record) -> Tournament:
    """Only the file's name tells the price. Tournament bucks, the room's other currency, are worth a dollar each."""
    price = _FILED_PRICE.search(PureWindowsPath(record.path).stem)
    return replace(priced(record.hand_id, None, price[0] if price else ""), currency="USD")


def _placings(rows: list[Fields]) -> Iterator[Placing]:
    """The file is written as the reader goes out, and ranks those who play on as if they had won nothing."""
    entries = defaultdict(list)
    for row in rows:
        entry = _count(row, "finish_position") or 0, amount(row, "prize"), amount(row, "ticket_value")
        entries[label(row, "player_name")].append(entry)
    last_paid = max((place for own in entries.values() for place, *won in own if any(won)), default=1)
    for name, own in entries.items():
        places, prizes, tickets = zip(*own, strict=True)
        if min(places) > last_paid or any(prizes + tickets):
            yield Placing(name, False, min(places) or None, sum(prizes), sum(tickets), reentries=len(own) - 1)
        else:
            yield Placing(name, reentries=len(own) - 1)


def _count(fields: Fields, key: str) -> int | None:
    return as_number(fields.get(key) or 0, key, MAX_ENTRIES) or None
