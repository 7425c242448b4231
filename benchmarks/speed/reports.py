"""Reports, through the Python API. Each call opens the database afresh, and nothing is cached."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import railbird
from benchmarks.speed.running import row

GROUPS = ("position", "stakes", "month", "day", "session", "starting_hand", "stack_depth", "pot_type")
FILTERS = (
    *("position in (SB, BB)", "date >= 2026-01-01", "net < -50bb", 'cards in "22+, A2s+, KQo"', "three_bet"),
    *("chance(cbet_flop) and not cbet_flop", "pot_type = 3bet and not in_position and flop.hand >= top_pair"),
    "decision(street = river and action = call and bet_faced > 75%)",
)


def seconds(call: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        started = time.perf_counter()
        call()
        times.append(time.perf_counter() - started)
    return median(times)


def _spread(what: str, calls: dict[str, Callable[[], object]]) -> None:
    times = {name: seconds(call) for name, call in calls.items()}
    slowest = max(times, key=times.__getitem__)
    row(what, f"median {median(times.values()):.2f} s", f"slowest {times[slowest]:.2f} s (`{slowest}`)")


def hero_reports(db: Path) -> None:
    tracker = railbird.open(db)
    _spread("API: every stat, by a group", {by: partial(tracker.stats, by=by) for by in GROUPS})
    _spread("API: every stat, with a filter", {text: partial(tracker.stats, filter=text) for text in FILTERS})
    others: dict[str, Callable[[], object]] = {"sessions": tracker.sessions, "variance": tracker.variance}
    _spread("API: other reports", others | {"stats": tracker.stats, "hands": partial(tracker.hands, limit=100)})
    everyone: dict[str, Callable[[], object]] = {"pool": partial(tracker.stats, pool=True)}
    _spread("API: every stat, of opponents", everyone | {"by player": partial(tracker.stats, by="player")})
    row("API: the leak list", f"{seconds(tracker.leaks):.2f} s")


def player_list(db: Path) -> None:
    tracker = railbird.open(db)
    opponents = tracker.sql("select count(distinct player_id) - 1 as n from results")["n"][0]
    row(f"API: the player list, with {opponents:,} opponents", f"{seconds(tracker.players):.2f} s")


def tournaments(db: Path) -> None:
    row("API: tournaments, on the spins", f"{seconds(railbird.open(db).tournaments):.2f} s")
