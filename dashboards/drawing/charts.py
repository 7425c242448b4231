"""Plotly figures."""

from collections.abc import Sequence
from html import escape

import numpy as np
import plotly.graph_objects as go

from dashboards.drawing import theme, wording
from engine.money import CHIPS, PLAY_MONEY
from warehouse.connection import Row
from warehouse.graph import Graph

CONFIG = {"displayModeBar": False, "showSendToCloud": False, "responsive": True}
UNITS = {None: "Big blinds", wording.BIG_BLINDS: "Big blinds", CHIPS: "Chips", PLAY_MONEY: "Amount"}
LINES = {  # drawn in this order, so that the net is on top
    "non_showdown_net": {"color": theme.RED, "width": 1.3},
    "showdown_net": {"color": theme.BLUE, "width": 1.3},
    "ev_net": {"color": theme.AMBER, "width": 1.6},
    "net": {"color": theme.GREEN, "width": 2.8},
}


def blank(height: int = 380) -> go.Figure:
    """An empty figure in the house style. Escape any user's text that goes in: Plotly reads labels as HTML."""
    axis = {"gridcolor": "#edf0ef", "zerolinecolor": "#9aa6ab", "automargin": True, "ticklabelstandoff": 6}
    axis["title"] = {"standoff": 8, "font": {"size": 13}}
    layout = {
        "template": {},
        "height": height,
        "margin": {"l": 16, "r": 24, "t": 16, "b": 16},
        "font": {"family": theme.FONT, "color": theme.MUTED, "size": 13},
        "paper_bgcolor": theme.PANEL,
        "plot_bgcolor": theme.PANEL,
        "legend": {"orientation": "h", "yanchor": "bottom", "y": 1.01, "x": 0, "font": {"color": theme.INK}},
        "hoverlabel": {"bgcolor": theme.PANEL, "bordercolor": theme.LINE, "font": {"color": theme.INK}},
        "xaxis": axis,
        "yaxis": axis,
    }
    return go.Figure(layout=layout)


def results_graph(graph: Graph, by_date: bool = False, height: int = 400) -> go.Figure:
    """The four lines. Each is named with where it ends, so that colour is not the only clue."""
    figure = blank(height)
    dated = graph.played_at > np.datetime64(0, "s")  # hands with no date come first, at the epoch
    by_date = by_date and bool(dated.any())
    x = graph.played_at[dated] if by_date else np.r_[0, graph.hand]
    for name, style in LINES.items():
        line = graph.lines[name]
        end = float(line[-1]) if len(line) else 0
        total = wording.amount(end, graph.currency, signed=True) if graph.currency else f"{end:+,.0f} bb"
        figure.add_scatter(
            x=x,
            y=line[dated] if by_date else np.r_[0, line],
            name=f"{wording.label(name)} <b>{escape(total)}</b>",
            mode="lines+markers" if len(x) < 3 else "lines",
            line=style,
            hovertemplate=f"{wording.label(name)}: %{{y:,.2f}}<extra></extra>",
        )
    figure.update_layout(hovermode="x unified", legend_traceorder="reversed")
    figure.update_xaxes(title_text=None if by_date else "Hands", tickformat=None if by_date else ",", showgrid=False)
    figure.update_xaxes(zeroline=False)
    label_amounts(figure, graph.currency)
    return figure


def label_amounts(figure: go.Figure, currency: str | None) -> None:
    """Names the unit of the y axis; None is big blinds."""
    if currency == "USD":  # the one sign that Plotly can put after a minus
        figure.update_yaxes(tickformat="$,~f")
    else:
        figure.update_yaxes(tickformat=",~f", title_text=UNITS.get(currency) or escape(str(currency)))


def interval_bars(labels: Sequence[str], rows: Sequence[Row], name: str, height: int = 300) -> go.Figure:
    """A bar for one figure of each row of `stats`, with its interval. Small samples are pale."""
    values = [row[name] for row in rows]
    colours = [
        theme.tint(_colour(row, name), 0.3 if wording.is_faint(row, name) else 0.75) for row in rows
    ]  # fmt: skip
    reach = {
        side: [None if row.get(f"{name}_{side}") is None else abs(row[f"{name}_{side}"] - row[name]) for row in rows]
        for side in ("low", "high")
    }
    figure = blank(height)
    figure.add_bar(
        x=[escape(label) for label in labels],
        y=values,
        marker_color=colours,
        error_y={"array": reach["high"], "arrayminus": reach["low"], "color": theme.INK, "thickness": 1.2},
        hovertext=[_hover(label, row, name) for label, row in zip(labels, rows, strict=True)],
        hoverinfo="text",
    )
    figure.update_traces(error_y_visible=f"{name}_low" in rows[0])
    figure.update_layout(bargap=max(0.4, 1 - len(rows) / 12), dragmode=False)
    figure.update_xaxes(type="category", showgrid=False, fixedrange=True)
    figure.update_yaxes(title_text=escape(wording.label(name)), fixedrange=True)
    figure.update_yaxes(ticksuffix="%" if wording.value(rows[0], name).endswith("%") else "")
    return figure


def _colour(row: Row, name: str) -> str:
    if not wording.is_result(name):
        return theme.FELT
    return theme.LOSS if (row[name] or 0) < 0 else theme.WIN


def _hover(label: str, row: Row, name: str) -> str:
    bounds = wording.interval(row, name)
    return f"<b>{escape(label)}</b>: {escape(wording.value(row, name))}" + (f"<br>{bounds}" if bounds else "")


def mark_bars(figure: go.Figure, values: Sequence[float | None], name: str) -> None:
    """A level across each bar of `interval_bars`, to compare it with."""
    level = {"symbol": "line-ew", "size": 30, "line": {"color": theme.INK, "width": 2}}
    figure.update_traces(showlegend=False)
    figure.add_scatter(
        x=figure.data[0].x, y=[value or None for value in values], mode="markers", marker=level, name=name,
        hovertemplate=f"{name}: %{{y:.1f}}<extra></extra>", showlegend=True,
    )  # fmt: skip
