"""Small pieces of SQL. Users' text never passes through here: it goes in as parameters."""

import re
from collections.abc import Iterable

# Conditions speak of a player's result `r` in a hand `h`.
RESULTS = "store.results r JOIN store.hands h USING (key)"
HERO = "r.is_hero"  # a selection's `who` when no player is named

GAP_MINUTES = 30
# No gap between sessions fits within ten minutes, so hands are summed by such stretches and only those are sorted.
STRETCH = "epoch_ms(played_at) // 600000"
_MOST_ROWS = 2**62  # DuckDB's limits are 64-bit


def actor(row: str) -> str:
    """One number for a player in a hand, which joins faster than the pair does. No table has 16 seats."""
    return f"{row}.key * 16 + {row}.turn"


def limit_to(rows: int | None) -> str:
    return "" if rows is None else f"LIMIT {min(max(0, int(rows)), _MOST_ROWS)}"


def session_stretches(who: str) -> str:
    """A query of each `stretch` that the player whom `who` picks out played in, and when its session `started_at`."""
    hands = "store.hands WHERE has_hero" if who == HERO else f"{RESULTS} WHERE {who}"
    return f"""
        SELECT stretch, max(first) FILTER (opens) OVER (ORDER BY stretch) AS started_at FROM (
            SELECT {STRETCH} AS stretch, min(played_at) AS first,
                coalesce(first - lag(max(played_at)) OVER (ORDER BY stretch) > INTERVAL {GAP_MINUTES} MINUTE, true)
                    AS opens
            FROM {hands} AND played_at IS NOT NULL GROUP BY stretch)"""


def decisions_where(condition: str, who: str, *also: str) -> str:
    """FROM and WHERE for the decisions `d` that fit, with `r` and `h` only if the condition or `also` needs them."""
    used = set(re.findall(r"\b([rh])\.", " ".join((condition, *also))))
    tables = "store.decisions d" + " JOIN store.hands h ON h.key = d.key" * ("h" in used)
    if who == HERO:
        condition = f"d.is_hero AND ({condition})"
    if "r" in used:
        return (
            f"FROM {tables} JOIN store.results r ON r.key = d.key AND r.turn = d.turn WHERE ({who}) AND ({condition})"
        )
    return f"FROM {tables} WHERE {condition}"


def any_decision(condition: str, who: str) -> str:
    """Whether the player of a result `r` made a decision `d` that fits."""
    return f"{actor('r')} IN (SELECT {actor('d')} {decisions_where(condition, who)})"


def name_of(code: str, names: Iterable[str]) -> str:
    """The name for one of the engine's small numbers; NULL for -1."""
    return f"[{_quoted(names)}][nullif({code}, -1) + 1]"


def flags_of(mask: str, names: Iterable[str]) -> str:
    """The names of the bits that are set, parted by spaces."""
    flags = (f"CASE WHEN {mask} & {1 << bit} > 0 THEN '{name}' END" for bit, name in enumerate(names))
    return f"concat_ws(' ', {', '.join(flags)})"


def in_units(hundredths: str) -> str:
    """An exact decimal, so that sums in users' SQL are right to the cent."""
    return f"(({hundredths})::DECIMAL(18, 0) * 0.01)::DECIMAL(18, 2)"


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f"'{name}'" for name in names)
