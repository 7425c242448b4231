"""Sessions: the totals, the last one's biggest pots, and all of them as a list or a calendar."""

import streamlit as st

from dashboards.drawing.hand_list import hand_table
from dashboards.drawing.sessions import Unit, calendar, length, session_bars, session_hands, session_table, total_tiles
from dashboards.shell.clicks import chart, draw, open_hands
from dashboards.shell.text import literal
from dashboards.shell.view import View
from warehouse.connection import Row
from warehouse.hands import list_hands
from warehouse.selection import plural
from warehouse.sessions import GAP_MINUTES, play_log

BIGGEST_POTS = 5
BARS = 60
AT_ONCE = 100  # sessions; more are shown a year at a time, and listed on request


def show(view: View) -> None:
    log = view.ask(play_log)
    if log.total is None:
        st.info("These hands have no times, so they make no sessions.", icon=":material/schedule:")
        return
    unit = Unit.of(log.total)
    draw(view, total_tiles(log.total, log.sessions, unit), "session-totals")
    if log.total["currency"] is None:
        log.notes.append("The currencies differ, so totals are in big blinds.")
    view.say(log.notes)
    _last_session(view, log.sessions[0])
    listing, months = st.tabs(["List", "Calendar"], key="sessions", on_change="rerun")
    with listing if listing.open else months:
        sessions = _of_one_year(log.sessions)
        if listing.open:
            _list(view, sessions, unit)
        else:
            draw(view, calendar(sessions, unit), "calendar")
    st.caption(f"A gap of more than {GAP_MINUTES} minutes on all tables starts a new session. Days are in UTC.")


def _list(view: View, sessions: list[Row], unit: Unit) -> None:
    latest = sessions[:BARS][::-1]
    chart(view, session_bars(latest, unit), "session-bars", list(map(session_hands, latest)))
    whole = len(sessions) <= AT_ONCE or st.toggle(f"List all {len(sessions):,}, not just the last {AT_ONCE}")
    draw(view, session_table(sessions if whole else sessions[:AT_ONCE], 480), "session-list")


def _last_session(view: View, session: Row) -> None:
    opening, unit = session_hands(session), Unit.of(session)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader("Biggest pots of the last session", anchor=False, width="content")
        played = f"{session['started_at']:%d %b %Y}, {length(session['minutes'])}, {plural(session['hands'], 'hand')}"
        st.caption(literal(f"{played}, {unit.text(unit.net(session))}"))
        # Pots that others fought over teach nothing.
        contested = opening._replace(filter=f"{opening.filter} and (vpip or saw_flop)")
        pots = view.narrowed(contested.filter).ask(list_hands, order=opening.order, limit=BIGGEST_POTS).rows
        st.button(
            "Review", on_click=open_hands, args=(view, contested), icon=":material/play_arrow:", type="primary",
            disabled=not pots,
        )  # fmt: skip
    if pots:
        draw(view, hand_table(pots, contested), "biggest-pots")
    else:
        st.caption("No pot was played in that session.")


def _of_one_year(sessions: list[Row]) -> list[Row]:
    years = list(dict.fromkeys(session["started_at"].year for session in sessions))
    if len(sessions) <= AT_ONCE or len(years) == 1:
        return sessions
    year = st.selectbox("Year", years, label_visibility="collapsed", width=120)
    return [session for session in sessions if session["started_at"].year == year]
