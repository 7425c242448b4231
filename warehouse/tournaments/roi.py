"""A 95% interval for return on investment that allows for the big prize not yet won.

Most of a tournament player's expectation lies in rare finishes, so a sample without one understates both the mean and
the spread. The winnings are taken as gamma distributed, and the upper bound is worked out as if a first prize had been
added to them, as Fay and Feuer (1997) do for weighted sums of rare events.
"""

from math import sqrt
from typing import NamedTuple

from warehouse.stats.intervals import Z

# Roughly what first place pays, from all of the pool heads-up to a sixth of it among a thousand. Where the field is
# untold, it was at least as large as any place that was seen.
_FIELD = "coalesce(entrants, greatest(place, worst_place, opening_players, 2))"
FIRST_PRIZE = f"coalesce(nullif(prize_pool, 0), price * {_FIELD}) * least(1, 1.3 * pow(greatest({_FIELD}, 1), -0.3))"


class Sample(NamedTuple):
    """Sums over some tournaments."""

    tournaments: int
    cost: float
    winnings: float
    cost_squares: float
    products: float  # of cost and winnings
    squares: float  # of winnings
    first_prize: float  # the larger of the usual one, weighted by cost, and the most that was won


def sample_sql(winnings: str) -> str:
    """A `Sample`, as a list, of the tournaments with a known result."""
    won, paid = f"if(profit IS NULL, NULL, {winnings})::DOUBLE", "if(profit IS NULL, NULL, cost)::DOUBLE"
    sums = ", ".join(f"sum({term})" for term in (paid, won, f"{paid} * cost", f"{won} * cost", f"pow({won}, 2)"))
    return f"[count(profit), {sums}, greatest(max({won}), weighted_avg({FIRST_PRIZE}, {paid}))]"


def roi_interval(sample: Sample) -> tuple[float, float] | None:
    """As shares of the cost, so -1 is all of it lost."""
    count, cost, winnings, cost_squares, products, squares, first_prize = sample
    if count < 2 or not cost:
        return None
    ratio = winnings / cost
    variance = max(0.0, squares - 2 * ratio * products + ratio**2 * cost_squares) * count / (count - 1)
    entry = cost_squares / cost  # the dearer tournaments sway the result most, so the added one is like them
    usual = ratio * entry
    low = _gamma_point(winnings, variance + usual**2, -Z) / (cost + entry)
    high = _gamma_point(winnings + first_prize, variance + (first_prize - usual) ** 2, Z) / (cost + entry)
    return min(low, ratio) - 1, max(high, ratio) - 1


def _gamma_point(mean: float, variance: float, z: float) -> float:
    """By the Wilson-Hilferty approximation."""
    if mean <= 0:
        return 0.0
    spread = variance / (9 * mean**2)
    return mean * max(0.0, 1 - spread + z * sqrt(spread)) ** 3
