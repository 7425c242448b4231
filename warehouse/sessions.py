"""Playing sessions, found from the gaps in play across all of a player's tables."""

from dataclasses import dataclass

from warehouse.connection import Row
from warehouse.database import Database
from warehouse.selection import Report, keep_to_one_game, plural, select
from warehouse.sql import GAP_MINUTES as GAP_MINUTES
from warehouse.sql import RESULTS, STRETCH, session_stretches
from warehouse.stats.intervals import mean_interval
from warehouse.views import EV_NET

_SUMMED = ("hours", "hands", "net", "ev_net", "net_bb", "net_squares", "bb_squares")


def sessions(db: Database, player: str | None = None, filter: str = "") -> Report:
    """The newest first. A session lasts from its first matching hand to its last."""
    found = play_log(db, player, filter)
    return Report(found.sessions, found.notes)


@dataclass
class PlayLog:
    sessions: list[Row]
    total: Row | None  # the same figures over all of them, and how many they are
    notes: list[str]


def play_log(db: Database, player: str | None = None, filter: str = "") -> PlayLog:
    with db.reading() as con:
        selection = keep_to_one_game(con, select(con, player, filter))
        stretches = f"""
            SELECT {STRETCH} AS stretch, min(h.played_at) AS first, max(h.played_at) AS last, h.currency,
                count(*) AS hands, sum(r.net) AS net, sum({EV_NET}) AS ev_net, sum(r.net / h.big_blind) AS net_bb,
                sum(r.net::DOUBLE * r.net) AS net_squares, sum(r.net / h.big_blind * r.net / h.big_blind) AS bb_squares
            FROM {RESULTS} WHERE {selection.where} GROUP BY stretch, h.currency"""
        sums = con.rows(
            f"""
            SELECT started_at, max(last) AS ended_at, epoch(max(last) - min(first)) / 3600 AS hours,
                if(min(currency) = max(currency), min(currency), NULL) AS currency,
                {", ".join(f"sum({name}) AS {name}" for name in _SUMMED[1:])}
            FROM ({stretches}) LEFT JOIN ({session_stretches(selection.who)}) USING (stretch)
            GROUP BY started_at ORDER BY started_at DESC""",
            selection.parameters,
        )
    if sums and sums[-1]["started_at"] is None:
        selection.notes.append(f"Left out: {plural(sums.pop()['hands'], 'hand')} with no time.")
    if selection.scope.get("kind") == "tournament":
        selection.notes.append("These are tournament chips, not money.")
    return PlayLog(list(map(_figures, sums)), _total(sums) if sums else None, selection.notes)


def _figures(sums: Row) -> Row:
    """Amounts are None where currencies differ, and hourly figures where no time passed."""
    hours, priced = sums["hours"], sums["currency"] is not None
    return {
        "started_at": sums["started_at"],
        "ended_at": sums["ended_at"],
        "minutes": 60 * hours,
        "hands": sums["hands"],
        "hands_an_hour": round(sums["hands"] / hours) if hours else None,
        "currency": sums["currency"],
        "net": sums["net"] / 100 if priced else None,
        "ev_net": round(sums["ev_net"]) / 100 if priced else None,
        "net_bb": sums["net_bb"],
        "hourly": round(sums["net"] / hours) / 100 if priced and hours else None,
    }


def _total(each: list[Row]) -> Row:
    """An hourly rate is a result per hand times hands an hour, and is as unsure as that result."""
    currencies = {row["currency"] for row in each}
    sums = {name: sum(row[name] for row in each) for name in _SUMMED}
    sums |= {"started_at": each[-1]["started_at"], "ended_at": each[0]["ended_at"]}
    sums["currency"] = currencies.pop() if len(currencies) == 1 else None
    total = _figures(sums) | {"sessions": len(each)}
    hands, hours = sums["hands"], sums["hours"]
    total["hourly_bb"] = sums["net_bb"] / hours if hours else None
    for name, net, squares, unit in (("hourly", "net", "net_squares", 100), ("hourly_bb", "net_bb", "bb_squares", 1)):
        bounds = mean_interval(hands, sums[net], sums[squares]) if total[name] is not None else None
        low, high = [bound * hands / hours / unit for bound in bounds] if bounds else (None, None)
        total |= {f"{name}_low": low, f"{name}_high": high}
    return total
