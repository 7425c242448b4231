"""The graph and the headline figures, results by stakes, two periods side by side, and the outlook."""

from datetime import date, timedelta

import streamlit as st

from dashboards.drawing import charts
from dashboards.drawing.markup import Opening
from dashboards.drawing.outlook import outlook_fan, outlook_tiles
from dashboards.drawing.summaries import HEADLINE_STATS, STYLE, headline_cells
from dashboards.drawing.tables import Cell, group_of, stat_cell, stat_header, stat_matrix, stat_table, stat_tiles, tiles
from dashboards.shell.clicks import chart, draw
from dashboards.shell.controls import switch
from dashboards.shell.filter_bar import EARLIEST
from dashboards.shell.view import View
from warehouse.graph import Graph, graph
from warehouse.stats.report import stats
from warehouse.variance import variance

BY_GROUP = ("net", "ev_net", "bb100", "ev_bb100", "rake_paid", "vpip", "pfr", "three_bet")
COMPARED = ("net", "bb100", "ev_bb100", *STYLE)


def show(view: View) -> None:
    report = view.ask(stats, stats=(*HEADLINE_STATS, *STYLE))
    (row,) = report.rows
    if view.game["kind"] == "tournament":
        view.say(["These amounts are chips. Prizes and ROI are on the Tournaments page."])
    draw(view, tiles(headline_cells(row)), "headline")
    drawn = _graph(view)
    view.say(report.notes + drawn.notes)
    draw(view, stat_tiles(row, STYLE), "style")
    names = ["By stakes", "By month", "Two periods", "Variance and bankroll"]
    stakes, months, periods, outlook = st.tabs(names, key="overview", on_change="rerun")
    if stakes.open:
        with stakes:
            rows = view.ask(stats, by=["stakes"], stats=BY_GROUP).rows
            draw(view, stat_table(rows, ["stakes"], BY_GROUP, 480), "stakes-table")
    if months.open:
        with months:
            _by_month(view)
    if periods.open:
        with periods:
            _two_periods(view, drawn)
    if outlook.open:
        with outlook:
            _outlook(view)


def _graph(view: View) -> Graph:
    picture = st.container()
    with st.container(horizontal=True):
        money = "Chips" if view.game["kind"] == "tournament" else "Money"
        unit = switch("Unit", [money, "Big blinds"])
        axis = switch("Axis", ["By hand", "By date"])
    drawn = view.ask(graph, in_big_blinds=unit != money)
    with picture:
        chart(view, charts.results_graph(drawn, by_date=axis == "By date"), "graph")
    return drawn


def _by_month(view: View) -> None:
    rows = view.ask(stats, by=["month"], stats=BY_GROUP).rows
    currencies = {row["currency"] for row in rows}
    name = "net" if len(currencies) == 1 and None not in currencies else "bb100"
    bars = charts.interval_bars([row["month"] for row in rows], rows, name, height=260)
    chart(view, bars, "months", [group_of(row, ["month"]) for row in rows])
    draw(view, stat_table(rows, ["month"], BY_GROUP, 480), "months-table")


def _two_periods(view: View, drawn: Graph) -> None:
    days: list[date] = [day for day in drawn.played_at.astype("datetime64[D]").tolist() if day.year > 1970]
    if not days:
        st.caption("These hands have no dates.")
        return
    middle = days[0] + (days[-1] - days[0]) / 2
    halves = {
        "First period": (days[0], middle),
        "Second period": (middle + timedelta(1), max(days[-1], middle + timedelta(1))),
    }
    lines = {}
    for column, (name, usual) in zip(st.columns(2), halves.items(), strict=True):
        dates = column.date_input(name, usual, EARLIEST, format="YYYY-MM-DD") or usual
        period = Opening(f"{dates[0]} to {dates[-1]}", f"date >= {dates[0]} and date <= {dates[-1]}")
        row = next(iter(view.narrowed(period.filter).ask(stats, stats=COMPARED).rows), {"hands": 0})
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
