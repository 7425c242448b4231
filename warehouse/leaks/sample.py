"""A player's hands and calls as NumPy columns: all that the leak finder reads from the database."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine import decisions
from engine.events import RIVER, STREETS
from engine.seating import SB
from warehouse.connection import Connection
from warehouse.groupings import GROUPINGS
from warehouse.leaks.calls import CALL_KIND
from warehouse.leaks.checks import Check
from warehouse.leaks.holdings import holding_sql
from warehouse.selection import Selection
from warehouse.sql import HERO, RESULTS
from warehouse.stats import storage
from warehouse.stats.catalogue import STATS
from warehouse.views import EV_NET, POT_TYPE

Column = NDArray[Any]
Columns = dict[str, Column]

TAKEN = 2  # in a stat's column; 1 is a chance passed up, and 0 no chance
POOL_HANDS = 100_000

# The games that the built-in bands describe, as SQL, as a filter and in words.
SIX_MAX = """h.players BETWEEN 4 AND 6 AND r.effective_stack BETWEEN 70 * h.big_blind AND 250 * h.big_blind
    AND h.ante = 0 AND NOT h.straddled AND NOT h.bomb_pot"""
SIX_MAX_FILTER = "players between 4 and 6 and effective_stack between 70bb and 250bb and ante = 0 and not straddled"
SIX_MAX_WORDS = "4 to 6 players, 70 to 250 bb deep, with no ante or straddle"

DEPTHS = (10, 15, 25, 40, 70, 150)  # big blinds
DEPTH_BANDS = len(DEPTHS) + 1
_DEPTH = " + ".join(f"(r.effective_stack >= {depth} * h.big_blind)::INTEGER" for depth in DEPTHS)
_TABLE_SIZE = "(h.players > 2)::INTEGER + (h.players > 3)::INTEGER + (h.players > 6)::INTEGER"
_FORCED_BETS = "if(h.bomb_pot, 4, (h.ante > 0)::INTEGER + 2 * h.straddled::INTEGER)"
SETTINGS = DEPTH_BANDS * 4 * 5

_TIME = "coalesce(epoch_ms(h.played_at) // 1000, 0) AS time"
_SPOT = f"""({GROUPINGS["position"].key})::TINYINT AS seat, coalesce(h.opener_position, -1) AS opener,
    if(h.flop_players = 2, coalesce(r.in_position::TINYINT, -1), -1)::TINYINT AS side,
    if(h.bomb_pot, -1, {POT_TYPE})::TINYINT AS pot,
    ({_DEPTH} + {DEPTH_BANDS} * ({_TABLE_SIZE} + 4 * {_FORCED_BETS}))::SMALLINT AS setting"""
USUAL_OPEN_FILTER = "open_size <= 3bb or opener = SB and open_size <= 3.5bb"
_BIG_OPENS = f"""
    SELECT key FROM store.decisions d JOIN store.hands h USING (key)
    WHERE d.street = 0 AND d.raises = 0 AND d.action = {decisions.RAISES}
        AND 2 * (d.amount + d.committed) > if(h.opener_position = {SB}, 7, 6) * h.big_blind"""


@dataclass
class Sample:
    hands: Columns  # a row a hand
    calls: Columns  # a row a call
    cards_known: bool  # whatever the outcome; cards that are seen only at showdown would bias everything

    def __len__(self) -> int:
        return len(self.hands["key"])


def chances(hands: Columns, check: Check) -> Column:
    """The rows that hold a chance."""
    fits = hands[check.stat] > 0
    for name, value in asdict(check.spot).items():
        if value is not None:
            fits &= hands[name] == value
    return np.flatnonzero(fits)


def load_sample(con: Connection, selection: Selection, checks: Iterable[Check]) -> Sample:
    checks = list(checks)
    streets = {check.street for check in checks}
    holdings = "".join(f"{holding_sql(street)} AS {street}, " for street in STREETS if street in streets)
    columns = f"""key, {_TIME}, {_SPOT}, {holdings} {_stats(checks)}, r.cards IS NOT NULL AS seen,
        {SIX_MAX} AS six_max, key IN ({_BIG_OPENS}) AS big_open"""
    hands = _columns(con, f"SELECT {columns} FROM {RESULTS} {storage.SCORECARDS} WHERE {selection.where}", selection)
    cards_known = bool(hands["seen"].sum() >= 0.99 * len(hands["seen"]))
    return Sample(hands, _columns(con, _calls(selection), selection), cards_known)


def load_pool(con: Connection, selection: Selection, checks: Iterable[Check]) -> Columns:
    """Everyone else in the latest hands of the same game, room and stakes."""
    game = "h.site, h.kind, h.game, h.betting, h.fast_fold, h.currency, if(h.kind = 'tournament', 0, h.big_blind)"
    who = selection.who
    if who == "true":  # the filter names the player
        who = f"r.player IN (SELECT r.player FROM {RESULTS} WHERE {selection.where})"
    query = f"""
        WITH games AS (SELECT DISTINCT hash({game}) AS id FROM {RESULTS} WHERE {selection.where}),
        latest AS (
            SELECT key FROM store.hands h WHERE hash({game}) IN (FROM games)
            ORDER BY h.played_at DESC, key LIMIT {POOL_HANDS})
        SELECT {_SPOT}, {_stats(checks)} FROM {RESULTS} {storage.SCORECARDS}
        WHERE key IN (FROM latest) AND ({who}) IS NOT TRUE"""
    return _columns(con, query, selection)


def _stats(checks: Iterable[Check]) -> str:
    stats = [STATS[name] for name in dict.fromkeys(check.stat for check in checks)]
    return ", ".join(
        f"({storage.count(stat, 'chance')} + {storage.count(stat, 'taken')})::TINYINT AS {stat.name}" for stat in stats
    )


def _calls(selection: Selection) -> str:
    """`gain` is the result less that of folding there. `reach` and `risk` are an all-in won and lost from there."""
    holding = " ".join(f"WHEN {number} THEN {holding_sql(street)}" for number, street in enumerate(STREETS))
    behind = f"if(d.street = {RIVER}, 0, greatest(0, d.effective_stack - d.committed - d.amount))"
    theirs = "AND d.is_hero" if selection.who == HERO else ""  # spares a scan of everyone else's
    return f"""
        SELECT key, {_TIME}, ({CALL_KIND})::TINYINT AS call, CASE d.street {holding} END AS holding,
            ({EV_NET} + r.stack - d.stack) / h.big_blind AS gain, d.amount / h.big_blind AS cost,
            (d.pot + {behind}) / h.big_blind AS reach, (d.amount + {behind}) / h.big_blind AS risk
        FROM {RESULTS} JOIN store.decisions d USING (key, turn)
        WHERE {selection.where} AND r.put_in > r.posted AND d.action = {decisions.CALLS} {theirs}"""


def _columns(con: Connection, query: str, selection: Selection) -> Columns:
    return {name: np.asarray(column) for name, column in con.run(query, selection.parameters).fetchnumpy().items()}
