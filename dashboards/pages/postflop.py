"""Play after the flop: street by street, and one street by pot type, position, board, hand or bet size."""

import streamlit as st

from dashboards.drawing import charts, wording
from dashboards.drawing.summaries import STREET_STATS, comparable, street_matrix
from dashboards.drawing.tables import group_name, group_of, stat_cell, stat_table, stat_tiles
from dashboards.shell.clicks import chart, draw
from dashboards.shell.controls import switch
from dashboards.shell.view import View
from engine.events import STREETS
from warehouse.stats.report import stats

OVERALL = ("saw_flop", "wwsf", "wtsd", "wsd", "afq", "af")
# Below, {} stands for the street.
SPLITS = {
    "Pot type": "pot_type",
    "Position": "in_position",
    "Seat": "position",
    "Players": "multiway",
    "Board": "{}_texture",
    "Made hand": "{}_hand",
    "Bet made": "{}_bet_size",
    "Bet faced": "{}_bet_faced",
}
IN_A_SPLIT = ("cbet_{}", "fold_to_cbet_{}", "bet_{}", "fold_to_bet_{}", "check_raise_{}", "afq_{}", "wwsf", "wtsd")


def show(view: View) -> None:
    (row,) = view.ask(stats, stats=(*OVERALL, *STREET_STATS)).rows
    draw(view, stat_tiles(row, OVERALL), "overall")
    draw(view, street_matrix(row), "streets")
    st.subheader("One street, closer up", anchor=False)
    with st.container(horizontal=True):
        street = switch("Street", map(str.capitalize, STREETS[1:])).lower()
        split = SPLITS[switch("By", SPLITS)].format(street)
    _split(view.narrowed(f"saw_{street}"), street, split)


def _split(view: View, street: str, by: str) -> None:
    names = [*(name.format(street) for name in IN_A_SPLIT), "net", "bb100"]
    groups = comparable(view.ask(stats, by=[by], stats=names).rows)
    if not groups:
        st.caption(f"None of these hands saw the {street}.")
        return
    draw(view, stat_table(groups, [by], names), "split")
    name = st.selectbox("Chart", names, format_func=wording.label, width=260)
    if rows := [row for row in groups if row[name] is not None]:
        openings = [stat_cell(row, name, group_of(row, [by])).opens or group_of(row, [by]) for row in rows]
        chart(view, charts.interval_bars([group_name(row[by]) for row in rows], rows, name), "split-bars", openings)
