"""Writes hands as PHH. The standard fields come as close to the hand as they can, and ours make it exact."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, time

from engine import events as ev
from engine.events import Event
from engine.games import SHORT_DECK
from engine.hand import Stakes
from engine.money import CHIPS, PLAY_MONEY
from engine.replay import Replay
from parsers.extras import write_events, write_extras
from parsers.fields import Fields, figure
from parsers.rooms.phh.notation import forced_bets, heads_up_order
from parsers.writers import steps
from parsers.writers.phh_actions import actions

_NEEDS_ESCAPE = re.compile(r'[^ -~]|["\\]')


def write(replays: Iterable[Replay]) -> Iterator[str]:
    """The pieces of one .phhs file."""
    for count, replay in enumerate(replays, 1):
        fields = _play(replay) | _setting(replay) | _money(replay) | write_extras(replay)
        lines = [f"{key} = {_toml(value)}\n" for key, value in fields.items() if value is not None]
        yield f"[{count}]\n{''.join(lines)}\n"


def _toml(value: object) -> str:
    """The standard library reads TOML, but does not write it."""
    if isinstance(value, str):
        return '"' + _NEEDS_ESCAPE.sub(lambda found: f"\\U{ord(found[0]):08X}", value) + '"'
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + "}"
    return str(value).lower()


def _figures(amounts: Iterable[int]) -> list[int | float]:
    return list(map(figure, amounts))


def _variant(stakes: Stakes) -> str:
    """A game that PHH lacks gets a code on the same pattern, so that no reader takes it for another."""
    game, fixed = stakes.game, stakes.betting == "fixed_limit"
    if game.hole_cards == 2:  # any pot-limit or spread-limit play is also legal in no-limit
        return "NF"[fixed] + ("S" if game.lowest_rank == SHORT_DECK.lowest_rank else "T")
    structure = "F" if fixed else "P" if stakes.betting == "pot_limit" else "N"
    return f"{structure}O{game.hole_cards if game.hole_cards > 4 else ''}{'/8' * game.hi_lo}"


def _play(replay: Replay) -> Fields:
    stakes, table = replay.hand.stakes, replay.table
    antes = heads_up_order([ante + dead for ante, dead in zip(table.antes, table.dead, strict=True)])
    blinds, posts = tuple(heads_up_order(_blinds(replay))), list(_posts(replay))
    is_standard = Counter(map(repr, posts)) == Counter(map(repr, forced_bets(antes, blinds, replay.stacks)))
    bet, fixed = figure(stakes.big_blind), stakes.betting == "fixed_limit"
    return {
        "variant": _variant(stakes),
        "ante_trimming_status": not any(table.dead) and all(table.antes) and _has_short_ante(replay),
        "antes": _figures(antes),
        "blinds_or_straddles": _figures(blinds),
        **({"small_bet": bet, "big_bet": figure(2 * stakes.big_blind)} if fixed else {"min_bet": bet}),
        "starting_stacks": _figures(replay.stacks),
        "actions": list(actions(replay)),
        "_posts": None if is_standard else write_events(posts),
    }


def _has_short_ante(replay: Replay) -> bool:
    """Whether the ante took someone's last chip, so that they win only as much of the others' antes."""
    return any(ante == stack for ante, stack in zip(replay.table.antes, replay.stacks, strict=True))


def _blinds(replay: Replay) -> list[int]:
    """Live posts. A newcomer's is negative, as it does not move the first turn."""
    table, seating = replay.table, replay.table.seating
    live = [0] * len(replay.stacks)
    for post in replay.posts:
        live[post.player] += post.live
    in_turn = {seating.small_blind, seating.big_blind}
    return [
        blind if player in in_turn or blind > table.stakes.big_blind else -blind for player, blind in enumerate(live)
    ]


def _posts(replay: Replay) -> Iterator[Event]:
    if replay.table.house_money:
        yield Event(ev.HOUSE_MONEY, amount=replay.table.house_money)
    totals: Counter[int] = Counter()
    for player, kind, live, dead in replay.posts:
        totals[player] += live
        yield Event(kind, player, totals[player] if kind == ev.STRADDLE else live + dead)


def _setting(replay: Replay) -> Fields:
    hand, currency = replay.hand, replay.hand.stakes.currency
    return {
        "venue": hand.site,
        "hand": hand.hand_id,
        "event": hand.tournament and (hand.tournament.name or hand.tournament.id),
        **({} if hand.played_at is None else _date(datetime.fromtimestamp(hand.played_at, UTC))),
        "table": hand.table or None,
        "seat_count": hand.max_seats or None,
        "seats": [hand.seats[at] for at in replay.table.seating.listed],
        "players": list(replay.table.names),
        "currency": None if currency in (CHIPS, PLAY_MONEY) else currency,
        "_hero": replay.hero + 1,
    }


def _date(at: datetime) -> Fields:
    clock = time(at.hour, at.minute, at.second)
    return {"year": at.year, "month": at.month, "day": at.day, "time": clock, "time_zone": "UTC"}


def _money(replay: Replay) -> Fields:
    payout, players = replay.payout, range(len(replay.stacks))
    other_boards = [board for board in steps.boards(replay) if board.run]
    mucks = [Event(ev.MUCK, player) for player in replay.table.live if replay.all_in and steps.mucks(replay, player)]
    return {
        "winnings": _figures(payout.awards.get(player, 0) for player in players),
        "finishing_stacks": _figures(replay.stacks[player] + replay.net[player] for player in players),
        "_rake": figure(payout.rake),
        "_fees": figure(payout.fees) or None,
        "_events": write_events(other_boards + mucks + steps.outside_the_pot(replay)) or None,
    }
