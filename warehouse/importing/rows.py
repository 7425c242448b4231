"""Gathers audited hands into flat lists. This runs for every hand, so all that NumPy can do is left to `columns`."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count, starmap
from operator import itemgetter
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from engine.cards import Cards, starting_hand
from engine.decisions import Decision
from engine.events import BOARD_SIZE, FLOP, STRADDLE
from engine.holdings import holding
from engine.memo import memo
from engine.money import PLAY_MONEY
from engine.replay import Replay

UNKNOWN = -1  # becomes NULL, as does empty text

HAND_TEXT = (
    *("site", "hand_id", "table_name", "kind", "game", "betting", "currency", "board"),
    *("tournament_id", "tournament_name", "price_currency"),
)
HAND_NUMBERS = (
    *("key", "played_at", "small_blind", "big_blind", "ante", "fast_fold", "straddled", "bomb_pot", "players"),
    *("max_seats", "hero", "pot", "rake", "fees", "boards", "street", "preflop_raises", "opener", "all_in_street"),
    *("hidden_all_in", "left", "decisions", "posts", "board_digest", "buy_in", "fee", "bounty"),
)
HOLDINGS = ("flop_hand", "flop_draws", "flop_outs", "turn_hand", "turn_draws", "turn_outs", "river_hand")

_AMOUNTS = ("amount", "committed", "pot", "to_call", "stack", "effective_stack", "street_pot", "out_of_reach")
_FLAGS = ("can_raise", "in_position", "check_raised")
_COUNTS = ("raises", "own_raise")
_DECISION_TYPES = {
    name: "q" if name in _AMOUNTS else "?" if name in _FLAGS else "h" if name in _COUNTS else "b"
    for name in Decision._fields
}
_NO_EVENT, _NO_PRICE = ("", "", ""), (UNKNOWN,) * 3
_LIVE = itemgetter(2)  # of a post


def known(value: int | None) -> int:
    return UNKNOWN if value is None else value


@memo(4096)
def _written(hole: Cards) -> tuple[str, str]:
    return " ".join(hole), starting_hand(*hole) if len(hole) == 2 else ""


class Packed:
    """Rows of numbers, kept as bytes. `types` gives each column a code that `struct` and NumPy share."""

    def __init__(self, types: dict[str, str]) -> None:
        self._types, self._pack = types, struct.Struct("=" + "".join(types.values())).pack
        self._parts: list[bytes] = []

    def add(self, row: Sequence[int]) -> None:
        self._parts.append(self._pack(*row))

    def extend(self, rows: Iterable[Sequence[int]]) -> None:
        self._parts.append(b"".join(starmap(self._pack, rows)))

    def columns(self) -> dict[str, NDArray[Any]]:
        records = np.frombuffer(b"".join(self._parts), list(self._types.items()))
        return {name: records[name].copy() for name in self._types}


class HandRows:
    def __init__(self) -> None:
        self.hand_text: list[tuple[str, ...]] = []
        self.hand_numbers = Packed(dict.fromkeys(HAND_NUMBERS, "q"))
        self.decisions = Packed(_DECISION_TYPES)
        self.posts: list[tuple[int, str, int, int]] = []
        # An entry for each player dealt in.
        self.names: list[str] = []
        self.who: list[int] = []
        self.seats: list[int] = []
        self.positions: list[int] = []
        self.stacks: list[int] = []
        self.put_in: list[int] = []
        self.nets: list[int] = []
        self.left_on: list[int] = []
        # An entry, by the player's row, for those who have one.
        self.awards: dict[int, int] = {}
        self.winners: list[int] = []
        self.ev_nets: dict[int, float] = {}
        self.cards: dict[int, tuple[str, str]] = {}
        self.holdings = Packed({"row": "q"} | dict.fromkeys(HOLDINGS, "b"))
        # The batch's own number, `who`, for each identity at each site; an anonymous seat has none.
        numbers = count()
        self.people: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(numbers.__next__, {"": UNKNOWN}))
        self.nicknames: dict[int, tuple[int, str]] = {}  # the latest, with its time

    def add(self, replays: dict[int, Replay]) -> None:
        """By key. Several short loops are quicker than one long one."""
        first = len(self.names)
        self.decisions.extend(chain.from_iterable([replay.table.decisions for replay in replays.values()]))
        for key, replay in replays.items():
            self._add_hand(key, replay)
        for replay in replays.values():
            self._add_play(replay)
            self._add_people(replay)
        for replay in replays.values():
            self._add_cards(first, replay)
            first += len(replay.stacks)

    def _add_play(self, replay: Replay) -> None:
        first, table = len(self.stacks), replay.table
        self.posts += table.posts
        self.positions += table.seating.positions
        self.stacks += replay.stacks
        self.put_in += replay.put_in
        self.nets += replay.net
        self.left_on += table.left_on
        for player, award in replay.payout.awards.items():
            self.awards[first + player] = award
        for player in replay.winners:
            self.winners.append(first + player)
        for player, ev_net in replay.ev_net.items():
            self.ev_nets[first + player] = ev_net

    def _add_hand(self, key: int, replay: Replay) -> None:
        hand, table, payout, boards = replay.hand, replay.table, replay.payout, replay.deal.boards
        stakes, tournament, decisions, posts = hand.stakes, hand.tournament, table.decisions, table.posts
        board, board_digest = "", 0
        if table.street:
            cards = boards[0][: BOARD_SIZE[table.street]]
            board, board_digest = " ".join(cards), crc32("".join(sorted(cards)).encode())
        kind, event, price = "play" if stakes.currency == PLAY_MONEY else "cash", _NO_EVENT, _NO_PRICE
        if tournament:
            kind, event = "tournament", (tournament.id, tournament.name or "", tournament.currency or "")
            price = known(tournament.buy_in), known(tournament.fee), known(tournament.bounty)
        what = hand.site, hand.hand_id, hand.table, kind, stakes.game.name, stakes.betting, stakes.currency, board
        self.hand_text.append(what + event)
        straddled = table.last_blind != table.seating.big_blind or (len(posts) > 2 and posts[-1][1] == STRADDLE)
        bomb_pot = not any(map(_LIVE, posts)) and not (decisions and not decisions[0][1])
        all_in_street = (decisions[-1][1] if decisions else 0) if replay.all_in else UNKNOWN
        self.hand_numbers.add((
            key, known(hand.played_at), stakes.small_blind, stakes.big_blind, max(table.antes), hand.fast_fold,
            straddled, bomb_pot, len(table.names), hand.max_seats, replay.hero, table.pot, payout.rake, payout.fees,
            len(boards), table.street, table.preflop_raises, table.opener, all_in_street,
            replay.all_in and not replay.ev_net, len(table.live), len(decisions), len(posts), board_digest,
            *price,
        ))  # fmt: skip

    def _add_people(self, replay: Replay) -> None:
        hand, names, seating = replay.hand, replay.table.names, replay.table.seating
        identities = seating.in_order(hand.accounts) if hand.accounts else names
        if anonymous := hand.anonymous:
            hero, listed = replay.hero, seating.listed
            identities = [name if p == hero or listed[p] not in anonymous else "" for p, name in enumerate(identities)]
        self.names += names
        self.seats += seating.in_order(hand.printed_seats or hand.seats)
        self.who += map(self.people[hand.site].__getitem__, identities)
        if hand.accounts:
            for who, name in zip(self.who[-len(names) :], names, strict=True):
                self.nicknames[who] = max(self.nicknames.get(who, (UNKNOWN, "")), (hand.played_at or 0, name))

    def _add_cards(self, first: int, replay: Replay) -> None:
        table, deal = replay.table, replay.deal
        game = deal.game
        for player, hole in enumerate(deal.holes):
            if hole and len(hole) == game.hole_cards:
                self.cards[first + player] = _written(hole)
                if table.street and table.left_on[player]:
                    held = [first + player]
                    for size in BOARD_SIZE[FLOP : min(table.left_on[player], table.street) + 1]:
                        held += holding(game, hole, deal.boards[0][:size])
                    self.holdings.add((*held, *[UNKNOWN] * 4)[: len(HOLDINGS) + 1])
