"""PokerNow's JSON export, whose events are numbered."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine import events as ev
from engine.errors import HandError, Incomplete, Rejected
from engine.events import Event, Line
from engine.games import HOLDEM, omaha
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers.fields import (
    Fields,
    PlacedHand,
    amount,
    as_number,
    cards,
    check_nesting,
    field,
    groups,
    json_object,
    label,
    lines_with,
    number,
)
from parsers.formats import Record, UnreadableFile
from parsers.game_names import game_named
from parsers.rooms.pokernow.entries import NO_RAKE
from parsers.rooms.pokernow.levels import is_tournament
from parsers.rooms.pokernow.log import SITE
from parsers.stakes import omaha_as_dealt

FORMAT = "pokernow-json"
START = r'\{\s*"(?:generatedAt|playerId|gameId|hands)"'

ANTE, MISSED_BIG_BLIND, MISSED_SMALL_BLIND, BOARD, AWARD, SHOW, VOTE, END = 1, 4, 5, 9, 10, 12, 14, 15
KINDS = {
    0: ev.CHECK,
    ANTE: ev.ANTE,
    2: ev.BIG_BLIND,
    3: ev.SMALL_BLIND,
    MISSED_BIG_BLIND: ev.BIG_BLIND,
    MISSED_SMALL_BLIND: ev.DEAD_BLIND,
    6: ev.STRADDLE,
    7: ev.CALL_TO,
    8: ev.RAISE_TO,
    AWARD: ev.COLLECT,
    11: ev.FOLD,
    SHOW: ev.SHOW,
    16: ev.RETURN,
}

_HANDS = re.compile(r'"hands"\s*:\s*\[\s*')
_NEXT_EXPORT = re.compile(rf"\}}\s*(?={START})")
_BETWEEN = re.compile(r"[\s,]*")
_LAST_TIME = 4_102_444_800_000  # the year 2100, in milliseconds


class _Listed(NamedTuple):
    id: str
    text: str
    line: int
    big_blind: int
    stacks: dict[str, int]


def recognise(opening: str) -> bool:
    return '"hands"' in opening and ('"handVersion"' in opening or '"gameId"' in opening)


def _header(key: str, text: str) -> str:
    found = re.search(rf'"{key}"\s*:\s*"([\w-]+)"', text)
    return found[1] if found else ""


def split(text: str, path: str) -> Iterator[Record]:
    """Exports can be joined, each with its own game and hero."""
    starts = [0, *(gap.end() for gap in _NEXT_EXPORT.finditer(text)), len(text)]
    line = 1
    for start, end in pairwise(starts):
        yield from _split_one(text[start:end], path, line)
        line += text.count("\n", start, end)


def _split_one(text: str, path: str, first_line: int) -> Iterator[Record]:
    """Each hand's own text, with the game's id and any tournament's added as its first fields."""
    hero = _header("playerId", text)
    hero = hero if re.search(rf'"id"\s*:\s*"{hero}"', text) else ""
    listed: list[_Listed] = []
    damage = None
    try:
        listed.extend(_hands(text, first_line))
    except UnreadableFile as error:
        damage = error
    tournament = f'"tournamentId": {json.dumps(listed[0].id)}, ' if _is_tournament(listed) else ""
    added = f'{{{tournament}"gameId": {json.dumps(_header("gameId", text))},'
    for hand in listed:
        yield Record(FORMAT, SITE, hand.id, added + hand.text[1:], hand.line, path, hero)
    if damage:
        raise damage


def _hands(text: str, first_line: int) -> Iterator[_Listed]:
    listed = _HANDS.search(text)
    if not listed:
        raise UnreadableFile("the export has no list of hands", first_line)
    start, counted, line = listed.end(), 0, first_line
    while start < len(text) and text[start] != "]":
        line, counted = line + text.count("\n", counted, start), start
        try:
            hand, end = json_object(text, start)
        except Incomplete:
            hand, end = {"id": _header("id", text[start : start + 60])}, len(text)
        except HandError as error:
            raise UnreadableFile(str(error), max(line, first_line + error.line)) from None
        yield _Listed(ascii(hand.get("id") or "").strip("'")[:40], text[start:end], line, *_level(hand))
        gap = _BETWEEN.match(text, end)
        start = gap.end() if gap else end


def _level(hand: Fields) -> tuple[int, dict[str, int]]:
    try:
        stacks = {label(player, "id"): amount(player, "stack") for player in groups(hand, "players")}
        return amount(hand, "bigBlind"), stacks
    except Rejected:  # reported when the hand is parsed
        return 0, {}


def _is_tournament(hands: list[_Listed]) -> bool:
    return is_tournament((hand.big_blind for hand in hands), (hand.stacks for hand in hands))


def parse(record: Record) -> Hand:
    check_nesting(record.text)
    hand, _ = json_object(record.text)
    scale = 1 if hand.get("cents") else 100
    players, time = groups(hand, "players"), as_number(hand.get("startedAt"), "startedAt", _LAST_TIME)
    if not record.hand_id:
        raise Rejected("the hand has no id")
    seats, accounts = [number(player, "seat") for player in players], [label(player, "id") for player in players]
    names = [label(player, "name") or label(player, "id") for player in players]
    payloads = [field(event, "payload", dict) for event in groups(hand, "events")]
    places = (0, *lines_with('"payload"', record.text))
    stakes = _stakes(hand, payloads, scale)
    stacks = [amount(player, "stack", scale) for player in players]
    lines = [NO_RAKE + _known_cards(players, accounts, record.context) + _antes(hand, payloads, stacks, scale)]
    try:
        for payload in payloads:
            lines.append(_events(payload, seats, stakes, scale))
    except Rejected as error:
        raise Rejected(str(error), places[min(len(lines), len(places) - 1)]) from None
    return PlacedHand(
        record.site, record.hand_id, time // 1000, omaha_as_dealt(stakes, lines), label(hand, "gameId"),
        number(hand, "dealerSeat"), seats, names, stacks, lines,
        tournament=Tournament(label(hand, "tournamentId")) if stakes.currency == CHIPS else None,
        accounts=accounts, places=places,
    )  # fmt: skip


def _stakes(hand: Fields, payloads: list[Fields], scale: int) -> Stakes:
    name = field(hand, "gameType", str).strip().lower()
    game = HOLDEM if name == "th" else game_named(name)
    if game.two_must_play and any(payload.get("hiLo") == "l" for payload in payloads):
        game = omaha(game.hole_cards, hi_lo=True)
    blinds = amount(hand, "smallBlind", scale), amount(hand, "bigBlind", scale)
    currency = CHIPS if hand.get("tournamentId") else PLAY_MONEY
    return Stakes(game, "pot_limit" if game.two_must_play else "no_limit", currency, *blinds)


def _known_cards(players: list[Fields], accounts: list[str], hero: str) -> Line:
    known = [Event(ev.SHOW, at, cards=cards(player, "hand")) for at, player in enumerate(players) if player.get("hand")]
    return (*known, Event(ev.HERO, accounts.index(hero))) if hero and hero in accounts else tuple(known)


def _antes(hand: Fields, payloads: list[Fields], stacks: list[int], scale: int) -> Line:
    """A hand may give its ante with no events for it."""
    ante = amount(hand, "ante", scale)
    if not ante or hand.get("bombPot") or any(payload.get("type") == ANTE for payload in payloads):
        return ()
    return tuple(Event(ev.ANTE, player, min(ante, stack)) for player, stack in enumerate(stacks))


def _events(payload: Fields, seats: list[int], stakes: Stakes, scale: int) -> Line:
    code = number(payload, "type")
    if code == BOARD:
        street = number(payload, "turn")
        if not ev.FLOP <= street <= ev.RIVER:
            raise Rejected("board cards are dealt on a street that does not exist")
        return (Event(ev.BOARD, cards=cards(payload, "cards"), street=street, run=max(0, number(payload, "run") - 1)),)
    if code not in KINDS:
        if code in (VOTE, END) or payload.keys() <= {"type", "seat", "cards", "turn", "run"}:
            return ()
        raise Rejected(f"event {code} is not known, and it may move money; import this game's CSV log instead")
    seat, value = number(payload, "seat"), amount(payload, "value", scale)
    if seat not in seats:
        raise Rejected(f"nobody sits in seat {seat}")
    player, kind = seats.index(seat), KINDS[code]
    if code in (AWARD, SHOW):
        shown = Event(ev.SHOW, player, cards=cards(payload, "cards"))
        return (shown,) if code == SHOW else (shown, Event(kind, player, value))
    if payload.get("bombPot"):
        kind = ev.ANTE
    elif code in (MISSED_BIG_BLIND, MISSED_SMALL_BLIND) and stakes.small_blind != stakes.big_blind:
        kind = {stakes.small_blind: ev.DEAD_BLIND, stakes.big_blind: ev.BIG_BLIND}.get(value, kind)
    return (Event(kind, player, value, all_in=bool(payload.get("allIn"))),)
