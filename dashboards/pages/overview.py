"""The graph and the headline figures, results by stakes, two periods side by side, and the outlook."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import numpy as np
import streamlit as st

from dashboards.drawing import charts, wording
from dashboards.drawing.markup import Html, Opening
from dashboards.drawing.outlook import outlook_fan, outlook_tiles
from dashboards.drawing.summaries import HEADLINE_STATS, STYLE, comparable, headline_cells, in_big_blinds
from dashboards.drawing.tables import Cell, group_of, stat_cell, stat_header, stat_matrix, stat_table, stat_tiles, tiles
from dashboards.shell.clicks import chart, draw
from dashboards.shell.controls import switch, tabs
from dashboards.shell.filter_bar import EARLIEST
from dashboards.shell.text import literal
from dashboards.shell.view import View
from engine.money import CHIPS
from warehouse.connection import Row
from warehouse.database import Database
from warehouse.graph import Graph, graph
from warehouse.groupings import GROUPINGS
from warehouse.stats.report import stats
from warehouse.variance import variance

BY_GROUP = ("net", "ev_net", "bb100", "ev_bb100", "rake_paid", "vpip", "pfr", "three_bet")
COMPARED = ("net", "bb100", "ev_bb100", *STYLE)
NOTES = {
    "tournament": ["These are chips won and lost. Prizes and ROI are on the Tournaments page."],
    "play": [wording.NO_CURRENCY],
}


def show(view: View) -> None:
    headline, picture, controls = st.container(), st.container(), st.container(horizontal=True)
    total, money = view.ask(_totals)
    with controls:
        currency = _unit([row["currency"] for row in money])
        by_date = switch("Axis", ["By hand", "By date"]) == "By date"
    if currency and len(money) > 1:
        view = view.narrowed(GROUPINGS["currency"].narrow(currency))
        total = next(row for row in money if row["currency"] == currency)
    drawn = view.ask(graph, in_big_blinds=not currency)
    with headline:
        view.say(NOTES.get(view.game["kind"], []))
        draw(view, _headline(total, None if currency else money), "headline")
    with picture:
        chart(view, charts.results_graph(drawn, by_date), "graph")
    draw(view, stat_tiles(total, STYLE), "style")
    _tabs(view, drawn)


def prepare(view: View) -> None:
    """Asks what `show` will, with its controls as they start."""
    _, money = view.ask(_totals)
    view.ask(graph, in_big_blinds=len(money) > 1 or money[0]["currency"] == CHIPS)
    _grouped(view, "month" if view.game["kind"] == "tournament" else "stakes")


def _totals(db: Database, player: str | None, filter: str) -> tuple[Row, list[Row]]:
    """All the hands; and those of each currency, the most played first."""
    names = (*HEADLINE_STATS, *STYLE)
    with db.reading():
        (total,) = stats(db, player, filter, stats=names).rows
        money = [total] if total["currency"] else stats(db, player, filter, ["currency"], names).rows
    return total, sorted(money, key=lambda row: -row["hands"])


def _unit(currencies: list[str]) -> str | None:
    """None is big blinds, which come first where money cannot be added up."""
    units: dict[str, str | None] = {"Big blinds": None}
    if len(currencies) > 1:
        units |= {f"{literal(name)} only": name for name in currencies}
    elif currencies == [CHIPS]:
        units["Chips"] = CHIPS
    else:
        units = {"Money": currencies[0], **units}
    return units[switch("Unit", units)]


def _headline(total: Row, money: list[Row] | None) -> Html:
    """With `money`, it is in big blinds, and has each currency's net in small print."""
    if money is None:
        return tiles(headline_cells(total))
    cells = headline_cells(in_big_blinds(total))
    if total["currency"] != CHIPS:
        cells["Net"].below = ", ".join(wording.value(row, "net") for row in money)
    return tiles(cells)


def _tabs(view: View, drawn: Graph) -> None:
    sections: dict[str, Callable[[View], None]] = {
        "By stakes": _by_stakes,
        "By month": _by_month,
        "Two periods": partial(_two_periods, drawn=drawn),
        "Variance and bankroll": _outlook,
    }
    if view.game["kind"] == "tournament":  # whose stakes are blind levels, and whose bankroll is not in chips
        del sections["By stakes"], sections["Variance and bankroll"]
    tabs("overview", sections, view)


def _grouped(view: View, by: str) -> list[Row]:
    return view.ask(stats, by=[by], stats=BY_GROUP).rows


def _by_stakes(view: View) -> None:
    draw(view, stat_table(_grouped(view, "stakes"), ["stakes"], BY_GROUP, 480), "stakes-table")


def _by_month(view: View) -> None:
    rows = comparable(_grouped(view, "month"))
    bars = charts.interval_bars([row["month"] for row in rows], rows, "net", height=260)
    charts.label_amounts(bars, rows[0]["currency"])
    chart(view, bars, "months", [group_of(row, ["month"]) for row in rows])
    names = [name for name in BY_GROUP if rows[0][name] is not None]
    draw(view, stat_table(rows, ["month"], names, 480), "months-table")


def _two_periods(view: View, drawn: Graph) -> None:
    dated = drawn.played_at > np.datetime64(0, "s")
    days: list[date] = drawn.played_at[dated].astype("datetime64[D]").tolist()
    if not days:
        st.caption("These hands have no dates.")
        return
    played = drawn.hand[dated]
    halfway = days[int(np.searchsorted(played, (played[0] + played[-1]) / 2))]  # in hands, so that both are samples
    middle = max(days[0], min(halfway, days[-1] - timedelta(1)))
    halves = {
        "First period": (days[0], middle),
        "Second period": (middle + timedelta(1), max(days[-1], middle + timedelta(1))),
    }
    lines = {}
    for column, (name, usual) in zip(st.columns(2), halves.items(), strict=True):
        dates = column.date_input(name, usual, EARLIEST, format="YYYY-MM-DD") or usual
        period = Opening(f"{dates[0]} to {dates[-1]}", f"date >= {dates[0]} and date <= {dates[-1]}")
        row = next(iter(comparable(view.narrowed(period.filter).ask(stats, stats=COMPARED).rows)), {"hands": 0})
        lines[name] = [Cell(f"{row['hands']:,}", opens=period), *(stat_cell(row, stat, period) for stat in COMPARED)]
    draw(view, stat_matrix("", map(stat_header, ("hands", *COMPARED)), lines), "periods")
    st.caption("Where two intervals overlap widely, the difference may well be luck.")


def _outlook(view: View) -> None:
    with st.container(horizontal=True):
        ahead = st.selectbox("Hands ahead", [10_000, 50_000, 100_000, 250_000, 1_000_000], 2, "{:,}".format, width=180)
        risk = st.selectbox("Risk of ruin", [0.01, 0.02, 0.05, 0.1], 2, "{:.0%}".format, width=180)
    report = view.ask(variance, next_hands=ahead, risk_of_ruin=risk)
    for row in report.rows:
        draw(view, outlook_tiles(row), "outlook")
        chart(view, outlook_fan(row), "fan")
    view.say(report.notes)
