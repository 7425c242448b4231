"""Dividing a pot among the best hands, over many boards at once."""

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


def _split(hands: Numbers, boards: Numbers) -> list[float]:
    total = int(boards.sum())
    if len(hands) == 2:  # nearly every all-in, and it needs no fractions
        lead = int((np.sign(hands[0] - hands[1]) * boards).sum())
        return [(total + lead) / (2 * total), (total - lead) / (2 * total)]
    wins = hands == hands.max(axis=0)
    each = boards / wins.sum(axis=0, dtype=np.int8)
    return [won / total for won in np.einsum("pb,b->p", wins, each).tolist()]
