"""The hands of many separate deals at once. A card here is its place in `cards.DECK`."""

from functools import cache, reduce
from itertools import combinations

import numpy as np

from engine.equity.multisets import Index, Numbers, members, tallies, within_suit
from engine.equity.tables import Kind, values
from engine.games import Game
from engine.ranking import TALLY

NO_CARD = 52
_NO_RANK = NO_CARD // 4  # also stands for a hole card that is not of the flush suit
_TALLIES = np.array([*sorted(set(TALLY.values())), 0])
_TWOS = np.add.outer(_TALLIES, _TALLIES).tolist()


def high_values(game: Game, holes: Index, boards: Index) -> Numbers:
    """The first axis of `holes` and of `boards` runs over cards; the other axes broadcast."""
    ranks, suits = np.divmod(boards, 4)
    flush_suit = np.sort(suits, axis=0)[len(boards) // 2]  # three of a suit always cover the middle
    flush_ranks = ((suits == flush_suit) << ranks).sum(axis=0)
    hole_ranks, hole_suits = np.divmod(holes, 4)
    suited_ranks = np.where(hole_suits == flush_suit, hole_ranks, _NO_RANK)
    flushes = _best_two(_by_flush_ranks(game), suited_ranks, flush_ranks)
    return np.maximum(_by_ranks(game, "plain", hole_ranks, ranks), flushes)


def low_values(game: Game, holes: Index, boards: Index) -> Numbers:
    return _by_ranks(game, "low", holes // 4, boards // 4)


def _by_ranks(game: Game, kind: Kind, hole: Index, board: Index) -> Numbers:
    multiset = tallies(len(board)).searchsorted(_TALLIES[board].sum(axis=0))
    return _best_two(_by_multiset(game, kind, len(board)), hole, multiset)


def _best_two(table: Numbers, ranks: Index, board: Index) -> Numbers:
    pairs: list[Numbers] = [table[first, second, board] for first, second in combinations(ranks, 2)]
    return reduce(np.maximum, pairs)


@cache
def _by_multiset(game: Game, kind: Kind, size: int) -> Numbers:
    return np.array([[values(game, kind, two, size) for two in row] for row in _TWOS])


@cache
def _by_flush_ranks(game: Game) -> Numbers:
    """Flush values by two hole ranks and the thirteen-bit set of the board's ranks in the suit."""
    table = np.zeros((len(_TALLIES), len(_TALLIES), 1 << 13), np.int16)
    for size in (3, 4, 5):
        boards = within_suit(int(_TALLIES.sum()), size)
        bits = (1 << members(size)[:, boards]).sum(axis=0)
        table[:, :, bits] = [[values(game, "suited", two, size)[boards] for two in row] for row in _TWOS]
    return table
