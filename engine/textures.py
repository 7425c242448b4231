"""What boards look like, in the words of `holdings.TEXTURES`, for many boards at once."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.cards import RANKS, SUITS
from engine.games import Game
from engine.holdings import TEXTURES, straight_draws
from engine.ranking import ACE, straights

Masks = NDArray[np.int64]

_PLACES = np.zeros(128, np.int64)  # of each letter, among the ranks or among the suits
_PLACES[list((RANKS + SUITS).encode())] = [*range(len(RANKS)), *range(len(SUITS))]
_SIZES = np.array([3, 4, 5])


def textures(game: Game, boards: Sequence[str]) -> Masks:
    """For boards written like "Ks 7c 2d", a row each: the masks on the flop, turn and river, or 0 if not dealt."""
    letters = np.array(boards, "S15").view(np.uint8).reshape(-1, 5, 3)
    dealt = letters[:, :, 0] > 0
    rank, suit = dealt << _PLACES[letters[:, :, 0]], _PLACES[letters[:, :, 1]]
    by_suit = [np.cumsum(rank * (suit == each), axis=1)[:, 2:] for each in range(len(SUITS))]
    flags = _flags(game, np.array(by_suit))
    masks: Masks = sum(flags[name].astype(np.int64) << bit for bit, name in enumerate(TEXTURES)) * dealt[:, 2:]
    return masks


def _flags(game: Game, by_suit: Masks) -> dict[str, NDArray[np.bool_]]:
    """`by_suit` holds the set of ranks in each suit, for each board and street."""
    a, b, c, d = by_suit
    ranks, most_suited = a | b | c | d, np.bitwise_count(by_suit).max(axis=0)
    distinct, places = np.unique(ranks, return_inverse=True)
    straight, connected, open_ended = np.array([_connection(game, each) for each in distinct.tolist()]).T[:, places]
    made = straight | (most_suited >= 3)
    flush_draw, straight_draw = (_SIZES < 5) & (most_suited == 2), (_SIZES < 5) & open_ended
    return {
        "paired": np.bitwise_count(ranks) < _SIZES,
        "trips": a & b & (c | d) | c & d & (a | b) != 0,
        "monotone": most_suited == _SIZES,
        "two_tone": most_suited == 2,
        "rainbow": most_suited == 1,
        "flush_possible": most_suited >= 3,
        "straight_possible": straight,
        "connected": connected,
        "ace_high": ranks >> ACE != 0,
        "broadway": np.bitwise_count(by_suit >> RANKS.index("T")).sum(axis=0) >= 2,
        "low": ranks >> RANKS.index("9") == 0,
        "wet": made | flush_draw & straight_draw,
        "dry": ~(made | flush_draw | straight_draw),
    }


@cache
def _connection(game: Game, ranks: int) -> tuple[bool, bool, bool]:
    """Whether a board of these ranks allows a straight, is connected, and, failing a straight, an open-ended draw."""
    if any((ranks & run).bit_count() >= 3 for run in _runs(game, 5)):
        return True, any((ranks & run).bit_count() >= 3 for run in _runs(game, 4)), False
    return False, False, any(completing.bit_count() > 1 for completing in straight_draws(game, ranks).values())


@cache
def _runs(game: Game, length: int) -> set[int]:
    """Each set of that many ranks in a row."""
    return {sum(1 << rank for rank in run[at : at + length]) for run in straights(game) for at in range(6 - length)}
