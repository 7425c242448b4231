"""Sharing one hand from the dashboard."""

from functools import partial

import streamlit as st

from dashboards.replayer.page import replayer_page
from engine.replay import Replay
from parsers.writers.forum import forum_text

CHOICES = {"show_names": "Show names", "big_blinds": "Big blinds only", "hide_results": "Hide the result"}


def share_hand(replay: Replay, key: str) -> None:
    """A button to put beside a hand. It opens on forum text to copy, and the replayer as a file."""
    with st.popover("Share", icon=":material/share:"):
        with st.container(horizontal=True):
            options = {name: st.checkbox(label, key=f"{key}-{name}") for name, label in CHOICES.items()}
        st.code(forum_text(replay, **options), language=None, height=300)
        st.download_button(
            "Replayer page", partial(replayer_page, replay, **options), "hand.html", "text/html", f"{key}-page",
            help="One small file that plays this hand in any browser", on_click="ignore", icon=":material/download:",
        )  # fmt: skip
