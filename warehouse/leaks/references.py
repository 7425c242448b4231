"""What a frequency is compared with: the built-in bands, the player's own pool, or a coach's bands."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Protocol

import numpy as np

from engine.seating import SB
from warehouse.filters import combine
from warehouse.leaks.bands_file import Bands, parse_bands
from warehouse.leaks.checks import POOL_CHECKS, Check, Spot
from warehouse.leaks.evidence import Band
from warehouse.leaks.sample import (
    SETTINGS,
    SIX_MAX_FILTER,
    TAKEN,
    USUAL_OPEN_FILTER,
    Column,
    Columns,
    chances,
)

AGAINST_AN_OPEN = ("cold_call", "three_bet", "fold_to_steal", "fold_to_open")

SMALL_BLIND_OPENS = Check("rfi", Spot(SB))
SELDOM_LIMPS = 0.05

FEWEST_IN_POOL = 10  # chances in one setting
POOL_ERRORS = 3  # standard errors of the pool's own rate
POOL_MARGIN = 0.08  # standard deviations of one chance; a smaller difference is not worth a word


class Comparison(NamedTuple):
    check: Check
    rows: Column  # the chances that are like the reference's
    band: Band
    filter: str = ""  # what makes them alike
    doubt: float = 0  # the sampling error of a pool's band
    pool_rates: Column | None = None  # for each of `rows`
    by_holding: Mapping[str, float] = {}  # the reference's rate with each holding, in percent


class Reference(Protocol):
    @property
    def name(self) -> str: ...

    def comparisons(self, hands: Columns) -> Iterator[Comparison]: ...


def comparable(hands: Columns, check: Check) -> Column:
    """The chances that arose in the games, and against the sizes, that the built-in bands describe."""
    rows = chances(hands, check)
    alike = hands["six_max"][rows]
    if check.stat in AGAINST_AN_OPEN:
        alike &= ~hands["big_open"][rows]
    return rows.compress(alike)


def raises_or_folds(hands: Columns) -> bool:
    """Whether the small blind hardly limps. If so it must raise more, as nothing else plays its middling hands."""
    limps = hands["open_limp"][comparable(hands, SMALL_BLIND_OPENS)] == TAKEN
    return bool(limps.sum() < SELDOM_LIMPS * len(limps))


@dataclass(frozen=True)
class BuiltIn:
    name: str
    bands: dict[Check, Band]
    raise_or_fold: Band  # for the small blind's opens
    holdings: dict[str, dict[str, dict[str, float]]] = field(repr=False)

    def comparisons(self, hands: Columns) -> Iterator[Comparison]:
        rows = {check: comparable(hands, check) for check in self.bands}
        for check, band in self.bands.items():
            parts = [part for part in self.bands if part.spot.opener is not None and part.whole == check]
            weights = [len(rows[part]) for part in parts]
            if sum(weights) == len(rows[check]) > 0:  # the band follows the mix of openers that this player met
                band = Band(*np.average([self.bands[part] for part in parts], axis=0, weights=weights).tolist())
            elif check == SMALL_BLIND_OPENS and raises_or_folds(hands):
                band = self.raise_or_fold
            alike = combine(SIX_MAX_FILTER, USUAL_OPEN_FILTER if check.stat in AGAINST_AN_OPEN else "")
            yield Comparison(check, rows[check], band, alike, by_holding=self.holdings[check.stat][str(check.spot)])


@cache
def built_in() -> BuiltIn:
    folder = files("warehouse.leaks")
    bands = parse_bands((folder / "six_max.toml").read_bytes(), "six_max.toml")
    details = tomllib.loads((folder / "six_max_details.toml").read_text("utf-8"))
    low, high = details.pop("raise_or_fold_small_blind")
    return BuiltIn(bands.name, bands.bands, Band(low / 100, high / 100), details)


@dataclass(frozen=True)
class Coach:
    file: Bands

    @property
    def name(self) -> str:
        return self.file.name

    def comparisons(self, hands: Columns) -> Iterator[Comparison]:
        return (Comparison(check, chances(hands, check), band) for check, band in self.file.bands.items())


@dataclass(frozen=True)
class Pool:
    """Each chance is set against the pool's in the same setting: table size, stack depth, antes and straddles."""

    others: Columns = field(repr=False)
    name: str = "your pool"

    def comparisons(self, hands: Columns) -> Iterator[Comparison]:
        for check in POOL_CHECKS:
            theirs = chances(self.others, check)
            settings = self.others["setting"][theirs]
            counts = np.bincount(settings, minlength=SETTINGS)
            taken = np.bincount(settings, self.others[check.stat][theirs] == TAKEN, SETTINGS)
            rows = chances(hands, check)
            rows = rows[counts[hands["setting"][rows]] >= FEWEST_IN_POOL]
            if len(rows):
                mine = hands["setting"][rows]
                rates = taken / np.maximum(counts, 1)
                band, doubt = _pool_band(np.bincount(mine, minlength=SETTINGS) / len(rows), taken, counts)
                yield Comparison(check, rows, band, doubt=doubt, pool_rates=rates[mine])


def _pool_band(weights: Column, taken: Column, counts: Column) -> tuple[Band, float]:
    """What the pool would do with the player's mix of settings, and the doubt in that."""
    rate = float(weights @ (taken / np.maximum(counts, 1)))
    smoothed = (taken + 2) / (counts + 4)  # so that 0 of 12 is not taken for certain
    variances = smoothed * (1 - smoothed)
    doubt = float(POOL_ERRORS * np.sqrt(weights**2 @ (variances / (counts + 4))))
    half = POOL_MARGIN * float(np.sqrt(weights @ variances))
    return Band(max(0.0, rate - half), min(1.0, rate + half)), doubt
