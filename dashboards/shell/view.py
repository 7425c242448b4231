"""What a page is given: whose hands, which of them, and a cache for its questions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, TypeVar, cast

import streamlit as st

from dashboards.shell.service import Service
from dashboards.shell.text import literal
from warehouse.database import Database
from warehouse.filters import combine

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class View:
    service: Service
    db: Database
    demo: bool = False
    player: str | None = None  # None is the hero
    filter: str = ""
    hands: int = 0  # how many match the filter bar
    game: dict[str, str] = field(default_factory=dict)  # the kind, game and betting that the page keeps to
    _said: set[str] = field(default_factory=set)

    def ask(self, query: Callable[..., Answer], **options: Any) -> Answer:
        """`query(db, player=, filter=, **options)`, remembered until the database changes."""
        return self.cached(query, player=self.player, filter=self.filter, **options)

    def cached(self, query: Callable[..., Answer], *arguments: Any, **options: Any) -> Answer:
        """`query(db, *arguments, **options)`, likewise. It must be a module's function, not a lambda."""
        today = datetime.now(UTC).date()  # "last 7 days" moves on, though no hand arrives
        key = (query.__module__, query.__qualname__, str(self.db.path), self.db.version(), today)
        return cast(Answer, _answer(key, arguments, options, query, self.db))

    def narrowed(self, filter: str) -> "View":
        return replace(self, filter=combine(self.filter, filter))

    def say(self, notes: Iterable[str]) -> None:
        """Shows a report's notes, leaving out those that are on the page already."""
        if fresh := [note for note in notes if note not in self._said]:
            self._said.update(fresh)
            st.caption(literal(" ".join(fresh)))


@st.cache_data(max_entries=300, show_spinner=False)
def _answer(key: object, arguments: Any, options: Any, _query: Callable[..., Any], _db: Database) -> Any:
    return _query(_db, *arguments, **options)
