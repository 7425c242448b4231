"""How often the leak finder is wrong, on simulated players.

One sound player's hands are dealt once. Each trial draws a player's worth of them, with replacement, and judges
them with the product's own code.

python -m benchmarks.leak_rates
"""

from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
from numpy.random import Generator

from sample_histories.archives import write_archive
from sample_histories.styles import SOUND
from warehouse.database import Database, open_database
from warehouse.importing.pipeline import import_paths
from warehouse.leaks import leaks
from warehouse.leaks.bands_file import Bands
from warehouse.leaks.checks import SIX_MAX_CHECKS, Check, Spot
from warehouse.leaks.evidence import TOO_HIGH, TOO_LOW, Band
from warehouse.leaks.holdings import ANY_HAND
from warehouse.leaks.judging import judge_calls, judge_frequencies
from warehouse.leaks.references import Coach, Reference, built_in
from warehouse.leaks.sample import TAKEN, Sample, chances, load_sample
from warehouse.selection import select

SIZES = (1_000, 10_000, 50_000)
SHIFT, SHIFT_HANDS = 0.10, 20_000
SEATS = ("LJ", "HJ", "CO", "BTN", "SB")
PLANTED = {
    ("rfi", "CO", TOO_LOW),
    ("fold_to_steal", "BB", TOO_HIGH),
    ("calling_big_river_bets_with_one_pair", "all", TOO_HIGH),
}


def deal(db: Database, hands: int, seed: int) -> Sample:
    """A database that holds hands already is taken as it is."""
    with db.reading() as con:
        empty = not con.value("SELECT count(*) FROM store.hands")
    if empty:
        with TemporaryDirectory() as folder:
            import_paths(db, write_archive("cash", hands, Path(folder), seed))
    with db.reading() as con:
        sample = load_sample(con, select(con), SIX_MAX_CHECKS)
    # The order of rows must not depend on the import's or the query's threads.
    in_order = np.lexsort(list(reversed([column for name, column in sample.hands.items() if name != "key"])))
    return replace(sample, hands={name: column[in_order] for name, column in sample.hands.items()})


def players(pool: Sample, count: int, hands: int, rng: Generator) -> Iterator[Sample]:
    by_key = np.argsort(pool.hands["key"])
    hand_of_call = by_key[np.searchsorted(pool.hands["key"], pool.calls["key"], sorter=by_key)]
    for _ in range(count):
        drawn = np.sort(rng.integers(len(pool), size=hands))
        calls = np.repeat(np.arange(len(hand_of_call)), np.bincount(drawn, minlength=len(pool))[hand_of_call])
        yield Sample(
            {name: column[drawn] for name, column in pool.hands.items()},
            {name: column[calls] for name, column in pool.calls.items()},
            pool.cards_known,
        )


def false_alarms(drawn: Iterator[Sample], reference: Reference) -> tuple[int, int, int]:
    """How many players get any alarm, any about a frequency, and any about money."""
    alarms = np.array(
        [
            [
                any(each.verdict in (TOO_LOW, TOO_HIGH) for each in judged)
                for judged in (judge_frequencies(player, reference), judge_calls(player))
            ]
            for player in drawn
        ]
    )
    return int(alarms.any(axis=1).sum()), int(alarms[:, 0].sum()), int(alarms[:, 1].sum())


def on_the_line(pool: Sample) -> tuple[Sample, Reference]:
    """The hardest innocent case: every kind of call breaks even exactly, and every band is just the true rate."""
    gain = pool.calls["gain"].copy()
    for price in judge_calls(pool):
        if price.family is not ANY_HAND:
            gain[price.rows] -= price.gains.mean
    rates = {
        check: float(np.mean(pool.hands[check.stat][chances(pool.hands, check)] == TAKEN)) for check in SIX_MAX_CHECKS
    }
    bands = Bands("the true rates", {check: Band(rate, rate) for check, rate in rates.items()})
    return replace(pool, calls=pool.calls | {"gain": gain}), Coach(bands)


def opening(pool: Sample, check: Check, rate: float, rng: Generator) -> Sample:
    """The same hands, but with that share of the check's chances taken."""
    column = pool.hands[check.stat].copy()
    rows = rng.permutation(chances(pool.hands, check))
    column[rows] = np.where(np.arange(len(rows)) < rate * len(rows), TAKEN, 1)
    return replace(pool, hands=pool.hands | {check.stat: column})


def times_found(pool: Sample, seat: str, shift: float, count: int, rng: Generator) -> int:
    check, verdict = Check("rfi", Spot.parse(seat)), TOO_HIGH if shift > 0 else TOO_LOW
    return sum(
        each.comparison.check == check and each.verdict == verdict
        for player in players(opening(pool, check, SOUND.opens[seat] + shift, rng), count, SHIFT_HANDS, rng)
        for each in judge_frequencies(player, built_in())
    )


def demo_findings(db: Database) -> set[tuple[str, str, str]]:
    import_paths(db, [str(files("sample_histories") / "demo")])
    return {(row["stat"], row["position"], row["verdict"]) for row in leaks(db).rows if row["rank"]}


@click.command(help=__doc__)
@click.option("--hands", default=200_000, help="How many to deal.")
@click.option("--players", "count", default=1000, help="Trials for each figure.")
@click.option("--seed", default=1)
@click.option("--keep", type=click.Path(dir_okay=False), help="A database in which to keep the hands for another run.")
def main(hands: int, count: int, seed: int, keep: str | None) -> None:
    rng = np.random.default_rng(seed)
    with TemporaryDirectory() as scratch:
        pool = deal(open_database(keep or Path(scratch) / "sound.duckdb"), hands, seed)
        found = demo_findings(open_database(Path(scratch) / "demo.duckdb"))
    click.echo(f"{len(pool):,} hands dealt; {count:,} players for each figure")
    for name, (source, reference) in {"Sound": (pool, built_in()), "On the line": on_the_line(pool)}.items():
        for size in SIZES:
            anything, frequency, money = false_alarms(players(source, count, size, rng), reference)
            click.echo(f"{name}, {size:,} hands: {anything} with a false alarm ({frequency} frequency, {money} money)")
    for seat in SEATS:
        low, high = (times_found(pool, seat, shift, count, rng) / count for shift in (-SHIFT, SHIFT))
        click.echo(f"{seat} opens in {SHIFT_HANDS:,} hands: found {low:.1%} at ten points low, {high:.1%} at ten high")
    click.echo(f"Demo: {len(found & PLANTED)} of {len(PLANTED)} planted leaks found, and {len(found - PLANTED)} others")


if __name__ == "__main__":
    main()
