"""Sums some hands by groups, and turns the sums into rates and figures with their intervals."""

from collections.abc import Sequence
from functools import reduce
from operator import iadd
from typing import Any

from engine.memo import memo
from warehouse.connection import Columns, Connection, Row, as_rows
from warehouse.filters import compile_decision
from warehouse.groupings import Grouping
from warehouse.selection import Selection
from warehouse.sql import RESULTS, actor, decisions_where
from warehouse.stats import storage
from warehouse.stats.catalogue import AF, Stat
from warehouse.stats.custom import CustomStat
from warehouse.stats.figures import Figure
from warehouse.stats.intervals import deviation, mean_interval, wilson

Measure = Figure | Stat | CustomStat


def measure(con: Connection, selection: Selection, by: Sequence[Grouping], wanted: Sequence[Measure]) -> list[Row]:
    return as_rows(figures(summed(con, selection, by, wanted), by, wanted))


def summed(con: Connection, selection: Selection, by: Sequence[Grouping], wanted: Sequence[Measure]) -> Columns:
    """A group's keys are named `key_` and the grouping's name."""
    joins = [grouping.join(selection.who) for grouping in by if grouping.join]
    parameters = dict(selection.parameters)
    for stat in wanted:
        if isinstance(stat, CustomStat):
            joins.append(_custom_join(con, stat, selection.who, parameters))
    return con.columns(_query(f"{RESULTS} {' '.join(joins)} WHERE {selection.where}", by, wanted), parameters)


def figures(sums: Columns, by: Sequence[Grouping], wanted: Sequence[Measure]) -> Columns:
    shown: Columns = {grouping.name: list(map(grouping.value, sums[f"key_{grouping.name}"])) for grouping in by}
    shown |= {"hands": sums["hands"], "currency": sums["currency"]}
    for each in wanted if sums["hands"] else ():
        shown |= _figure(each, sums) if isinstance(each, Figure) else _rate(each, sums)
    return shown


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
        return {f"{name}_counts": storage.scored(f"own_{name}.taken IS NOT NULL", f"own_{name}.taken")}
    if isinstance(each, Stat):
        return {}
    if each.unit == "win rate":
        in_blinds = f"(({each.sql}) / h.big_blind)"
        return {name: in_blinds, f"{name}_squares": f"{in_blinds} * {in_blinds}"}
    return {name: each.sql}


def _query(source: str, by: Sequence[Grouping], wanted: Sequence[Measure]) -> str:
    """Few hands differ in their scorecards, so sum the hands that are alike first, and read the cards after."""
    sums = {name: sql for each in wanted for name, sql in _parts(each).items()}
    stats = [each for each in wanted if isinstance(each, Stat)]
    keys = [f"key_{grouping.name}" for grouping in by]
    inner = [f"{grouping.key} AS {key}" for grouping, key in zip(by, keys, strict=True)]
    inner += ["r.scorecard"] * bool(stats)
    inner += ["h.currency", "count(*) AS hands", *(f"sum({sql}) AS {name}" for name, sql in sums.items())]
    outer = [*keys, "sum(hands) AS hands", "if(min(currency) = max(currency), min(currency), NULL) AS currency"]
    outer += [f"sum({name}) AS {name}" for name in sums]
    # A sum is 128 bits wide, which is slow to fetch.
    outer += [f"sum(hands * {storage.counts(stat)})::BIGINT AS {stat.name}_counts" for stat in stats]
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
    name = stat.name
    cells: list[Any] = reduce(iadd, map(_share, sums[f"{name}_counts"]), [])  # twice as quick as `zip`
    rate, taken, chances, low, high = (cells[start::5] for start in range(5))
    if stat is AF:
        rate, low, high = (list(map(_odds, shares)) for shares in (rate, low, high))
    return {name: rate, f"{name}_taken": taken, f"{name}_chances": chances, f"{name}_low": low, f"{name}_high": high}


@memo(1 << 15)  # many small groups have the same few counts
def _share(counts: int) -> tuple[float | None, int, int, float | None, float | None]:
    taken, chances = divmod(counts, 1 << storage.HALF)
    if not chances:
        return None, 0, 0, None, None
    low, high = wilson(taken, chances)
    return 100 * (taken / chances), taken, chances, 100 * low, 100 * high


def _hundredfold(value: float | None) -> float | None:
    return None if value is None else 100 * value + 0.0


def _odds(percent: float | None) -> float | None:
    return None if percent is None or percent > 100 - 1e-10 else percent / (100 - percent)
