"""A player's type, from how often they enter a pot and how often they do it with a raise.

Each rate has a beta prior fitted to the pool, so that a small sample is shrunk towards it.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import log, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.games import HOLDEM
from warehouse.connection import Connection, Row
from warehouse.selection import NEVER_POOLED, Selection
from warehouse.sql import RESULTS
from warehouse.stats import storage
from warehouse.stats.catalogue import STATS
from warehouse.stats.figures import Figure

TOO_FEW = "Not clear yet"
MEANINGS = {
    "Nit": "Plays very few hands",
    "Tight-aggressive": "Plays a sound number of hands, mostly by raising",
    "Tight-passive": "Plays a sound number of hands, but often by calling",
    "Loose-aggressive": "Plays many hands, mostly by raising",
    "Loose-passive": "Plays many hands, often by calling",
    "Maniac": "Plays a great many hands, mostly by raising",
    TOO_FEW: "More than one type still fits",
}
# From the tightest to the loosest: the type of those who often call, and of those who mostly raise.
TYPES = (
    ("Nit", "Nit"),
    ("Tight-passive", "Tight-aggressive"),
    ("Loose-passive", "Loose-aggressive"),
    ("Loose-passive", "Maniac"),
)
# VPIP between those rows, as multiples of the usual: six-handed 19%, 30% and 41%.
LOOSENESS = (0.78, 1.25, 1.7)
OTHER_GAMES = 1.25  # with more cards or a shorter deck, more hands are worth playing
MOSTLY_RAISES = 0.55  # PFR over VPIP

SURE, FEWEST_HANDS = 0.7, 15  # to name one type
SURE_OF_TWO, AMPLE_HANDS = 0.85, 60  # to name two, for a player near the line between them
MANY_HANDS = 300  # by now any doubt comes from the lines, not the sample
POOL_HANDS = 50_000
FEWEST_PLAYERS = 5
WEAKEST, STRONGEST = 2.0, 50.0  # what a prior may be worth, in chances

USUAL = Figure(
    "usual", "Usual", "A regular's VPIP: 18% nine-handed, 24% six-handed", "0.05 + 1.15 / h.players", "count"
)
NEEDED = (STATS["vpip"], STATS["pfr"], USUAL)


class Beta(NamedTuple):
    yes: float
    no: float

    @property
    def mean(self) -> float:
        return self.yes / (self.yes + self.no)

    def after(self, taken: int, chances: int) -> "Beta":
        return Beta(self.yes + taken, self.no + chances - taken)

    def below(self, rate: float) -> float:
        """The chance that the true rate is lower. The log-odds of a beta are close to normal."""
        if rate >= 1:
            return 1.0
        return NormalDist(log(self.yes / self.no), sqrt(1 / self.yes + 1 / self.no)).cdf(log(rate / (1 - rate)))


class Pool(NamedTuple):
    enters: Beta
    raises: Beta  # of the pots entered


def fit(taken: NDArray[np.int64], chances: NDArray[np.int64]) -> Beta:
    """The spread of the players' true rates: what is seen, less what chance alone would give."""
    taken, chances = taken[chances > 0], chances[chances > 0]
    rates = taken / chances
    weights = chances / (chances + 10)  # a regular counts as one player, and a passer-by as a part of one
    mean = float((weights @ rates + 0.5) / (weights.sum() + 1))
    worth = WEAKEST
    if np.count_nonzero(chances > 1) >= FEWEST_PLAYERS:
        seen = weights @ (rates - mean) ** 2 / (mean * (1 - mean))
        likeness = (seen - weights @ (1 / chances)) / (weights @ (1 - 1 / chances))
        worth = float(np.clip(1 / max(float(likeness), 1e-9) - 1, WEAKEST, STRONGEST))
    return Beta(mean * worth, (1 - mean) * worth)


def pool_of(game: Mapping[str, str]) -> Selection:
    """Everyone but the hero, in the hands of one game that were imported last."""
    same = " AND ".join(f"{column} = ${column}" for column in NEVER_POOLED)
    latest = f"SELECT key FROM store.hands WHERE {same} ORDER BY key DESC LIMIT {POOL_HANDS}"
    return Selection("NOT r.is_hero", [f"key IN ({latest})"], {column: game[column] for column in NEVER_POOLED}, [])


def fit_pool(con: Connection, game: Mapping[str, str]) -> Pool:
    pool = pool_of(game)
    counts = (("vpip", "chance"), ("vpip", "taken"), ("pfr", "taken"))
    sums = ", ".join(f"sum({storage.count(STATS[name], side)})::BIGINT" for name, side in counts)
    query = f"""SELECT {sums} FROM {RESULTS} {storage.SCORECARDS}
        WHERE {pool.where} AND r.player IS NOT NULL GROUP BY r.player"""
    dealt, entered, raised = np.array(con.tuples(query, pool.parameters), np.int64).reshape(-1, 3).T
    return Pool(fit(entered, dealt), fit(raised, entered))


def judge(row: Row, pool: Pool) -> Row:
    """`row` has a player's `game`, `hands` and the figures `NEEDED`."""
    enters = pool.enters.after(row["vpip_taken"], row["vpip_chances"])
    raises = pool.raises.after(row["pfr_taken"], row["vpip_taken"])
    usual = row["usual"] / row["hands"] * (1 if row["game"] == HOLDEM.name else OTHER_GAMES)
    bands = np.diff([0, *(enters.below(line * usual) for line in LOOSENESS), 1])
    calls = raises.below(MOSTLY_RAISES)
    chances: dict[str, float] = defaultdict(float)
    for band, (passive, aggressive) in zip(bands, TYPES, strict=True):
        chances[passive] += band * calls
        chances[aggressive] += band * (1 - calls)
    likeliest, next_likeliest, *_ = sorted(chances, key=lambda name: -chances[name])
    one, two = chances[likeliest] >= SURE, chances[likeliest] + chances[next_likeliest] >= SURE_OF_TWO
    known = row["vpip_chances"] >= (FEWEST_HANDS if one else AMPLE_HANDS if two else MANY_HANDS)
    return {
        "type": likeliest if known else TOO_FEW,
        "type_chance": float(chances[likeliest]) if known else None,
        "type_close_to": next_likeliest if known and not one else None,
        "vpip_shrunk": 100 * enters.mean,
        "pfr_shrunk": 100 * enters.mean * raises.mean,
    }
