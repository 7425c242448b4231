"""What a database holds, in outline: the choices that the dashboard offers."""

from dataclasses import dataclass
from datetime import datetime

from engine.events import NOBODY
from warehouse.database import Database
from warehouse.groupings import GROUPINGS
from warehouse.people import most_played
from warehouse.selection import NEVER_POOLED, Report, select
from warehouse.sql import RESULTS

LISTED_PLAYERS = 300


@dataclass
class Survey:
    hands: int
    without_hero: int
    last_played: datetime | None
    summaries: int  # of tournaments
    games: list[dict[str, str]]  # each a kind, game and betting structure, the most played first
    sites: list[str]
    stakes: list[str]
    players: list[str]


def survey(db: Database) -> Survey:
    stakes, games = GROUPINGS["stakes"], ", ".join(NEVER_POOLED)
    sites = "SELECT DISTINCT site FROM store.hands UNION SELECT site FROM store.summaries ORDER BY site"
    with db.reading() as con:
        (totals,) = con.tuples("SELECT count(*), count(*) FILTER (NOT has_hero), max(played_at) FROM store.hands")
        levels = f"SELECT DISTINCT {stakes.key} FROM store.hands h WHERE kind <> 'tournament' ORDER BY 1"
        return Survey(
            totals[0],
            totals[1],
            totals[2],
            con.value("SELECT count(*) FROM store.summaries"),
            con.rows(f"SELECT {games} FROM store.hands GROUP BY ALL ORDER BY count(*) DESC, {games}"),
            [site for (site,) in con.tuples(sites)],
            list(dict.fromkeys(str(stakes.value(level)) for (level,) in con.tuples(levels))),
            most_played(con, LISTED_PLAYERS),
        )


def games_played(db: Database, player: str | None = None, filter: str = "", everyone: bool = False) -> Report:
    """How many matching hands there are of each kind, game and betting structure, the most played first."""
    columns = ", ".join(f"h.{column}" for column in NEVER_POOLED)
    with db.reading() as con:
        selection = select(con, player, filter, everyone)
        counted = f"SELECT {columns}, count(*) AS hands FROM {RESULTS} WHERE {selection.where} GROUP BY ALL"
        return Report(con.rows(f"{counted} ORDER BY hands DESC, {columns}", selection.parameters), selection.notes)


def check_filter(db: Database, player: str | None, filter: str) -> None:
    """Raises for a mistake in the text as it was typed, before anything is joined to it."""
    with db.reading() as con:
        select(con, player, filter, everyone=True)


def view_columns(db: Database) -> dict[str, list[str]]:
    """The views that users' SQL can read."""
    query = """
        SELECT table_name, list(column_name ORDER BY column_index) FROM duckdb_columns()
        WHERE schema_name = 'main' AND NOT internal GROUP BY 1 ORDER BY 1"""
    with db.reading() as con:
        return dict(con.tuples(query))


def turn_of(db: Database, player: str, site: str, hand_id: str) -> int:
    """The player's place in one hand, as `Replay.hero` counts it; the hero's if they were not dealt in."""
    with db.reading() as con:
        key = con.value(
            "SELECT key FROM store.hands WHERE site = $site AND hand_id = $id", {"site": site, "id": hand_id}
        )
        who = select(con, player).who
        seated = f"SELECT turn FROM store.results r WHERE key = $key AND ({who} OR is_hero) ORDER BY {who} DESC"
        return next((int(turn) for (turn,) in con.tuples(seated, {"key": key})), NOBODY)
