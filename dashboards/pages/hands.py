"""The list of matching hands."""

import streamlit as st

from dashboards.drawing.hand_list import hand_table
from dashboards.drawing.markup import Opening
from dashboards.shell.clicks import LISTED, draw
from dashboards.shell.controls import csv_button, order_box, switch
from dashboards.shell.view import View
from warehouse.connection import Row
from warehouse.hands import list_hands
from warehouse.selection import plural

SHORTCUTS = {
    "All": "",
    "Played": "vpip",
    "Saw flop": "saw_flop",
    "Showdown": "showdown",
    "All-in": "all_in",
    "Tagged or noted": "tagged or noted",
}


def show(view: View) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        view = view.narrowed(SHORTCUTS[switch("Which hands", SHORTCUTS)])
        order = order_box("order", width=180)
        limit = st.selectbox(
            "How many", [LISTED, 500, 2000], format_func="First {:,}".format, label_visibility="collapsed", width=130
        )
        st.space("stretch")
        csv_button(lambda: _all_rows(view, order), "hands.csv")
    rows = view.ask(list_hands, order=order, limit=limit).rows
    if not rows:
        st.info("None of the matching hands are of this kind.")
        return
    st.caption(f"{len(rows):,} of {plural(rows[0]['matching'], 'hand')}. Click one to replay it.")
    # Sorting by a header would sort only those that are listed.
    draw(view, hand_table(rows, Opening("Hands", order=order), sortable=len(rows) == rows[0]["matching"]), "hands")


def _all_rows(view: View, order: str) -> list[Row]:
    rows = list_hands(view.db, view.player, view.filter, order, None).rows
    for row in rows:
        del row["matching"]
    return rows
