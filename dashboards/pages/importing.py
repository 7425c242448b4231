"""Bringing hands in, the folders that are watched, what was wrong with any hand, and taking hands out."""

from pathlib import Path, PurePath

import streamlit as st

from dashboards.drawing.markup import Html, join, tag
from dashboards.drawing.tables import Cell, Line, table
from dashboards.shell import welcome
from dashboards.shell.clicks import draw
from dashboards.shell.controls import csv_button
from dashboards.shell.intake import import_folder, intake, last_import, where_from
from dashboards.shell.text import literal
from dashboards.shell.view import View
from warehouse.connection import Row
from warehouse.folders import remember_folder, remembered_folders
from warehouse.hands import problems
from warehouse.selection import describe_scope, plural
from warehouse.survey import Survey, games_played, survey
from warehouse.upkeep import remove_hands

SHOWN_PROBLEMS = 200
KINDS = {
    "rejected": "Left out: the money or the cards are impossible, or a line is unreadable",
    "incomplete": "Left out: the text stops early, or the hand was cancelled",
    "unsupported": "Left out: a game that Railbird does not play",
    "irregular": "Counted: the money is right, but a rule of procedure was broken",
}


def show(view: View) -> None:
    st.title("Import", anchor=False)
    if view.demo:
        st.info("This is the demo, whose simulated hands are kept apart from yours.", icon=":material/science:")
        st.button("Leave the demo and import my hands", on_click=welcome.use_demo, args=(False,), type="primary")
        return
    held = view.cached(survey)
    intake(view)
    last_import(view)
    if held.without_hero and not view.service.importing:
        welcome.ask_for_hero(view, held)
    where_from(expanded=not held.hands and not view.service.job)
    if folders := view.cached(remembered_folders):
        st.subheader("Remembered folders", anchor=False)
        for folder, watched in folders.items():
            _folder(view, folder, watched)
        if view.service.news:
            st.caption(literal(f"Watching: {view.service.news}"))
    _problems(view)
    if held.hands:
        with st.expander("Remove hands"):
            _removal(view, held)


def _folder(view: View, folder: Path, watched: bool) -> None:
    there = folder.is_dir()
    with st.container(horizontal=True, vertical_alignment="center", border=True, key=f"panel-{folder}"):
        st.text(f"{folder}{'' if there else ' (not found)'}", width="stretch")
        if st.toggle("Watch", watched, f"watch {folder} {watched}") != watched:
            remember_folder(view.db, folder, not watched)
            st.rerun()
        busy = view.service.importing or not there
        st.button("Import now", f"import {folder}", on_click=import_folder, args=(view, folder, watched), disabled=busy)
        st.button("Forget", f"forget {folder}", "Its hands stay", remember_folder, (view.db, folder, None))


def _problems(view: View) -> None:
    report = view.cached(problems, SHOWN_PROBLEMS)
    if report.rows:
        st.subheader("Problems", anchor=False)
        draw(view, _problem_table(report.rows), "problems")
        view.say(report.notes)
        csv_button(lambda: problems(view.db).rows, "problems.csv")


def _problem_table(rows: list[Row]) -> Html:
    lines = []
    for row in rows:
        kind, line = row["kind"], row["offending_line"]
        what = join(row["message"], tag("small", tag("code", line)) if line else None)
        cells = [
            Cell(tag("b", kind.capitalize()), tip=KINDS[kind], style="text" + " loss" * (kind == "rejected")),
            Cell(row["hand_id"] or "", style="text"),
            Cell(what, style="text prose"),
            Cell(PurePath(row["path"]).name, f"line {row['line']:,}", tip=row["path"], style="text prose"),
        ]
        lines.append(Line(cells))
    return table([Cell(name, style="text") for name in ("Kind", "Hand", "What is wrong", "File")], lines, 420)


def _removal(view: View, held: Survey) -> None:
    with st.container(horizontal=True):
        player = st.selectbox("Hands of", held.players, None, placeholder="You", width=240, key="remove-player")
        text = st.text_input("That match", placeholder="such as: play_money, or date < 2025-01-01", key="remove")
    if not text.strip():
        return
    played = view.cached(games_played, player, text).rows
    if not (count := sum(game["hands"] for game in played)):
        st.caption("No hands match.")
        return
    st.caption(", ".join(plural(game["hands"], f"{describe_scope(game)} hand") for game in played) + ".")
    if st.button(f"Remove {plural(count, 'hand')}", icon=":material/delete:"):
        _confirm(view, player, text, count)


@st.dialog("Remove these hands?")
def _confirm(view: View, player: str | None, text: str, count: int) -> None:
    st.markdown(
        f"**{plural(count, 'hand')}** will be deleted from Railbird. Your files are not touched, "
        "and importing them again brings the hands back."
    )
    with st.container(horizontal=True):
        if st.button("Yes, remove them", type="primary"):
            st.toast(f"Removed {plural(remove_hands(view.db, player, text), 'hand')}")
            st.rerun()
        if st.button("Keep them"):
            st.rerun()
