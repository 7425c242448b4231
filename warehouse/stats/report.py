"""Any stats by any groups."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple, TypeVar

from engine.errors import RailbirdError
from warehouse.connection import Columns, Connection, as_rows
from warehouse.database import Database
from warehouse.groupings import GROUPINGS, SYNONYMS, Grouping
from warehouse.selection import NEVER_POOLED, Report, Selection, keep_most_played, keep_to_one_game, plural, select
from warehouse.sql import RESULTS, limit_to
from warehouse.stats.catalogue import STATS
from warehouse.stats.custom import custom_stats
from warehouse.stats.figures import FIGURES, Figure
from warehouse.stats.measuring import Measure, figures, summed

Named = TypeVar("Named")

MOST_PLAYERS = 100
_ALL_IN_EV = ("ev_net", "ev_bb100")
_HIDDEN = FIGURES["hidden_all_ins"]  # whoever asks for EV is told of these


class Sheet(NamedTuple):
    """A `Report` by columns."""

    columns: Columns
    notes: list[str]
    scope: str


def stats(
    db: Database,
    player: str | None = None,
    filter: str = "",
    by: Sequence[str] = (),
    stats: Sequence[str] = (),
    pool: bool = False,
    limit: int = MOST_PLAYERS,
) -> Report:
    """A row a group, with the named stats and money figures, or with all of them.

    The `pool` is everyone but the player. By player, with none named, it covers the `limit` most played of everyone.
    """
    columns, notes, scope = sheet(db, player, filter, by, stats, pool, limit)
    return Report(as_rows(columns), notes, scope)


def sheet(
    db: Database, player: str | None, filter: str, by: Sequence[str], stats: Sequence[str], pool: bool, limit: int
) -> Sheet:
    groupings = _groupings(by)
    by_player = GROUPINGS["player"] in groupings
    with db.reading() as con:
        known: dict[str, Measure] = {**FIGURES, **STATS, **custom_stats(con)}
        wanted = look_up([name for name in stats if name != "hands"], known, "stat") if stats else list(known.values())
        doubts = [_HIDDEN] if _HIDDEN not in wanted and any(each.name in _ALL_IN_EV for each in wanted) else []
        wanted += doubts
        selection = select(con, player, filter, by_player, pool)
        if by_player or pool:  # over so many rows, counting the games first is the quicker way
            keep_to_one_game(con, selection, apart=[grouping.name for grouping in groupings])
            ranks = _keep_most_played_people(con, selection, limit) if by_player else {}
            sums = summed(con, selection, groupings, wanted)
            if by_player:
                people = sums["key_player"]
                sums = _picked(sums, sorted(range(len(people)), key=lambda row: ranks[people[row]]))
        else:
            sums = _in_one_game(con, selection, groupings, wanted)
    columns = figures(sums, groupings, wanted)
    notes = selection.notes + _caveats(sums, wanted)
    if doubts:
        columns.pop(_HIDDEN.name, None)
    return Sheet(columns, notes, selection.scope_filter)


def _groupings(by: Sequence[str]) -> list[Grouping]:
    ways = GROUPINGS | {word: GROUPINGS[name] for word, name in SYNONYMS.items()}
    return list(dict.fromkeys(look_up(by, ways, "way to group")))


def with_every_game(by: Sequence[str]) -> list[str]:
    """By game alone, keeping to one betting structure would leave pot-limit Omaha out beside no-limit hold'em."""
    names = [grouping.name for grouping in _groupings(by)]
    if "game" in names and "betting" not in names:
        names.insert(names.index("game") + 1, "betting")
    return names


def look_up(names: Iterable[str], known: Mapping[str, Named], what: str) -> list[Named]:
    words = dict.fromkeys("_".join(name.lower().replace("-", " ").replace(".", " ").split()) for name in names)
    for word in words:
        if word not in known:
            near = get_close_matches(word, known, 3, 0.5) or list(known)[:20]
            raise RailbirdError(f"{word} is not a {what}; try {', '.join(near)}")
    return [known[word] for word in words]


def _in_one_game(con: Connection, selection: Selection, by: Sequence[Grouping], wanted: Sequence[Measure]) -> Columns:
    """Summing each game apart and keeping the most played takes one pass over the hands, not two."""
    pooled = [column for column in NEVER_POOLED if GROUPINGS[column] not in by]
    sums = summed(con, selection, [*by, *(GROUPINGS[column] for column in pooled)], wanted)
    games: dict[tuple[str, ...], list[int]] = {}
    for row in range(len(sums["hands"])):
        games.setdefault(tuple(sums[f"key_{column}"][row] for column in pooled), []).append(row)
    keep_most_played(selection, pooled, {game: sum(sums["hands"][row] for row in rows) for game, rows in games.items()})
    return _picked(sums, games[tuple(selection.scope.values())]) if len(games) > 1 else sums


def _picked(columns: Columns, rows: Sequence[int]) -> Columns:
    return {name: [column[row] for row in rows] for name, column in columns.items()}


def _keep_most_played_people(con: Connection, selection: Selection, limit: int) -> dict[str, int]:
    """Gives each one's rank. Measuring everyone, and choosing after, would take many times as long."""
    counted = f"SELECT r.player, count(*) AS hands FROM {RESULTS} WHERE {selection.where} GROUP BY ALL"
    people = con.tuples(
        f"""SELECT person, list(player), count(*) OVER () FROM ({counted}) JOIN store.people USING (player)
        GROUP BY person ORDER BY sum(hands) DESC, person {limit_to(max(1, limit))}""",
        selection.parameters,
    )
    if people and people[0][2] > len(people):
        selection.notes.append(f"Showing the {len(people):,} most played of {people[0][2]:,} players.")
        selection.conditions.append("r.player IN (SELECT unnest($most_played))")
        selection.parameters["most_played"] = [player for _, players, _ in people for player in players]
    return {person: rank for rank, (person, _, _) in enumerate(people)}


def _caveats(sums: Columns, wanted: Sequence[Measure]) -> list[str]:
    notes = []
    amounts = any(isinstance(each, Figure) and each.unit == "amount" for each in wanted)
    if amounts and None in sums["currency"]:
        notes.append("Amounts in different currencies are not added up; group or filter by currency to see them.")
    if hidden := sum(sums.get(_HIDDEN.name, ())):
        notes.append(f"All-in EV counts {plural(hidden, 'all-in')} with hidden cards at the actual result.")
    return notes
