"""Playing sessions, found from the gaps in play across all of a player's tables."""

from warehouse.database import Database
from warehouse.selection import RESULTS, Report, keep_to_one_game, select
from warehouse.views import EV_NET

GAP_MINUTES = 30


def starts_sql(who: str) -> str:
    """A query of `started_at`: the first hand of each session of the player whom `who` picks out.

    A filter never moves a session's start. No gap fits within ten minutes, so only those stretches are sorted.
    """
    return f"""
        SELECT first AS started_at FROM (
            SELECT min(h.played_at) AS first, max(h.played_at) AS last FROM {RESULTS}
            WHERE {who} AND h.played_at IS NOT NULL GROUP BY epoch_ms(h.played_at) // 600000)
        QUALIFY coalesce(first - lag(last) OVER (ORDER BY first) > INTERVAL {GAP_MINUTES} MINUTE, true)"""


def sessions(db: Database, player: str | None = None, filter: str = "") -> Report:
    """The newest first. A session lasts from its first matching hand to its last."""
    with db.reading() as con:
        selection = keep_to_one_game(con, select(con, player, filter))
        # Sum each stretch first: there are far fewer of them than hands.
        stretches = f"""
            SELECT min(h.played_at) AS first, max(h.played_at) AS last, count(*) AS hands, h.currency,
                sum(r.net) AS net, sum({EV_NET}) AS ev_net, sum(r.net / h.big_blind) AS net_bb
            FROM {RESULTS} WHERE {selection.where} AND h.played_at IS NOT NULL
            GROUP BY epoch_ms(h.played_at) // 600000, h.currency"""
        rows = con.rows(
            f"""
            SELECT started_at, ended_at, round(hours * 60, 1) AS minutes, hands,
                round(hands / nullif(hours, 0)) AS hands_an_hour, currency, net / 100 AS net,
                round(ev_net) / 100 AS ev_net, round(net_bb, 2) AS net_bb,
                round(net / nullif(hours, 0)) / 100 AS hourly
            FROM (
                SELECT started_at, max(last) AS ended_at, epoch(max(last) - min(first)) / 3600 AS hours,
                    sum(hands) AS hands, sum(net_bb) AS net_bb, count(DISTINCT currency) = 1 AS alike,
                    if(alike, min(currency), NULL) AS currency, if(alike, sum(net), NULL) AS net,
                    if(alike, sum(ev_net), NULL) AS ev_net
                FROM ({stretches}) ASOF JOIN ({starts_sql(selection.who)}) ON first >= started_at GROUP BY started_at)
            ORDER BY started_at DESC""",
            selection.parameters,
        )
    return Report(rows, selection.notes)
