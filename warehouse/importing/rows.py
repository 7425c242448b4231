"""Gathers audited hands into flat lists. This runs for every hand, so all that NumPy can do is left to `columns`."""

import struct
from collections import defaultdict
from collections.abc import Collection
from itertools import count
from operator import itemgetter
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from engine.all_in import last_street
from engine.cards import Cards
from engine.decisions import STREET_BYTE
from engine.events import BOARD_SIZE, NOBODY, STRADDLE
from engine.money import PLAY_MONEY
from engine.replay import Replay

Numbers = NDArray[Any]
Columns = dict[str, Numbers]

UNKNOWN = -1  # becomes NULL, as does empty text

HAND_TEXT = ("hand_id", "table_name", "board")
SETTING = ("site", "kind", "game", "betting", "currency", "tournament_id", "tournament_name", "price_currency")
HAND_NUMBERS = (
    *("key", "played_at", "small_blind", "big_blind", "ante", "fast_fold", "straddled", "bomb_pot", "players"),
    *("max_seats", "hero", "pot", "rake", "fees", "boards", "street", "preflop_raises", "opener", "all_in_street"),
    *("hidden_all_in", "left", "decisions", "posts", "board_digest", "setting", "buy_in", "fee", "bounty"),
)
HOLDINGS = ("flop_hand", "flop_draws", "flop_outs", "turn_hand", "turn_draws", "turn_outs", "river_hand")

_pack_numbers = struct.Struct(f"={len(HAND_NUMBERS)}q").pack
_NO_EVENT, _NO_PRICE = ("", "", ""), (UNKNOWN,) * 3
_LIVE = itemgetter(2)  # of a post


def known(value: int | None) -> int:
    return UNKNOWN if value is None else value


def numbers(values: Collection[int]) -> Numbers:
    """Twice as quick as `np.array`."""
    return np.frombuffer(struct.pack(f"{len(values)}q", *values), np.int64)


def unpacked(rows: list[bytes], types: dict[str, str]) -> Columns:
    records = np.frombuffer(b"".join(rows), list(types.items()))
    return {name: records[name].copy() for name in types}


class HandRows:
    def __init__(self) -> None:
        self.hand_text: list[tuple[str, ...]] = []
        self.hand_numbers = list[bytes]()
        self.decisions = list[bytes]()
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
        self.holes: list[int] = []
        # An entry, by the player's row, for those who have one.
        self.awards: dict[int, int] = {}
        self.winners: list[int] = []
        self.ev_nets: dict[int, float] = {}
        # What repeats is numbered as it is met, and written out once.
        self.settings: dict[tuple[str, ...], int] = defaultdict(count().__next__)
        self.hole_cards: dict[Cards, int] = defaultdict(count(1).__next__, {(): 0})
        # The batch's own number, `who`, for each identity at each site; an anonymous seat has none.
        whos = count()
        self.people: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(whos.__next__, {"": UNKNOWN}))
        self.nicknames: dict[int, tuple[int, str]] = {}  # the latest, with its time

    def add(self, replays: dict[int, Replay]) -> None:
        """By key. Several short loops are quicker than one long one."""
        for key, replay in replays.items():
            self._add_hand(key, replay)
        for replay in replays.values():
            self._add_play(replay)
            self._add_people(replay)

    def _add_play(self, replay: Replay) -> None:
        first, table = len(self.stacks), replay.table
        self.posts += table.posts
        self.decisions += table.decisions
        self.positions += table.seating.positions
        self.stacks += replay.stacks
        self.put_in += replay.put_in
        self.nets += replay.net
        self.left_on += table.left_on
        self.holes += map(self.hole_cards.__getitem__, replay.deal.holes)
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
        what = hand.site, kind, stakes.game.name, stakes.betting, stakes.currency
        self.hand_text.append((hand.hand_id, hand.table, board))
        buy_in, fee, bounty = price
        straddled = table.last_blind != table.seating.big_blind or (len(posts) > 2 and posts[-1][1] == STRADDLE)
        bomb_pot = not any(map(_LIVE, posts)) and not (decisions and not decisions[0][STREET_BYTE])
        all_in_street = last_street(table) if replay.all_in else UNKNOWN
        self.hand_numbers.append(_pack_numbers(
            key, known(hand.played_at), stakes.small_blind, stakes.big_blind, max(table.antes), hand.fast_fold,
            straddled, bomb_pot, len(table.names), hand.max_seats, replay.hero, table.pot, payout.rake, payout.fees,
            len(boards), table.street, table.preflop_raises, table.opener, all_in_street,
            replay.all_in and not replay.ev_net, len(table.live), len(decisions), len(posts), board_digest,
            self.settings[what + event], buy_in, fee, bounty,
        ))  # fmt: skip

    def _add_people(self, replay: Replay) -> None:
        hand, names, seating = replay.hand, replay.table.names, replay.table.seating
        identities = seating.in_order(hand.accounts) if hand.accounts else names
        if anonymous := hand.anonymous:
            named, identities = identities, [""] * len(names)
            if anonymous != range(len(hand.names)):
                identities = [
                    "" if listed in anonymous else name for listed, name in zip(seating.listed, named, strict=True)
                ]
            if replay.hero != NOBODY:
                identities[replay.hero] = named[replay.hero]
        self.names += names
        self.seats += seating.in_order(hand.printed_seats or hand.seats)
        self.who += map(self.people[hand.site].__getitem__, identities)
        if hand.accounts:
            for who, name in zip(self.who[-len(names) :], names, strict=True):
                self.nicknames[who] = max(self.nicknames.get(who, (UNKNOWN, "")), (hand.played_at or 0, name))
