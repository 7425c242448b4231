"""Who is who: finding a player by name, and the names that the user has joined."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from engine.errors import RailbirdError
from warehouse.connection import Connection
from warehouse.database import Database

SUGGESTIONS = 4
# What the user chose or wrote is kept by room and identity. This finds the rows that speak of `$players`.
OF_PLAYERS = "(site, identity) IN (SELECT (site, identity) FROM store.players WHERE player IN $players)"
_JOINED_AS = "SELECT count(*) FROM store.aliases JOIN store.players USING (site, identity) WHERE person = $person"


class Person(NamedTuple):
    name: str
    players: list[int]  # values of `store.results.player`
    namesakes: list[str]  # other people whom the name given could have meant


class NoHero(RailbirdError):
    """No hand shows whose it is, so a player must be chosen."""


def find_person(con: Connection, name: str) -> Person:
    """By the name that reports show; failing that, the most played of those with that screen name or id."""
    matches = con.tuples(
        """
        WITH people AS MATERIALIZED (FROM store.people),
        named AS (
            SELECT person, CASE WHEN person = $name THEN 0 WHEN $name IN (name, identity) THEN 1 ELSE 2 END AS distance
            FROM people
            WHERE lower($name) IN (lower(person), lower(name), lower(name || ' @ ' || site)) OR identity = $name
            QUALIFY distance = min(distance) OVER ())
        SELECT person, list(player) FROM people SEMI JOIN named USING (person) GROUP BY person ORDER BY person""",
        {"name": name},
    )
    if not matches:
        near = _near(name, most_played(con, 20_000))
        raise RailbirdError(
            f"there is no player called {name}" + (f"; did you mean {', '.join(near)}?" if near else "")
        )
    if len(matches) > 1:
        counted = "SELECT count(*) FROM store.results WHERE player IN (SELECT unnest($players))"
        matches.sort(key=lambda match: -con.value(counted, {"players": match[1]}))
    return Person(matches[0][0], matches[0][1], [person for person, _ in matches[1:]])


def _near(name: str, people: Sequence[str]) -> list[str]:
    """Letter case, and the room or id that tells namesakes apart, make no name seem further off."""
    spelt = defaultdict(list)
    for person in people:
        spelt[screen_name(person).lower()].append(person)
    close = get_close_matches(screen_name(name).lower(), spelt, SUGGESTIONS, 0.5)
    return [person for each in close for person in spelt[each]][:SUGGESTIONS]


def screen_name(person: str) -> str:
    return person.partition(" @ ")[0]


def find_exactly(con: Connection, name: str) -> Person:
    """For a lasting change, where a guess among namesakes would not do."""
    found = find_person(con, name)
    if found.namesakes:
        raise RailbirdError(f"{name} could be {' or '.join((found.name, *found.namesakes))}; give the name in full")
    return found


def most_played(con: Connection, limit: int, without_hero: bool = False) -> list[str]:
    hands = "SEMI JOIN (SELECT key FROM store.hands WHERE NOT has_hero) USING (key)" if without_hero else ""
    counted = f"SELECT player, count(*) AS hands FROM store.results {hands} GROUP BY player"
    query = f"SELECT person FROM ({counted}) JOIN store.people USING (player) GROUP BY 1 ORDER BY sum(hands) DESC, 1"
    return [person for (person,) in con.tuples(f"{query} LIMIT $limit", {"limit": limit})]


def join_players(db: Database, names: Sequence[str], person: str) -> None:
    """From now on count these players as one, under the name `person`."""
    if not person.strip():
        raise RailbirdError("the joined players need a name")
    with db.writing() as con:
        players = [player for name in names for player in find_exactly(con, name).players]
        con.run(f"DELETE FROM store.aliases WHERE {OF_PLAYERS}", {"players": players})
        if con.value(_JOINED_AS, {"person": person}):
            raise RailbirdError(
                f"other players are joined as {person}; name {person} among these, or choose another name"
            )
        con.run(
            "INSERT INTO store.aliases SELECT site, identity, $person FROM store.players WHERE player IN $players",
            {"person": person, "players": players},
        )


def part_players(db: Database, person: str) -> None:
    with db.writing() as con:
        name = find_exactly(con, person).name
        if not con.value(_JOINED_AS, {"person": name}):
            raise RailbirdError(f"no players are joined as {name}")
        con.run("DELETE FROM store.aliases WHERE person = $person", {"person": name})  # those with no hands left too
