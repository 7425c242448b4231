"""Puts drawings and charts on a page, so that a click on any part opens the hands behind it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

import plotly.graph_objects as go
import streamlit as st

from dashboards.drawing import charts, theme
from dashboards.drawing.markup import Html, Opening
from dashboards.replayer.faces import cards_css
from dashboards.shell.view import View

LISTED = 100  # hands at a time


@dataclass
class Review:
    """The hands that are open over the page."""

    view: View
    opening: Opening
    serial: int  # each opening starts with fresh controls
    limit: int
    hand: tuple[str, str] | None = None  # the site and id of the one being replayed

    def list_more(self) -> None:
        self.limit += LISTED


def open_hands(view: View, opening: Opening) -> None:
    """Call it from a page or from a widget's callback."""
    st.session_state.reviews = serial = st.session_state.get("reviews", 0) + 1
    whose = replace(view, player=opening.player or view.player)
    st.session_state.review = Review(whose.narrowed(opening.filter), opening, serial, max(LISTED, opening.listed))


def draw(view: View, html: Html, key: str, on_pick: Callable[[str], None] | None = None) -> None:
    """`on_pick` is called with the `pick` of a line that is clicked, before the page is drawn again."""

    def clicked() -> None:
        click = st.session_state[key].get("click") or {}
        if click.get("open"):
            open_hands(view, Opening(*json.loads(click["open"])))
        elif on_pick and click.get("pick") is not None:
            on_pick(click["pick"])

    css, js = _assets()
    component = st.components.v2.component("railbird_drawing", html='<div class="rb live"></div>', css=css, js=js)
    component(key=key, data={"html": html}, on_click_change=clicked)


@cache
def _assets() -> tuple[str, str]:
    return theme.css() + cards_css(), (files(__package__) / "clicks.js").read_text("utf-8")


def chart(view: View, figure: go.Figure, key: str, openings: Sequence[Opening] = ()) -> None:
    """With `openings`, a click on a bar or marker opens the one at its index."""
    if not openings:
        st.plotly_chart(figure, theme=None, config=charts.CONFIG, key=key)
        return
    serial = st.session_state.get("reviews", 0)
    key = f"{key}-{serial}"  # a new key forgets the selection, so that a bar can be opened again

    def clicked() -> None:
        if serial == st.session_state.get("reviews", 0) and (points := st.session_state[key].selection.points):
            open_hands(view, openings[points[0]["point_index"]])

    st.plotly_chart(figure, theme=None, config=charts.CONFIG, key=key, on_select=clicked, selection_mode="points")
