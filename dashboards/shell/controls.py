"""Small controls that pages share."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence

import streamlit as st

from dashboards.drawing import wording
from warehouse.connection import Row
from warehouse.hands import ORDERS
from warehouse.plain_text import write_rows


def switch(label: str, options: Iterable[str], key: str | None = None) -> str:
    """One of a few, the first to begin with. The options are Markdown."""
    choices = list(options)
    chosen = st.segmented_control(
        label, choices, default=choices[0], required=True, key=key, label_visibility="collapsed"
    )
    return chosen or choices[0]


def tabs(key: str, sections: Mapping[str, Callable[..., None]], *arguments: object) -> None:
    """Only the open tab's section is run."""
    for tab, section in zip(st.tabs(list(sections), key=key, on_change="rerun"), sections.values(), strict=True):
        if tab.open:
            with tab:
                section(*arguments)


def order_box(key: str, first: str = "newest", width: int | None = None) -> str:
    orders = list(ORDERS)
    return st.selectbox(
        "Sort by", orders, orders.index(first), wording.label, key, label_visibility="collapsed", filter_mode=None,
        icon=":material/sort:", width=width or "stretch",
    )  # fmt: skip


def csv_button(rows: Callable[[], Sequence[Row]], file_name: str) -> None:
    """The rows are fetched only on a click. The byte-order mark makes Excel read names rightly."""

    def contents() -> bytes:
        file = io.StringIO()
        write_rows(file, rows())
        return file.getvalue().encode("utf-8-sig")

    st.download_button("CSV", contents, file_name, "text/csv", on_click="ignore", icon=":material/download:")
