"""Whom and what a report is about, and the parts that its sections share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import plotly.graph_objects as go

from dashboards.drawing.markup import Html, tag
from warehouse.database import Database

Answer = TypeVar("Answer")


@dataclass
class Subject:
    db: Database
    player: str | None
    filter: str
    show_names: bool
    big_blinds: bool
    said: set[str] = field(default_factory=set)  # notes that are in the report already, or must stay out of it

    def ask(self, query: Callable[..., Answer], **options: Any) -> Answer:
        return query(self.db, **{"player": self.player, "filter": self.filter} | options)

    def notes(self, notes: Iterable[str]) -> Html | None:
        fresh = [note for note in dict.fromkeys(notes) if note not in self.said]
        self.said.update(fresh)
        return caption(" ".join(fresh)) if fresh else None


def caption(text: str) -> Html:
    return tag("p", text, class_="caption")


def block(heading: str, *parts: object) -> Html:
    """A printed page does not break inside it."""
    return tag("div", tag("h3", heading) if heading else None, *parts, class_="block")


def chart(figure: go.Figure) -> Html:
    """report.js draws it."""
    return tag("div", class_="chart", data_figure=figure.to_json(), style=f"height:{figure.layout.height}px")
