"""Which player is the user, in hands that do not tell: asked once, and remembered."""

from warehouse.database import Database
from warehouse.people import find_person, most_played
from warehouse.upkeep import delete_keys

_THEM = "SELECT site, identity FROM store.players WHERE player IN $players"


def candidates(db: Database, limit: int = 30) -> list[str]:
    """The players most often seen in hands with no hero."""
    with db.reading() as con:
        return most_played(con, limit, without_hero=True)


def choose_hero(db: Database, name: str, chosen: bool = True) -> int:
    """Make `name` the user, or undo that. Returns how many hands change.

    The hands are read again, because a log may tell the user's cards without saying whose they are.
    """
    from parsers.formats import Record
    from warehouse.importing.batch import audit_batch
    from warehouse.importing.pipeline import chosen_heroes
    from warehouse.importing.storing import store

    with db.writing() as con:
        players = {"players": find_person(con, name).players}
        before = con.value("SELECT count(*) FROM store.hands WHERE has_hero")
        con.run(f"DELETE FROM store.heroes WHERE (site, identity) IN (SELECT (site, identity) FROM ({_THEM}))", players)
        if chosen:
            con.run(f"INSERT INTO store.heroes {_THEM}", players)
        affected = f"""
            SELECT key FROM store.results JOIN store.hands USING (key)
            WHERE player IN $players AND {"NOT has_hero" if chosen else "is_hero"}"""
        rows = con.tuples(
            f"SELECT key, {', '.join(Record._fields)} FROM store.records WHERE key IN ({affected}) ORDER BY key",
            players,
        )
        delete_keys(con, [row[0] for row in rows])
        store(con, [audit_batch([Record(*row[1:]) for row in rows], chosen_heroes(con))])
        return int(abs(con.value("SELECT count(*) FROM store.hands WHERE has_hero") - before))
