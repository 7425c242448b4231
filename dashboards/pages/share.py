"""The one-file report, and exports for other programs."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import streamlit as st

from dashboards.shell.text import show_error
from dashboards.shell.view import View
from engine.errors import RailbirdError
from warehouse.export import SUFFIXES, export
from warehouse.notes import all_tags
from warehouse.selection import plural

FORMATS = {
    "pokerstars": ("PokerStars text", "For solvers and other trackers, whatever the room"),
    "ohh": ("Open Hand History", "An open JSON format"),
    "phh": ("PHH", "An open format that pokerkit reads"),
    "csv": ("CSV", "For a spreadsheet: a row for each player in each hand"),
    "parquet": ("Parquet", "The same rows, for pandas, R or DuckDB"),
}


class Made(NamedTuple):
    choices: object
    what: str
    file_name: str
    contents: bytes


def show(view: View) -> None:
    for column, panel in zip(st.columns(2, gap="medium"), (_report, _export), strict=True):
        with column, st.container(border=True, key=f"panel{panel.__name__}".replace("_", "-"), height="stretch"):
            try:
                panel(view)
            except RailbirdError as error:
                show_error(error)


def _report(view: View) -> None:
    st.subheader("A report for a coach", anchor=False)
    st.write(
        "One file with the graph, leaks, positions, ranges, tournament results and hands to replay, for the filter "
        "above. It opens offline, on a phone too, and prints to PDF."
    )
    st.caption("It holds no table name, id or private note, and no screen name unless you ask.")
    show_names = st.checkbox("Show screen names")
    big_blinds = st.checkbox("Hide the money, and give amounts in big blinds")
    tags = st.multiselect(
        "Hands to replay, by tag", view.cached(all_tags), placeholder="Any tag, and the biggest wins and losses"
    )
    ids = st.text_input("Or by id", placeholder="Hand ids, with commas between").replace(",", " ").split()
    choices = view.player, view.filter, show_names, big_blinds, ids, tags
    if st.button("Make the report", type="primary"):
        from dashboards.report.build import report_html

        with st.spinner("Making the report"):
            text = report_html(view.db, *choices)
        st.session_state["made-report"] = Made(choices, "report", "poker-report.html", text.encode(errors="replace"))
    _offer("made-report", choices)


def _export(view: View) -> None:
    st.subheader("Hands for another program", anchor=False)
    st.write("Every hand that matches the filter above, whatever the game.")
    st.caption("An export keeps the players' names and the hands' ids.")
    captions = [use for _, use in FORMATS.values()]
    to = st.radio("Format", FORMATS, format_func=lambda name: FORMATS[name][0], captions=captions)
    choices = to, view.player, view.filter
    if st.button("Export the hands", type="primary"):
        bar = st.progress(0.0)

        def progress(doing: str, share: float, hands: int) -> None:
            if not hands % 1000:
                bar.progress(share, f"{doing}: {hands:,} hands")

        with TemporaryDirectory() as folder:
            written = export(view.db, Path(folder) / f"hands{SUFFIXES[to]}", *choices, progress)
            made = Made(choices, plural(written.hands, "hand"), written.path.name, written.path.read_bytes())
        bar.empty()
        st.session_state["made-export"] = made
        view.say(written.notes)
    _offer("made-export", choices)


def _offer(key: str, choices: object) -> None:
    """A file stays on offer when new hands redraw the page, but not once the choices behind it change."""
    made: Made | None = st.session_state.get(key)
    if not made or made.choices != choices:
        st.session_state.pop(key, None)
        return
    label = f"Download {made.what} ({max(0.1, len(made.contents) / 1e6):,.1f} MB)"
    st.download_button(label, made.contents, made.file_name, on_click="ignore", icon=":material/download:")
