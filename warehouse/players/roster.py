"""Finding players, with a line of figures for each. The players are chosen first, and only they are measured."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from warehouse.connection import Connection, Row
from warehouse.database import Database
from warehouse.groupings import Grouping
from warehouse.players.styles import NEEDED, fit_pool, judge
from warehouse.selection import NEVER_POOLED, Report, Selection, select
from warehouse.sql import RESULTS, limit_to
from warehouse.stats.catalogue import STATS
from warehouse.stats.figures import FIGURES, Figure
from warehouse.stats.measuring import Measure, measure
from warehouse.stats.report import look_up

ORDERS = {"most_hands": "count(*)", "last_seen": "max(h.played_at)"}
FIGURES_SHOWN = ("vpip", "pfr", "three_bet", "fold_to_three_bet", "cbet_flop", "afq", "wtsd", "net", "bb100")
_AS_HERO = Figure("as_hero", "As hero", "Hands in which this is the user", "r.is_hero::INTEGER", "count")
_FOUND = """
    SELECT person FROM people WHERE contains(strip_accents(lower(person)), strip_accents(lower($search)))
        OR contains(strip_accents(lower(name)), strip_accents(lower($search)))"""


def players(
    db: Database, search: str = "", filter: str = "", order: str = "most_hands", limit: int | None = 50
) -> Report:
    """A row a person, in the game that they played most. `search` is any part of a name; a whole name comes first."""
    (ordering,) = look_up([order], ORDERS, "way to sort")
    with db.reading() as con:
        selection = select(con, None, filter, everyone=True)
        chosen = _choose(con, selection, search.strip(), ordering, limit)
        rows = describe_players(con, {row["person"]: row["players"] for row in chosen}, selection)
        anonymous = con.value("SELECT 1 FROM store.results WHERE player IS NULL LIMIT 1")
    if ordering == ORDERS["most_hands"]:
        rows.sort(key=lambda row: (row["player"].lower() != search.strip().lower(), -row["hands"]))
    if chosen and chosen[0]["matching"] > len(chosen):
        selection.notes.append(f"Showing {len(chosen):,} of {chosen[0]['matching']:,} players.")
    if len({_game(row) for row in rows}) > 1:
        selection.notes.append("Each player's figures are from the game that they played most.")
    if anonymous:
        selection.notes.append("Anonymous seats, whose names do not last, are not tracked as players.")
    return Report(rows, selection.notes)


def find_names(db: Database, search: str, limit: int = 50) -> list[str]:
    """The people with `search` in their name, the shortest names first."""
    query = f"WITH people AS (FROM store.people) SELECT DISTINCT person FROM ({_FOUND}) ORDER BY length(person), person"
    with db.reading() as con:
        return [name for (name,) in con.tuples(f"{query} LIMIT $limit", {"search": search.strip(), "limit": limit})]


def _choose(con: Connection, selection: Selection, search: str, ordering: str, limit: int | None) -> list[Row]:
    wanted = f"WHERE person IN ({_FOUND})" if search else ""
    source = RESULTS if selection.conditions or "h." in ordering else "store.results r"
    return con.rows(
        f"""
        WITH people AS MATERIALIZED (FROM store.people), wanted AS (FROM people {wanted}),
        seen AS (
            SELECT r.player, {ordering} AS rank FROM {source}
            WHERE {selection.where} {"AND r.player IN (SELECT player FROM wanted)" if search else ""} GROUP BY 1),
        chosen AS (
            SELECT person, {"max" if "h." in ordering else "sum"}(rank) AS rank, count(*) OVER () AS matching,
                lower(person) = lower($search) AS exact
            FROM seen JOIN wanted USING (player) GROUP BY person ORDER BY exact DESC, rank DESC, person
            {limit_to(limit)})
        SELECT person, list(player) AS players, matching FROM chosen JOIN people USING (person)
        GROUP BY person, matching, exact, rank ORDER BY exact DESC, rank DESC, person""",
        selection.parameters | {"search": search},
    )


def describe_players(
    con: Connection,
    people: Mapping[str, Sequence[int]],
    selection: Selection,
    more: Iterable[Measure] = (),
    game: tuple[str, ...] = (),
) -> list[Row]:
    """A row for each of `people` who has matching hands, in the `game` given or the one that they played most.

    The type rests on all their hands in that game, whatever the filter.
    """
    if not people:
        return []
    shown = [FIGURES.get(name) or STATS[name] for name in FIGURES_SHOWN]
    measured = _by_game(con, people, selection, dict.fromkeys([*shown, *more, *NEEDED, _AS_HERO]))
    whole = _by_game(con, people, replace(selection, conditions=[]), NEEDED) if selection.conditions else measured
    main = {
        person: games.get(game) or max(games.values(), key=lambda row: row["hands"])
        for person, games in measured.items()
    }
    pools = {each: fit_pool(con, row) for each, row in {_game(row): row for row in main.values()}.items()}
    about = _about(con, people)
    rows = []
    for person in filter(main.__contains__, people):
        row = main[person]
        judged = judge(whole[person][_game(row)], pools[_game(row)])
        figures = {name: value for name, value in row.items() if name not in ("usual", "as_hero")}
        rows.append({"player": person, **about[person], "is_hero": row["as_hero"] > 0, **judged, **figures})
    return rows


def _game(row: Row) -> tuple[str, ...]:
    return tuple(row[column] for column in NEVER_POOLED)


def _by_game(
    con: Connection, people: Mapping[str, Sequence[int]], selection: Selection, wanted: Iterable[Measure]
) -> dict[str, dict[tuple[str, ...], Row]]:
    names = {numbers[0]: person for person, numbers in people.items()}
    joined = " ".join(f"WHEN {other} THEN {first}" for first, *others in people.values() for other in others)
    key = f"CASE r.player {joined} ELSE r.player END" if joined else "r.player"
    by = [Grouping("player", "", key, str, names.__getitem__)]
    by += [Grouping(column, "", f"h.{column}", str) for column in NEVER_POOLED]
    theirs = replace(selection, who="r.player IN (SELECT unnest($listed))")
    theirs.parameters = selection.parameters | {"listed": [number for each in people.values() for number in each]}
    found: dict[str, dict[tuple[str, ...], Row]] = {}
    for row in measure(con, theirs, by, list(wanted)):
        found.setdefault(row["player"], {})[_game(row)] = row
    return found


def _about(con: Connection, people: Mapping[str, Sequence[int]]) -> dict[str, Row]:
    rows = con.rows(
        """
        SELECT person, string_agg(DISTINCT site, ', ' ORDER BY site) AS site,
            string_agg(DISTINCT note, chr(10) ORDER BY note) AS note
        FROM (SELECT unnest($names) AS person, unnest($numbers) AS player)
        JOIN store.players USING (player) LEFT JOIN store.player_notes USING (site, identity) GROUP BY person""",
        {
            "names": [person for person, numbers in people.items() for _ in numbers],
            "numbers": [number for numbers in people.values() for number in numbers],
        },
    )
    return {row.pop("person"): row for row in rows}
