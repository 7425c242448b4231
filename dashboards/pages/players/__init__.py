"""Players: the list, a home game and the tables being played; or one player's profile in their place."""

import streamlit as st

from dashboards.drawing import wording
from dashboards.drawing.players import player_table
from dashboards.pages.players import home_game, live, profile
from dashboards.shell.clicks import draw
from dashboards.shell.controls import tabs
from dashboards.shell.view import View
from warehouse.players.roster import ORDERS, players

LISTED = 50


def show(view: View) -> None:
    if name := profile.chosen():
        profile.show(view, name)
        return
    # Kept apart from the widget's own state, to come back to from a profile.
    st.session_state.players_tab = st.session_state.setdefault(
        "players", st.session_state.get("players_tab", "All players")
    )
    tabs("players", {"All players": _list, "Home game": home_game.show, "Live tables": live.show}, view)


def _list(view: View) -> None:
    with st.container(horizontal=True):
        search = st.text_input(
            "Search players", key="player_search", placeholder="Search by any part of a name", live="400ms",
            icon=":material/search:", autocomplete="off", label_visibility="collapsed", persist_state="session",
        )  # fmt: skip
        order = st.selectbox(
            "Sort players by", list(ORDERS), 0, wording.label, "player_order", icon=":material/sort:", width=200,
            filter_mode=None, label_visibility="collapsed", persist_state="session",
        )  # fmt: skip
    report = view.cached(players, search, view.filter, order, LISTED)
    view.say(report.notes)
    if report.rows:
        draw(view, player_table(report.rows), "player-list", profile.choose)
    else:
        st.info("No players match.", icon=":material/search_off:")
