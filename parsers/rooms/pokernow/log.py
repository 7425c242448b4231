"""Cuts a PokerNow log into hands, and gives each what it needs from the rest of the file.

A record is the hand's entries, oldest first, and then one line of notes in JSON.
"""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from engine.errors import Rejected
from parsers.formats import Record, UnreadableFile
from parsers.rooms.pokernow.entries import ID_CHANGE, PLAYER, SUITS, YOUR_HAND, Seats, read_cards, read_seats
from parsers.rooms.pokernow.levels import is_tournament
from parsers.rooms.pokernow.sheet import DOWNLOAD_AGAIN, Row, read_rows
from parsers.rooms.pokernow.times import times
from parsers.values import NUMBER, hundredths

FORMAT = "pokernow-csv"
SITE = "PokerNow"

_ID = re.compile(r"-- starting hand #(\d+)(?: +\(id: (\w+)\))?")
_SHOWS = re.compile(rf"^{PLAYER} shows a (.*)", re.MULTILINE)
_PLAY = re.compile(r'-- ending hand|Players? stacks:|".*" (?:folds|checks|calls|bets|raises|posts|collected)')
_POST = re.compile(rf'([\w-]{{1,40}})" posts an? (ante|small blind|big blind) of ({NUMBER})')
_NEW_BLIND = re.compile(rf"^The game's (small blind|big blind) was changed from \S+ to ({NUMBER})", re.MULTILINE)
_QUITS = re.compile(rf'" quits the game with a stack of ({NUMBER})')
_BOARD = re.compile(r"Flop:|Your hand is")


class _Hand(NamedTuple):
    rows: list[Row]
    text: str
    seats: Seats


def split(text: str, path: str) -> Iterator[Record]:
    rows = read_rows(text)
    _require_suits(rows)
    starts = [at for at, row in enumerate(rows) if _ID.match(row.entry)]
    lead_in = rows[: starts[0]] if starts else rows
    if any(_PLAY.match(row.entry) for row in lead_in):
        yield Record(FORMAT, SITE, "", _joined(lead_in), min(row.line for row in lead_in), path)
    hands = [_hand(rows[start:end]) for start, end in pairwise([*starts, len(rows)])]
    started = times([hand.rows[0] for hand in hands])
    ids = list(map(_hand_id, hands, started))
    levels = list(_blinds(_joined(lead_in), hands))
    in_tournament = _in_tournament(rows, hands, levels)
    heroes = _heroes(hands)
    for hand, time, hand_id, blinds in zip(hands, started, ids, levels, strict=True):
        line = min(row.line for row in hand.rows)
        notes = {"time": time, **blinds, "tournament": ids[0] if in_tournament else None}
        notes_line = json.dumps(notes | {"rows": [row.line - line for row in hand.rows]})
        yield Record(FORMAT, SITE, hand_id, f"{hand.text}\n{notes_line}", line, path, _hero_of(hand, heroes))


def _joined(rows: list[Row]) -> str:
    return "\n".join([row.entry for row in rows])


def _hand(rows: list[Row]) -> _Hand:
    text = _joined(rows)
    try:
        return _Hand(rows, text, read_seats(text))
    except Rejected:  # reported when the hand is parsed
        return _Hand(rows, text, Seats([], [], [], []))


def _require_suits(rows: list[Row]) -> None:
    with_cards = [row for row in rows if _BOARD.match(row.entry)]
    if with_cards and not any(suit in row.entry for row in with_cards for suit in SUITS):
        cause = "the suits of the cards were lost when the log was saved in another encoding"
        raise UnreadableFile(f"{cause}; {DOWNLOAD_AGAIN}", with_cards[0].line)


def _hand_id(hand: _Hand, time: int) -> str:
    """Older logs have no ids. A made one rests on what even a hand in progress, or a re-saved log, still tells."""
    number, given = _ID.findall(hand.text)[0]
    start = repr((time // 60, hand.seats.accounts, hand.seats.stacks))
    return str(given) or f"{number}-{sha256(start.encode()).hexdigest()[:12]}"


def _amount(figure: str) -> int:
    try:
        return hundredths(figure)
    except Rejected:  # reported when the hand is parsed
        return 0


def _blinds(lead_in: str, hands: list[_Hand]) -> Iterator[dict[str, int]]:
    blinds = _changed_blinds({}, lead_in)
    for hand in hands:
        blinds = blinds | _posted_blinds(hand)
        yield blinds
        blinds = _changed_blinds(blinds, hand.text)


def _in_tournament(rows: list[Row], hands: list[_Hand], levels: list[dict[str, int]]) -> bool:
    """Whoever leaves with chips while others play on has cashed them out."""
    if any('" is in the tournament' in row.entry for row in rows):
        return True
    stacks = (dict(zip(hand.seats.accounts, hand.seats.stacks, strict=True)) for hand in hands)
    climbing = is_tournament((blinds.get("big blind", 0) for blinds in levels), stacks)
    return climbing and not any(_amount(stack) for hand in hands[:-1] for stack in _QUITS.findall(hand.text))


def _changed_blinds(blinds: dict[str, int], text: str) -> dict[str, int]:
    return blinds | {blind: _amount(figure) for blind, figure in _NEW_BLIND.findall(text)}


def _posted_blinds(hand: _Hand) -> dict[str, int]:
    """A bomb pot has no blinds, and a blind that takes a player's last chip may be short, so those hands inherit."""
    left = dict(zip(hand.seats.accounts, hand.seats.stacks, strict=True))
    blinds: dict[str, int] = {}
    for line in hand.text.split("\n"):
        if '" posts' in line and (post := _POST.search(line)):
            account, kind, amount = post[1], post[2], _amount(post[3])
            left[account] = left.get(account, 0) - amount
            if kind != "ante" and left[account] > 0:
                blinds.setdefault(kind, amount)
    return blinds


def _heroes(hands: list[_Hand]) -> list[str]:
    """The ids under which the log's owner played: whoever shows "your hand", or else the only one it can be."""
    proven: dict[str, None] = {}
    possible: set[str] | None = None
    for hand in hands:
        if yours := YOUR_HAND.search(hand.text):
            held = set(read_cards(yours[1]))
            possible = set(hand.seats.accounts) if possible is None else possible.intersection(hand.seats.accounts)
            for _, account, shown in _SHOWS.findall(hand.text):
                if held.isdisjoint(read_cards(shown)):
                    possible.discard(account)
                else:
                    proven[account] = None
    heroes = list(proven) or (list(possible) if possible and len(possible) == 1 else [])
    for hand in hands:
        for old, new in ID_CHANGE.findall(hand.text):
            if (old in heroes) != (new in heroes):
                heroes.append(new if old in heroes else old)
    return heroes


def _hero_of(hand: _Hand, heroes: list[str]) -> str:
    seated = [account for account in heroes if account in hand.seats.accounts]
    if seated:
        return seated[0]
    return heroes[0] if heroes and not YOUR_HAND.search(hand.text) else ""
