"""Lists of hands, and single hands replayed from their stored text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.errors import RailbirdError
from engine.seating import POSITIONS
from warehouse.connection import Connection
from warehouse.database import Database
from warehouse.selection import Report, Selection, select
from warehouse.sql import RESULTS, limit_to, name_of
from warehouse.stats.report import look_up
from warehouse.views import EV_NET

if TYPE_CHECKING:
    from engine.replay import Replay
    from parsers.formats import Record

ORDERS = {
    "newest": "h.played_at DESC",
    "oldest": "h.played_at",
    "biggest_pot": "h.pot / h.big_blind DESC",
    "biggest_win": "r.net / h.big_blind DESC",
    "biggest_loss": "r.net / h.big_blind",
}
PAGE = 5000


@dataclass
class StoredHand:
    replay: "Replay"
    text: str
    path: str
    line: int


def list_hands(
    db: Database, player: str | None = None, filter: str = "", order: str = "newest", limit: int | None = 50
) -> Report:
    """A row a hand, from the player's side. `matching` on each row counts them all, whatever the limit."""
    (ordering,) = look_up([order], ORDERS, "way to sort")
    with db.reading() as con:
        selection = select(con, player, filter)
        chosen = f"""
            SELECT key, r.turn, count(*) OVER () AS matching FROM {RESULTS} WHERE {selection.where}
            ORDER BY {ordering}, key {limit_to(limit)}"""
        rows = con.rows(
            f"""
            SELECT h.site, h.hand_id, h.played_at, h.game, h.currency, h.small_blind / 100 AS small_blind,
                h.big_blind / 100 AS big_blind, {name_of("r.position", POSITIONS)} AS position, r.cards, h.board,
                h.pot / 100 AS pot, r.net / 100 AS net, r.net / h.big_blind AS net_bb,
                round_even({EV_NET}, 0) / 100 AS ev_net, r.showdown, matching,
                (SELECT string_agg(tag, ', ' ORDER BY tag) FROM store.tags t
                 WHERE t.site = h.site AND t.hand_id = h.hand_id) AS tags
            FROM {RESULTS} JOIN ({chosen}) USING (key, turn) ORDER BY {ordering}, key""",
            selection.parameters,
        )
    if rows and rows[0]["matching"] > len(rows):
        selection.notes.append(f"Showing {len(rows):,} of {rows[0]['matching']:,} hands.")
    return Report(rows, selection.notes)


def find_hand(db: Database, hand_id: str, site: str | None = None) -> StoredHand:
    hand_id = hand_id.strip().lstrip("#")
    wanted = "hand_id = $id AND ($site IS NULL OR lower(site) = lower($site::VARCHAR))"
    parameters = {"id": hand_id, "site": site}
    with db.reading() as con:
        found = con.tuples(f"SELECT key, site FROM store.hands WHERE {wanted} ORDER BY site", parameters)
        if len(found) > 1:
            raise RailbirdError(f"hand {hand_id} is in {' and '.join(room for _, room in found)}; say which site")
        if found:
            return load(con, [found[0][0]])[0]
        for path, line, kind, message in con.tuples(
            f"SELECT path, line, kind, message FROM store.problems WHERE {wanted}", parameters
        ):
            raise RailbirdError(f"hand {hand_id} is {kind}: {message} ({path}, line {line})")
    raise RailbirdError(f"there is no hand {hand_id}")


def load(con: Connection, keys: Sequence[int]) -> list[StoredHand]:
    """Replay stored hands, in the order of `keys`."""
    from parsers.reading import audit, with_hero

    stored = records(con, keys)
    heroes = dict(con.tuples(f"SELECT key, turn FROM store.results WHERE {_among(keys)} AND is_hero"))
    hands = []
    for key in keys:
        record = stored[key]
        replay = audit(record)
        if heroes.get(key, replay.hero) != replay.hero:
            replay = with_hero(record, replay, heroes[key])
        hands.append(StoredHand(replay, record.text, record.path, record.line))
    return hands


def records(con: Connection, keys: Sequence[int]) -> dict[int, "Record"]:
    """The stored text of hands, by key."""
    from parsers.formats import Record

    query = f"SELECT key, {', '.join(Record._fields)} FROM store.records WHERE {_among(keys)} ORDER BY key"
    return {key: Record(*row) for key, *row in con.tuples(query)}


def _among(keys: Sequence[int]) -> str:
    """The range lets DuckDB skip nearly all of the text."""
    return f"key BETWEEN {min(keys)} AND {max(keys)} AND key IN ({', '.join(map(str, keys))})"


def matching_keys(con: Connection, selection: Selection) -> list[int]:
    """In the order of play."""
    query = f"SELECT DISTINCT key, h.played_at FROM {RESULTS} WHERE {selection.where} ORDER BY h.played_at, key"
    return [key for key, _ in con.tuples(query, selection.parameters)]


def replays(db: Database, keys: Sequence[int]) -> Iterator["Replay"]:
    """A page at a time, so that neither memory nor the file is held for long."""
    for start in range(0, len(keys), PAGE):
        with db.reading() as con:
            page = load(con, keys[start : start + PAGE])
        yield from (hand.replay for hand in page)


def problems(db: Database, limit: int | None = None) -> Report:
    """The gravest first."""
    order = "list_position(['rejected', 'incomplete', 'irregular', 'unsupported'], kind), path, line"
    with db.reading() as con:
        rows = con.rows(f"FROM problems ORDER BY {order} {limit_to(limit)}")
        columns = con.duck.table("problems").columns
        total = con.value("SELECT count(*) FROM problems")
    notes = [f"Showing {len(rows):,} of {total:,} problems."] if total > len(rows) else []
    return Report(rows, notes, columns=columns)
