"""Tiles, tables and figures of tournament results, from `warehouse.tournaments.overview`."""

from collections.abc import Sequence
from html import escape

import numpy as np
import plotly.graph_objects as go

from dashboards.drawing import theme, wording
from dashboards.drawing.charts import LINES, blank, interval_bars, label_amounts
from dashboards.drawing.markup import Html, Opening, sign_class, tag
from dashboards.drawing.tables import Cell, Line, group_name, table, tiles
from dashboards.drawing.wording import NOTHING
from engine.money import CHIPS
from warehouse.connection import Row
from warehouse.filters import quote
from warehouse.selection import plural
from warehouse.tournaments.overview import LISTED, Lines, Overview

GROUP_LABELS = {"type": "Type", "buy_in": "Buy-in", "site": "Room", "month": "Month"}
MEANINGS = {
    "Profit": "Prizes, tickets and bounties, less buy-ins, fees, re-entries and rebuys",
    "ROI": "Profit as a share of the cost. The 95% interval allows for a big prize not yet won",
    "ITM": "How often the placing won a prize; bounties alone do not count",
    "Chip EV": "All-in adjusted chips won in a tournament. Compare it only where the starting stacks are the same",
    "Adjusted profit": "Profit with each all-in at its worth by ICM, where every stack and the prizes are known",
    "Adjusted ROI": "Adjusted profit as a share of the cost",
}


def hands_of(row: Row, title: str) -> Opening | None:
    """Opens the hands of a group's tournaments, if it has any."""
    if not row["ids"]:
        return None
    title += f" (the latest {LISTED})" * (len(row["ids"]) == LISTED < row["tournaments"])
    return Opening(title, f"tournament_id in ({', '.join(map(quote, row['ids']))})")


def _amount(row: Row, name: str, signed: bool = False) -> Cell:
    if row[name] is None:
        return Cell(NOTHING, style="muted")
    units = float(row[name])
    text = wording.amount(units, row["currency"] or "", signed)
    return Cell(text, sort=units, style=sign_class(units) * signed, bold=signed)


def _estimate(row: Row, name: str, sign: str = "+", unit: str = "%") -> Cell:
    value, low, high = row[name], row[f"{name}_low"], row[f"{name}_high"]
    if value is None:
        return Cell(NOTHING, style="muted")
    bounds = "" if low is None else f"{low:{sign}z,.0f} to {high:{sign}z,.0f}"
    text = f"{value:{sign}z,.{1 if unit else 0}f}{unit}"
    return Cell(text, bounds, sort=value, style=sign_class(value) if sign else "", bold=True)


def _figures(row: Row) -> dict[str, Cell]:
    unknown = f"{row['no_result']:,} with no result" if row["no_result"] else ""
    cells = {
        "Tournaments": Cell(f"{row['tournaments']:,}", unknown, sort=row["tournaments"]),
        "Cost": _amount(row, "cost"),
        "Bounties": _amount(row, "bounties"),
        "Profit": _amount(row, "profit", signed=True),
        "ROI": _estimate(row, "roi"),
        "ITM": _estimate(row, "itm", sign=""),
        "Chip EV": _estimate(row, "chip_ev", unit=""),
        "Adjusted profit": _amount(row, "ev_profit", signed=True),
        "Adjusted ROI": _estimate(row, "ev_roi"),
    }
    for label in ("ROI", "ITM", "Chip EV", "Adjusted ROI"):
        cells[label].style += " faint" * (row["itm_chances" if label == "ITM" else "tournaments"] < wording.FEW_CHANCES)
    cells["Adjusted profit"].below = f"{row['ev_covered']:,} of {row['tournaments']:,} adjusted"
    return cells


def headline(found: Overview) -> Html:
    cells, opens = _figures(found.total), hands_of(found.total, "Tournaments")
    cost, bounties = cells.pop("Cost"), cells.pop("Bounties")
    if found.total["cost"] is not None:
        cells["Profit"].below = f"on {cost.text} paid" + f", with {bounties.text} in bounties" * bool(bounties.sort)
    if 0 < found.total["itm_chances"] < found.total["tournaments"]:
        cells["ITM"].below += f", in {plural(found.total['itm_chances'], 'tournament')}"
    if not found.total["ev_covered"]:
        del cells["Adjusted profit"], cells["Adjusted ROI"]
    for label, cell in cells.items():
        cell.tip, cell.opens = MEANINGS.get(label, ""), opens
    return tiles(cells)


def group_table(rows: Sequence[Row], by: str, height: int | None = None) -> Html:
    lines = []
    for number, row in enumerate(rows):
        name = str(_amount(row, by).text) if by == "buy_in" else row[by] if by == "site" else group_name(row[by])
        name = "Unknown" if row[by] is None else name
        key = Cell(tag("b", name), style="text", sort=number)
        lines.append(Line([key, *_figures(row).values()], hands_of(row, f"{GROUP_LABELS[by]}: {name}")))
    headers = [Cell(label, tip=MEANINGS.get(label, "")) for label in _figures(rows[0])]
    return table([Cell(GROUP_LABELS[by], style="text"), *headers], lines, height)


def _title(row: Row) -> str:
    return row["name"] or ("Tournament" if row["type"] == "unknown" else group_name(row["type"]))


def tournament_name(row: Row) -> str:
    return f"{_title(row)} #{row['tournament_id']}"


def tournament_table(rows: Sequence[Row], chosen: int | None = None, height: int | None = None) -> Html:
    """A line's pick is its index."""
    headers = [Cell(name, style="text") for name in ("Started (UTC)", "Tournament")]
    headers += map(Cell, ("Cost", "Place", "Profit", "Hands"))
    lines = []
    for number, row in enumerate(rows):
        day, _, time = (f"{row['started_at']:%Y-%m-%d %H:%M}" if row["started_at"] else NOTHING).partition(" ")
        cells = [
            Cell(day, time, style="text"),
            Cell(_title(row), f"{row['site']} #{row['tournament_id']}", style="text prose"),
            _amount(row, "cost"),
            Cell(row["place"] or NOTHING, f"of {row['entrants']:,}" if row["entrants"] else "", sort=row["place"]),
            _amount(row, "profit", signed=True),
            Cell(f"{row['hands']:,}", sort=row["hands"]),
        ]
        lines.append(Line(cells, pick=str(number), chosen=number == chosen))
    return table(headers, lines, height)


def profit_graph(found: Overview, height: int = 340) -> go.Figure:
    names = ("Profit", "All-in adjusted" if found.total["ev_covered"] else None)
    return _running(found.profit, names, found.total["currency"] or "", "Tournaments with a result", height)


def chip_graph(found: Overview, height: int = 340) -> go.Figure:
    return _running(found.chips, ("Chips won", "Chip EV"), CHIPS, "Tournaments with hands", height)


def _running(lines: Lines, names: tuple[str, str | None], currency: str, across: str, height: int) -> go.Figure:
    """Each line is named with where it ends."""
    figure = blank(height)
    for name, line, style in ((names[1], lines.adjusted, "ev_net"), (names[0], lines.actual, "net")):
        if name:
            end = wording.amount(float(line[-1]) if len(line) else 0, currency, signed=True)
            figure.add_scatter(
                x=np.r_[0, lines.tournament], y=np.r_[0, line], mode="lines", line=LINES[style],
                name=f"{name} <b>{escape(end.partition('.')[0] if currency == CHIPS else end)}</b>",
                hovertemplate=f"{name}: %{{y:,.2f}}<extra></extra>",
            )  # fmt: skip
    few = not len(lines.tournament) or lines.tournament[-1] < 8
    figure.update_layout(hovermode="x unified", legend_traceorder="reversed", showlegend=True)
    figure.update_xaxes(title_text=across, tickformat=",", showgrid=False, dtick=1 if few else None)
    label_amounts(figure, currency)
    return figure


def finish_bars(rows: Sequence[Row], height: int = 340) -> go.Figure:
    total = sum(row["tournaments"] for row in rows)
    figure = interval_bars([row["finish"] for row in rows], [row | {"share_chances": total} for row in rows], "share")
    figure.update_traces(texttemplate="%{customdata:,}", customdata=[row["tournaments"] for row in rows])
    figure.update_traces(textposition="inside", insidetextanchor="start", textangle=0)
    figure.update_layout(height=height)
    figure.update_yaxes(title_text="Share of finishes", ticksuffix="%", rangemode="tozero")
    return figure


def stack_graph(rows: Sequence[Row], in_big_blinds: bool = False, height: int = 380) -> go.Figure:
    """The stack after each hand, with a marker for each; all-ins are larger and amber."""
    unit = [row["big_blind"] if in_big_blinds else 1 for row in rows]
    stacks = [row["after"] / each for row, each in zip(rows, unit, strict=True)]
    numbers = list(range(1, len(rows) + 1))
    tips = [
        f"Hand {number}: {escape(row['cards'] or '')}{', all-in' * row['all_in']}<br>"
        f"{row['stack']:,.0f} to {row['after']:,.0f} chips, big blind {row['big_blind']:,.0f}"
        for number, row in zip(numbers, rows, strict=True)
    ]
    marker = {
        "size": [12 if row["all_in"] else 7 for row in rows],
        "color": [theme.AMBER if row["all_in"] else theme.FELT for row in rows],
        "opacity": 1,
    }
    figure = blank(height)
    line = {"color": theme.FELT, "width": 2}
    figure.add_scatter(x=[0, *numbers], y=[rows[0]["stack"] / unit[0], *stacks], mode="lines", line=line)
    figure.update_traces(hoverinfo="skip")
    figure.add_scatter(x=numbers, y=stacks, mode="markers", marker=marker, hovertext=tips, hoverinfo="text")
    figure.update_layout(showlegend=False, dragmode=False)
    figure.update_xaxes(title_text="Hands", showgrid=False, dtick=1 if len(rows) < 8 else None)
    figure.update_yaxes(title_text="Big blinds" if in_big_blinds else "Chips", tickformat=",", rangemode="tozero")
    return figure
