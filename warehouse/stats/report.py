"""Any stats by any groups."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from itertools import repeat
from typing import TypeVar

from engine.errors import RailbirdError
from warehouse.connection import Columns, Connection, Row
from warehouse.database import Database
from warehouse.filters import compile_decision
from warehouse.groupings import GROUPINGS, SYNONYMS, Grouping
from warehouse.selection import NEVER_POOLED, Report, Selection, keep_most_played, keep_to_one_game, plural, select
from warehouse.sql import RESULTS, actor, decisions_where, limit_to
from warehouse.stats import storage
from warehouse.stats.catalogue import AF, STATS, Stat
from warehouse.stats.custom import CustomStat, custom_stats
from warehouse.stats.figures import FIGURES, Figure
from warehouse.stats.intervals import deviation, mean_interval, wilson

Named = TypeVar("Named")
Measure = Figure | Stat | CustomStat

MOST_PLAYERS = 100
_ALL_IN_EV = ("ev_net", "ev_bb100")
_HIDDEN = FIGURES["hidden_all_ins"]  # whoever asks for EV is told of these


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
            rows = sorted(measure(con, selection, groupings, wanted), key=lambda row: ranks.get(row.get("player"), 0))
        else:
            rows = _in_one_game(con, selection, groupings, wanted)
    notes = selection.notes + _caveats(rows, wanted)
    for row in rows if doubts else ():
        del row[_HIDDEN.name]
    return Report(rows, notes, selection.scope_filter)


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


def _in_one_game(con: Connection, selection: Selection, by: Sequence[Grouping], wanted: Sequence[Measure]) -> list[Row]:
    """Measuring each game apart and keeping the most played takes one pass over the hands, not two."""
    pooled = [column for column in NEVER_POOLED if GROUPINGS[column] not in by]
    apart = [replace(GROUPINGS[column], shown=str) for column in pooled]
    games: dict[tuple[str, ...], list[Row]] = {}
    for row in measure(con, selection, [*by, *apart], wanted):
        games.setdefault(tuple(map(row.pop, pooled)), []).append(row)
    keep_most_played(selection, pooled, {game: sum(row["hands"] for row in rows) for game, rows in games.items()})
    return games.get(tuple(selection.scope.values()), [])


def _keep_most_played_people(con: Connection, selection: Selection, limit: int) -> dict[str | None, int]:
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


def measure(con: Connection, selection: Selection, by: Sequence[Grouping], wanted: Sequence[Measure]) -> list[Row]:
    joins = [grouping.join(selection.who) for grouping in by if grouping.join]
    parameters = dict(selection.parameters)
    for stat in wanted:
        if isinstance(stat, CustomStat):
            joins.append(_custom_join(con, stat, selection.who, parameters))
    sums = con.columns(_query(f"{RESULTS} {' '.join(joins)} WHERE {selection.where}", by, wanted), parameters)
    shown: Columns = {grouping.name: list(map(grouping.value, sums[f"key_{grouping.name}"])) for grouping in by}
    shown |= {"hands": sums["hands"], "currency": sums["currency"]}
    for each in wanted if sums["hands"] else ():
        shown |= _figure(each, sums) if isinstance(each, Figure) else _rate(each, sums)
    return [dict(zip(shown, row, strict=True)) for row in zip(*shown.values(), strict=True)]


def _custom_join(con: Connection, stat: CustomStat, who: str, parameters: dict[str, object]) -> str:
    """A row for each hand with a chance. Adds to `parameters`."""
    chance, taken = compile_decision(con, f"chance({stat.name})", who), compile_decision(con, stat.taken, who)
    parameters |= chance.parameters | taken.parameters
    return f"""
        LEFT JOIN (
            SELECT {actor("d")} AS actor, bool_or({taken.sql} IS TRUE) AS taken
            {decisions_where(chance.sql, who, taken.sql, who)} GROUP BY 1
        ) own_{stat.name} ON own_{stat.name}.actor = {actor("r")}"""


def _parts(each: Measure) -> dict[str, str]:
    """What is summed hand by hand. Built-in stats have nothing here."""
    name = each.name
    if isinstance(each, CustomStat):
        chance, taken = f"own_{name}.taken IS NOT NULL", f"own_{name}.taken IS TRUE"
        return {f"{name}_chance": f"({chance})::INTEGER", f"{name}_taken": f"({taken})::INTEGER"}
    if isinstance(each, Stat):
        return {}
    if each.unit == "win rate":
        in_blinds = f"(({each.sql}) / h.big_blind)"
        return {name: in_blinds, f"{name}_squares": f"{in_blinds} * {in_blinds}"}
    return {name: each.sql}


def _query(source: str, by: Sequence[Grouping], wanted: Sequence[Measure]) -> str:
    """Few hands differ in their scorecards, so sum the hands that are alike first, and read the cards after."""
    sums = {name: sql for each in wanted for name, sql in _parts(each).items()}
    stats = [(each, side) for each in wanted if isinstance(each, Stat) for side in storage.SIDES]
    keys = [f"key_{grouping.name}" for grouping in by]
    inner = [f"{grouping.key} AS {key}" for grouping, key in zip(by, keys, strict=True)]
    inner += ["r.scorecard"] * bool(stats)
    inner += ["h.currency", "count(*) AS hands", *(f"sum({sql}) AS {name}" for name, sql in sums.items())]
    outer = [*keys, "sum(hands) AS hands", "if(min(currency) = max(currency), min(currency), NULL) AS currency"]
    outer += [f"sum({name}) AS {name}" for name in sums]
    # A sum is 128 bits wide, which is slow to fetch.
    counts = {f"{stat.name}_{side}": storage.count(stat, side) for stat, side in stats}
    outer += [f"sum(hands * {count})::BIGINT AS {name}" for name, count in counts.items()]
    return f"""
        SELECT {", ".join(outer)} FROM (SELECT {", ".join(inner)} FROM {source} GROUP BY ALL)
        {storage.SCORECARDS if stats else ""}
        GROUP BY {", ".join(keys) or "()"} HAVING count(*) > 0 {"ORDER BY" if keys else ""} {", ".join(keys)}"""


def _figure(figure: Figure, sums: Columns) -> Columns:
    name, totals = figure.name, sums[figure.name]
    if figure.unit == "count":
        return {name: totals}
    if figure.unit == "amount":
        priced = zip(totals, sums["currency"], strict=True)
        return {name: [round(total) / 100 if currency else None for total, currency in priced]}
    rates = zip(*map(_win_rate, sums["hands"], totals, sums[f"{name}_squares"]), strict=True)
    return dict(zip((name, f"{name}_low", f"{name}_high", f"{name}_sd"), rates, strict=True))


def _win_rate(hands: int, total: float, squares: float) -> tuple[float | None, ...]:
    low, high = mean_interval(hands, total, squares) or (None, None)
    spread = deviation(hands, total, squares)
    return _hundredfold(total / hands), _hundredfold(low), _hundredfold(high), None if spread is None else 10 * spread


def _rate(stat: Stat | CustomStat, sums: Columns) -> Columns:
    name, taken, chances = stat.name, sums[f"{stat.name}_taken"], sums[f"{stat.name}_chance"]
    rate, low, high = zip(*map(_share, taken, chances, repeat(stat is AF)), strict=True)
    return {name: rate, f"{name}_taken": taken, f"{name}_chances": chances, f"{name}_low": low, f"{name}_high": high}


@lru_cache(maxsize=1 << 14)  # many small groups have the same few counts
def _share(taken: int, chances: int, as_odds: bool) -> tuple[float | None, ...]:
    shares = (taken / chances, *wilson(taken, chances)) if chances else (None, None, None)
    return tuple(map(_odds if as_odds else _hundredfold, shares))


def _hundredfold(value: float | None) -> float | None:
    return None if value is None else 100 * value + 0.0


def _odds(share: float | None) -> float | None:
    return None if share is None or share > 1 - 1e-12 else share / (1 - share)


def _caveats(rows: Sequence[Row], wanted: Sequence[Measure]) -> list[str]:
    notes = []
    amounts = any(isinstance(each, Figure) and each.unit == "amount" for each in wanted)
    if amounts and any(row["currency"] is None for row in rows):
        notes.append("Amounts in different currencies are not added up; group or filter by currency to see them.")
    if hidden := sum(row.get("hidden_all_ins", 0) for row in rows):
        notes.append(f"All-in EV counts {plural(hidden, 'all-in')} with hidden cards at the actual result.")
    return notes
