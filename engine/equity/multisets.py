"""Rank multisets: cards with their suits left out. Five cards make 6,188 of them, against 2,598,960 boards.

A multiset is written as a tally (see `ranking.TALLY`), so that joining two is adding them.
Arrays over the multisets of one size follow the order of `tallies`.
"""

from functools import cache, lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

Index = NDArray[np.intp]
Numbers = NDArray[np.int16]  # hand values and numbers of boards are both small, and small is quick

_SHIFTS = 3 * np.arange(13, dtype=np.int64)
_UNITS = 1 << _SHIFTS
_TAKEN = np.arange(5, dtype=np.int16)[:, None]


@cache
def tallies(size: int) -> NDArray[np.int64]:
    """Every multiset of `size` ranks, in rising order."""
    if size == 0:
        return np.zeros(1, np.int64)
    smaller = tallies(size - 1)
    return np.concatenate([smaller[: comb(top + size - 1, top)] + _UNITS[top] for top in range(13)])


@cache
def members(size: int) -> NDArray[np.int64]:
    """The ranks in each multiset, lowest first: a row for each card, a column for each multiset."""
    counts = tallies(size)[:, None] >> _SHIFTS & 7
    ranks = np.tile(np.arange(13), len(counts)).repeat(counts.ravel())
    return np.ascontiguousarray(ranks.reshape(len(counts), size).T)


@lru_cache(maxsize=4096)
def joined(tally: int, size: int, total: int) -> Index:
    """Where each multiset of `size` ranks stands among those of `total` ranks, once `tally` is added to it."""
    return tallies(total).searchsorted(tallies(size) + tally)


def best_within(values: Numbers, size: int) -> Numbers:
    """From values over the multisets of `size` ranks, the best that each multiset one larger holds."""
    best = np.zeros(len(tallies(size + 1)), np.int16)
    for unit in _UNITS.tolist():
        larger = joined(unit, size, size + 1)
        best[larger] = np.maximum(best.take(larger), values)
    return best


def ways(left: int, size: int) -> Numbers:
    """In how many ways each multiset can be dealt from the cards of the tally `left`."""
    slots, orders = _draws(size)
    choices = ((left >> _SHIFTS & 7).astype(np.int16) - _TAKEN).take(slots)
    return np.floor_divide(np.multiply.reduce(choices, axis=0, dtype=np.int16), orders)


@cache
def _draws(size: int) -> tuple[Index, Numbers]:
    """Each card's rank together with how many of that rank came before it; and the orders that make one deal."""
    ranks = members(size)
    before = np.zeros_like(ranks)
    for card in range(1, size):
        before[card] = (ranks[:card] == ranks[card]).sum(axis=0)
    return 13 * before + ranks, (before + 1).prod(axis=0).astype(np.int16)


@lru_cache(maxsize=4096)
def within_suit(suit: int, size: int) -> Index:
    """Which multisets of `size` ranks can be dealt from the tally `suit`, which has at most one of each."""
    return np.flatnonzero(tallies(size) & ~suit == 0)


@cache
def sums(size: int, other: int) -> Index:
    """Where the sum of two multisets stands: a row for each of `size` ranks, a column for each of `other` ranks."""
    return tallies(size + other).searchsorted(tallies(size)[:, None] + tallies(other))
