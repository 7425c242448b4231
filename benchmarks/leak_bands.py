"""Derives the leak finder's built-in bands from the Pluribus hands. docs/leaks.md explains the method.

python -m benchmarks.leak_bands FOLDER
"""

from collections.abc import Iterable
from itertools import groupby
from math import asin, pi, sin, sqrt
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import numpy as np

import warehouse.leaks
from warehouse.database import open_database
from warehouse.importing.pipeline import import_paths
from warehouse.leaks.checks import SIX_MAX_CHECKS, Check, Spot
from warehouse.leaks.evidence import Band
from warehouse.leaks.holdings import HOLDINGS, UNKNOWN
from warehouse.leaks.references import SMALL_BLIND_OPENS, comparable, raises_or_folds
from warehouse.leaks.sample import TAKEN, Columns, load_sample
from warehouse.people import most_played
from warehouse.selection import select
from warehouse.stats.intervals import Z, student_t

BOT = "Pluribus"
# For 6-max at 100 bb. The opens are PokerCoaching's charts.
PUBLISHED_OPENS = {"LJ": 0.175, "HJ": 0.215, "CO": 0.28, "BTN": 0.43}
PUBLISHED_FOLDS = {"BB v SB": 0.47, "BB v CO": 0.68}
RAKE_ADDS_FOLDS = ("fold_to_steal", "fold_to_open", "fold_to_three_bet")
NEVER_IS_SOUND = ("open_limp", "cold_call")  # raise-or-fold styles
BEST_MEASURED_POSTFLOP = Check("cbet_flop", Spot.parse("IP single-raised pot"))
FEWEST_BY_HOLDING = 3

CREDIT = """\
# Written by benchmarks/leak_bands.py; docs/leaks.md gives the method. Figures are in percent.
# Derived from the 10,000 hands published with Brown and Sandholm, "Superhuman AI for multiplayer poker"
# (Science, 2019), as converted by VitamintK/pluribus-hand-parser, and from PokerCoaching's opening charts.
"""


class Count(NamedTuple):
    taken: int
    chances: int

    @property
    def rate(self) -> float:
        return self.taken / self.chances

    @property
    def angle(self) -> float:
        """On this scale a rate's sampling variance is 1 / (4 chances), whatever the rate."""
        return asin(sqrt(self.rate))


def read_players(folder: Path) -> dict[str, Columns]:
    with TemporaryDirectory() as scratch:
        db = open_database(Path(scratch) / "hands.duckdb")
        import_paths(db, [folder])
        with db.reading() as con:
            return {name: load_sample(con, select(con, name), SIX_MAX_CHECKS).hands for name in most_played(con, 100)}


def count(hands: Columns, check: Check) -> Count:
    rows = comparable(hands, check)
    return Count(int((hands[check.stat][rows] == TAKEN).sum()), len(rows))


def pooled(counts: Iterable[Count]) -> Count:
    return Count(*map(sum, zip(*counts, strict=True)))


def style_spread(counts: list[Count]) -> float:
    """How far the players truly differ, once chance is taken out (DerSimonian and Laird)."""
    weights, angles = np.array([(4 * each.chances, each.angle) for each in counts]).T
    scatter = weights @ (angles - np.average(angles, weights=weights)) ** 2
    return sqrt(max(0, (scatter - len(counts) + 1) / (weights.sum() - weights @ weights / weights.sum())))


def style_band(counts: list[Count], least_spread: float, players: int) -> Band:
    """Where 95% of such players lie, allowing for the doubt in their average."""
    whole, own = pooled(counts), style_spread(counts)
    shares = sum((each.chances / whole.chances) ** 2 for each in counts)
    room = 2 * sqrt(whole.rate * (1 - whole.rate))  # a rare choice cannot get much rarer, nor a usual one more usual
    floors = (room, 1) if whole.rate < 0.5 else (1, room)
    below, above = (
        student_t(players - 1) * sqrt(max(own, floor * least_spread) ** 2 * (1 + shares) + 1 / (4 * whole.chances))
        for floor in floors
    )
    return Band(_share(whole.angle - below), _share(whole.angle + above))


def _share(angle: float) -> float:
    return sin(min(max(0, angle), pi / 2)) ** 2


def odds(rate: float) -> float:
    return rate / (1 - rate)


def derive(players: dict[str, Columns]) -> tuple[dict[Check, Band], Band]:
    """The bands, and the one for a small blind that raises or folds."""
    counts = {
        check: [each for hands in players.values() if (each := count(hands, check)).chances] for check in SIX_MAX_CHECKS
    }
    rates = {check: pooled(each).rate for check, each in counts.items()}
    typical = median(map(style_spread, counts.values()))
    postflop = style_spread(counts[BEST_MEASURED_POSTFLOP])
    rake = fmean(
        odds(rate) / odds(rates[Check("fold_to_steal", Spot.parse(spot))]) for spot, rate in PUBLISHED_FOLDS.items()
    )
    bands = {}
    for check in SIX_MAX_CHECKS:
        low, high = style_band(counts[check], typical if check.street == "preflop" else postflop, len(players))
        if check.stat in RAKE_ADDS_FOLDS:
            raked = 1 - 1 / (1 + rake * odds(rates[check]))
            high = max(high, _share(asin(sqrt(raked)) + Z * typical))
        bands[check] = Band(0 if check.stat in NEVER_IS_SOUND else low, high)
    never_limp = [count(hands, SMALL_BLIND_OPENS) for hands in players.values() if raises_or_folds(hands)]
    return bands | opening_bands(players[BOT], rates), style_band(never_limp, typical, len(players))


def opening_bands(bot: Columns, rates: dict[Check, float]) -> dict[Check, Band]:
    """The span of three sources, widened on each side by the most that they disagree in any seat."""
    sources = {}
    for seat, published in PUBLISHED_OPENS.items():
        check = Check("rfi", Spot.parse(seat))
        sources[check] = published, count(bot, check).rate, rates[check]
    margin = max(max(each) - min(each) for each in sources.values())
    return {check: Band(min(each) - margin, max(each) + margin) for check, each in sources.items()}


def by_holding(players: dict[str, Columns], check: Check) -> str:
    rows = [(hands, comparable(hands, check)) for hands in players.values()]
    held, choices = (np.concatenate([hands[name][at] for hands, at in rows]) for name in (check.street, check.stat))
    known = held != UNKNOWN
    chances, taken = np.bincount(held[known]), np.bincount(held[known], choices[known] == TAKEN)
    enough = np.flatnonzero(chances >= (FEWEST_BY_HOLDING if check.street == "preflop" else 10))
    return "{" + ", ".join(f'"{HOLDINGS[at]}" = {100 * taken[at] / chances[at]:.0f}' for at in enough) + "}"


def in_percent(band: Band) -> str:
    return f"[{100 * band.low:.1f}, {100 * band.high:.1f}]"


def as_toml(values: dict[Check, str]) -> str:
    return "".join(
        f"\n[{stat}]\n" + "".join(f'"{check.spot}" = {values[check]}\n' for check in checks)
        for stat, checks in groupby(values, lambda check: check.stat)
    )


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option("--to", type=click.Path(file_okay=False, path_type=Path), default=Path(warehouse.leaks.__file__).parent)
def main(folder: Path, to: Path) -> None:
    players = read_players(folder)
    if BOT not in players:
        raise click.ClickException(f"{folder} holds no hand played by {BOT}")
    derived, raise_or_fold = derive(players)
    bands = {check: in_percent(band) for check, band in derived.items()}
    holdings = {check: by_holding(players, check) for check in SIX_MAX_CHECKS}
    (to / "six_max.toml").write_text(f'{CREDIT}\nname = "the built-in 6-max bands"\n{as_toml(bands)}', "utf-8")
    details = (
        f"{CREDIT}\nraise_or_fold_small_blind = {in_percent(raise_or_fold)}\n\n# The set's rate with each holding."
    )
    (to / "six_max_details.toml").write_text(details + as_toml(holdings), "utf-8")
    click.echo(f"Wrote {len(bands)} bands from {len(players)} players to {to}")


if __name__ == "__main__":
    main()
