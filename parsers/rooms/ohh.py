"""Open Hand History: one JSON object a hand."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise

from engine import events as ev
from engine.errors import HandError, Rejected
from engine.events import NOBODY, Event, Line
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers.extras import read_events, read_extras, read_stakes
from parsers.fields import (
    Fields,
    PlacedHand,
    amount,
    cards,
    check_nesting,
    field,
    groups,
    json_object,
    known_amount,
    label,
    lines_with,
    number,
)
from parsers.formats import DocumentFormat, Record
from parsers.game_names import betting_named, game_named
from parsers.stakes import limit_blinds, omaha_as_dealt

FORMAT = "ohh"
NO_CURRENCY = "XXX"  # ISO 4217's own code for it

# An action's amount is always the chips that it adds.
ACTIONS = {
    "Post Ante": ev.ANTE,
    "Post SB": ev.SMALL_BLIND,
    "Post BB": ev.BIG_BLIND,
    "Post Extra Blind": ev.BIG_BLIND,
    "Post Dead": ev.DEAD_BLIND,
    "Straddle": ev.STRADDLE,
    "Fold": ev.FOLD,
    "Check": ev.CHECK,
    "Call": ev.CALL,
    "Bet": ev.BET,
    "Raise": ev.BET,
    "Dealt Cards": ev.SHOW,  # the hero is named apart
    "Shows Cards": ev.SHOW,
    "Mucks Cards": ev.MUCK,
    "Add to Pot": ev.HOUSE_MONEY,
}
_KINDS = {action.lower(): kind for action, kind in ACTIONS.items()}
_OUTSIDE_THE_PLAY = {"added chips", "add to stack", "sits down", "stands up", "payout"}
_START = re.compile(r'\{\s*"ohh"\s*:')


def split(text: str, path: str) -> Iterator[Record]:
    starts = [found.start() for found in _START.finditer(text)]
    line = 1 + text.count("\n", 0, starts[0]) if starts else 1
    for start, end in pairwise([*starts, len(text)]):
        own = text[start:end]
        yield Record(FORMAT, *_identity(own), own.rstrip(), line, path)
        line += own.count("\n")


def _identity(text: str) -> tuple[str, str]:
    with suppress(HandError):  # reported when the hand is parsed
        hand = field(json_object(text)[0], "ohh", dict)
        return label(hand, "site_name") or label(hand, "network_name") or "OHH", label(hand, "game_number")
    return "OHH", ""


def parse(record: Record) -> Hand:
    check_nesting(record.text)
    fields = field(json_object(record.text)[0], "ohh", dict)
    if not record.hand_id:
        raise Rejected("the hand has no game_number, or its site_name is not text")
    tournament = _tournament(fields)
    stakes = read_stakes(fields) or _stakes(fields, tournament)
    players = groups(fields, "players")
    play = _Play(fields, players)
    lines = play.read(record.text)
    if "_stakes" not in fields:
        stakes = omaha_as_dealt(limit_blinds(stakes, lines), lines)
    flags = field(fields, "flags", list, [])
    accounts = [label(player, "uid") for player in players]
    hand = PlacedHand(
        record.site, record.hand_id, read_time(label(fields, "start_date_utc")), stakes, label(fields, "table_name"),
        number(fields, "dealer_seat"), play.seats, [label(player, "name") for player in players],
        [amount(player, "starting_stack") for player in players], lines, number(fields, "table_size"), tournament,
        "Fast" in flags, anonymous=range(len(players) * ("Anonymous" in flags)),
        accounts=accounts if all(accounts) else (), places=tuple(play.places),
    )  # fmt: skip
    return read_extras(fields, hand)


def read_time(text: str) -> int | None:
    try:
        time = datetime.fromisoformat(text) if text else None
    except ValueError:
        raise Rejected(f"cannot read the time {text[:40]!r}") from None
    return int(time.replace(tzinfo=time.tzinfo or UTC).timestamp()) if time else None


def _currency(fields: Fields) -> str | None:
    code = label(fields, "currency").upper()
    return PLAY_MONEY if code in (NO_CURRENCY, "PPC", "PLAY") else code or None


def _stakes(fields: Fields, tournament: Tournament | None) -> Stakes:
    limit = field(fields, "bet_limit", dict, {})
    game, betting = game_named(field(fields, "game_type", str)), betting_named(label(limit, "bet_type"))
    currency = CHIPS if tournament else _currency(fields) or PLAY_MONEY
    blinds = amount(fields, "small_blind_amount"), amount(fields, "big_blind_amount")
    return Stakes(game, betting, currency, *blinds, amount(limit, "bet_cap"))


def _tournament(fields: Fields) -> Tournament | None:
    info = field(fields, "tournament_info", dict, {})
    if not fields.get("tournament", label(info, "tournament_number")):
        return None
    prices = (known_amount(info, price) for price in ("buyin_amount", "fee_amount", "bounty_fee_amount"))
    name = label(info, "name") or None
    key = label(info, "tournament_number") or name or label(fields, "table_name")
    return Tournament(key, name, _currency(info) or _currency(fields), *prices)


class _Play:
    """Gathers a hand's events, and the line on which each stands."""

    def __init__(self, fields: Fields, players: list[Fields]) -> None:
        self.fields = fields
        self.ids = {label(player, "id"): at for at, player in enumerate(players)}
        self.seats = [number(player, "seat") for player in players]
        self.posted: Counter[int] = Counter()
        self.lines: list[Line] = []
        self.places: list[int] = []
        self.place = 0

    def read(self, text: str) -> list[Line]:
        try:
            hero = self.ids.get(label(self.fields, "hero_player_id"))
            self._add(() if hero is None else (Event(ev.HERO, hero),))
            self._rounds(iter(lines_with('"street"', text)), iter(lines_with('"action"', text)))
            self.place = text.count("\n", 0, max(0, text.find('"pots"')))
            self._add(read_events(self.fields, "_events", len(self.seats)))
            self._pots(groups(self.fields, "pots"))
            for bounty in groups(self.fields, "tournament_bounties"):
                self._add((Event(ev.BOUNTY, self._player(bounty), amount(bounty, "bounty_won")),))
        except Rejected as error:
            raise Rejected(str(error), self.place) from None
        return self.lines

    def _add(self, line: Line) -> None:
        self.lines.append(line)
        self.places.append(self.place)

    def _player(self, fields: Fields) -> int:
        player = label(fields, "player_id")
        if player not in self.ids:
            raise Rejected(f"no player has the id {player[:20] or 'null'}")
        return self.ids[player]

    def _rounds(self, street_places: Iterator[int], action_places: Iterator[int]) -> None:
        """A street comes once for each board."""
        runs: Counter[str] = Counter()
        for round in groups(self.fields, "rounds"):
            self.place = next(street_places, self.place)
            street, board = label(round, "street").lower(), cards(round, "cards")
            if board and street in ev.STREETS[ev.FLOP :]:
                self._add((Event(ev.BOARD, cards=board, street=ev.STREETS.index(street), run=runs[street]),))
                runs[street] += 1
            for action in groups(round, "actions"):
                self.place = next(action_places, self.place)
                self._add(self._action(action))

    def _action(self, action: Fields) -> Line:
        name, chips = field(action, "action", str).lower(), amount(action, "amount")
        kind = _KINDS.get(name)
        if not kind:
            if chips and name not in _OUTSIDE_THE_PLAY:
                raise Rejected(f"the action {name[:40]!r} is not known, and it may move money")
            return ()
        if kind == ev.HOUSE_MONEY and label(action, "player_id") not in self.ids:
            return (Event(kind, NOBODY, chips),)
        player = self._player(action)
        if kind in (ev.SHOW, ev.MUCK):
            return (Event(kind, player, cards=cards(action, "cards")),)
        if kind in ev.DECISIONS:
            all_in = bool(action.get("is_allin"))  # for a check, that is disconnect protection
            return (Event(ev.PROTECTED if all_in and kind == ev.CHECK else kind, player, chips, all_in=all_in),)
        if kind in (ev.ANTE, ev.DEAD_BLIND, ev.HOUSE_MONEY):
            return (Event(ev.ANTE if kind == ev.ANTE else ev.DEAD_BLIND, player, chips),)
        if name == "post extra blind" and not self.posted and self.seats[player] == self.fields.get("dealer_seat"):
            kind = ev.BIG_BLIND if self._has_big_blind() else ev.BUTTON_BLIND
        self.posted[player] += chips
        return (Event(kind, player, self.posted[player] if kind == ev.STRADDLE else chips),)

    def _has_big_blind(self) -> bool:
        actions = (action for round in groups(self.fields, "rounds") for action in groups(round, "actions"))
        return any(action.get("action") == "Post BB" for action in actions)

    def _pots(self, pots: list[Fields]) -> None:
        for pot in pots:
            for win in groups(pot, "player_wins"):
                self._add(self._win(win))
            if pot.get("rake") is not None:
                self._add((Event(ev.RAKE, amount=amount(pot, "rake")),))
            self._add((Event(ev.FEE, amount=amount(pot, "jackpot")),))
        if pots and all(pot.get("amount") for pot in pots):
            self._add((Event(ev.POT, amount=sum(amount(pot, "amount") for pot in pots)),))

    def _win(self, win: Fields) -> Line:
        """A cash-out, less its fee, takes the place of the win."""
        player, cash_out, bonus = self._player(win), amount(win, "cashout_amount"), amount(win, "bonus_amount")
        if cash_out:
            paid = Event(ev.CASH_OUT, player, cash_out - amount(win, "cashout_fee"))
        else:
            paid = Event(ev.COLLECT, player, amount(win, "win_amount"))
        return (paid, Event(ev.SIDE_PAYMENT, player, bonus)) if bonus else (paid,)


FORMATS = (DocumentFormat(FORMAT, _START.pattern, lambda opening: bool(_START.search(opening)), split, parse),)
