"""What a player's own hands say about their true win rate, the swings ahead, and the bankroll they need.

The true win rate is not known, so everything that looks ahead averages over its likely values: a normal
distribution around the measured rate, as wide as the sample makes it.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from math import erfc, exp, log, pi, sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from engine.errors import RailbirdError
from warehouse.database import Database
from warehouse.graph import hand_by_hand
from warehouse.selection import Report, keep_to_one_game, select
from warehouse.stats.intervals import Z, mean_interval

FEWEST_HANDS = 100
TRUSTWORTHY_HANDS = 2000  # see benchmarks/interval_coverage.py
FURTHEST_AHEAD = 100_000_000
LEAST_RISK = 0.0001


@dataclass
class Outlook:
    """In big blinds. The win rate is all-in adjusted, which is the closer estimate; the swings are as played."""

    hands: int
    bb100: float
    ev_bb100: float
    win_rate_low: float
    win_rate_high: float
    chance_winning: float  # that the true win rate is above zero, from 0 to 1
    sd: float  # over 100 hands
    downswing_bb: float  # the worst fall from a peak so far
    downswing_hands: int
    next_hands: int
    next_expected_bb: float
    next_low_bb: float
    next_high_bb: float
    chance_of_loss: float  # over the next hands
    risk_of_ruin: float
    bankroll_next_bb: float  # to get through the next hands at that risk
    bankroll_bb: float | None  # to play for ever at that risk; None if no bankroll is enough


def variance(
    db: Database, player: str | None = None, filter: str = "", next_hands: int = 100_000, risk_of_ruin: float = 0.05
) -> Report:
    """One row, with the fields of `Outlook`; none, and a note, if the hands are too few or all alike."""
    if not 1 <= next_hands <= FURTHEST_AHEAD:
        raise RailbirdError(f"look from 1 to {FURTHEST_AHEAD:,} hands ahead")
    if not LEAST_RISK <= risk_of_ruin < 1:
        raise RailbirdError(f"give the risk of ruin as a share from {LEAST_RISK} to under 1, such as 0.05 for 5%")
    with db.reading() as con:
        selection = keep_to_one_game(con, select(con, player, filter))
        played = hand_by_hand(con, selection)
    notes, count = selection.notes, len(played["net"])
    if count < FEWEST_HANDS:
        return Report([], [*notes, f"Variance needs at least {FEWEST_HANDS} hands, not {count}."])
    if count < TRUSTWORTHY_HANDS:
        notes.append(f"Under {TRUSTWORTHY_HANDS:,} hands the big pots are too few for these ranges to be trusted.")
    if selection.scope.get("kind") == "tournament":
        notes.append("These are tournament chips, not money, so they say nothing about a bankroll.")
    blinds = played["big_blind"]
    net, ev_net = played["net"] / blinds, played["ev_net"] / blinds
    if not np.ptp(ev_net):
        return Report([], [*notes, "These hands all had the same result, so they say nothing about the swings."])
    found = outlook(net, ev_net, next_hands, risk_of_ruin)
    if found.bankroll_bb is None:
        losing = f"{1 - found.chance_winning:.0%}"
        notes.append(
            f"No bankroll is enough for ever: there is a {losing} chance that the true win rate is below zero."
        )
    return Report([asdict(found)], notes)


def outlook(net: NDArray[np.float64], ev_net: NDArray[np.float64], ahead: int, risk: float) -> Outlook:
    """From each hand's result in big blinds, in the order of play."""
    count, rate = len(net), float(ev_net.mean())
    low, high = mean_interval(count, float(ev_net.sum()), float(np.square(ev_net).sum())) or (rate, rate)
    # The floors keep results that hardly differ from dividing by zero.
    doubt, spread = max((high - low) / (2 * Z), 1e-9), max(float(net.std(ddof=1)), 1e-6)
    future = NormalDist(rate * ahead, sqrt(ahead * spread**2 + (ahead * doubt) ** 2))
    chance_winning = _above(-rate / doubt)
    forever = _enough(lambda roll: ruin(roll, rate, doubt, spread), risk) if 1 - chance_winning < risk else None
    return Outlook(
        count, 100 * float(net.mean()), 100 * rate, 100 * low, 100 * high, chance_winning, 10 * spread, *downswing(net),
        ahead, future.mean, future.inv_cdf(0.025), future.inv_cdf(0.975), future.cdf(0),
        risk, _enough(lambda roll: ruin(roll, rate, doubt, spread, ahead), risk), forever,
    )  # fmt: skip


def downswing(net: NDArray[np.float64]) -> tuple[float, int]:
    """The deepest fall from a peak, and how many hands it took."""
    total = np.r_[0, np.cumsum(net)]
    falls = np.maximum.accumulate(total) - total
    trough = int(falls.argmax())
    return float(falls[trough]), int(total[trough::-1].argmax())


def ruin(bankroll: float, rate: float, doubt: float, spread: float, hands: int | None = None) -> float:
    """The chance of ever being `bankroll` down, within `hands` or for ever.

    This is the first passage of Brownian motion with drift, averaged over a normal drift, which has a closed form.
    """
    pull = 2 * bankroll / spread**2
    exponent = pull * (pull * doubt**2 / 2 - rate)
    tilted = rate - pull * doubt**2
    if hands is None:
        ends_below, comes_back = rate / doubt, -tilted / doubt
    else:
        width = sqrt(hands * spread**2 + (hands * doubt) ** 2)
        ends_below, comes_back = (bankroll + rate * hands) / width, (bankroll - tilted * hands) / width
    return _above(ends_below) + exp(min(0.0, exponent + _log_above(comes_back)))


def _above(z: float) -> float:
    return erfc(z / sqrt(2)) / 2


def _log_above(z: float) -> float:
    """Far out, the tail underflows, but its logarithm does not."""
    return log(_above(z)) if z < 30 else -z * z / 2 - log(z * sqrt(2 * pi))


def _enough(chance_of_ruin: Callable[[float], float], risk: float) -> float:
    """The smallest bankroll whose chance of ruin is within `risk`."""
    short, ample = 0.0, 1e12
    for _ in range(60):
        middle = (short + ample) / 2
        short, ample = (short, middle) if chance_of_ruin(middle) <= risk else (middle, ample)
    return ample
