"""What a report needs besides its figures: hands to replay, and the dates that it covers."""

from datetime import datetime
from typing import TYPE_CHECKING

from warehouse.database import Database
from warehouse.hands import ORDERS, load
from warehouse.selection import select
from warehouse.sql import RESULTS

if TYPE_CHECKING:
    from engine.replay import Replay


def hands_to_show(
    db: Database, player: str | None = None, filter: str = "", order: str = "newest", limit: int = 5
) -> list["Replay"]:
    """Replays in which the player, whoever that is, is the hero."""
    with db.reading() as con:
        selection = select(con, player, filter)
        query = f"SELECT key, r.turn FROM {RESULTS} WHERE {selection.where} ORDER BY {ORDERS[order]}, key LIMIT $limit"
        found = con.tuples(query, selection.parameters | {"limit": limit})
        # One at a time: reading a range of keys would unpack all the text between them.
        replays = [load(con, [key])[0].replay for key, _ in found]
    for replay, (_, turn) in zip(replays, found, strict=True):
        replay.hero = turn
    return replays


def dates_played(db: Database, player: str | None = None, filter: str = "") -> tuple[datetime, datetime] | None:
    with db.reading() as con:
        selection = select(con, player, filter)
        query = f"SELECT min(h.played_at), max(h.played_at) FROM {RESULTS} WHERE {selection.where}"
        ((first, last),) = con.tuples(query, selection.parameters)
    return (first, last) if first else None
