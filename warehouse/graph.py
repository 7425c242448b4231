"""A player's results hand by hand, and the running totals that the graph draws."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warehouse.connection import Connection
from warehouse.database import Database
from warehouse.selection import Selection, keep_to_one_game, select
from warehouse.sql import RESULTS
from warehouse.views import EV_NET

LINES = ("net", "ev_net", "showdown_net", "non_showdown_net")
POINTS = 2000  # more than a screen can tell apart


@dataclass
class Graph:
    """Running totals at some of the hands: the first, the last, and the highs and lows between."""

    hand: NDArray[np.int64]  # how many had been played, from 1
    played_at: NDArray[np.datetime64]
    lines: dict[str, NDArray[np.float64]]
    currency: str | None  # None when the lines are in big blinds
    notes: list[str]


def hand_by_hand(con: Connection, selection: Selection) -> dict[str, NDArray[Any]]:
    """Arrays in the order of play, in hundredths: played_at, net, ev_net, showdown and big_blind."""
    columns = f"coalesce(h.played_at, 'epoch') AS played_at, r.net, {EV_NET} AS ev_net, r.showdown, h.big_blind"
    query = f"SELECT {columns} FROM {RESULTS} WHERE {selection.where} ORDER BY played_at, key"
    return {name: np.asarray(values) for name, values in con.run(query, selection.parameters).fetchnumpy().items()}


def graph(db: Database, player: str | None = None, filter: str = "", in_big_blinds: bool = False) -> Graph:
    """In big blinds if asked, or if the hands are in more than one currency."""
    with db.reading() as con:
        selection = keep_to_one_game(con, select(con, player, filter))
        hands = hand_by_hand(con, selection)
        currencies = [] if in_big_blinds else _currencies(con, selection)
    if len(currencies) > 1:
        selection.notes.append(f"The graph is in big blinds, as the hands are in {' and '.join(currencies)}.")
    currency = currencies[0] if len(currencies) == 1 else None
    net, showdown = hands["net"], hands["showdown"]
    steps = (net, hands["ev_net"], net * showdown, net * ~showdown)
    # Whole hundredths are summed before dividing, so that the last point is exact.
    totals = [np.cumsum(step) / 100 if currency else np.cumsum(step / hands["big_blind"]) for step in steps]
    kept = thin(totals[0])
    lines = {name: total[kept] for name, total in zip(LINES, totals, strict=True)}
    return Graph(kept + 1, hands["played_at"][kept], lines, currency, selection.notes)


def _currencies(con: Connection, selection: Selection) -> list[str]:
    stored = con.tuples("SELECT DISTINCT currency FROM store.hands")
    if len(stored) > 1:
        stored = con.tuples(f"SELECT DISTINCT h.currency FROM {RESULTS} WHERE {selection.where}", selection.parameters)
    return sorted(currency for (currency,) in stored)


def thin(line: NDArray[np.float64], points: int = POINTS) -> NDArray[np.int64]:
    """The indices to draw, keeping each stretch's peak and trough."""
    if len(line) <= points:
        return np.arange(len(line))
    stretch = -(-2 * len(line) // points)
    starts = np.arange(0, len(line), stretch)
    stretches = np.pad(line, (0, -len(line) % stretch), "edge").reshape(-1, stretch)
    return np.unique(np.r_[0, starts + stretches.argmin(1), starts + stretches.argmax(1), len(line) - 1])
