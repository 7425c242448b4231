"""Any stats by any groups, and the user's own SQL."""

from datetime import datetime
from decimal import Decimal

import streamlit as st

from dashboards.drawing import wording
from dashboards.drawing.markup import Html, Opening
from dashboards.drawing.tables import Cell, Line, stat_table, table
from dashboards.shell.clicks import draw
from dashboards.shell.controls import csv_button
from dashboards.shell.games import one_game
from dashboards.shell.text import show_error
from dashboards.shell.view import View
from engine.errors import RailbirdError
from warehouse.connection import Row
from warehouse.groupings import GROUPINGS
from warehouse.selection import plural
from warehouse.stats.custom import all_stats
from warehouse.stats.figures import FIGURES
from warehouse.stats.report import stats
from warehouse.survey import games_played, view_columns
from warehouse.user_sql import run_sql

SHOWN = 300  # rows; the CSV has them all
USUAL = ["net", "bb100", "vpip", "pfr", "three_bet", "wtsd"]
EXAMPLE = """select hand_id, site, position, cards, net, currency
from results join hands using (site, hand_id)
where is_hero
order by net / big_blind
limit 20"""


def show(view: View) -> None:
    by_groups, by_sql = st.tabs(["Stats by groups", "SQL"], key="explore", on_change="rerun")
    with by_sql if by_sql.open else by_groups:
        try:
            (_sql if by_sql.open else _stats)(view)
        except RailbirdError as error:
            show_error(error)


def _stats(view: View) -> None:
    grouping, measuring = st.columns([1, 2])
    by = grouping.multiselect(
        "Group by", list(GROUPINGS), ["stack_depth"], lambda name: GROUPINGS[name].label, "by", max_selections=3,
        select_all=False, persist_state="session",
    )  # fmt: skip
    known = FIGURES | view.cached(all_stats)
    names = measuring.multiselect(
        "Stats", list(known), USUAL, lambda name: known[name].label, "stats", persist_state="session"
    )

    def header(name: str) -> Cell:
        return Cell(known[name].label, tip=known[name].meaning)

    played = view.ask(games_played, everyone="player" in by)
    if not played.rows:
        st.info("No hands match this filter.")
        return
    view = one_game(view, played, apart=by)
    report = view.ask(stats, by=by, stats=["hands", *names])
    draw(view, stat_table(report.rows[:SHOWN], by, names, 560, header), "groups")
    view.say(report.notes)
    _download(report.rows, "stats.csv")


def _sql(view: View) -> None:
    with st.form("sql", border=False):
        label = "A query that only reads. The filter bar does not apply to it."
        query = st.text_area(label, EXAMPLE, 150, key="query", persist_state="session")
        st.form_submit_button("Run", type="primary")
    with st.expander("Tables and columns"):
        for name, columns in view.cached(view_columns).items():
            st.markdown(f"**{name}**: `{'`, `'.join(columns)}`")
    rows = view.cached(run_sql, query).rows
    if rows:
        draw(view, _plain_table(rows[:SHOWN]), "answer")
    _download(rows, "query.csv")


def _download(rows: list[Row], name: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        csv_button(lambda: rows, name)
        st.caption(plural(len(rows), "row") + (f", of which the first {SHOWN} are shown" if len(rows) > SHOWN else ""))


def _plain_table(rows: list[Row]) -> Html:
    """A row with a hand_id opens that hand."""
    lines = []
    for row in rows:
        hand, site = str(row.get("hand_id") or ""), str(row.get("site") or "")
        opens = Opening(f"Hand {hand}", site=site, hand_id=hand) if hand else None
        lines.append(Line([_plain(value) for value in row.values()], opens))
    headers = [Cell(name, style=cell.style) for name, cell in zip(rows[0], lines[0].cells, strict=True)]
    return table(headers, lines, height=480)


def _plain(value: object) -> Cell:
    if isinstance(value, float | Decimal):
        number = float(value)
        return Cell(f"{number:,.2f}" if abs(number) >= 0.01 or not number else f"{number:.2g}", sort=number)
    if isinstance(value, int) and not isinstance(value, bool):
        return Cell(value, sort=value)
    text = f"{value:%Y-%m-%d %H:%M:%S}" if isinstance(value, datetime) else wording.NOTHING if value is None else value
    return Cell(str(text)[:500], style="text")
