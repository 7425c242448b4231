"""What a count or a run of results proves. `z` is how many standard errors it takes to name a leak."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log, sqrt
from typing import NamedTuple

from warehouse.leaks.sample import Column
from warehouse.stats.intervals import Z, wilson

TOO_LOW, TOO_HIGH, FINE, TOO_FEW = "too low", "too high", "fine", "too few hands"

FEWEST = 30  # chances to pass a rate, calls to price, and the weight of the prior in a forecast
RATE_SLACK = 0.08  # standard deviations of one chance: 4 points at 50%, 2 at 7%
PRICE_SLACK = 1.0  # bb/100


class Band(NamedTuple):
    """Shares from 0 to 1."""

    low: float
    high: float

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2


def rate_verdict(taken: float, chances: float, band: Band, z: float, doubt: float = 0) -> str:
    """`doubt` is how far the band itself may be misplaced."""
    if _below(taken, chances, band.low - doubt, z):
        return TOO_LOW
    if _below(chances - taken, chances, 1 - band.high - doubt, z):
        return TOO_HIGH
    if chances < FEWEST:
        return TOO_FEW
    low, high = wilson(taken, chances)
    slack_low, slack_high = (RATE_SLACK * sqrt(edge * (1 - edge)) for edge in band)
    return FINE if band.low - slack_low <= low and high <= band.high + slack_high + 1e-9 else TOO_FEW


def _below(taken: float, chances: float, edge: float, z: float) -> bool:
    """Zubkov and Serov's bound on the binomial tail: unlike a normal curve, it never overstates the evidence."""
    rate = (taken + 1) / chances
    if rate >= edge:
        return False
    if edge >= 1:
        return True
    divergence = rate * log(rate / edge) + (1 - rate) * log((1 - rate) / (1 - edge))
    return 2 * chances * divergence > z * z


def rate_growth(taken: int, chances: int, band: Band, z: float, doubt: float = 0) -> float | None:
    """How many times the sample would settle the check. A few chances say little, so lean toward the band."""
    rate = (taken + FEWEST * band.middle) / (chances + FEWEST)
    return _growth(lambda times: rate_verdict(rate * chances * times, chances * times, band, z, doubt / sqrt(times)))


@dataclass(frozen=True)
class Gains:
    """The results of one kind of call against folding, in big blinds."""

    count: float
    powers: tuple[float, float, float]  # the mean of the results, of their squares and of their cubes
    reach: float  # a typical all-in win from there
    risk: float
    even_variance: float  # that of a break-even gamble of the call for `reach`

    @classmethod
    def of(cls, gain: Column, cost: Column, reach: Column, risk: Column) -> "Gains":
        count, squares = len(gain), gain * gain
        powers = float(gain.mean()), float(squares.mean()), float((squares * gain).mean())
        extremes = (sqrt((each * each).mean()) for each in (reach, risk))
        return cls(count, powers, next(extremes), next(extremes), float((cost * reach).mean()))

    @property
    def mean(self) -> float:
        return self.powers[0]

    def bound(self, z: float) -> float:
        """An upper bound on the true mean, or a lower one for a negative `z`.

        A call that mostly loses a little and now and then wins a stack looks surely bad until that win comes. So,
        after Gaffke, add one all-in that went the other way and take a quantile of the Bayesian bootstrap. Its
        first three moments have a closed form; skew only ever widens the bound.
        """
        count, extreme = self.count + 1, self.reach if z > 0 else -self.risk
        mean, squares, cubes = ((self.count * power + extreme**k) / count for k, power in enumerate(self.powers, 1))
        variance = max(squares - mean * mean, 1e-12) / (count + 1)
        third = 2 * (cubes - 3 * mean * squares + 2 * mean**3) / ((count + 1) * (count + 2))
        skew = third / variance * (z * z - 1) / 6
        return mean + z * sqrt(variance) + (skew if skew * z > 0 else 0)


def price_verdict(gains: Gains, hands: float, z: float) -> str:
    if gains.count < FEWEST:
        return TOO_FEW
    if gains.bound(z) < 0:
        return TOO_HIGH
    return FINE if 100 * gains.bound(-Z) * gains.count / hands > -PRICE_SLACK else TOO_FEW


def price_growth(gains: Gains, hands: int, z: float) -> float | None:
    """As `rate_growth`, leaning toward a call that breaks even."""
    weight = gains.count / (gains.count + FEWEST)
    mean, squares, cubes = (weight * power for power in gains.powers)
    powers = mean, squares + (1 - weight) * gains.even_variance, cubes

    def verdict(times: float) -> str:
        grown = Gains(gains.count * times, powers, gains.reach, gains.risk, gains.even_variance)
        return price_verdict(grown, hands * times, z)

    return _growth(verdict)


def _growth(verdict: Callable[[float], str]) -> float | None:
    return next((times for times in (1.15**step for step in range(1, 100)) if verdict(times) != TOO_FEW), None)
