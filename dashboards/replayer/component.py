"""The replayer inside a Streamlit page."""

from functools import cache

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from dashboards.replayer.assets import asset, replayer_css, replayer_js
from dashboards.replayer.frames import hand_data
from engine.replay import Replay

_MOUNT = """
export default function ({ parentElement, data }) {
  return mountReplayer(parentElement.querySelector(".rb-replayer"), data);
}
"""


@cache
def _component() -> ComponentRenderer:
    return st.components.v2.component(
        "railbird_replayer", html=asset("replayer.html"), css=replayer_css(), js=replayer_js() + _MOUNT
    )


def show_replayer(replay: Replay, key: str) -> None:
    """Stepping happens in the browser. A rerun with the same hand keeps its place."""
    _component()(key=key, data=hand_data(replay))
