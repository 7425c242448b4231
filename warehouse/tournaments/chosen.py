"""The tournaments that a report is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.errors import RailbirdError
from warehouse.connection import Connection
from warehouse.database import Database
from warehouse.selection import Selection, select
from warehouse.sql import HERO, RESULTS
from warehouse.tournaments.entries import entries_sql
from warehouse.tournaments.money_ev import measure_luck

# A tournament with no hands is tried as a hand of which only the room, the time and the tournament are known.
_STAND_INS = """
    (SELECT site, tournament_id, started_at AS played_at, 'tournament' AS kind, 'chips' AS currency,
        name AS tournament_name, currency AS price_currency, buy_in, fee, bounty FROM entered WHERE hands = 0
    UNION ALL BY NAME FROM store.hands WHERE false) h,
    (SELECT true AS is_hero UNION ALL BY NAME FROM store.results WHERE false) r"""
_LUCK = "LEFT JOIN luck USING (site, tournament_id)"
_CHOSEN = """
    SELECT *, winnings - coalesce(luck, 0) AS ev_winnings,
        type = 'knockout' AND site IN (SELECT site FROM entered WHERE prize_holds_bounties) AS one_sum
    FROM entered JOIN matching ON entry = entered.rowid"""


@contextmanager
def choosing(db: Database, player: str | None, filter: str) -> Iterator[tuple[Connection, list[str]]]:
    """A connection on which `chosen` holds the matching entries, each with its `luck` in money; and notes on them."""
    with db.reading() as con:
        # The hero's summaries need no hands to show whose they are.
        selection = select(con, player, filter) if player or filter.strip() else Selection(HERO, [], {}, [])
        if selection.who == "true":
            raise RailbirdError("tournament results are one player's; choose the player outside the filter")
        con.run(f"CREATE OR REPLACE TEMP TABLE entered AS {entries_sql(selection.who)}")
        measure_luck(con, selection.who, db.path.with_name(f"{db.path.name}.icm"))
        matching = f"SELECT entered.rowid AS entry, luck FROM entered {_LUCK} {_matching(selection)}"
        con.run(f"CREATE OR REPLACE TEMP TABLE matching AS {matching}", selection.parameters)
        con.run(f"CREATE OR REPLACE TEMP VIEW chosen AS {_CHOSEN}")
        if not con.value("SELECT count(*) FROM entered"):
            select(con, player)  # says so if the reason is that no hand has a hero
        yield con, selection.notes


def keep_only(con: Connection, column: str, value: object) -> None:
    """Narrows `chosen`."""
    others = f"SELECT rowid FROM entered WHERE {column} IS DISTINCT FROM $value"
    con.run(f"DELETE FROM matching WHERE entry IN ({others})", {"value": value})


def _matching(selection: Selection) -> str:
    if not selection.conditions:
        return ""
    conditions = " AND ".join(f"({condition})" for condition in selection.conditions)
    return f"""SEMI JOIN (
        SELECT h.site, h.tournament_id FROM {RESULTS} WHERE h.kind = 'tournament' AND {selection.where}
        UNION SELECT h.site, h.tournament_id FROM {_STAND_INS} WHERE {conditions}) USING (site, tournament_id)"""
