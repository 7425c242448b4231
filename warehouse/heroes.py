"""Which player is the user, in hands that do not tell: asked once, and remembered."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from engine.errors import RailbirdError
from warehouse.database import Database, Progress, no_progress
from warehouse.hands import PAGE, records
from warehouse.people import OF_PLAYERS, find_exactly, most_played
from warehouse.sql import RESULTS
from warehouse.upkeep import delete_hands

if TYPE_CHECKING:
    from parsers.formats import Record

JOB = 1000
Identity = tuple[str, str]  # a room, and a player's lasting id there


def candidates(db: Database, limit: int = 30) -> list[str]:
    """The players most often seen in hands with no hero."""
    with db.reading() as con:
        return most_played(con, limit, without_hero=True)


def choose_hero(db: Database, name: str, chosen: bool = True, progress: Progress = no_progress) -> int:
    """Make `name` the user, or undo that. Returns how many hands change.

    The hands are read again, because a log may tell the user's cards without saying whose they are. That is done in
    short commits; if it is stopped, the same call finishes it.
    """
    with db.writing() as con:
        players = {"players": find_exactly(con, name).players}
        theirs = set(con.tuples(f"SELECT site, identity FROM store.players WHERE {OF_PLAYERS}", players))
        heroes = set(con.tuples("SELECT site, identity FROM store.heroes"))
        if chosen:
            con.run(f"INSERT INTO store.heroes SELECT site, identity FROM store.players WHERE {OF_PLAYERS} "
                    "EXCEPT FROM store.heroes", players)  # fmt: skip
        elif not theirs & heroes:
            raise RailbirdError(f"you never chose {name}, so there is nothing to forget")
        affected = f"SELECT key FROM {RESULTS} WHERE player IN $players AND {'NOT has_hero' if chosen else 'is_hero'}"
        keys = [key for (key,) in con.tuples(f"{affected} GROUP BY key ORDER BY key", players)]
    _read_again(db, keys, heroes | theirs if chosen else heroes - theirs, progress)
    with db.writing() as con:
        if not chosen:
            con.run(f"DELETE FROM store.heroes WHERE {OF_PLAYERS}", players)
        return len(keys) - int(con.value(f"SELECT count(DISTINCT key) FROM ({affected})", players))


def _read_again(db: Database, keys: Sequence[int], heroes: set[Identity], progress: Progress) -> None:
    from warehouse import arrow
    from warehouse.importing.batch import audit_batch
    from warehouse.importing.pipeline import commits
    from warehouse.importing.staging import staged
    from warehouse.importing.storing import store
    from warehouse.importing.workers import run_jobs

    by_room = {site: frozenset(who for room, who in heroes if room == site) for site, _ in heroes}
    sent: deque[list[Record]] = deque()
    done = 0
    with closing(run_jobs(partial(audit_batch, heroes=by_room), _jobs(db, keys, sent))) as batches:
        for group in commits(batches):
            # By their ids, since an import or a removal between commits may have given a key to another hand.
            old = [record for _ in group for record in sent.popleft()]
            ids = arrow.table({"site": [each.site for each in old], "hand_id": [each.hand_id for each in old]})
            with db.writing() as con:
                with staged(con, ids=ids):
                    done += delete_hands(con, "SELECT key FROM store.hands SEMI JOIN ids USING (site, hand_id)")
                store(con, group)
            progress("Reading the hands again", done / len(keys), done)


def _jobs(db: Database, keys: Sequence[int], sent: "deque[list[Record]]") -> Iterator[list["Record"]]:
    for start in range(0, len(keys), PAGE):
        with db.reading() as con:
            page = list(records(con, keys[start : start + PAGE]).values())
        for at in range(0, len(page), JOB):
            sent.append(page[at : at + JOB])
            yield sent[-1]
