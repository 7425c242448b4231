"""One run of the dashboard: the frame, the states that every page shares, and then the page."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.resources import files

import pandas  # noqa: F401 (or Plotly, in one run, can meet it half imported by another)
import streamlit as st

from dashboards.shell import navigation, welcome
from dashboards.shell.filter_bar import filter_bar
from dashboards.shell.games import game_filter, one_game
from dashboards.shell.navigation import Page
from dashboards.shell.review import show_review
from dashboards.shell.service import Service
from dashboards.shell.text import show_error
from dashboards.shell.view import View
from engine.errors import RailbirdError
from warehouse.people import NoHero
from warehouse.selection import NEVER_POOLED, plural
from warehouse.survey import Survey, check_filter, games_played, survey

TICK = 0.5  # seconds between looks for new hands
FOLLOW_LINK = """export default function ({ data }) {
  document.querySelectorAll("[data-testid=stSidebarNavLink]")[data].click();
}"""


def run(service: Service) -> None:
    assets = files(__package__)
    st.set_page_config("Railbird", (assets / "mark.svg").read_text("utf-8"), "wide", 200)
    st.logo((assets / "logo.svg").read_text("utf-8"), size="large", icon_image=(assets / "mark.svg").read_text("utf-8"))
    st.html(f"<style>{(assets / 'shell.css').read_text('utf-8')}</style>")
    pages = [
        st.Page(
            partial(_frame, service, page),
            title=page.title,
            icon=f":material/{page.icon}:",
            url_path=page.title.lower(),
        )
        for page in navigation.PAGES
    ]
    current = st.navigation(pages, expanded=True)
    current.run()
    _turn_from(current.title)


def _turn_from(title: str) -> None:
    """The browser follows the link, which stops its timers. With `st.switch_page`, a late tick blanks the new page."""
    if st.session_state.get("turn_to") == title:
        del st.session_state.turn_to
    elif wanted := st.session_state.get("turn_to"):
        link = [page.title for page in navigation.PAGES].index(wanted)
        st.components.v2.component("railbird_turn", js=FOLLOW_LINK)(key=f"turn-to-{wanted}", data=link)


def prepare(service: Service) -> None:
    """Has the answers ready for the page that opens first."""
    if db := service.demo if service.starts_in_demo else service.own:
        view = View(service, db)
        view.cached(survey)
        if games := [{name: row[name] for name in NEVER_POOLED} for row in view.ask(games_played).rows]:
            view = replace(view.narrowed(game_filter(games[0], games)), game=games[0])
            import_module("dashboards.pages.overview").prepare(view)


def _frame(service: Service, page: Page) -> None:
    try:
        view = welcome.open_view(service)
        version, held = view.db.version(), view.cached(survey)
        with st.sidebar:
            _status(view, held)
            if "review" not in st.session_state:  # a hand that is being reviewed stays put
                _refresh_on_change(view, version)
        _page(view, held, page)
    except RailbirdError as error:
        show_error(error)
    show_review()


def _page(view: View, held: Survey, page: Page) -> None:
    show = import_module(f"dashboards.pages.{page.module}").show
    if page.needs == "nothing":
        with st.container(key="unseen"):  # or the filter would be forgotten here
            filter_bar(view, held)
        show(view)
    elif not held.hands and not (held.summaries and page.needs in ("player", "database")):
        welcome.first_steps(view, held)
    else:
        view, typed = filter_bar(view, held)
        if typed or view.player:
            view.cached(check_filter, view.player, typed)
        if matching := _matching(view.narrowed(typed), held, page):
            show(matching)


def _matching(view: View, held: Survey, page: Page) -> View | None:
    """The view that the page needs; or None, having said what is missing."""
    if page.needs == "database":
        return view
    try:
        played = view.ask(games_played)
    except NoHero:
        welcome.ask_for_hero(view, held)
        return None
    if view.player is None and held.without_hero:
        played.notes.append("You can say who you are on the Import page.")
    hands = sum(row["hands"] for row in played.rows)
    if not hands and page.needs != "player":
        welcome.no_matches(view)
        return None
    if page.needs == "game":
        return one_game(view, played)
    view.say(played.notes)
    return replace(view, hands=hands)


def _status(view: View, held: Survey) -> None:
    if view.demo:
        st.caption(f"**Demo:** {held.hands:,} simulated hands")
        st.button("Use my own hands", on_click=welcome.use_demo, args=(False,), width="stretch")
    elif held.hands:
        last = f"  \nLatest: {held.last_played:%d %b %Y}" if held.last_played else ""
        st.caption(f"{plural(held.hands, 'hand')} stored{last}")
    if held.hands:
        st.caption("Click any figure to replay its hands. Under it is its 95% interval. Faint means a small sample.")


@st.fragment(run_every=TICK)
def _refresh_on_change(view: View, drawn: tuple[int, ...]) -> None:
    """But not at each commit of a long import."""
    if view.db.version() != drawn and not view.service.importing:
        st.rerun()
