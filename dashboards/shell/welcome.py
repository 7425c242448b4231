"""What stands in for a page when there is nothing to show yet, and the way in and out of the demo."""

import streamlit as st

from dashboards.shell.filter_bar import set_filter
from dashboards.shell.intake import intake, last_import, results_button, where_from
from dashboards.shell.service import Service
from dashboards.shell.text import literal
from dashboards.shell.view import View
from warehouse.heroes import candidates, choose_hero
from warehouse.selection import plural
from warehouse.survey import Survey


def open_view(service: Service) -> View:
    """Whether this tab shows the demo is kept in its address too, so that it outlasts a reload."""
    usual = service.starts_in_demo
    demo = st.session_state.setdefault(
        "in_demo", {"demo": True, "own": False}.get(st.query_params.get("data", ""), usual)
    )
    wanted = None if demo == usual else "demo" if demo else "own"
    if wanted and st.query_params.get("data") != wanted:
        st.query_params["data"] = wanted
    elif not wanted and "data" in st.query_params:
        del st.query_params["data"]
    bar = st.empty()

    def progress(doing: str, share: float, hands: int) -> None:
        bar.progress(share, f"{doing}: {hands:,} hands")

    db = service.database(demo, progress)
    bar.empty()
    return View(service, db, demo)


def use_demo(demo: bool) -> None:
    st.session_state.in_demo = demo
    set_filter()


def first_steps(view: View, held: Survey) -> None:
    if held.summaries:
        st.title("Summaries, but no hands yet", anchor=False)
        st.markdown("Your tournament results are ready. For this page, import the hand histories too.")
        results_button("Tournaments")
    else:
        st.title("Welcome to Railbird", anchor=False)
        st.markdown(
            "Bring in the hand histories that your poker room writes, and see where the money goes. "
            "Every hand is checked under the rules, and nothing leaves this computer."
        )
        st.button("Try the demo first", on_click=use_demo, args=(True,), icon=":material/play_arrow:", type="primary")
    intake(view)
    if view.service.importing:
        last_import(view)
    where_from(expanded=True)


def ask_for_hero(view: View, held: Survey) -> None:
    with st.container(border=True, key="panel-hero"):
        st.subheader("Which player is you?", anchor=False)
        st.markdown(
            f"{plural(held.without_hero, 'hand')} did not say. Railbird remembers your answer for later imports. "
            "If you did not play in them, choose anyone in the filter bar of any other page."
        )
        with st.container(horizontal=True):
            name = st.selectbox(
                "Your name", view.cached(candidates, 500), None, key="hero", placeholder="Your name at the table",
                label_visibility="collapsed", width=320,
            )  # fmt: skip
            if st.button("This is me", type="primary", disabled=name is None) and name is not None:
                with st.spinner("Finding your hands"):
                    choose_hero(view.db, name)
                st.toast(f"You are {literal(name)}", icon=":material/check:")
                st.rerun()


def no_matches(view: View) -> None:
    st.info("No hands match this filter.", icon=":material/search_off:")
    st.button("Clear the filter", on_click=set_filter, args=("", view.player))
