"""Any stats by any groups."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from engine.errors import RailbirdError
from warehouse.connection import Connection, Row
from warehouse.database import Database
from warehouse.groupings import GROUPINGS, Grouping
from warehouse.selection import RESULTS, Report, Selection, keep_to_one_game, plural, select
from warehouse.stats import storage
from warehouse.stats.catalogue import AF, STATS, Stat
from warehouse.stats.figures import FIGURES, Figure
from warehouse.stats.intervals import deviation, mean_interval, wilson

Named = TypeVar("Named")


def stats(
    db: Database, player: str | None = None, filter: str = "", by: Sequence[str] = (), stats: Sequence[str] = ()
) -> Report:
    """A row a group, with the named stats and money figures, or with all of them."""
    groupings = look_up(by, GROUPINGS, "way to group")
    known: dict[str, Figure | Stat] = {**FIGURES, **STATS}
    wanted = look_up([name for name in stats if name != "hands"], known, "stat") if stats else list(known.values())
    with db.reading() as con:
        selection = keep_to_one_game(con, select(con, player, filter), apart=[grouping.name for grouping in groupings])
        rows = measure(con, selection, groupings, wanted)
    return Report(rows, selection.notes + _caveats(rows))


def look_up(names: Iterable[str], known: Mapping[str, Named], what: str) -> list[Named]:
    words = dict.fromkeys(name.strip().lower().replace(" ", "_").replace("-", "_") for name in names)
    for word in words:
        if word not in known:
            near = get_close_matches(word, known, 3, 0.5) or list(known)[:20]
            raise RailbirdError(f"{word} is not a {what}; try {', '.join(near)}")
    return [known[word] for word in words]


def measure(
    con: Connection, selection: Selection, by: Sequence[Grouping], wanted: Sequence[Figure | Stat]
) -> list[Row]:
    figures = [each for each in wanted if isinstance(each, Figure)]
    rates = [each for each in wanted if isinstance(each, Stat)]
    rows = []
    for sums in con.rows(_query(selection, by, figures, rates), selection.parameters):
        row = {grouping.name: sums[f"group_{grouping.name}"] for grouping in by}
        row |= {"hands": sums["hands"], "currency": sums["currency"]}
        for each in wanted:
            row |= _figure(each, sums) if isinstance(each, Figure) else _rate(each, sums)
        rows.append(row)
    return rows


def _query(selection: Selection, by: Sequence[Grouping], figures: Sequence[Figure], rates: Sequence[Stat]) -> str:
    """Few hands differ in their stat bits, so sum the hands that are alike first, and unpack the bits after."""
    sums = {figure.name: figure.sql for figure in figures if figure.unit != "win rate"}
    for figure in figures:
        if figure.unit == "win rate":
            in_blinds = f"(({figure.sql}) / h.big_blind)"
            sums |= {figure.name: in_blinds, f"{figure.name}_squares": f"{in_blinds} * {in_blinds}"}
    words: dict[str, None] = {}
    unpacked = []
    for stat in rates:
        for side in ("chance", "taken"):
            if stat.counts == "tally":
                sums[f"{stat.name}_{side}"] = storage.count(stat, side)
            else:
                words[f"r.{storage.column(stat, side)}"] = None
                unpacked.append(f"sum(hands * {storage.count(stat, side, 'alike')}) AS {stat.name}_{side}")
    keys = [f"key_{grouping.name}" for grouping in by]
    inner = [f"{grouping.key} AS {key}" for grouping, key in zip(by, keys, strict=True)]
    inner += [*words, "h.currency", "count(*) AS hands", *(f"sum({sql}) AS {name}" for name, sql in sums.items())]
    outer = [f"{each.shown.replace('{key}', key)} AS group_{each.name}" for each, key in zip(by, keys, strict=True)]
    outer += ["sum(hands) AS hands", "if(min(currency) = max(currency), min(currency), NULL) AS currency"]
    outer += [*(f"sum({name}) AS {name}" for name in sums), *unpacked]
    return f"""
        SELECT {", ".join(outer)}
        FROM (SELECT {", ".join(inner)} FROM {RESULTS} WHERE {selection.where} GROUP BY ALL) alike
        GROUP BY {", ".join(keys) or "()"} HAVING count(*) > 0 {"ORDER BY" if keys else ""} {", ".join(keys)}"""


def _figure(figure: Figure, sums: Row) -> Row:
    name, total = figure.name, sums[figure.name]
    if figure.unit == "count":
        return {name: total}
    if figure.unit == "amount":
        return {name: round(total) / 100 if sums["currency"] else None}
    moments = sums["hands"], total, sums[f"{name}_squares"]
    low, high = mean_interval(*moments) or (None, None)
    spread = deviation(*moments)
    return {
        name: _hundredfold(total / sums["hands"]),
        f"{name}_low": _hundredfold(low),
        f"{name}_high": _hundredfold(high),
        f"{name}_sd": None if spread is None else round(10 * spread, 2),
    }


def _rate(stat: Stat, sums: Row) -> Row:
    name, taken, chances = stat.name, sums[f"{stat.name}_taken"], sums[f"{stat.name}_chance"]
    shares = (taken / chances, *wilson(taken, chances)) if chances else (None, None, None)
    rate, low, high = map(_odds if stat is AF else _hundredfold, shares)
    return {name: rate, f"{name}_taken": taken, f"{name}_chances": chances, f"{name}_low": low, f"{name}_high": high}


def _hundredfold(value: float | None) -> float | None:
    return None if value is None else round(100 * value, 2) + 0.0


def _odds(share: float | None) -> float | None:
    return None if share is None or share > 1 - 1e-12 else round(share / (1 - share), 2)


def _caveats(rows: Sequence[Row]) -> list[str]:
    notes = []
    if any(row["currency"] is None for row in rows):
        notes.append("Amounts in different currencies are not added up; group or filter by currency to see them.")
    if hidden := sum(row.get("hidden_all_ins", 0) for row in rows):
        notes.append(f"All-in EV counts {plural(hidden, 'all-in')} with hidden cards at the actual result.")
    return notes
