"""The stats report for a terminal: every figure above, or beside, its interval."""

from collections.abc import Mapping, Sequence

from railbird.output import INTERVALS_NOTE, amount, cell, print_table, say
from warehouse.connection import Row
from warehouse.groupings import GROUPINGS
from warehouse.stats.catalogue import Stat
from warehouse.stats.custom import CustomStat
from warehouse.stats.figures import FIGURES
from warehouse.stats.measuring import Measure

USUAL_BY_GROUP = (
    *("net", "bb100", "ev_bb100", "vpip", "pfr", "rfi", "three_bet", "fold_to_three_bet", "cbet_flop"),
    *("wtsd", "wsd", "af"),
)
USUAL_OVERALL = (
    *("net", "ev_net", "showdown_net", "non_showdown_net", "rake_paid", "bb100", "ev_bb100", "vpip", "pfr", "rfi"),
    *("steal", "fold_to_steal", "three_bet", "squeeze", "fold_to_three_bet", "four_bet", "cbet_flop"),
    *("fold_to_cbet_flop", "check_raise_flop", "wtsd", "wsd", "wwsf", "af"),
)


def print_stats(rows: list[Row], declared: Mapping[str, Stat | CustomStat]) -> None:
    columns = list(rows[0])
    by = columns[: columns.index("hands")]
    known: dict[str, Measure] = {**FIGURES, **declared}
    names = {name: known[name].label for name in columns if name in known}
    if by:
        _by_group(rows, by, names)
    else:
        _overall(rows[0], names)


def _overall(row: Row, names: dict[str, str]) -> None:
    lines = [["Hands", f"{row['hands']:,}", "", ""]]
    for name in names:
        sample = f"{row[f'{name}_taken']:,} / {row[f'{name}_chances']:,}" if f"{name}_taken" in row else ""
        lines.append([names[name], _value(row, name), _interval(row, name, " to "), sample])
    print_table(["", "Value", "95% interval", "Taken / chances"], lines)


def _by_group(rows: list[Row], by: Sequence[str], names: dict[str, str]) -> None:
    headers = [*(GROUPINGS[name].label for name in by), "Hands", *names.values()]
    lines = []
    for row in rows:
        figures = [f"{_value(row, name)}\n{_interval(row, name, '..')}".strip() for name in names]
        lines.append([*(cell(row[name]) for name in by), f"{row['hands']:,}", *figures])
    print_table(headers, lines, keys=len(by))
    if any(_interval(row, name, "..") for row in rows for name in names):
        say(INTERVALS_NOTE)


def _value(row: Row, name: str) -> str:
    value, unit = row[name], FIGURES[name].unit if name in FIGURES else None
    if value is None:
        return "-"
    if unit == "amount":
        return amount(row, name, signed="net" in name)
    if unit:
        return f"{value:,}" if unit == "count" else f"{value:+,.1f}"
    return f"{value:.2f}" if name == "af" else f"{value:.1f}%"


def _interval(row: Row, name: str, between: str) -> str:
    low, high = row.get(f"{name}_low"), row.get(f"{name}_high")
    if low is None or high is None:
        return ""
    digits = 1 if high - low < 10 else 0
    style = f"{'+' if name in FIGURES else ''},.{digits}f"
    return f"{low:{style}}{between}{high:{style}}"
