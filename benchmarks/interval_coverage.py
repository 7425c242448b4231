"""How often the 95% intervals hold the truth, by sample size.

python -m benchmarks.interval_coverage [FOLDER]

The hero's results, from FOLDER or else from 100,000 simulated hands, stand in for a player of known win rate.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sample_histories.archives import write_archive
from warehouse.database import open_database
from warehouse.graph import hand_by_hand
from warehouse.importing.pipeline import import_paths
from warehouse.selection import keep_to_one_game, select
from warehouse.stats.intervals import mean_interval, wilson
from warehouse.variance import outlook

SIZES = (30, 100, 500, 2000, 10_000, 50_000)
TRIALS = 2000


def results(folder: Path | None) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Net and all-in adjusted net, in big blinds."""
    with tempfile.TemporaryDirectory() as scratch:
        paths = [folder] if folder else write_archive("cash", 100_000, Path(scratch) / "hands", seed=21)
        db = open_database(Path(scratch) / "hands.duckdb")
        import_paths(db, paths)
        with db.reading() as con:
            hands = hand_by_hand(con, keep_to_one_game(con, select(con)))
    return hands["net"] / hands["big_blind"], hands["ev_net"] / hands["big_blind"]


def coverage(
    net: NDArray[np.float64], ev_net: NDArray[np.float64], size: int, trials: int = TRIALS
) -> dict[str, float]:
    """Each trial draws `size` hands, and then as many again as its future."""
    rng = np.random.default_rng(size)
    net = net - net.mean() + ev_net.mean()  # the sample's own luck is not part of the truth
    truth, held = net.mean(), dict.fromkeys(("bb/100", "EV bb/100", "Next hands", "A 25% rate", "A 5% rate"), 0.0)
    for _ in range(trials):
        drawn, future = rng.integers(len(net), size=(2, size))
        low, high = mean_interval(size, net[drawn].sum(), np.square(net[drawn]).sum()) or (0, 0)
        seen = outlook(net[drawn], ev_net[drawn], size, 0.05)
        held["bb/100"] += low <= truth <= high
        held["EV bb/100"] += seen.win_rate_low <= 100 * truth <= seen.win_rate_high
        held["Next hands"] += seen.next_low_bb <= net[future].sum() <= seen.next_high_bb
        for rate in (0.25, 0.05):
            low, high = wilson(rng.binomial(size, rate), size)
            held[f"A {rate:.0%} rate"] += low <= rate <= high
    return {name: times / trials for name, times in held.items()}


def main() -> None:
    net, ev_net = results(Path(sys.argv[1]) if sys.argv[1:] else None)
    rows = {size: coverage(net, ev_net, size) for size in SIZES}
    print(f"| Hands | {' | '.join(rows[SIZES[0]])} |\n|{'---:|' * 6}")
    for size, row in rows.items():
        print(f"| {size:,} | {' | '.join(f'{share:.1%}' for share in row.values())} |")


if __name__ == "__main__":
    main()
