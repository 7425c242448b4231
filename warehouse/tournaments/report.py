"""Profit, ROI, ITM, chip EV and finishes, by any groups, and the list of tournaments."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from warehouse.connection import Connection, Row
from warehouse.database import Database
from warehouse.selection import Report, plural
from warehouse.sql import limit_to
from warehouse.stats.intervals import mean_interval, wilson
from warehouse.stats.report import look_up
from warehouse.tournaments.chosen import choosing
from warehouse.tournaments.entries import ONE_TABLE, PUBLIC_COLUMNS
from warehouse.tournaments.roi import Sample, roi_interval, sample_sql

GROUPS = {
    "buy_in": "price / 100",  # of one entry, with its fee and bounty
    "type": "type",
    "site": "site",
    "game": "game",
    "name": "name",
    "entrants": "entrants",
    "day": "strftime(started_at, '%Y-%m-%d')",
    "month": "strftime(started_at, '%Y-%m')",
    "year": "year(started_at)",
    "currency": "currency",
}

_PLACES = ("1st", "2nd", "3rd", *(f"{place}th" for place in range(4, ONE_TABLE + 1)))
_SHARES = {"Top 10%": 0.1, "10-25%": 0.25, "25-50%": 0.5, "Lower half": 1}
FINISHES = (*_PLACES, *_SHARES, "Field unknown")
FINISH = f"""CASE
    WHEN place = 1 OR (place <= {ONE_TABLE} AND (entrants <= {ONE_TABLE} OR type IN ('spin', 'heads-up')))
        THEN {list(_PLACES)}[place]
    {" ".join(f"WHEN place <= {share} * entrants THEN '{label}'" for label, share in _SHARES.items())}
    WHEN place IS NOT NULL THEN '{FINISHES[-1]}' END"""

_AMOUNTS = {"cost": "cost", "prizes": "prize", "tickets": "ticket", "bounties": "bounties", "profit": "profit"}
_SUMS = f"""
    count(*) AS tournaments, count(*) - count(profit) AS no_result,
    {", ".join(f"sum({column}) FILTER (profit IS NOT NULL) AS {name}" for name, column in _AMOUNTS.items())},
    {sample_sql("winnings")} AS sample, {sample_sql("ev_winnings")} AS ev_sample, count(luck) AS ev_covered,
    count(*) FILTER (itm AND NOT one_sum) AS itm_taken, count(itm) FILTER (NOT one_sum) AS itm_chances,
    count(*) FILTER (place = 1) AS wins, sum(hands) AS hands, count(chips) AS with_hands, avg(chips) AS chips,
    sum(ev_chips) AS ev_chips, sum(ev_chips * ev_chips) AS ev_chip_squares"""

_CAVEATS = {
    "profit IS NULL": "No known result or price: {}, left out of profit and ROI. Summaries usually tell them.",
    "profit IS NULL AND itm AND prize IS NULL": "Among them: {} with a prize of untold worth, so ROI is too low.",
    "one_sum": "ITM leaves out {} whose room adds the bounties into the prize.",
    "profit IS NOT NULL AND type = 'knockout' AND bounties IS NULL AND NOT prize_holds_bounties": (
        "Bounties are unknown in {}, so profit may be more."
    ),
    "profit IS NOT NULL AND told_bounties IS NULL AND bounties > 0 AND NOT unbroken AND reentries = 0": (
        "Hands are missing from {} with bounties, so profit may be more."
    ),
}


@dataclass
class Results(Report):
    finishes: list[Row] = field(default_factory=list)  # of all the groups together


def tournaments(db: Database, player: str | None = None, filter: str = "", by: Sequence[str] = ()) -> Results:
    """A row for each group and currency. A tournament matches the filter if one of its hands does."""
    groups = look_up(by, {name: name for name in GROUPS}, "way to group tournaments")
    with choosing(db, player, filter) as (con, notes):
        return Results(totals(con, groups), notes + caveats(con), finishes=finishes(con))


def list_tournaments(db: Database, player: str | None = None, filter: str = "", limit: int | None = None) -> Report:
    """The newest first."""
    with choosing(db, player, filter) as (con, notes):
        rows, total = listed(con, limit), con.value("SELECT count(*) FROM chosen")
        shown = [f"Showing the last {len(rows):,} of {total:,} tournaments."] if total > len(rows) else []
        return Report(rows, notes + caveats(con) + shown)


def listed(con: Connection, limit: int | None) -> list[Row]:
    return con.rows(
        f"""SELECT {PUBLIC_COLUMNS}, round_even(profit - luck, 0) / 100 AS ev_profit FROM chosen
        ORDER BY started_at DESC NULLS LAST, site, tournament_id {limit_to(limit)}"""
    )


def totals(con: Connection, by: Sequence[str] = ()) -> list[Row]:
    keys = [*(name for name in by if name != "currency"), "currency"]
    columns = ", ".join(f"{GROUPS[name]} AS group_{name}" for name in keys)
    order = ", ".join(f"group_{name}" for name in ("currency", *keys))
    found = con.rows(f"SELECT {columns}, {_SUMS} FROM chosen GROUP BY ALL ORDER BY {order}")
    return [{name: sums[f"group_{name}"] for name in keys} | _figures(sums) for sums in found]


def finishes(con: Connection) -> list[Row]:
    """By place at a single table, and by share of the field elsewhere."""
    counts = dict(con.tuples(f"SELECT {FINISH}, count(*) FROM chosen WHERE place > 0 GROUP BY 1"))
    total = sum(counts.values())
    return [
        {"finish": finish, "tournaments": counts[finish], **_rate("share", counts[finish], total)}
        for finish in FINISHES
        if finish in counts
    ]


def caveats(con: Connection) -> list[str]:
    counted = ", ".join(f"count(*) FILTER ({condition})" for condition in _CAVEATS)
    (counts,) = con.tuples(f"SELECT {counted} FROM chosen")
    return [
        note.format(plural(count, "tournament")) for note, count in zip(_CAVEATS.values(), counts, strict=True) if count
    ]


def _figures(sums: Row) -> Row:
    row = {name: sums[name] for name in ("tournaments", "no_result")}
    row |= {name: _units(sums[name]) for name in _AMOUNTS}
    row |= _roi("roi", Sample(*sums["sample"]))
    row |= _rate("itm", sums["itm_taken"], sums["itm_chances"])
    row |= {name: sums[name] for name in ("itm_taken", "itm_chances", "wins", "hands", "with_hands", "ev_covered")}
    adjusted = Sample(*sums["ev_sample"])
    row["ev_profit"] = _units(adjusted.winnings - adjusted.cost) if sums["ev_covered"] else None
    row |= _roi("ev_roi", adjusted if sums["ev_covered"] else None)
    played, ev_chips = sums["with_hands"], sums["ev_chips"]
    low, high = (played and mean_interval(played, ev_chips, sums["ev_chip_squares"])) or (None, None)
    chips = {"chips": sums["chips"], "chip_ev": ev_chips / played if played else None}
    return row | {name: _units(value) for name, value in (chips | {"chip_ev_low": low, "chip_ev_high": high}).items()}


def _units(hundredths: float | None) -> float | None:
    return None if hundredths is None else round(hundredths) / 100


def _percents(name: str, share: float | None, interval: tuple[float, float] | None) -> Row:
    shares = zip((name, f"{name}_low", f"{name}_high"), (share, *(interval or (None, None))), strict=True)
    return {key: None if value is None else 100 * value for key, value in shares}


def _roi(name: str, sample: Sample | None) -> Row:
    if not sample or not sample.cost:
        return _percents(name, None, None)
    return _percents(name, sample.winnings / sample.cost - 1, roi_interval(sample))


def _rate(name: str, taken: int, chances: int) -> Row:
    return _percents(name, taken / chances, wilson(taken, chances)) if chances else _percents(name, None, None)
