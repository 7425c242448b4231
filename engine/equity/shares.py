"""Who wins, over many boards at once: shares of a pot, and finishing orders."""

from collections.abc import Sequence

import numpy as np

from engine.equity.multisets import Numbers
from engine.equity.runouts import Runouts


def shares(runouts: Runouts, pot: Sequence[int]) -> list[float]:
    """The expected share of each player named in `pot`, in that order."""
    high = runouts.high.take(pot, axis=0)
    high_shares = _split(high, runouts.boards)
    if runouts.low is None:
        return high_shares
    low = runouts.low.take(pot, axis=0)
    other_half = _split(np.where(low.any(axis=0), low, high), runouts.boards)
    return [(one + other) / 2 for one, other in zip(high_shares, other_half, strict=True)]


def finishing_orders(runouts: Runouts) -> dict[tuple[int, ...], float]:
    """The probability of each order of the high hands that can occur."""
    boards, high, _ = runouts
    players = len(high)
    # An order's code has a digit for each player: how many others beat them.
    codes = np.zeros(len(boards), np.min_scalar_type(players**players))
    for hands in high:
        codes = codes * players + (high > hands).sum(axis=0, dtype=np.uint8)
    by_code = codes.argsort(kind="stable")
    codes = codes.take(by_code)
    starts = np.flatnonzero(np.append(True, codes[1:] != codes[:-1]))
    counts = np.add.reduceat(boards.take(by_code), starts, dtype=np.int64).tolist()
    examples, total = high[:, by_code[starts]].T.tolist(), sum(counts)
    return {_places(hands): count / total for hands, count in zip(examples, counts, strict=True) if count}


def _places(hands: list[int]) -> tuple[int, ...]:
    return tuple(map(sorted(set(hands), reverse=True).index, hands))


def _split(hands: Numbers, boards: Numbers) -> list[float]:
    total = int(boards.sum(dtype=np.int32))
    if len(hands) == 2:  # nearly every all-in, and it needs no fractions
        lead = int((np.sign(hands[0] - hands[1]) * boards).sum(dtype=np.int32))
        return [(total + lead) / (2 * total), (total - lead) / (2 * total)]
    wins = hands == hands.max(axis=0)
    each = boards / wins.sum(axis=0, dtype=np.int8)
    return [won / total for won in np.einsum("pb,b->p", wins, each).tolist()]
