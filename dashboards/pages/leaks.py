"""The leaks that the hands support, and every check behind them."""

import streamlit as st

from dashboards.drawing.leaks import finding_html, hands_of, leak_map, price_table
from dashboards.drawing.trend import trend_html
from dashboards.shell.clicks import draw, open_hands
from dashboards.shell.controls import switch
from dashboards.shell.text import literal
from dashboards.shell.view import View
from warehouse.connection import Row
from warehouse.leaks import leaks
from warehouse.leaks.bands_file import parse_bands
from warehouse.leaks.wording import FIRST_FEW, no_findings

USUAL, POOL, COACH = "Best for these games", "Your pool", "A coach's bands"


def show(view: View) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption("Compare with", width="content")
        choice = switch("Compare with", (USUAL, POOL, COACH), "leak-reference")
    bands = None
    if choice == COACH:
        file = st.file_uploader("A TOML file of bands", type=["toml", "txt"], key="leak-bands", max_upload_size=1)
        if not file:
            st.code('name = "My coach"\n\n[rfi]\nCO = [25, 33]\n\n[fold_to_steal]\n"BB v BTN" = [45, 62]', "toml")
            return
        bands = parse_bands(file.getvalue(), file.name)
    report = view.ask(leaks, bands=bands, pool=choice == POOL)
    if not report.rows:
        st.info(literal(" ".join(report.notes) or "These hands hold no decision to check."))
        return
    _findings(view, report.rows)
    if frequencies := leak_map(report.rows):
        st.subheader("Every frequency", anchor=False)
        draw(view, frequencies, "leak-map")
    view.say(report.notes)
    if prices := price_table(report.rows, height=420):
        st.subheader("Calls, against folding", anchor=False)
        draw(view, prices, "leak-prices")
        st.caption("With all-ins at their equity, and 95% intervals. A hand can hold several calls, so prices overlap.")


def _findings(view: View, rows: list[Row]) -> None:
    findings = [row for row in rows if row["rank"]]
    if not findings:
        st.info(no_findings(rows))
    for row in findings[:FIRST_FEW]:
        _finding(view, row)
    if len(findings) > FIRST_FEW and st.toggle(f"Show {len(findings) - FIRST_FEW} more", key="leak-more"):
        for row in findings[FIRST_FEW:]:
            _finding(view, row)


def _finding(view: View, row: Row) -> None:
    key = f"leak-{row['rank']}"
    with st.container(border=True, key=f"panel-{key}"):
        words, trend = st.columns([3, 2], gap="medium")
        with words:
            draw(view, finding_html(row), key)
            st.button(
                "Review the hands", f"{key}-review", on_click=open_hands, args=(view, hands_of(row)),
                icon=":material/play_arrow:",
            )  # fmt: skip
        with trend:
            draw(view, trend_html(row), f"{key}-trend")
