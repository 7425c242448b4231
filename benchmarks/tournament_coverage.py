"""How often the 95% interval for tournament ROI holds the true ROI, on simulated results.

Run: python -m benchmarks.tournament_coverage
"""

import duckdb
import numpy as np
from numpy.typing import NDArray

from warehouse.stats.intervals import mean_interval
from warehouse.tournaments.roi import FIRST_PRIZE, Sample, roi_interval

Numbers = NDArray[np.float64]
# Each possible result, for a price of 1: its chance, its prize, the pool and the entrants.
Results = tuple[Numbers, Numbers, Numbers, int]

PLAYERS = 2000
SAMPLES = (10, 30, 100, 300, 1000, 3000)
TO_THE_POOL = 0.92  # the rest is the fee


def one_table(entrants: int, *shares: float) -> Results:
    pool = np.full(entrants, entrants * TO_THE_POOL)
    return np.full(entrants, 1 / entrants), pool * np.pad(shares, (0, entrants - len(shares))), pool, entrants


def large_field(entrants: int) -> Results:
    """The top 15% are paid, by a power of their place, and none less than 1.5 times the price."""
    paid, least = round(0.15 * entrants), 1.5 / (entrants * TO_THE_POOL)
    steps = 1 / np.arange(1, paid + 1) ** 1.1
    return one_table(entrants, *(least + steps / steps.sum() * (1 - least * paid)))


def spins(multiples: dict[int, float]) -> Results:
    pools, chances = np.array(list(multiples), float), np.array(list(multiples.values())) / sum(multiples.values())
    return np.r_[chances / 3, chances * 2 / 3], np.r_[pools, 0 * pools], np.r_[pools, pools], 3


SPIN: dict[int, float] = {2: 555, 3: 355, 5: 68, 10: 18, 25: 4}
KINDS: dict[str, Results] = {
    "Heads-up": one_table(2, 1),
    "Spin, up to 25x": spins(SPIN),
    "Spin, with jackpots": spins({**SPIN, 100: 0.1, 12_000: 0.001}),
    "9 players": one_table(9, 0.5, 0.3, 0.2),
    "180 players": large_field(180),
    "1,000 players": large_field(1000),
    "10,000 players": large_field(10_000),
}


def coverage(results: Results, played: int, players: int = PLAYERS, mixed: bool = False) -> tuple[float, float, float]:
    """The share of players whom the interval covers, the same for a plain t interval, and its median width.

    `mixed` players enter one tournament in ten at ten times their usual price.
    """
    chances, prizes, pools, entrants = results
    unit_pool = "SELECT 1 prize_pool, 1 price, $1 entrants, 0 place, 0 worst_place, 0 opening_players"
    ((first_share,),) = duckdb.execute(f"SELECT {FIRST_PRIZE} FROM ({unit_pool})", [entrants]).fetchall()
    rng, true = np.random.default_rng(played), float(chances @ prizes) - 1
    cost = np.where(mixed & (np.arange(played) % 10 == 0), 10.0, 1.0)
    found = []
    for drawn in rng.choice(len(chances), (players, played), p=chances):
        won = prizes[drawn] * cost
        first_prize = max(won.max(), first_share * np.average(pools[drawn] * cost, weights=cost))
        sample = Sample(played, cost.sum(), won.sum(), (cost**2).sum(), cost @ won, won @ won, first_prize)
        low, high = roi_interval(sample) or (0, 0)
        plain = mean_interval(played, (won - cost).sum(), (won - cost) @ (won - cost)) or (0, 0)
        found.append((low <= true <= high, plain[0] <= true * cost.mean() <= plain[1], high - low))
    ours, plain_ones, widths = np.array(found).T
    return float(ours.mean()), float(plain_ones.mean()), float(np.median(widths))


def main() -> None:
    print("Coverage (a plain t interval's), and the median width in points of ROI")
    print("| Tournaments played |", " | ".join(f"{played:,}" for played in SAMPLES), "|")
    for mixed in (False, True):
        for name, kind in KINDS.items():
            cells = (coverage(kind, played, mixed=mixed) for played in SAMPLES)
            figures = " | ".join(f"{ours:.1%} ({plain:.0%}) {100 * width:.0f}" for ours, plain, width in cells)
            print(f"| {name}{', mixed prices' * mixed} | {figures} |")


if __name__ == "__main__":
    main()
