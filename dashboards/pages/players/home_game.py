"""A home game: choose its table and night, and see the leaderboard and who pays whom."""

import streamlit as st

from dashboards.drawing import wording
from dashboards.drawing.home_game import flow_grid, leaderboard, transfers
from dashboards.pages.players import profile
from dashboards.shell.clicks import draw
from dashboards.shell.view import View
from engine.money import PLAY_MONEY
from warehouse.filters import quote
from warehouse.players.home_game import Crowded, Settlement, home_tables, nights, settle

EVERYTHING = "All hands that match the filter"


def show(view: View) -> None:
    with st.container(horizontal=True):
        view = view.narrowed(_game(view))
        view = view.narrowed(_night(view))
    try:
        settled = view.cached(settle, view.filter)
    except Crowded:
        advice = 'Choose its hands with the filter, such as `site = PokerNow` or `table = "Kitchen Table"`.'
        st.info(f"These hands have too many players to be one home game. {advice}", icon=":material/groups:")
        return
    if not settled.leaderboard:
        st.info(" ".join(settled.notes) or "No players match.", icon=":material/search_off:")
        return
    view.say([*settled.notes, *[wording.NO_CURRENCY] * (settled.currency == PLAY_MONEY)])
    standings, paying = st.columns([3, 2])
    with standings:
        st.subheader("Leaderboard", anchor=False)
        draw(view, leaderboard(settled), "leaderboard", profile.choose)
    with paying:
        _settle_up(view, settled)
    st.subheader("Whose money went where", anchor=False)
    draw(view, flow_grid(settled), "flows")
    st.caption("Each pot and side pot goes to its winners from those who built it. A line adds up to the player's net.")


def _game(view: View) -> str:
    """The tables with no rake, the latest first; then each room's together."""
    tables = [(row["site"], row["table_name"]) for row in view.cached(home_tables, view.filter).rows]
    games = {f"{site}: {name}": _at(site, [name]) for site, name in tables}
    for site in dict(tables):
        if len(names := [name for room, name in tables if room == site]) > 1:
            games[f"{site}: all tables with no rake"] = _at(site, names)
    games[EVERYTHING] = ""
    return games[st.selectbox("Which game", list(games), key="home_game", width=380, persist_state="session")]


def _at(site: str, tables: list[str]) -> str:
    return f"site = {quote(site)} and table in ({', '.join(map(quote, tables))})"


def _night(view: View) -> str:
    choices = {"All nights": ""}
    for night in view.cached(nights, view.filter).rows:
        first, last = night["started_at"], night["ended_at"]
        label = f"{first:%a %d %b %Y, %H:%M} UTC"
        choices[label] = f'date >= "{first:%Y-%m-%d %H:%M:%S}" and date <= "{last:%Y-%m-%d %H:%M:%S}"'
    return choices[st.selectbox("Which night", list(choices), key="home_night", width=380, persist_state="session")]


def _settle_up(view: View, settled: Settlement) -> None:
    st.subheader("To settle up", anchor=False)
    if not settled.transfers:
        st.caption("Nobody owes anything.")
        return
    draw(view, transfers(settled), "transfers")
    with st.popover("Copy as text", icon=":material/content_copy:"):
        lines = (
            f"{row['from']} pays {row['to']} {wording.amount(row['amount'], settled.currency)}"
            for row in settled.transfers
        )
        st.code("\n".join(lines), language=None)
