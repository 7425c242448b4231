"""The opponents at the tables being played now."""

from dataclasses import replace
from datetime import UTC, datetime

import streamlit as st

from dashboards.drawing.markup import join
from dashboards.drawing.players import live_table
from dashboards.pages.players import profile
from dashboards.shell.clicks import draw
from dashboards.shell.view import View
from warehouse.players.live import live_tables
from warehouse.selection import plural


def show(view: View) -> None:
    minute = _this_minute()
    tables = view.cached(live_tables, minute)
    if tables and tables[0].live:
        st.markdown(f":green-badge[Live] {plural(len(tables), 'table')}, updated after every hand.")
    else:
        last = " These are the tables that were played last." * bool(tables)
        st.info(f"Nothing is being played now. Tables appear here once Import watches your room's folder.{last}")
    if tables:
        draw(replace(view, filter=""), join(*map(live_table, tables)), "live-tables", profile.choose)
        st.caption("The figures come from all of each player's hands in that game, whatever the filter.")
    _refresh_each_minute(minute)


def _this_minute() -> datetime:
    return datetime.now(UTC).replace(second=0, microsecond=0)


@st.fragment(run_every=20)
def _refresh_each_minute(drawn: datetime) -> None:
    """A new hand redraws every page; this is for the table that goes quiet."""
    if _this_minute() != drawn and "review" not in st.session_state:
        st.rerun()
