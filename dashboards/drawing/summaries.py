"""Tiles and tables that both the pages and the report show, from rows of `stats`."""

from collections.abc import Sequence

from dashboards.drawing import wording
from dashboards.drawing.markup import Html, Opening, sign_class
from dashboards.drawing.tables import Cell, group_of, stat_cell, stat_matrix
from engine.events import STREETS
from engine.money import CHIPS
from engine.seating import POSITIONS
from warehouse.connection import Row
from warehouse.selection import plural
from warehouse.stats.catalogue import STATS

HEADLINE_STATS = ("net", "ev_net", "bb100", "ev_bb100", "rake_paid", "all_ins", "hidden_all_ins")
STYLE = ("vpip", "pfr", "three_bet", "cbet_flop", "wtsd", "wsd", "af")
ANSWERS = {"Fold": "fold_to_open", "Call": "call_open", "3-bet": "three_bet"}
ON_EACH_STREET = {  # {} stands for the street
    "C-bet": "cbet_{}",
    "Fold to c-bet": "fold_to_cbet_{}",
    "Raise c-bet": "raise_cbet_{}",
    "Check-raise": "check_raise_{}",
    "Donk": "donk_{}",
    "Float": "float_{}",
    "Probe": "probe_{}",
    "Bet": "bet_{}",
    "Fold to bet": "fold_to_bet_{}",
    "Aggression": "afq_{}",
}
STREET_STATS = tuple(
    name for street in STREETS[1:] for each in ON_EACH_STREET.values() if (name := each.format(street)) in STATS
)


def in_big_blinds(row: Row) -> Row:
    """With its net and all-in EV in big blinds. A row that has either amount must have its win rate too."""
    rates = {"net": "bb100", "ev_net": "ev_bb100"}
    totals = {name: row[rate] * row["hands"] / 100 for name, rate in rates.items() if name in row}
    return row | totals | {"currency": wording.BIG_BLINDS, "rake_paid": None}


def comparable(rows: Sequence[Row]) -> list[Row]:
    """In big blinds, unless all are in one real unit. A late level's chips would swamp the rest."""
    currencies = {row["currency"] for row in rows}
    return list(map(in_big_blinds, rows) if len(currencies) > 1 or currencies & {None, CHIPS} else rows)


def headline_cells(row: Row) -> dict[str, Cell]:
    """The row must have a currency, or be `in_big_blinds`."""
    everything = Opening("All hands")
    cells = {"Hands": Cell(f"{row['hands']:,}", opens=everything)}
    cells |= {wording.label(name): stat_cell(row, name, everything) for name in ("net", "bb100", "ev_bb100")}
    above, hidden = row["net"] - row["ev_net"], row["hidden_all_ins"]
    unknown = f"; {hidden:,} with hidden cards, counted at the result" * bool(hidden)
    cells["All-in luck"] = Cell(
        wording.amount(above, row["currency"], signed=True),
        f"in {plural(row['all_ins'] + hidden, 'all-in')}{unknown}",
        Opening("All-ins before the river", "all_in_street != none", order="biggest_pot"),
        "Net less all-in EV: how far above or below their equity the all-ins before the river ran",
        style=sign_class(above),
    )
    return cells | ({"Rake paid": stat_cell(row, "rake_paid", everything)} if row["rake_paid"] else {})


def street_matrix(row: Row) -> Html:
    headers = [Cell(label, tip=wording.meaning(name.format("turn")).replace("turn", "street"))
               for label, name in ON_EACH_STREET.items()]  # fmt: skip
    headers[0].tip = "Bets as the last preflop raiser, and goes on betting while not raised"
    lines = {
        street.capitalize(): [
            stat_cell(row, name.format(street), Opening("All hands")) for name in ON_EACH_STREET.values()
        ]
        for street in STREETS[1:]
    }
    return stat_matrix("Street", headers, lines)


def opener_matrix(rows: Sequence[Row], name: str) -> Html | None:
    """From rows by position and opener. None if no raise was faced."""
    by = ["position", "opener"]
    faced = (row for row in rows if row[name] is not None)
    cells = {(row["position"], row["opener"]): stat_cell(row, name, group_of(row, by)) for row in faced}
    openers = [seat for seat in POSITIONS if any(opener == seat for _, opener in cells)]
    lines = {seat: [cells.get((seat, opener), Cell("")) for opener in openers] for seat, _ in cells}
    return stat_matrix("Seat", [Cell(f"against {seat}") for seat in openers], lines) if cells else None
