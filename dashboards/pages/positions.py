"""Win rate and preflop play by seat, and by seat against the opener's."""

import streamlit as st

from dashboards.drawing import charts, wording
from dashboards.drawing.seats import seats_table
from dashboards.drawing.summaries import ANSWERS, comparable, opener_matrix
from dashboards.drawing.tables import group_of, stat_table
from dashboards.shell.clicks import chart, draw
from dashboards.shell.controls import switch
from dashboards.shell.view import View
from warehouse.connection import Row
from warehouse.groupings import HEADS_UP
from warehouse.stats.report import stats

BY_SEAT = ("net", "ev_bb100", "vpip", "pfr", "rfi", "open_limp", "three_bet", "fold_to_three_bet", "fold_to_steal")


def show(view: View) -> None:
    rows = view.ask(stats, by=["position"], stats=("bb100", "fold_bb100", *BY_SEAT)).rows
    st.subheader("Win rate by seat", anchor=False)
    seated = _one_table(rows)
    picture, bars = st.columns([3, 2], gap="medium", vertical_alignment="center")
    with picture:
        draw(view, seats_table(seated), "seats")
    with bars:
        figure = charts.interval_bars([row["position"] for row in seated], seated, "bb100", height=400)
        charts.mark_bars(figure, [row["fold_bb100"] for row in seated], wording.label("fold_bb100"))
        chart(view, figure, "seat-bars", [group_of(row, ["position"]) for row in seated])
    st.caption(
        "In bb/100, with 95% intervals. Everyone loses in the blinds: what counts there is losing less than "
        "always folding would."
    )
    st.subheader("Before the flop", anchor=False)
    draw(view, stat_table(comparable(rows), ["position"], BY_SEAT), "by-seat")
    _against_openers(view)


def _one_table(rows: list[Row]) -> list[Row]:
    """Heads-up seats play nothing like the blinds of a fuller table, so they get a table of their own."""
    heads_up = [row for row in rows if row["position"] in HEADS_UP]
    fuller = [row for row in rows if row not in heads_up]
    if heads_up and fuller:
        return heads_up if switch("Table", ["Three or more players", "Heads-up"]) == "Heads-up" else fuller
    return rows


def _against_openers(view: View) -> None:
    st.subheader("Facing a raise, by the opener's seat", anchor=False)
    name = ANSWERS[switch("Answer", ANSWERS)]
    rows = view.ask(stats, by=["position", "opener"], stats=tuple(ANSWERS.values())).rows
    if matrix := opener_matrix(rows, name):
        draw(view, matrix, "openers")
    else:
        st.caption("No raise was faced in these hands.")
