"""The tables being played now, and who sits at them.

Some rooms write local time without saying so, so a hand's time can be hours off. A table is live if its file was
written to just now, and its last hand is among the room's newest.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from warehouse.connection import Connection, Row
from warehouse.database import Database
from warehouse.players.roster import describe_players
from warehouse.selection import NEVER_POOLED, Selection

QUIET = timedelta(minutes=10)  # a table with no hand for this long has been left
ANY_ZONE = timedelta(hours=15)  # no clock is further from UTC
MOST_TABLES = 24


@dataclass
class LiveTable:
    hand: Row  # the last one
    live: bool
    seats: list[Row]  # `seat`, `name`, `is_hero`, `stack_bb` and, unless anonymous, `figures` as in `roster.players`


def live_tables(db: Database, now: datetime | None = None) -> list[LiveTable]:
    """With none live, the tables that were played last."""
    now = now or datetime.now(UTC)
    clock = now.astimezone(UTC).replace(tzinfo=None)
    with db.reading() as con:
        hands = [hand for hand in _last_hands(con, clock - ANY_ZONE, clock + ANY_ZONE) if _is_fresh(hand["path"], now)]
        live = bool(hands)
        latest = "SELECT max(played_at) FROM store.hands WHERE played_at <= $until"
        if not live and (last := con.value(latest, {"until": clock + ANY_ZONE})):
            hands = _last_hands(con, last - QUIET, last)
        seats = _seats(con, hands) if hands else []
    return [LiveTable(hand, live, [seat for seat in seats if seat["key"] == hand["key"]]) for hand in hands]


def _last_hands(con: Connection, since: datetime, until: datetime) -> list[Row]:
    """One a table. A tournament is one table wherever the player is moved, and so is a fast-fold pool."""
    return con.rows(
        f"""
        SELECT h.*, path FROM (
            SELECT key, site, hand_id, played_at, table_name, tournament_name, kind, game, betting, currency, fast_fold,
                small_blind / 100 AS small_blind, big_blind / 100 AS big_blind
            FROM store.hands WHERE played_at BETWEEN $since AND $until
            QUALIFY played_at >= max(played_at) OVER (PARTITION BY site) - $quiet AND 1 = row_number() OVER (
                PARTITION BY site, coalesce(tournament_id, if(fast_fold, game || big_blind, table_name))
                ORDER BY played_at DESC, key DESC)
            ORDER BY played_at DESC LIMIT {MOST_TABLES}
        ) h JOIN store.records USING (key) ORDER BY h.site, table_name""",
        {"since": since, "until": until, "quiet": QUIET},
    )


def _is_fresh(path: str, now: datetime) -> bool:
    try:
        return now.timestamp() - Path(path).stat().st_mtime <= QUIET.total_seconds()
    except OSError:  # uploaded, zipped or moved
        return False


def _seats(con: Connection, hands: list[Row]) -> list[Row]:
    seats = con.rows(
        """
        WITH people AS (SELECT person, list(player) AS players FROM store.people GROUP BY person)
        SELECT key, seat, coalesce(person, label) AS name, is_hero, (stack + net) / big_blind AS stack_bb,
            kind, game, betting, people.players
        FROM store.results JOIN store.hands USING (key) LEFT JOIN store.people p USING (player)
        LEFT JOIN people USING (person) WHERE key IN (SELECT unnest($keys)) ORDER BY key, seat""",
        {"keys": [hand["key"] for hand in hands]},
    )
    games: dict[tuple[str, ...], list[Row]] = {}
    for seat in seats:
        if seat["players"] and not seat["is_hero"]:
            games.setdefault(tuple(seat[column] for column in NEVER_POOLED), []).append(seat)
    for game, opponents in games.items():
        people = {seat["name"]: seat["players"] for seat in opponents}
        rows = describe_players(con, people, Selection("true", [], {}, []), game=game)
        figures = {row["player"]: row for row in rows}
        for seat in opponents:
            seat["figures"] = figures[seat["name"]]
    return seats
