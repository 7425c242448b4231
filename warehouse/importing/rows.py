"""Turns audited hands into the columns of `store.hands`, `store.results` and `store.decisions`.

This runs for every hand, so Python only appends to flat lists, and NumPy does the rest for a whole batch.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from engine.cards import starting_hand
from engine.decisions import NOT_YET, Decision, Row
from engine.events import BOARD_SIZE, FLOP, NOBODY, RIVER, STRADDLE
from engine.holdings import holding, texture
from engine.money import PLAY_MONEY
from engine.replay import Replay
from warehouse.arrow import Column
from warehouse.stats.spots import ACTS_AFTER, ACTS_BEFORE, NONE, SELF

Numbers = NDArray[np.int64]
UNKNOWN = -1  # becomes NULL, as does empty text

_HAND_TEXT = (
    *("site", "hand_id", "table_name", "kind", "game", "betting", "currency", "board"),
    *("tournament_id", "tournament_name", "price_currency"),
)
_HAND_NUMBERS = (
    *("key", "played_at", "small_blind", "big_blind", "ante", "fast_fold", "straddled", "bomb_pot", "players"),
    *("max_seats", "hero", "pot", "rake", "fees", "boards", "street", "preflop_raises", "opener", "all_in_street"),
    *("hidden_all_in", "left", "decisions", "board_digest", "flop_texture", "turn_texture", "river_texture"),
    *("buy_in", "fee", "bounty"),
)
_HOLDINGS = ("flop_hand", "flop_draws", "flop_outs", "turn_hand", "turn_draws", "turn_outs", "river_hand")


def matrix(rows: Sequence[Iterable[int]], width: int) -> Numbers:
    """One array a column."""
    flat = np.fromiter(chain.from_iterable(rows), np.int64, len(rows) * width)
    return np.ascontiguousarray(flat.reshape(-1, width).T)


def known(value: int | None) -> int:
    return UNKNOWN if value is None else value


class HandRows:
    def __init__(self) -> None:
        self.hand_text: list[tuple[str, ...]] = []
        self.hand_numbers: list[tuple[int, ...]] = []
        self.decisions: list[Row] = []
        # An entry for each player dealt in.
        self.names: list[str] = []
        self.identities: list[str] = []
        self.players: list[tuple[int, ...]] = []
        # An entry, led by the player's row, for those who have one.
        self.posts: list[tuple[int, int]] = []
        self.awards: list[tuple[int, int]] = []
        self.winners: list[int] = []
        self.ev_nets: list[tuple[int, float]] = []
        self.cards: list[tuple[int, str, str]] = []
        self.holdings: list[tuple[int, ...]] = []

    def add(self, key: int, replay: Replay) -> None:
        self._add_hand(key, replay)
        self._add_players(replay)
        self.decisions += replay.table.decisions

    def _add_hand(self, key: int, replay: Replay) -> None:
        hand, table, payout, boards = replay.hand, replay.table, replay.payout, replay.deal.boards
        stakes, tournament, decisions = hand.stakes, hand.tournament, table.decisions
        board = boards[0][: BOARD_SIZE[table.street]]
        written = " ".join(board)
        textures = [texture(stakes.game, board[:size]) if size <= len(board) else 0 for size in BOARD_SIZE[FLOP:]]
        if tournament:
            kind, event = "tournament", (tournament.id, tournament.name or "", tournament.currency or "")
            price = known(tournament.buy_in), known(tournament.fee), known(tournament.bounty)
        else:
            kind, event, price = "play" if stakes.currency == PLAY_MONEY else "cash", ("", "", ""), (UNKNOWN,) * 3
        self.hand_text.append(
            (
                hand.site,
                hand.hand_id,
                hand.table,
                kind,
                stakes.game.name,
                stakes.betting,
                stakes.currency,
                written,
                *event,
            )
        )
        live_posts = [post for post in table.posts if post[2]]
        straddled = table.last_blind != table.seating.big_blind or (
            len(live_posts) > 2 and live_posts[-1][1] == STRADDLE
        )
        bomb_pot = not live_posts and not (decisions and not decisions[0][1])
        all_in_street = (decisions[-1][1] if decisions else 0) if replay.all_in else UNKNOWN
        self.hand_numbers.append((
            key, known(hand.played_at), stakes.small_blind, stakes.big_blind, max(table.antes), hand.fast_fold,
            straddled, bomb_pot, len(table.names), min(hand.max_seats, 99), replay.hero, table.pot, payout.rake,
            payout.fees, len(boards), table.street, table.preflop_raises, table.opener, all_in_street,
            replay.all_in and not replay.ev_net, len(table.live), len(decisions),
            crc32(" ".join(sorted(board)).encode()), *textures, *price,
        ))  # fmt: skip

    def _add_players(self, replay: Replay) -> None:
        hand, table, first = replay.hand, replay.table, len(self.names)
        listed = table.seating.listed
        self.names += table.names
        identities = [hand.accounts[index] for index in listed] if hand.accounts else table.names
        if hand.anonymous:
            anonymous, hero = hand.anonymous, replay.hero
            identities = [name if p == hero or listed[p] not in anonymous else "" for p, name in enumerate(identities)]
        self.identities += identities
        seats = map((hand.printed_seats or hand.seats).__getitem__, listed)
        self.players += zip(seats, table.seating.positions, replay.stacks, replay.put_in, replay.net, table.left_on)  # noqa: B905
        self.posts += [(first + player, live + dead) for player, _, live, dead in table.posts]
        self.awards += [(first + player, award) for player, award in replay.payout.awards.items()]
        self.winners += [first + player for player in replay.winners]
        if replay.ev_net:
            self.ev_nets += [(first + player, ev_net) for player, ev_net in replay.ev_net.items()]
        game, board = hand.stakes.game, replay.deal.boards[0]
        for player, hole in enumerate(replay.deal.holes):
            if len(hole) == game.hole_cards:
                self.cards.append((first + player, " ".join(hole), starting_hand(*hole) if len(hole) == 2 else ""))
                if seen := min(table.left_on[player], table.street):
                    held = [first + player]
                    for size in BOARD_SIZE[FLOP : seen + 1]:
                        held += holding(game, hole, board[:size])
                    self.holdings.append((*held, *[UNKNOWN] * 4)[: len(_HOLDINGS) + 1])

    def columns(self) -> dict[str, dict[str, Column]]:
        """The three tables' columns. `result_row` joins a decision to its player's result."""
        hands = dict(zip(_HAND_NUMBERS, matrix(self.hand_numbers, len(_HAND_NUMBERS)), strict=True))
        first = np.cumsum(hands["players"]) - hands["players"]
        results = self._results(hands, first)
        decisions = self._decisions(hands, first, results["position"])
        hands["flop_players"] = np.add.reduceat((results["street"] >= FLOP).astype(np.int64), first)
        hands["opener_position"] = _position_of(hands["opener"], first, results["position"])
        hands["play"] = _play(hands, results, decisions, first)
        text = dict(zip(_HAND_TEXT, zip(*self.hand_text, strict=True), strict=True))
        cards, cells = [""] * len(self.names), [""] * len(self.names)
        for row, cards[row], cells[row] in self.cards:  # noqa: B007
            pass
        names = {"name": self.names, "identity": self.identities, "cards": cards, "starting_hand": cells}
        return {"hands": {**hands, **text}, "results": {**results, **names}, "decisions": {**decisions}}

    def _results(self, hands: dict[str, Numbers], first: Numbers) -> dict[str, NDArray[Any]]:
        count = len(self.names)
        hand = np.repeat(np.arange(len(first)), hands["players"])
        seat, position, stack, put_in, net, left_on = matrix(self.players, 6)
        turn = np.arange(count) - first[hand]
        street = np.minimum(left_on, hands["street"][hand])
        deepest = np.maximum.reduceat(stack, first)[hand]
        alone_deepest = (stack == deepest) & (np.add.reduceat((stack == deepest).astype(np.int64), first)[hand] == 1)
        next_deepest = np.maximum.reduceat(np.where(alone_deepest, 0, stack), first)[hand]
        last_on_flop = np.maximum.reduceat(np.where(street >= FLOP, turn, NOBODY), first)[hand]
        posted, award, won = np.zeros(count, np.int64), np.zeros(count, np.int64), np.zeros(count, bool)
        np.add.at(posted, *matrix(self.posts, 2))
        np.add.at(award, *matrix(self.awards, 2))
        won[self.winners] = True
        ev_net = np.full(count, np.nan)
        ev_net[[row for row, _ in self.ev_nets]] = [value for _, value in self.ev_nets]
        holdings = np.full((len(_HOLDINGS), count), UNKNOWN, np.int8)
        rows, *held = matrix(self.holdings, len(_HOLDINGS) + 1)
        holdings[:, rows] = held
        return {
            "key": hands["key"][hand], "result_row": np.arange(count), "turn": turn.astype(np.int8),
            "seat": np.minimum(seat, 9999).astype(np.int16), "is_hero": turn == hands["hero"][hand],
            "position": position.astype(np.int8), "stack": stack, "effective_stack": np.minimum(stack, next_deepest),
            "posted": posted, "put_in": put_in, "award": award, "net": net, "ev_net": ev_net,
            "street": street.astype(np.int8), "showdown": (left_on > RIVER) & (hands["left"][hand] > 1), "won": won,
            "in_position": turn == last_on_flop, **dict(zip(_HOLDINGS, holdings, strict=True)),
        }  # fmt: skip

    def _decisions(self, hands: dict[str, Numbers], first: Numbers, positions: Numbers) -> dict[str, NDArray[Any]]:
        made: dict[str, NDArray[Any]] = dict(
            zip(Decision._fields, matrix(self.decisions, len(Decision._fields)), strict=True)
        )
        hand = np.repeat(np.arange(len(first)), hands["decisions"])
        player, cbettor = made.pop("player"), made.pop("cbettor")
        row = first[hand] + player
        by_player = np.argsort(row, kind="stable")
        previous_raises = np.empty_like(row)
        previous_raises[by_player] = np.roll(made["raises"][by_player], 1)
        made |= {
            "step": np.arange(len(row)) - (np.cumsum(hands["decisions"]) - hands["decisions"])[hand],
            "turn": player,
            "position": positions[row],
            "previous_raises": np.where(made["previous"] == NOT_YET, UNKNOWN, previous_raises),
            "aggressor_position": _position_of(made["aggressor"], first[hand], positions),
            "leader": _relation(made["leader"], player),
            "passed_cbet": _relation(made["passed_cbet"], player),
            "initiative": cbettor == player,
            "cbet_made": (made["raises"] == 1) & (made["aggressor"] == cbettor),
        }
        money = ("amount", "committed", "pot", "to_call", "stack", "effective_stack", "street_pot")
        flags = ("can_raise", "in_position", "check_raised", "initiative", "cbet_made")
        kinds = dict.fromkeys(money, np.int64) | dict.fromkeys(flags, bool)
        made = {name: values.astype(kinds.get(name, np.int16), copy=False) for name, values in made.items()}
        return {"key": hands["key"][hand], "result_row": row, **made}


def _position_of(player: Numbers, first: Numbers, positions: Numbers) -> Numbers:
    return np.where(player == NOBODY, UNKNOWN, positions[first + player])


def _relation(other: Numbers, player: Numbers) -> Numbers:
    return np.select([other == NOBODY, other == player, other < player], [NONE, SELF, ACTS_BEFORE], ACTS_AFTER)


def _play(hands: dict[str, Numbers], results: dict[str, Numbers], made: dict[str, Numbers], first: Numbers) -> Numbers:
    """A digest that leaves out names and hole cards, which differ between two players' copies of one hand."""
    players = _mix(results["turn"], results["stack"], results["put_in"], results["net"], results["street"])
    np.add.at(players, made["result_row"], _mix(made["pot"], made["amount"], made["street"]) * (made["amount"] > 0))
    return (np.add.reduceat(players, first) + hands["board_digest"]) & 0xFFFFFFFF


def _mix(*columns: Numbers) -> Numbers:
    mixed = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        mixed = (mixed + column) * 6364136223846793005
        mixed ^= mixed >> 32
    return mixed
