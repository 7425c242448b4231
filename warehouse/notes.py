"""What the user writes about hands and players. It is keyed by the room's own ids, so it outlives a rebuild."""

from collections.abc import Iterable

from warehouse.database import Database
from warehouse.people import OF_PLAYERS, find_person

_HAND = "site = $site AND hand_id = $hand_id"


def hand_notes(db: Database, site: str, hand_id: str) -> tuple[str, list[str]]:
    """A hand's note and tags."""
    hand = {"site": site, "hand_id": hand_id}
    with db.reading() as con:
        tags = con.tuples(f"SELECT tag FROM store.tags WHERE {_HAND} ORDER BY tag", hand)
        return con.value(f"SELECT note FROM store.hand_notes WHERE {_HAND}", hand) or "", [tag for (tag,) in tags]


def save_hand_notes(db: Database, site: str, hand_id: str, note: str, tags: Iterable[str]) -> None:
    hand = {"site": site, "hand_id": hand_id, "note": note, "tags": sorted({tag.strip() for tag in tags} - {""})}
    with db.writing() as con:
        con.run(f"DELETE FROM store.hand_notes WHERE {_HAND}", hand)
        con.run(f"DELETE FROM store.tags WHERE {_HAND}", hand)
        con.run("INSERT INTO store.hand_notes SELECT $site, $hand_id, $note WHERE $note <> ''", hand)
        con.run("INSERT INTO store.tags SELECT $site, $hand_id, unnest($tags::VARCHAR[])", hand)


def all_tags(db: Database) -> list[str]:
    """A removed hand keeps its tags in case it comes back, but they are not offered."""
    query = "SELECT DISTINCT tag FROM store.tags ANTI JOIN store.removed USING (site, hand_id) ORDER BY tag"
    with db.reading() as con:
        return [tag for (tag,) in con.tuples(query)]


def player_note(db: Database, name: str) -> str:
    """Joined players' notes are shown together."""
    with db.reading() as con:
        players = {"players": find_person(con, name).players}
        notes = con.tuples(f"SELECT DISTINCT note FROM store.player_notes WHERE {OF_PLAYERS} ORDER BY note", players)
    return "\n\n".join(note for (note,) in notes)


def save_player_note(db: Database, name: str, note: str) -> None:
    with db.writing() as con:
        parameters = {"players": find_person(con, name).players, "note": note}
        con.run(f"DELETE FROM store.player_notes WHERE {OF_PLAYERS}", parameters)
        named = "SELECT site, identity, $note FROM store.players WHERE player IN $players AND $note <> ''"
        con.run(f"INSERT INTO store.player_notes {named}", parameters)
