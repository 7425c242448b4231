"""Writes hands as Open Hand History."""

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from engine import events as ev
from engine.decisions import ACTIONS
from engine.events import Event
from engine.hand import Tournament
from engine.money import CHIPS, PLAY_MONEY
from engine.replay import Replay
from parsers.extras import write_events, write_extras
from parsers.fields import Fields, figure
from parsers.rooms.ohh import NO_CURRENCY
from parsers.writers import steps

SPEC_VERSION = "1.4.6"

_BET_TYPES = {"pot_limit": "PL", "fixed_limit": "FL"}
_POSTS = {ev.ANTE: "Post Ante", ev.SMALL_BLIND: "Post SB", ev.DEAD_BLIND: "Post Dead", ev.STRADDLE: "Straddle"}


def write(replays: Iterable[Replay]) -> Iterator[str]:
    """The pieces of one .ohh file."""
    for replay in replays:
        yield json.dumps({"ohh": _hand(replay)}) + "\n\n"


def _hand(replay: Replay) -> Fields:
    hand, stakes = replay.hand, replay.hand.stakes
    players = _players(replay)
    cash_outs, bounties, others = _sort_payments(replay)
    fields = {
        **{"spec_version": SPEC_VERSION, "internal_version": "1", "site_name": hand.site, "network_name": hand.site},
        "game_number": hand.hand_id,
        "start_date_utc": _time(hand.played_at),
        "tournament": bool(hand.tournament),
        "tournament_info": hand.tournament and _tournament(hand.tournament),
        "table_name": hand.table,
        "table_size": hand.max_seats or None,
        "game_type": "OmahaHiLo" if stakes.game.hi_lo else "Omaha" if stakes.game.hole_cards > 2 else "Holdem",
        "bet_limit": {"bet_type": _BET_TYPES.get(stakes.betting, "NL"), "bet_cap": figure(stakes.cap)},
        "currency": _currency(hand.tournament.currency if hand.tournament else stakes.currency),
        "dealer_seat": _button(replay),
        "small_blind_amount": figure(stakes.small_blind),
        "big_blind_amount": figure(stakes.big_blind),
        "ante_amount": figure(max(replay.table.antes)),
        "hero_player_id": replay.hero if replay.hero >= 0 else None,
        "flags": _flags(replay),
        "players": players,
        "rounds": _rounds(replay),
        "pots": [_pot(replay, cash_outs)],
        "tournament_bounties": bounties or None,
        "_events": write_events(others) or None,
    }
    return _present(fields) | write_extras(replay)


def _present(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value is not None}


def _time(unix: int | None) -> str | None:
    return None if unix is None else datetime.fromtimestamp(unix, UTC).isoformat().replace("+00:00", "Z")


def _currency(currency: str | None) -> str:
    return currency if currency and currency not in (CHIPS, PLAY_MONEY) else NO_CURRENCY


def _tournament(tournament: Tournament) -> Fields:
    prices = {"buyin_amount": tournament.buy_in, "fee_amount": tournament.fee, "bounty_fee_amount": tournament.bounty}
    names = {"tournament_number": tournament.id, "name": tournament.name, "currency": _currency(tournament.currency)}
    return _present(names) | {key: figure(price) for key, price in _present(prices).items()}


def _button(replay: Replay) -> int:
    """The room's own button, unless the blinds contradict it."""
    hand = replay.hand
    seats = [hand.seats[at] for at in replay.table.seating.listed]
    is_right = seats == sorted(seats, key=lambda seat: (seat <= hand.button, seat))
    posts_button_blind = any(post.kind == ev.BUTTON_BLIND for post in replay.posts)
    return hand.button if hand.button and is_right and not posts_button_blind else seats[-1]


def _flags(replay: Replay) -> list[str]:
    hand = replay.hand
    flags = {
        "Run_It_Twice": len(replay.deal.boards) > 1,
        "Anonymous": hand.anonymous,
        "Observed": replay.hero < 0,
        "Fast": hand.fast_fold,
        "Cap": hand.stakes.cap,
    }
    return [flag for flag, holds in flags.items() if holds]


def _players(replay: Replay) -> list[Fields]:
    hand = replay.hand
    return [
        {"id": player, "seat": hand.seats[at], "name": hand.names[at], "starting_stack": figure(hand.stacks[at])}
        for player, at in enumerate(replay.table.seating.listed)
    ]


def _action(
    player: int | None, action: str, amount: int = 0, all_in: bool = False, cards: Iterable[str] = ()
) -> Fields:
    fields = {"player_id": player, "action": action, "amount": figure(amount), "is_allin": all_in}
    return _present(fields | {"cards": list(cards) or None})


def _opening(replay: Replay) -> Iterator[Fields]:
    table, left = replay.table, list(replay.stacks)
    if table.house_money:
        yield _action(None, "Add to Pot", table.house_money)
    for player, kind, live, dead in replay.posts:
        left[player] -= live + dead
        if dead:
            yield _action(player, "Post Ante" if kind == ev.ANTE else "Post Dead", dead, not left[player] and not live)
        if live or not dead:
            in_turn = kind != ev.BUTTON_BLIND and player == table.seating.big_blind
            name = _POSTS.get(kind, "Post BB" if in_turn else "Post Extra Blind")
            yield _action(player, name, live, not left[player])
    # Anyone else is dealt in here only if nothing else would say so, or tell their cards.
    seen = {decision.player for decision in replay.decisions}.union(table.live if replay.showdown else ())
    for player, hole in enumerate(replay.deal.holes):
        at_showdown = replay.showdown and player in table.live
        if player not in seen or (hole and (player == replay.hero or not at_showdown)):
            yield _action(player, "Dealt Cards", cards=hole)


def _rounds(replay: Replay) -> list[Fields]:
    """With several boards a street comes once for each, and its betting follows the last."""
    boards = list(steps.boards(replay))
    rounds: list[tuple[str, tuple[str, ...], list[Fields]]] = [("Preflop", (), list(_opening(replay)))]
    for street, moves in enumerate(steps.moves(replay)):
        rounds += [(ev.STREETS[street].title(), board.cards, []) for board in boards if board.street == street]
        rounds[-1][2].extend(_action(m.player, ACTIONS[m.action].title(), m.added, m.all_in) for m in moves)
    if replay.showdown:
        rounds.append(("Showdown", (), [_showing(replay, player) for player in replay.table.live]))
    return [
        {"id": at, "street": street, "cards": cards, "actions": _numbered(actions)}
        for at, (street, cards, actions) in enumerate(rounds)
    ]


def _showing(replay: Replay, player: int) -> Fields:
    name = "Mucks Cards" if steps.mucks(replay, player) else "Shows Cards"
    return _action(player, name, cards=replay.deal.holes[player])


def _numbered(actions: list[Fields]) -> list[Fields]:
    return [{"action_number": at, **action} for at, action in enumerate(actions, 1)]


def _sort_payments(replay: Replay) -> tuple[list[Event], list[Fields], list[Event]]:
    """Plain cash-outs and bounties have fields of their own; the rest go into ours."""
    cash_outs, bounties, others = [], [], []
    for event in steps.outside_the_pot(replay):
        if event.kind == ev.CASH_OUT and event.amount and not replay.payout.awards.get(event.player):
            cash_outs.append(event)
        elif event.kind == ev.BOUNTY:
            bounties.append({"player_id": event.player, "bounty_won": figure(event.amount)})
        else:
            others.append(event)
    return cash_outs, bounties, others


def _pot(replay: Replay, cash_outs: list[Event]) -> Fields:
    """Side pots are counted into one, as many rooms do not say which pot an award or the rake came from."""
    payout = replay.payout
    awards = {player: won for player, won in payout.awards.items() if won}
    if not awards and not cash_outs:  # a lone blind leaves nothing to win
        awards[replay.table.live[0]] = 0
    wins = [{"player_id": player, "win_amount": figure(won)} for player, won in awards.items()]
    wins += [{"player_id": out.player, "win_amount": 0, "cashout_amount": figure(out.amount)} for out in cash_outs]
    totals = {"amount": figure(replay.table.pot), "rake": figure(payout.rake), "jackpot": figure(payout.fees)}
    return {"number": 0, **totals, "player_wins": wins}
