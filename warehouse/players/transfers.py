"""The fewest payments that settle a game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

MOST_SEARCHED = 18  # players; the search doubles with each one


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: int


def fewest_transfers(nets: Mapping[str, int]) -> list[Transfer]:
    """`nets` add up to zero. Only losers pay, and only winners are paid.

    A circle of players whose nets cancel settles in one payment fewer than it has members, so the most circles
    give the fewest payments. Past `MOST_SEARCHED` players, all are one circle.
    """
    names = sorted(name for name, net in nets.items() if net)
    circles = _circles([nets[name] for name in names]) if len(names) <= MOST_SEARCHED else [range(len(names))]
    found = [each for circle in circles for each in _settle({names[at]: nets[names[at]] for at in circle})]
    return sorted(found, key=lambda each: (nets[each.payer], each.payer, -each.amount))


def _circles(nets: list[int]) -> Iterator[Sequence[int]]:
    """Each set of players is a bit mask; `most` is how many circles can be drawn from it."""
    sums = np.zeros(1, np.int64)
    for net in nets:
        sums = np.r_[sums, sums + net]
    sizes, most = np.bitwise_count(np.arange(len(sums))), np.zeros(len(sums), np.int8)
    for size in range(1, len(nets) + 1):
        sets = np.flatnonzero(sizes == size)
        most[sets] = np.max([most[sets & ~(1 << at)] for at in range(len(nets))], axis=0) + (sums[sets] == 0)
    left, circle = len(sums) - 1, []
    while left:
        circle.append(max((at for at in range(len(nets)) if left >> at & 1), key=lambda at: most[left ^ 1 << at]))
        left ^= 1 << circle[-1]
        if not sums[left]:
            yield circle
            circle = []


def _settle(nets: dict[str, int]) -> Iterator[Transfer]:
    """The biggest loser pays the biggest winner, or one who is owed just that much."""
    while any(nets.values()):
        payer = min(nets, key=nets.__getitem__)
        payee = max(nets, key=lambda name: (nets[name] == -nets[payer], nets[name]))
        amount = min(-nets[payer], nets[payee])
        nets[payer] += amount
        nets[payee] -= amount
        yield Transfer(payer, payee, amount)
