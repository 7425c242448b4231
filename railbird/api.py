"""The Python API: a method for each command, giving pandas DataFrames."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pandas as pd

from engine import icm as malmuth_harville
from engine.matchups import equities
from railbird.frames import frame, listed, sheet_frame
from railbird.hand_table import hand_rows
from warehouse import export, glossary, hands, heroes, leaks, people, saving, sessions, user_sql, variance
from warehouse.database import open_database
from warehouse.filters import saved
from warehouse.importing.pipeline import import_paths
from warehouse.players import home_game, roster
from warehouse.saving import File
from warehouse.selection import Report
from warehouse.stats import custom, report
from warehouse.tournaments import report as results

Names = str | Iterable[str]


class Tracker:
    """One database. It holds no file open between calls, so it needs no closing.

    `player` defaults to the hero, and `filter` is in the filter language. A mistake raises `RailbirdError`.
    """

    def __init__(self, path: File | None = None) -> None:
        self._db = open_database(path)

    def __repr__(self) -> str:
        return f"railbird.open({str(self.path)!r})"

    @property
    def path(self) -> Path:
        return self._db.path

    def import_(self, *paths: File) -> dict[str, Any]:
        """Import files, folders and zips. Returns the counts."""
        return import_paths(self._db, paths).as_dict()

    def problems(self) -> pd.DataFrame:
        return frame(hands.problems(self._db))

    def stats(
        self,
        *,
        player: str | None = None,
        filter: str = "",
        by: Names = (),
        stats: Names = (),
        pool: bool = False,
        limit: int = report.MOST_PLAYERS,
    ) -> pd.DataFrame:
        """A row a group. Naming the `stats` wanted is quicker than getting them all. `limit` is for players."""
        groups = report.with_every_game(listed(by))
        found = report.sheet(self._db, player, filter, groups, listed(stats), pool, limit)
        return sheet_frame(found, [*groups, "hands", *listed(stats)])

    def hands(
        self, *, player: str | None = None, filter: str = "", sort: str = "newest", limit: int | None = None
    ) -> pd.DataFrame:
        return frame(hands.list_hands(self._db, player, filter, sort, limit), ["site", "hand_id", "net"])

    def hand(self, hand_id: str | int, site: str | None = None) -> pd.DataFrame:
        """One hand, a row a step."""
        return frame(Report(list(hand_rows(hands.find_hand(self._db, str(hand_id), site).replay))))

    def leaks(
        self, *, player: str | None = None, filter: str = "", bands: File | None = None, pool: bool = False
    ) -> pd.DataFrame:
        return frame(leaks.leaks(self._db, player, filter, bands, pool), ["stat", "position", "verdict"])

    def sessions(self, *, player: str | None = None, filter: str = "") -> pd.DataFrame:
        return frame(sessions.sessions(self._db, player, filter), ["started_at", "hands", "net"])

    def variance(
        self, *, player: str | None = None, filter: str = "", next_hands: int = 100_000, risk_of_ruin: float = 0.05
    ) -> pd.DataFrame:
        return frame(variance.variance(self._db, player, filter, next_hands, risk_of_ruin))

    def tournaments(self, *, player: str | None = None, filter: str = "", by: Names = ()) -> pd.DataFrame:
        return frame(results.tournaments(self._db, player, filter, listed(by)), ["tournaments", "profit", "roi"])

    def tournament_list(self, *, player: str | None = None, filter: str = "") -> pd.DataFrame:
        return frame(results.list_tournaments(self._db, player, filter), ["site", "tournament_id", "profit"])

    def finishes(self, *, player: str | None = None, filter: str = "") -> pd.DataFrame:
        """How often each place was taken in tournaments."""
        found = results.tournaments(self._db, player, filter)
        return frame(Report(found.finishes, found.notes), ["finish", "tournaments", "share"])

    def players(self, search: str = "", *, filter: str = "", limit: int | None = 50) -> pd.DataFrame:
        return frame(roster.players(self._db, search, filter, limit=limit), ["player", "hands"])

    def settle(self, *, filter: str = "") -> pd.DataFrame:
        """The transfers that settle a home game."""
        settled = home_game.settle(self._db, filter)
        return frame(Report(settled.transfers, settled.notes), ["from", "to", "amount"])

    def sql(self, query: str) -> pd.DataFrame:
        """A read-only query on the views."""
        return frame(user_sql.run_sql(self._db, query))

    def glossary(self, search: str = "") -> pd.DataFrame:
        return frame(glossary.glossary(self._db, search))

    def define(self, name: str, *, chance: str, taken: str) -> None:
        """Add a stat of your own."""
        custom.define_stat(self._db, name, chance, taken)

    def filters(self) -> dict[str, str]:
        """The saved filters, by name."""
        return saved.saved_filters(self._db)

    def save_filter(self, name: str, text: str) -> None:
        saved.save_filter(self._db, name, text)

    def hero(self, name: str) -> int:
        """Say which player is you, in hands that do not tell. Returns how many those were."""
        return heroes.choose_hero(self._db, name)

    def join(self, names: Names, person: str) -> None:
        """Count several screen names as one player."""
        people.join_players(self._db, [names] if isinstance(names, str) else list(names), person)

    def export(self, file: File, to: str | None = None, *, player: str | None = None, filter: str = "") -> int:
        """Returns how many hands were written."""
        return export.export(self._db, file, to, player, filter).hands

    def report(
        self,
        file: File,
        *,
        player: str | None = None,
        filter: str = "",
        show_names: bool = False,
        big_blinds: bool = False,
        hands: Names = (),
        tags: Names = (),
    ) -> None:
        from dashboards.report.build import report_html  # brings Plotly

        html = report_html(self._db, player, filter, show_names, big_blinds, listed(hands), listed(tags))
        saving.save_text(self._db, file, html)

    def backup(self, file: File) -> Path:
        return saving.back_up(self._db, file)


def open(path: File | None = None) -> Tracker:
    """Open a database, creating it if need be. With no path, the one that the command line uses."""
    return Tracker(path)


def equity(*hands: str, board: str = "", dead: str = "", game: str = "holdem") -> pd.DataFrame:
    """Each hand's or range's share of the pot, from 0 to 1."""
    return pd.DataFrame([asdict(row) for row in equities(hands, board, dead, game)])


def icm(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """What each stack is worth in prize money."""
    return malmuth_harville.icm(stacks, prizes)
