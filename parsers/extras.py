"""The fields of our own, each beginning with an underscore, for what PHH and Open Hand History cannot say.

Both directions are here, so that they stay alike. Players are numbered from 1, in the order in which they are listed.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from engine import events as ev
from engine.errors import Rejected
from engine.events import NOBODY, Event, Line
from engine.games import GAMES
from engine.hand import Betting, Hand, Stakes, Tournament
from engine.replay import Replay
from parsers.fields import (
    Fields,
    amount,
    as_money,
    as_number,
    as_text,
    cards,
    field,
    figure,
    groups,
    known_amount,
    label,
    number,
)

_SIZES = ("small_blind", "big_blind", "cap", "max_bet")
_PRICES = ("buy_in", "fee", "bounty")
_OF_THE_TABLE = {ev.BOARD, ev.HOUSE_MONEY}
_OF_A_PLAYER = ev.POSTS | ev.TOURNAMENT_NEWS | {ev.MUCK, ev.COLLECT, ev.CASH_OUT, ev.SIDE_PAYMENT}


def write_extras(replay: Replay) -> Fields:
    hand, listed = replay.hand, replay.table.seating.listed
    stakes, tournament = hand.stakes, hand.tournament
    sizes = {size: figure(getattr(stakes, size)) for size in _SIZES if getattr(stakes, size)}
    extras = {
        "_stakes": {"game": stakes.game.name, "betting": stakes.betting, "currency": stakes.currency, **sizes},
        "_tournament": tournament and _tournament_fields(tournament),
        "_accounts": [hand.accounts[at] for at in listed] if hand.accounts else None,
        "_anonymous": [player for player, at in enumerate(listed, 1) if at in hand.anonymous],
        "_fast_fold": hand.fast_fold,
    }
    return {key: value for key, value in extras.items() if value}


def _tournament_fields(tournament: Tournament) -> Fields:
    prices = {price: figure(value) for price in _PRICES if (value := getattr(tournament, price)) is not None}
    names = {"id": tournament.id, "name": tournament.name, "currency": tournament.currency}
    return {key: value for key, value in names.items() if value is not None} | prices


def write_events(events: Iterable[Event]) -> list[Fields]:
    def own(event: Event) -> Fields:
        values = {"kind": event.kind, "player": event.player + 1, "amount": figure(event.amount)}
        return values | {"cards": list(event.cards), "street": event.street, "run": event.run, "place": event.place}

    return [{key: value for key, value in own(event).items() if value} for event in events]


def read_stakes(fields: Fields) -> Stakes | None:
    if "_stakes" not in fields:
        return None
    stakes = field(fields, "_stakes", dict)
    game = GAMES.get(label(stakes, "game"))
    betting = next((betting for betting in get_args(Betting) if betting == stakes.get("betting")), None)
    if not game or not betting or not label(stakes, "currency"):
        raise Rejected("_stakes does not name a known game, betting structure and currency")
    return Stakes(game, betting, label(stakes, "currency"), *(amount(stakes, size) for size in _SIZES))


def read_extras(fields: Fields, hand: Hand) -> Hand:
    """`hand`, with what our own fields say of its players and its tournament."""
    if "_stakes" not in fields:
        return hand
    accounts = [as_text(account, "each of _accounts") for account in field(fields, "_accounts", list, [])]
    if accounts and len(accounts) != len(hand.names):
        raise Rejected("_accounts does not have one entry for each player")
    anonymous = {as_number(player, "each of _anonymous") - 1 for player in field(fields, "_anonymous", list, [])}
    tournament = _tournament(field(fields, "_tournament", dict)) if "_tournament" in fields else None
    fast_fold = bool(fields.get("_fast_fold"))
    return replace(hand, accounts=accounts, anonymous=anonymous, fast_fold=fast_fold, tournament=tournament)


def _tournament(fields: Fields) -> Tournament:
    prices = (known_amount(fields, price) for price in _PRICES)
    return Tournament(label(fields, "id"), label(fields, "name") or None, label(fields, "currency") or None, *prices)


def read_events(fields: Fields, key: str, players: int) -> Line:
    return tuple(_event(event, key, players) for event in groups(fields, key))


def _event(fields: Fields, key: str, players: int) -> Event:
    kind, player, street = label(fields, "kind"), number(fields, "player") - 1, number(fields, "street")
    known = kind in _OF_THE_TABLE if player == NOBODY else kind in _OF_A_PLAYER and player < players
    if not known or (kind == ev.BOARD and not ev.FLOP <= street <= ev.RIVER):
        raise Rejected(f"cannot read an entry of {key}, and it may move money")
    money = as_money(fields.get("amount"), "amount") if kind == ev.SIDE_PAYMENT else amount(fields, "amount")
    run, place = number(fields, "run"), number(fields, "place")
    return Event(kind, player, money, cards(fields, "cards"), street=street, run=run, place=place)
