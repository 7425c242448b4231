"""A verdict on every check, with false alarms held to 5% over the whole list."""

from dataclasses import dataclass
from functools import cache
from statistics import NormalDist

import numpy as np

from warehouse.leaks import evidence
from warehouse.leaks.calls import CALLS, Call
from warehouse.leaks.evidence import FEWEST, Gains
from warehouse.leaks.holdings import ANY_HAND, HOLDINGS, UNKNOWN, Family
from warehouse.leaks.references import Comparison, Reference
from warehouse.leaks.sample import TAKEN, Column, Columns, Sample

# Each part of the list shares its allowance evenly (Bonferroni), which holds however the checks overlap.
OPEN_ALARMS, FREQUENCY_ALARMS, MONEY_ALARMS = 0.025, 0.0125, 0.0125


@dataclass(frozen=True)
class Frequency:
    comparison: Comparison
    took: Column  # for each chance
    z: float

    @property
    def counts(self) -> tuple[int, int]:
        return int(np.count_nonzero(self.took)), len(self.took)

    @property
    def verdict(self) -> str:
        return evidence.rate_verdict(*self.counts, self.comparison.band, self.z, self.comparison.doubt)


@dataclass(frozen=True)
class Price:
    call: Call
    family: Family
    rows: Column  # of the sample's calls
    gains: Gains
    hands: int
    z: float

    @property
    def verdict(self) -> str:
        return evidence.price_verdict(self.gains, self.hands, self.z)


def judge_frequencies(sample: Sample, reference: Reference) -> list[Frequency]:
    comparisons = [each for each in reference.comparisons(sample.hands) if len(each.rows)]
    opens = sum(each.check.is_open for each in comparisons)
    return [
        Frequency(
            each,
            sample.hands[each.check.stat][each.rows] == TAKEN,
            _z(OPEN_ALARMS, 2 * opens) if each.check.is_open else _z(FREQUENCY_ALARMS, 2 * (len(comparisons) - opens)),
        )
        for each in comparisons
    ]


def judge_calls(sample: Sample) -> list[Price]:
    kinds = []
    for number, call in enumerate(CALLS):
        rows = np.flatnonzero(sample.calls["call"] == number)
        held = sample.calls["holding"][rows] if sample.cards_known else np.full(len(rows), UNKNOWN)
        if (held == UNKNOWN).all():  # as in Omaha before the flop
            kinds.append((call, ANY_HAND, rows))
        else:
            kinds += [(call, family, rows[_members(family)[held]]) for family in call.families]
    z = _z(MONEY_ALARMS, sum(len(rows) >= FEWEST for _, _, rows in kinds))
    return [
        Price(call, family, rows, gains_of(sample.calls, rows), len(sample), z)
        for call, family, rows in kinds
        if len(rows)
    ]


def gains_of(calls: Columns, rows: Column) -> Gains:
    return Gains.of(*(calls[name][rows] for name in ("gain", "cost", "reach", "risk")))


@cache
def _members(family: Family) -> Column:
    """By a holding's code; the last place is UNKNOWN's."""
    members = np.zeros(len(HOLDINGS) + 1, bool)
    members[family.codes] = True
    return members


def _z(alarms: float, tails: int) -> float:
    return -NormalDist().inv_cdf(alarms / max(1, tails))
