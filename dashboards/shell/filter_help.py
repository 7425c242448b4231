"""Examples of filters, and a search of the words that they can use."""

import streamlit as st

from dashboards.drawing.markup import Html, tag
from dashboards.drawing.tables import Cell, Line, table
from dashboards.shell.clicks import draw
from dashboards.shell.view import View
from warehouse.connection import Row
from warehouse.glossary import glossary

EXAMPLES = """
Join conditions with `and`, `or`, `not` and brackets. A mistake gets a caret and the nearest valid word.

| To see | Type |
|---|---|
| Big losses | `net < -50bb` |
| A range | `cards in "22+, A2s+, KQo"` |
| Your 3-bets | `three_bet` |
| C-bets passed up | `chance(cbet_flop) and not cbet_flop` |
| A spot | `pot_type = 3bet and not in_position` |
| What you flopped | `flop.hand >= top_pair` |
| Short stacks | `stack < 20bb` |
| One opponent | `against "some name"` |
| Tagged hands | `tag = review` |
| One hand | `hand_id = "245678901234"` |
| Dates | `date >= 2026-01-01` |
"""
# How a word from each of the glossary's sections is typed.
USAGE = {"stats": "{name}", "own": "{name}", "filters": "{usage}", "values": "flop.{usage} = {name}"}


def filter_help(view: View) -> None:
    search = st.text_input(
        "Look up a word", key="word", placeholder="Look up a word, such as squeeze or draw", live="300ms", width=520,
        icon=":material/search:", autocomplete="off", label_visibility="collapsed",
    )  # fmt: skip
    if not search.strip():
        st.markdown(EXAMPLES)
    elif entries := [entry for entry in view.cached(glossary, search).rows if entry["section"] in USAGE]:
        draw(view, _word_table(entries), "words")
    else:
        st.caption("No word mentions that.")


def _word_table(entries: list[Row]) -> Html:
    lines = []
    for entry in entries:
        typed = tag("code", USAGE[entry["section"]].format(**entry))
        lines.append(Line([Cell(typed, style="text prose"), Cell(entry["meaning"], style="text prose")]))
    headers = [Cell(name, style="text") for name in ("Type", "Meaning")]
    return tag("div", table(headers, lines, 400, sortable=False), class_="glossary")
