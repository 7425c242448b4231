"""What boards look like, in the words of `holdings.TEXTURES`, for many boards at once."""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine.cards import RANKS
from engine.equity.deals import NO_CARD
from engine.games import Game
from engine.holdings import TEXTURES
from engine.made_hands import completing_ranks, ranks_by_suit
from engine.ranking import ACE, straights

Masks = NDArray[np.int64]

_SIZES = np.array([3, 4, 5])
_TWOS = np.array([[1 << one | 1 << other] for one, other in combinations(range(len(RANKS)), 2)])


def textures(game: Game, boards: Masks) -> Masks:
    """For a `card_array` of boards, a row each: the masks on the flop, turn and river, or 0 if not dealt."""
    flags = _flags(game, np.stack([ranks_by_suit(boards[:size]) for size in _SIZES], axis=-1))
    masks = sum(flags[name].astype(np.int64) << bit for bit, name in enumerate(TEXTURES))
    return np.where((boards[2:] != NO_CARD).T, masks, 0)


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
    return False, False, np.bitwise_count(completing_ranks(game, _TWOS, np.array([ranks]))).max() > 1


@cache
def _runs(game: Game, length: int) -> set[int]:
    """Each set of that many ranks in a row."""
    return {sum(1 << rank for rank in run[at : at + length]) for run in straights(game) for at in range(6 - length)}
