"""Play after the flop: street by street, and one street by pot type, position, board, hand or bet size."""

import streamlit as st

from dashboards.drawing import charts, wording
from dashboards.drawing.markup import Opening
from dashboards.drawing.tables import Cell, group_name, group_of, stat_cell, stat_matrix, stat_table, stat_tiles
from dashboards.shell.clicks import chart, draw
from dashboards.shell.controls import switch
from dashboards.shell.view import View
from engine.events import STREETS
from warehouse.connection import Row
from warehouse.stats.catalogue import STATS
from warehouse.stats.report import stats

OVERALL = ("saw_flop", "wwsf", "wtsd", "wsd", "afq", "af")
# In these tables {} stands for the street.
ON_EACH_STREET = {
    "C-bet": "cbet_{}",
    "Fold to c-bet": "fold_to_cbet_{}",
    "Raise c-bet": "raise_cbet_{}",
    "Check-raise": "check_raise_{}",
    "Donk": "donk_{}",
    "Float": "float_{}",
    "Probe": "probe_{}",
    "Bet": "bet_{}",
    "Fold to bet": "fold_to_bet_{}",
    "Aggression": "afq_{}",
}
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
    names = [
        name for street in STREETS[1:] for each in ON_EACH_STREET.values() if (name := each.format(street)) in STATS
    ]
    (row,) = view.ask(stats, stats=(*OVERALL, *names)).rows
    draw(view, stat_tiles(row, OVERALL), "overall")
    _by_street(view, row)
    st.subheader("One street, closer up", anchor=False)
    with st.container(horizontal=True):
        street = switch("Street", map(str.capitalize, STREETS[1:])).lower()
        split = SPLITS[switch("By", SPLITS)].format(street)
    _split(view.narrowed(f"saw_{street}"), street, split)


def _by_street(view: View, row: Row) -> None:
    headers = [Cell(label, tip=wording.meaning(name.format("turn")).replace("turn", "street"))
               for label, name in ON_EACH_STREET.items()]  # fmt: skip
    headers[0].tip = "Bets as the last preflop raiser, and goes on betting while not raised"
    lines = {
        street.capitalize(): [
            stat_cell(row, name.format(street), Opening("All hands")) for name in ON_EACH_STREET.values()
        ]
        for street in STREETS[1:]
    }
    draw(view, stat_matrix("Street", headers, lines), "streets")


def _split(view: View, street: str, by: str) -> None:
    names = [*(name.format(street) for name in IN_A_SPLIT), "net", "bb100"]
    report = view.ask(stats, by=[by], stats=names)
    if not report.rows:
        st.caption(f"None of these hands saw the {street}.")
        return
    draw(view, stat_table(report.rows, [by], names), "split")
    view.say(report.notes)
    name = st.selectbox("Chart", names, format_func=wording.label, width=260)
    if rows := [row for row in report.rows if row[name] is not None]:
        openings = [stat_cell(row, name, group_of(row, [by])).opens or group_of(row, [by]) for row in rows]
        chart(view, charts.interval_bars([group_name(row[by]) for row in rows], rows, name), "split-bars", openings)
