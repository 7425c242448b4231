"""The one filter bar. Its controls live in the URL, and each stands for a piece of the filter language."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

import streamlit as st

from dashboards.shell.filter_help import filter_help
from dashboards.shell.games import game_filter
from dashboards.shell.text import literal
from dashboards.shell.view import View
from engine.seating import POSITIONS
from warehouse.filters import combine
from warehouse.filters.saved import forget_filter, save_filter, saved_filters
from warehouse.groupings import GROUPINGS
from warehouse.selection import describe_scope
from warehouse.survey import Survey

EARLIEST = date(1998, 1, 1)  # the first online hand
BETWEEN = "Between dates"
PERIODS = ("last session", "today", "last 7 days", "last 30 days", "last 90 days", "this month", "this year")
CONTROLS = ("game", "room", "stakes", "position", "period")


def filter_bar(view: View, held: Survey) -> tuple[View, str]:
    """The view as the controls have it, and the text that was typed, which is yet to be checked."""
    games = {game_name(game): game_filter(game, held.games) for game in held.games}
    with st.container(key="filter-bar", gap="xsmall"):
        with st.container(horizontal=True, gap="xsmall"):
            player = _player(held.players)
            parts = [
                _choose("game", "Any game", games, width=260),
                _choose("room", "All rooms", {site: GROUPINGS["site"].narrow(site) for site in held.sites}),
                _choose("stakes", "All stakes", {name: GROUPINGS["stakes"].narrow(name) for name in held.stakes}),
                _choose("position", "All seats", {seat: f"position = {seat}" for seat in POSITIONS}),
                _period(),
            ]
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            typed = st.text_input(
                "Filter", key="filter", bind="query-params", icon=":material/filter_list:", autocomplete="off",
                placeholder="Filter, such as: pot_type = 3bet and not in_position and flop.hand >= top_pair",
                label_visibility="collapsed",
            )  # fmt: skip
            with st.popover("Help"):
                filter_help(view)
            with st.popover("Saved"):
                _saved(view, combine(*parts, typed))
            st.button("Clear", on_click=set_filter, disabled=not (any(parts) or typed or player), key="clear-filter")
    return replace(view, player=player, filter=combine(*parts)), typed


def game_name(game: Mapping[str, str]) -> str:
    name = describe_scope(dict(game))
    return name[:1].upper() + name[1:]


def set_filter(text: str = "", player: str | None = None) -> None:
    """For a widget's callback: puts `text` and `player` in the bar, and clears its other controls."""
    st.session_state.update(dict.fromkeys(CONTROLS), filter=text, player=player)


def _player(names: list[str]) -> str | None:
    return st.selectbox(
        "Player", names, None, key="player", placeholder="You", icon=":material/person:", accept_new_options=True,
        filter_mode="contains", bind="query-params", label_visibility="collapsed",
    )  # fmt: skip


def _choose(key: str, everything: str, choices: Mapping[str, str], width: int | None = None) -> str:
    chosen = st.selectbox(
        key.capitalize(), list(choices), None, key=key, placeholder=everything, bind="query-params",
        label_visibility="collapsed", width=width or "stretch",
    )  # fmt: skip
    return "" if chosen is None else choices[chosen]


def _period() -> str:
    period = _choose("period", "All time", {text.capitalize(): text for text in (*PERIODS, BETWEEN)})
    if period != BETWEEN:
        return period
    dates = st.date_input(
        "Dates", [], EARLIEST, key="dates", format="YYYY-MM-DD", bind="query-params", label_visibility="collapsed",
        width=215,
    )  # fmt: skip
    return combine(*(f"date {sign} {day}" for sign, day in zip((">=", "<="), dates, strict=False)))


def _saved(view: View, current: str) -> None:
    for name, text in view.cached(saved_filters).items():
        with st.container(horizontal=True, wrap=False, gap="xsmall"):
            st.button(literal(name), f"use {name}", literal(text), set_filter, (text, view.player), width="stretch")
            st.button(
                "", f"forget {name}", "Forget this filter", forget_filter, (view.db, name), icon=":material/delete:"
            )

    def save() -> None:
        save_filter(view.db, st.session_state.filter_name, current)

    with st.form("save-filter", clear_on_submit=True, border=False):
        st.text_input("Save the present filter as", key="filter_name", disabled=not current, autocomplete="off")
        st.form_submit_button("Save", on_click=save, disabled=not current)
