"""What hole cards are worth on every board, by the board's ranks. Built from `ranking`, a row at a time as needed."""

from functools import cache, lru_cache, reduce
from itertools import combinations
from typing import Literal

import numpy as np

from engine.equity.multisets import Index, Numbers, best_within, joined, members, tallies
from engine.games import Game
from engine.ranking import low_value, plain_value, suited_value, units

Kind = Literal["plain", "suited", "low"]  # suits left out; all cards of one suit; eight-or-better


@lru_cache(maxsize=1024)
def values(game: Game, kind: Kind, hole: int, board_size: int) -> Numbers:
    """The value of the tally `hole` with each multiset of `board_size` ranks; 0 where they make no hand."""
    cards = units(hole)
    if len(cards) + board_size < 5 or (game.two_must_play and len(cards) < 2):
        return np.zeros(len(tallies(board_size)), np.int16)
    if game.two_must_play:
        return reduce(np.maximum, [_with_three(game, kind, a + b, board_size) for a, b in combinations(cards, 2)])
    return _best_five(game, kind, len(cards) + board_size).take(joined(hole, board_size, len(cards) + board_size))


@cache
def _with_three(game: Game, kind: Kind, two: int, board_size: int) -> Numbers:
    if board_size == 3:
        return _best_five(game, kind, 5).take(joined(two, 3, 5))
    return best_within(_with_three(game, kind, two, board_size - 1), board_size - 1)


@cache
def _best_five(game: Game, kind: Kind, size: int) -> Numbers:
    if size > 5:
        return best_within(_best_five(game, kind, size - 1), size - 1)
    if kind == "low":
        return np.array([low_value(ranks) for ranks in _five_ranks()], np.int16)
    return _high_values(game)[1][kind]


def strengths(game: Game) -> Index:
    """What `ranking.strength` gives for each high value here."""
    return _high_values(game)[0]


@cache
def _high_values(game: Game) -> tuple[Index, dict[Kind, Numbers]]:
    """The values of `ranking`, renumbered in order to fit sixteen bits."""
    hands = _five_ranks()
    plain = [plain_value(game, ranks) for ranks in hands]
    suited = [suited_value(game, ranks) if len(set(ranks)) == 5 else 0 for ranks in hands]
    distinct, order = np.unique(plain + suited, return_inverse=True)
    return distinct, {"plain": order[: len(hands)].astype(np.int16), "suited": order[len(hands) :].astype(np.int16)}


def _five_ranks() -> list[tuple[int, ...]]:
    return list(zip(*members(5)[::-1].tolist(), strict=True))
