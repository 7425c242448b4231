"""The import, beside pokerkit on the same hands."""

import io
import time
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr
from pathlib import Path

from pokerkit import HandHistory

from benchmarks.speed import archives
from benchmarks.speed.running import Run, imported, row, run
from parsers.writers.pokerstars import write
from warehouse import hands
from warehouse.database import open_database

PEER_HANDS = 1000


def pokerkit_rate(db: Path) -> float:
    """Hands a second, on an even sample of the no-limit hold'em hands, which it reads only as PokerStars text."""
    database = open_database(db)
    with database.reading() as con:
        keys = con.tuples("SELECT key FROM store.hands WHERE game = 'holdem' AND betting = 'no_limit' ORDER BY key")
    sample = [key for (key,) in keys[:: max(1, len(keys) // PEER_HANDS)]]
    text = "".join(write(hands.replays(database, sample)))
    with warnings.catch_warnings(action="ignore"), redirect_stderr(io.StringIO()):
        started = time.perf_counter()
        read = len(list(HandHistory.from_pokerstars(text)))
        seconds = time.perf_counter() - started
    # A hand that it gives up on counts as read, so that its failures never flatter us.
    return len(sample) / seconds if read else float("nan")


def fresh(db: Path) -> Path:
    db.unlink(missing_ok=True)
    return db


def _pace(done: Run) -> str:
    found = done.json["found"]
    return f"{found:,} hands in {done.seconds:.1f} s, {found / done.seconds:,.0f} a second"


def _effort(done: Run) -> str:
    return f"{done.cores:.1f} cores busy, peak {done.peak_bytes / 1e9:.2f} GB"


def full_import(name: str, folder: Path, db: Path) -> None:
    done = imported(folder, fresh(db))
    found, peer = done.json["found"], pokerkit_rate(db)
    against = f"{found / done.seconds / peer:.0f} times pokerkit's {peer:.0f}"
    row(f"Import: {name}", _pace(done), against, _effort(done), f"{db.stat().st_size / found:.0f} bytes a hand")


def everyday(work: Path, cash: Path, db: Path) -> None:
    """On a database that already holds `cash`."""
    files = archives.scattered(work, cash, 5000)
    imported(files, db)
    row("Import of 5,000 unchanged files", f"{imported(files, db).seconds:.2f} s")
    row("Import of 500 new hands", f"{imported(archives.dealt(work, 'cash', 500, seed=8), db).seconds:.2f} s")
    row("`railbird --help`", f"{min(run('--help').seconds for _ in range(3)):.2f} s")
    for command in ("stats", "stats --by position", "hands", "leaks"):
        row(f"`railbird {command}`", f"{run(*command.split(), '--db', db).seconds:.2f} s")
    report = work / "report.html"
    row(
        "`railbird report`",
        f"{run('report', report, '--db', db).seconds:.2f} s",
        f"{report.stat().st_size / 1e6:.1f} MB",
    )


def shapes(work: Path, cash: Path, copies: int) -> None:
    made: dict[str, Callable[[], Path]] = {
        "one file": lambda: archives.joined(work, cash),
        "100,000 files": lambda: archives.scattered(work, cash, 100_000),
        "a zip" if copies == 1 else f"a zip of {copies} renumbered copies": lambda: archives.zipped(work, cash, copies),
    }
    for name, make in made.items():
        done = imported(make(), fresh(work / "shape.duckdb"))
        row(f"Import: {name}", _pace(done), _effort(done))
