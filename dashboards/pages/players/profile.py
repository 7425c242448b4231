"""One player's profile. Whose it is lives in the URL."""

import streamlit as st

from dashboards.drawing.hand_list import hand_table
from dashboards.drawing.markup import Opening
from dashboards.drawing.players import beside_the_pool, head_to_head_tiles, profile_tiles, showdown_table, their_hands
from dashboards.shell.clicks import draw
from dashboards.shell.controls import tabs
from dashboards.shell.text import literal
from dashboards.shell.view import View
from warehouse.filters import quote
from warehouse.hands import list_hands
from warehouse.notes import player_note, save_player_note
from warehouse.people import NoHero, join_players, part_players
from warehouse.players.profile import POSTFLOP, PREFLOP, SHOWDOWN, Profile, head_to_head, profile, shown_down
from warehouse.players.roster import find_names

BIGGEST_POTS = 5


def chosen() -> str | None:
    return st.query_params.get("profile")


def choose(name: str | None) -> None:
    if name is None:
        st.query_params.pop("profile", None)
    else:
        st.query_params["profile"] = name


def show(view: View, name: str) -> None:
    with (top := st.container(horizontal=True, vertical_alignment="center")):
        st.button("Players", on_click=choose, args=(None,), icon=":material/arrow_back:")
    found = view.cached(profile, name, view.filter)
    with top:
        st.header(literal(found.name), anchor=False, width="content")
        st.caption(literal(", ".join(_known_as(found))))
        with st.popover("Aliases", icon=":material/link:"):
            _aliases(view, found)
    figures, writing = st.columns([7, 3])
    with figures:
        if found.figures:
            draw(view, profile_tiles(found.figures), "profile-tiles")
        else:
            st.info("None of this player's hands match the filter.", icon=":material/search_off:")
    with writing:
        _note(view, found)
    view.say(found.notes)
    sections = {"Stats": _stats, "Shown down": _shown_down, f"Against {literal(view.player or 'you')}": _head_to_head}
    tabs("profile-tabs", sections, view, found)


def _known_as(found: Profile) -> list[str]:
    return [f"{each['name']} on {each['site']}" if found.joined else each["site"] for each in found.names]


def _note(view: View, found: Profile) -> None:
    note = view.cached(player_note, found.name)
    key = f"note on {found.name} of {len(found.names)}"  # joining brings the others' notes in

    def save() -> None:
        save_player_note(view.db, found.name, st.session_state[key])
        st.toast("Saved", icon=":material/check:", duration=2)

    st.text_area(
        "Note on this player", note, 94, key=key, on_change=save, placeholder="A note on this player",
        label_visibility="collapsed",
    )  # fmt: skip


def _aliases(view: View, found: Profile) -> None:
    def join(other: str, name: str) -> None:
        join_players(view.db, [found.name, other], name)
        choose(name)

    def part() -> None:
        part_players(view.db, found.name)
        choose(found.names[0]["identity"])

    st.caption("One person under several names or ids? Join them, and every page counts them as one.")
    search = st.text_input(
        "Find the other name", key=f"alias of {found.name}", live=True, autocomplete="off", width=340
    )
    names = [name for name in view.cached(find_names, search) if name != found.name] if search.strip() else []
    if other := st.selectbox("Join with", names, disabled=not names, placeholder="No name found yet"):
        name = st.text_input("Call them", found.name if found.joined else found.names[0]["name"]).strip()
        st.button("Join", on_click=join, args=(other, name), type="primary", disabled=not name)
    if found.joined:
        st.button("Part these names again", on_click=part, icon=":material/link_off:")


def _stats(view: View, found: Profile) -> None:
    if found.figures:
        parts = {"Before the flop": PREFLOP, "After the flop": (*POSTFLOP, *SHOWDOWN)}
        for column, (title, names) in zip(st.columns(2), parts.items(), strict=True):
            with column:
                draw(view, beside_the_pool(title, found.figures, found.pool, names), f"stats {title}")


def _shown_down(view: View, found: Profile) -> None:
    if found.figures:
        view = view.narrowed(their_hands(found.figures).filter)  # the game that the profile is about
    if rows := view.cached(shown_down, found.name, view.filter).rows:
        draw(view, showdown_table(rows, found.name), "shown-down")
        latest = f"The latest {len(rows):,} of {rows[0]['matching']:,}. " * (rows[0]["matching"] > len(rows))
        st.caption(f"{latest}Hands that reach showdown are stronger than the rest of a range.")
    else:
        st.caption("No cards have been shown.")


def _head_to_head(view: View, found: Profile) -> None:
    try:
        rows = view.ask(head_to_head, opponent=found.name).rows
    except NoHero:
        st.caption(
            "No player is known to be you. Choose anyone in the filter bar to see their results against this one."
        )
        return
    if not rows:
        st.caption("No hands together.")
        return
    for row in rows:
        draw(view, head_to_head_tiles(row, found.name), f"against {row['currency']}")
    st.caption("In all games.")
    for title, order, sign in (("Biggest wins", "biggest_win", ">"), ("Biggest losses", "biggest_loss", "<")):
        kept = f"flop.against {quote(found.name)} and net {sign} 0"
        clashes = Opening(f"{title} with {found.name} on the flop", kept, order=order)
        if pots := view.narrowed(kept).ask(list_hands, order=order, limit=BIGGEST_POTS).rows:
            st.subheader(literal(clashes.title), anchor=False)
            draw(view, hand_table(pots, clashes), order)
