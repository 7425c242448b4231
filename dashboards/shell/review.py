"""The hands behind a figure, over the page: a list, the replayer, and the hand's tags and note."""

import streamlit as st

from dashboards.drawing.hand_list import hand_picker
from dashboards.replayer.component import show_replayer
from dashboards.report.share_hand import share_hand
from dashboards.shell.clicks import Review, draw
from dashboards.shell.controls import order_box, switch
from dashboards.shell.text import literal, show_error
from dashboards.shell.view import View
from engine.errors import RailbirdError
from warehouse.connection import Row
from warehouse.database import Database
from warehouse.hands import find_hand, list_hands
from warehouse.notes import all_tags, hand_notes, save_hand_notes
from warehouse.selection import plural
from warehouse.survey import turn_of

CHOICES = {"All chances": "chance({})", "Taken": "{}", "Passed up": "chance({0}) and not {0}"}


def show_review() -> None:
    if review := st.session_state.get("review"):
        st.dialog(literal(review.opening.title), width="large", on_dismiss=_close)(_review)(review)


def _close() -> None:
    st.session_state.pop("review", None)


def _review(review: Review) -> None:
    with st.container(key="reviewing"):
        try:
            _list_and_replay(review)
        except RailbirdError as error:
            show_error(error)


def _list_and_replay(review: Review) -> None:
    opening = review.opening
    if opening.hand_id and not opening.listed:
        _replay(review.view, opening.site, opening.hand_id)
        return
    listing, replaying = st.columns([23, 77])
    with listing:
        hand = _list(review)
    if hand:
        with replaying:
            _replay(review.view, *hand)


def _list(review: Review) -> tuple[str, str] | None:
    """Gives the site and id of the hand to replay."""
    view, opening, key = review.view, review.opening, f"review-{review.serial}"

    def choose(row: Row) -> None:
        review.hand = row["site"], row["hand_id"]

    if opening.stat:
        choice = switch("Which hands", CHOICES, f"{key}-choice")
        view = view.narrowed(CHOICES[choice].format(opening.stat))
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        order = order_box(f"{key}-order", opening.order)
        results = st.toggle("Net", True, "show-net", persist_state="session")
    rows = view.ask(list_hands, order=order, limit=review.limit).rows
    if not rows:
        st.info("No hands here.")
        return None
    hands = [(row["site"], row["hand_id"]) for row in rows]
    wanted = review.hand or (opening.site, opening.hand_id)
    at = hands.index(wanted) if wanted in hands else 0
    choose(rows[at])  # new hands must not displace it
    picker = hand_picker(rows, at, 450 if opening.stat else 500, results)
    draw(view, picker, f"{key}-list", lambda pick: choose(rows[int(pick)]))
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        for step, arrow, name in ((-1, "Up", "Previous hand"), (1, "Down", "Next hand")):
            there = rows[at + step] if 0 <= at + step < len(rows) else None
            icon = f":material/arrow_{arrow.lower()}ward:"
            st.button("", f"{key}-{arrow}", name, choose, (there,), icon=icon, shortcut=arrow, disabled=not there)
        st.caption(f"{at + 1:,} of {plural(rows[0]['matching'], 'hand')}")
        if rows[0]["matching"] > len(rows):
            st.button("More", f"{key}-more", on_click=review.list_more, type="tertiary")
    return hands[at]


def _replay(view: View, site: str, hand_id: str) -> None:
    with view.db.reading():
        hand = find_hand(view.db, hand_id, site or None)
        site = hand.replay.hand.site
        if view.player is not None:
            hand.replay.hero = turn_of(view.db, view.player, site, hand_id)
        written, known = hand_notes(view.db, site, hand_id), all_tags(view.db)
    show_replayer(hand.replay, "replayer")
    with st.container(horizontal=True, wrap=False):
        _notes(view.db, site, hand_id, *written, known)
        share_hand(hand.replay, "share")
        with st.popover("Text"):
            st.text(f"{hand.path}, line {hand.line}")
            st.code(hand.text, language=None)


def _notes(db: Database, site: str, hand_id: str, note: str, tags: list[str], known: list[str]) -> None:
    note_key, tags_key = f"note {site} {hand_id}", f"tags {site} {hand_id}"

    def save() -> None:
        """Streamlit also calls this once the fields have given way to another hand's."""
        stored = hand_notes(db, site, hand_id)
        typed = st.session_state.get(note_key, stored[0]), sorted(st.session_state.get(tags_key, stored[1]))
        if typed != stored:
            save_hand_notes(db, site, hand_id, *typed)

    with st.container(gap=None):
        st.text_area(
            "Note", note, "content", key=note_key, on_change=save, label_visibility="collapsed",
            placeholder="A note on this hand, saved as you click away",
        )  # fmt: skip
        if note:
            st.caption(":material/check: Note saved")
    st.multiselect(
        "Tags", sorted({"review", *known}), tags, key=tags_key, on_change=save, placeholder="Tags",
        accept_new_options=True, select_all=False, label_visibility="collapsed", width=220,
    )  # fmt: skip
