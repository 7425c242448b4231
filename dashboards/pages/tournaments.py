"""Profit, ROI, chip EV and finishes; each tournament's stack over time; and play by stack depth."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from dashboards.drawing import tournaments as drawing
from dashboards.drawing.markup import Opening
from dashboards.drawing.tables import group_name, stat_table
from dashboards.shell.clicks import chart, draw, open_hands
from dashboards.shell.controls import csv_button, switch, tabs
from dashboards.shell.text import literal
from dashboards.shell.view import View
from warehouse.connection import Row
from warehouse.filters import combine, quote
from warehouse.stats.report import stats
from warehouse.tournaments.overview import Overview, overview, stack_over_time
from warehouse.tournaments.report import list_tournaments

BY_DEPTH = ("ev_bb100", "vpip", "pfr", "rfi", "open_limp", "three_bet", "fold_to_steal", "cbet_flop")
ALL_TYPES = "All types"


def show(view: View) -> None:
    state = st.session_state
    found = view.ask(overview, currency=state.get("tournament-currency"), type=state.get("tournament-type"))
    if not found:
        st.info(
            "No tournaments match the filter."
            if view.filter
            else "No tournaments yet. Import their hands, and their summaries too: those tell the places and prizes."
        )
        return
    _choices(found)
    draw(view, drawing.headline(found), "tournament-headline")
    _graphs(view, found)
    view.say(found.notes)
    sections = {"List": _each, "Groups": _groups, "Finishes": _finishes, "By stack depth": _by_depth}
    tabs("tournament-tabs", sections, view, found)


def _choices(found: Overview) -> None:
    currencies = [currency or "" for currency in found.currencies]
    with st.container(horizontal=True):
        if len(found.types) > 1:
            _choose("Type", "tournament-type", [ALL_TYPES, *found.types], ALL_TYPES)
        if len(currencies) > 1:
            _choose("Currency", "tournament-currency", sorted(currencies, key=lambda name: name or "~"), currencies[0])


def _choose(label: str, key: str, options: Sequence[str], default: str) -> None:
    if st.session_state.get(key) not in options:
        st.session_state[key] = default
    st.segmented_control(
        label, options, required=True, key=key, label_visibility="collapsed",
        format_func=lambda option: literal(group_name(option or "no currency")),
    )  # fmt: skip


def _graphs(view: View, found: Overview) -> None:
    graphs = {"profit": (found.profit, drawing.profit_graph), "chips": (found.chips, drawing.chip_graph)}
    figures = {name: figure(found) for name, (lines, figure) in graphs.items() if len(lines.tournament)}
    for column, name in zip(st.columns(len(figures) or 1), figures, strict=False):
        with column:
            chart(view, figures[name], f"tournament-{name}")


def _each(view: View, found: Overview) -> None:
    rows = found.latest
    ids = [(row["site"], row["tournament_id"]) for row in rows]
    wanted = st.session_state.get("tournament")
    at = ids.index(wanted) if wanted in ids else next((at for at, row in enumerate(rows) if row["hands"]), 0)

    def pick(number: str) -> None:
        st.session_state.tournament = ids[int(number)]

    listing, stack = st.columns(2)
    with listing:
        draw(view, drawing.tournament_table(rows, at, 470), "tournament-list", pick)
        with st.container(horizontal=True, vertical_alignment="center"):
            csv_button(lambda: list_tournaments(view.db, view.player, view.filter).rows, "tournaments.csv")
            if len(rows) < found.total["tournaments"]:
                st.caption(f"The latest {len(rows):,}. Filter by date for earlier ones; the CSV has them all.")
    with stack:
        _stack(view, rows[at])


def _stack(view: View, row: Row) -> None:
    name = drawing.tournament_name(row)
    st.markdown(f"**{literal(name)}**")
    if not row["hands"]:
        st.caption("None of this tournament's hands is stored.")
        return
    hands = view.cached(stack_over_time, row["site"], row["tournament_id"], view.player).rows
    its_hands = combine(f"site = {quote(row['site'])}", f"tournament_id = {quote(row['tournament_id'])}")
    whole = replace(view, filter="")  # the graph shows every hand of the tournament, whatever the filter
    opening = Opening(name, its_hands, order="oldest", listed=len(hands))
    with st.container(horizontal=True):
        in_big_blinds = switch("Unit", ("Chips", "Big blinds"), "stack-unit") != "Chips"
        st.button("Open its hands", on_click=open_hands, args=(whole, opening), icon=":material/list:")
    openings = [opening._replace(site=hand["site"], hand_id=hand["hand_id"]) for hand in hands]
    chart(whole, drawing.stack_graph(hands, in_big_blinds), "tournament-stack", openings)
    st.caption("The stack after each hand. All-ins are amber. Click a point to replay its hand.")


def _groups(view: View, found: Overview) -> None:
    groups = {f"By {label.lower()}": name for name, label in drawing.GROUP_LABELS.items()}
    by = groups[switch("Group", groups, "tournament-group")]
    draw(view, drawing.group_table(found.groups[by], by, 520), "tournament-groups")


def _finishes(view: View, found: Overview) -> None:
    if not found.finishes:
        st.caption("No place is known in these tournaments.")
        return
    openings = [
        drawing.hands_of(row, f"Finish: {row['finish']}") or Opening(row["finish"], "tournament and not tournament")
        for row in found.finishes
    ]
    chart(view, drawing.finish_bars(found.finishes), "tournament-finishes", openings)
    st.caption("By place at a single table, and by share of the field in larger tournaments, with 95% intervals.")


def _by_depth(view: View, _: Overview) -> None:
    view = view.narrowed("tournament")
    report = view.ask(stats, by=["stack_depth"], stats=BY_DEPTH)
    if not report.rows:
        st.caption("No tournament hands match.")
        return
    draw(view.narrowed(report.scope), stat_table(report.rows, ["stack_depth"], BY_DEPTH), "by-depth")
    view.say(["All tournament hands that match the filter, of any type and currency.", *report.notes])
