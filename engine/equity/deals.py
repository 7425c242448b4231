"""Showdowns of many separate deals at once, for ranges. A card here is its place in `cards.DECK`."""

from functools import cache, reduce
from itertools import combinations, product

import numpy as np

from engine.equity.multisets import Index, Numbers, members, tallies, within_suit
from engine.equity.tables import Kind, values
from engine.games import Game
from engine.ranking import TALLY

_OFF_SUIT = 13  # stands for the rank of a hole card that is not of the flush suit
_TALLIES = [*sorted(set(TALLY.values())), 0]


def hand_values(game: Game, holes: Index, boards: Index) -> tuple[Numbers, Numbers | None]:
    """High and low values. The first axis of `holes` and of `boards` runs over cards; the other axes broadcast."""
    ranks, suits = np.divmod(boards, 4)
    multiset = tallies(5).searchsorted(np.take(_TALLIES, ranks).sum(axis=0))
    flush_suit = np.sort(suits, axis=0)[2]  # three of a suit among five always cover the middle
    flush_ranks = ((suits == flush_suit) << ranks).sum(axis=0)
    hole_ranks, hole_suits = np.divmod(holes, 4)
    suited_ranks = np.where(hole_suits == flush_suit, hole_ranks, _OFF_SUIT)
    high = np.maximum(
        _best_two(_by_multiset(game, "plain"), hole_ranks, multiset),
        _best_two(_by_flush_ranks(game), suited_ranks, flush_ranks),
    )
    return high, _best_two(_by_multiset(game, "low"), hole_ranks, multiset) if game.hi_lo else None


def _best_two(table: Numbers, ranks: Index, board: Index) -> Numbers:
    pairs: list[Numbers] = [table[first, second, board] for first, second in combinations(ranks, 2)]
    return reduce(np.maximum, pairs)


@cache
def _by_multiset(game: Game, kind: Kind) -> Numbers:
    return np.array([[values(game, kind, first + second, 5) for second in _TALLIES[:-1]] for first in _TALLIES[:-1]])


@cache
def _by_flush_ranks(game: Game) -> Numbers:
    """Flush values by two hole ranks and the thirteen-bit set of the board's ranks in the suit."""
    table = np.zeros((len(_TALLIES), len(_TALLIES), 1 << 13), np.int16)
    for size in (3, 4, 5):
        boards = within_suit(sum(_TALLIES), size)
        bits = (1 << members(size)[:, boards]).sum(axis=0)
        for (row, first), (column, second) in product(enumerate(_TALLIES), repeat=2):
            table[row, column, bits] = values(game, "suited", first + second, size)[boards]
    return table
