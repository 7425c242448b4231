"""Which starting hands are played from where, and what they win."""

import streamlit as st

from dashboards.drawing import wording
from dashboards.drawing.grid import CELLS, frequency_grid, profit_grid
from dashboards.drawing.markup import Opening
from dashboards.drawing.summaries import comparable
from dashboards.drawing.tables import Cell, stat_cell, stat_table, tiles
from dashboards.shell.clicks import draw
from dashboards.shell.controls import switch
from dashboards.shell.view import View
from engine.games import GAMES
from engine.seating import POSITIONS
from warehouse.connection import Row
from warehouse.groupings import GROUPINGS
from warehouse.stats.catalogue import PREFLOP_STATS
from warehouse.stats.report import stats

ANY_SEAT = "All seats"
EXTREMES = 3


def show(view: View) -> None:
    if GAMES[view.game["game"]].hole_cards != 2:
        st.info("The grid is for games with two hole cards. Choose another game above.")
        return
    picture, controls = st.columns([7, 4], gap="medium")
    with controls:
        view, stat, profit = _choose_spot(view)
    taken = view.narrowed(stat)
    rows = (taken if profit else view).ask(stats, by=["starting_hand"], stats=(stat, "net", "bb100")).rows
    known = comparable([row for row in rows if row["starting_hand"] in CELLS])
    with picture:
        draw(taken if profit else view, profit_grid(known) if profit else frequency_grid(known, stat), "grid")
    with controls:
        _summary(view, stat)
        if profit and known:
            draw(taken, stat_table(_extremes(known), ["starting_hand"], ["net"]), "extremes")
        if hidden := sum(row["hands"] for row in rows) - sum(row["hands"] for row in known):
            st.caption(
                f"The cards were never seen in {hidden:,} of these hands. Those that are seen mostly reached "
                "showdown, so the grid leans towards hands that were played on."
            )


def _choose_spot(view: View) -> tuple[View, str, bool]:
    profit = switch("Show", ["Frequency", "Profit"]) == "Profit"
    stat = st.selectbox("Action", [each.name for each in PREFLOP_STATS], format_func=wording.label, key="action")
    st.caption(f"{wording.meaning(stat)}.")
    seats = [row["position"] for row in view.ask(stats, by=["position"], stats=["hands"]).rows]
    seat = st.pills("Seat", [ANY_SEAT, *seats], default=ANY_SEAT, required=True)
    opener = st.selectbox("First raise from", POSITIONS, None, placeholder="Any seat, or nobody", key="opener")
    if seat != ANY_SEAT:
        view = view.narrowed(GROUPINGS["position"].narrow(seat))
    return view.narrowed(GROUPINGS["opener"].narrow(opener) if opener else ""), stat, profit


def _summary(view: View, stat: str) -> None:
    for row in view.ask(stats, stats=[stat]).rows:
        rate = stat_cell(row, stat, Opening("all starting hands"))
        count = Cell(f"{row[f'{stat}_taken']:,}", f"of {row[f'{stat}_chances']:,} chances", rate.opens)
        draw(view, tiles({wording.label(stat): rate, "Times": count}), "spot")


def _extremes(rows: list[Row]) -> list[Row]:
    """The hands that won most and lost most."""
    ranked = sorted(rows, key=lambda row: -row["net"])
    return ranked[:EXTREMES] + ranked[EXTREMES:][-EXTREMES:]
