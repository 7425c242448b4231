"""All that a page on tournaments shows, from one pass over the hands."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from warehouse.connection import Connection, Row
from warehouse.database import Database
from warehouse.graph import thin
from warehouse.selection import Report, plural, select
from warehouse.sql import RESULTS
from warehouse.tournaments.chosen import choosing, keep_only
from warehouse.tournaments.report import FINISH, GROUPS, caveats, finishes, listed, totals

SHOWN_GROUPS = ("type", "buy_in", "site", "month")
LISTED = 200  # the latest tournaments in the list, and behind any one group


@dataclass
class Lines:
    """Running totals at some of the tournaments: the first, the last, and the highs and lows between."""

    tournament: NDArray[np.int64]  # how many had been played, from 1
    actual: NDArray[np.float64]
    adjusted: NDArray[np.float64]


@dataclass
class Overview:
    """Of one currency. The total, each group and each finish has `ids`, those of its latest tournaments with hands."""

    currencies: list[str | None]  # the one shown comes first, then the most played
    types: list[str]  # that were played in it
    total: Row
    groups: dict[str, list[Row]]
    finishes: list[Row]
    profit: Lines
    chips: Lines
    latest: list[Row]
    notes: list[str]


def overview(
    db: Database, player: str | None = None, filter: str = "", currency: str | None = None, type: str | None = None
) -> Overview | None:
    """None if no tournament matches. A `currency` or `type` that was not played is passed over; "" is no currency."""
    with choosing(db, player, filter) as (con, notes):
        played = con.tuples(
            """SELECT currency, count(*) FROM chosen GROUP BY 1
            ORDER BY coalesce(coalesce(currency, '') = $currency, false) DESC, count(cost) FILTER (cost > 0) DESC, 1""",
            {"currency": currency},
        )
        if not played:
            return None
        keep_only(con, "currency", played[0][0])
        types = [name for (name,) in con.tuples("SELECT type FROM chosen GROUP BY 1 ORDER BY count(*) DESC, 1")]
        if type in types:
            keep_only(con, "type", type)
        if others := sum(count for _, count in played[1:]):
            notes = [*notes, f"Left out: {plural(others, 'tournament')} in other currencies."]
        return Overview(
            [name for name, _ in played],
            types,
            _with_ids(con, totals(con), "currency", "currency")[0],
            {name: _with_ids(con, totals(con, [name]), name, GROUPS[name]) for name in SHOWN_GROUPS},
            _with_ids(con, finishes(con), "finish", FINISH),
            _lines(con, "profit", "ev_winnings - cost"),
            _lines(con, "chips", "ev_chips"),
            listed(con, LISTED),
            notes + caveats(con),
        )


def _with_ids(con: Connection, rows: list[Row], name: str, key: str) -> list[Row]:
    latest = f"max_by(tournament_id, coalesce(started_at, 'epoch'), {LISTED})"
    ids = dict(con.tuples(f"SELECT {key}, {latest} FROM chosen WHERE hands > 0 GROUP BY 1"))
    return [row | {"ids": ids.get(row[name], [])} for row in rows]


def _lines(con: Connection, actual: str, adjusted: str) -> Lines:
    steps = con.run(f"""
        SELECT {actual} AS actual, {adjusted} AS adjusted FROM chosen WHERE {actual} IS NOT NULL
        ORDER BY started_at NULLS FIRST, site, tournament_id""").fetchnumpy()
    running = [np.cumsum(np.asarray(step)) / 100 for step in steps.values()]
    kept = thin(running[0])
    return Lines(kept + 1, running[0][kept], running[1][kept])


def stack_over_time(db: Database, site: str, tournament_id: str, player: str | None = None) -> Report:
    """A row for each of the player's hands in one tournament, with the stack before and after it."""
    with db.reading() as con:
        rows = con.rows(
            f"""SELECT h.site, hand_id, played_at, r.cards, r.stack / 100 AS stack, (r.stack + r.net) / 100 AS after,
                h.big_blind / 100 AS big_blind, r.ev_net IS NOT NULL AS all_in
            FROM {RESULTS} WHERE {select(con, player).who} AND h.site = $site AND tournament_id = $id
            ORDER BY played_at, length(hand_id), hand_id""",
            {"site": site, "id": tournament_id},
        )
    return Report(rows)
