"""Findings, the map of checks, and the prices of calls. Each takes rows of `warehouse.leaks.leaks`."""

from collections.abc import Sequence
from dataclasses import replace

from dashboards.drawing import wording
from dashboards.drawing.markup import Html, Opening, join, tag
from dashboards.drawing.tables import Cell, Line, stat_matrix, table
from warehouse.connection import Row
from warehouse.leaks.checks import SEATS, Spot
from warehouse.leaks.evidence import FINE, TOO_FEW, TOO_HIGH, TOO_LOW
from warehouse.leaks.wording import shown_verdict
from warehouse.stats.catalogue import STATS

# A sign as well as a colour.
MARKS = {TOO_LOW: ("▼", "too-low"), TOO_HIGH: ("▲", "too-high"), FINE: ("✓", "fine"), TOO_FEW: ("?", "unsettled")}


def hands_of(row: Row) -> Opening:
    if row["kind"] == "money":
        return Opening(row["headline"] or row["label"], row["filter"], order="biggest_loss")
    if row["headline"]:
        return Opening(row["headline"], row["filter"])
    return Opening(f"{row['label']} · {row['position']}", row["filter"], row["stat"])


def finding_html(row: Row) -> Html:
    if row["kind"] == "money":
        badge = f"Costs {row['cost_bb100']:.1f} bb/100"
    else:
        badge = f"{MARKS[row['verdict']][0]} {row['rate']:.1f}%"
    parts = {"Evidence": row["evidence"], "Where": row["gap"], "Change": row["advice"]}
    return tag(
        "div",
        tag("header", tag("b", f"{row['rank']}. {row['headline']}"), tag("span", badge, class_=_style(row))),
        tag("dl", *(join(tag("dt", title), tag("dd", text)) for title, text in parts.items() if text)),
        class_="finding",
    )


def leak_map(rows: Sequence[Row], clickable: bool = True) -> Html:
    """Stats by seat, and under them the checks that have no seat.

    A shared file must not be `clickable`: a cell finds its hands by the user's filter, which may hold names.
    """
    rates = [(Spot.parse(row["position"]), row) for row in rows if row["kind"] != "money"]
    if not rates:
        return Html()
    rates.sort(key=lambda each: (list(STATS).index(each[1]["stat"]), _place(each[0])))  # not by the findings' ranks
    grids = (
        _grid([each for each in rates if each[0].seat is not None], "seat", SEATS, clickable),
        _grid([each for each in rates if each[0].seat is None], "side", ("Out of position", "In position"), clickable),
    )
    kind = rates[0][1]["kind"]
    key = [
        tag("span", f"{mark} {shown_verdict(row)}", class_=_style(row))
        for verdict, (mark, _) in MARKS.items()
        for row in [{"kind": kind, "verdict": verdict}]
    ]
    return tag("div", tag("div", *key, class_="key"), *grids, class_="leak-map")


def _place(spot: Spot) -> tuple[int, ...]:
    return tuple(-1 if field is None else field for field in (spot.opener, spot.pot, spot.side))


def _grid(rates: Sequence[tuple[Spot, Row]], across: str, names: Sequence[str], clickable: bool) -> Html:
    """A column for each value of one of the spot's fields; the rest of the spot goes into the line's name."""
    lines: dict[str, dict[int, Cell]] = {}
    for spot, row in rates:
        column, rest = getattr(spot, across), replace(spot, **{across: None})
        name = row["label"] if rest == Spot() else f"{row['label']}, {rest}"
        lines.setdefault(name, {})[len(names) if column is None else column] = _cell(row, clickable)
    columns = sorted({column for cells in lines.values() for column in cells})
    filled = {name: [cells.get(column, Cell("")) for column in columns] for name, cells in lines.items()}
    return stat_matrix("", [Cell((*names, "Anywhere")[column]) for column in columns], filled) if lines else Html()


def _cell(row: Row, clickable: bool) -> Cell:
    usual = f"band {row['band_low']:.0f} to {row['band_high']:.0f}"
    below = usual if row["pool_rate"] is None else f"pool {row['pool_rate']:.0f}%"
    tip = "\n".join((wording.meaning(row["stat"]), row["evidence"], _verdict(row)))
    text = tag("b", f"{MARKS[row['verdict']][0]} {row['rate']:.0f}%")
    return Cell(text, below, hands_of(row) if clickable else None, tip, style=_style(row))


def price_table(rows: Sequence[Row], clickable: bool = True, height: int | None = None) -> Html:
    """The calls that have a price, the dearest first."""
    priced = sorted((row for row in rows if row["cost_bb100"] is not None), key=lambda row: -row["cost_bb100"])
    lines = [
        Line(
            [
                Cell(row["label"], style="text prose"),
                Cell(f"{row['calls']:,}", sort=row["calls"]),
                Cell(f"{row['bb_per_call']:+z.1f}", sort=row["bb_per_call"]),
                Cell(tag("b", f"{-row['cost_bb100']:+z.1f}"), f"{-row['cost_high']:+z.1f} to {-row['cost_low']:+z.1f}",
                     sort=-row["cost_bb100"]),
                Cell(_verdict(row), style=f"text {_style(row)}"),
            ],
            hands_of(row) if clickable else None,
        )
        for row in priced
    ]  # fmt: skip
    headers = [Cell("Against folding", style="text"), *map(Cell, ("Calls", "bb a call", "bb/100"))]
    return table([*headers, Cell("Verdict", style="text")], lines, height) if lines else Html()


def _verdict(row: Row) -> str:
    more = f": about {row['more_hands']:,} more" if row["more_hands"] else ""
    return shown_verdict(row).capitalize() + more


def _style(row: Row) -> str:
    if row["kind"] == "difference" and row["verdict"] in (TOO_LOW, TOO_HIGH):
        return "differs"
    return MARKS[row["verdict"]][1]
