"""Imports hands as the poker client writes them."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from engine.errors import RailbirdError
from warehouse.database import Database
from warehouse.importing.ledger import Tally
from warehouse.importing.pipeline import import_sources
from warehouse.importing.sources import find_files
from warehouse.selection import plural

INTERVAL = 0.4  # seconds. Looking is steadier than change events, which Windows holds back for files that are open.
TRIES = 10  # looks, for a file that cannot be read
SETTLE_LOOKS = 3  # a file that never stops growing is read anyway after this many


def watch_paths(
    db: Database, paths: Callable[[], Iterable[Path]], stop: threading.Event | None = None
) -> Iterator[str]:
    """Runs until `stop` is set, yielding a line of news after each import. `paths` is asked anew at each look.

    A file is read once it is unchanged between two looks, so that no hand is caught half written.
    """
    stop = stop or threading.Event()
    seen: dict[str, str] = {}
    imported: dict[str, str] = {}
    waiting: dict[str, int] = {}
    pause = 0.0
    while not stop.wait(pause):
        started = time.monotonic()
        sources = find_files(path for path in paths() if path.exists())
        pause = max(INTERVAL, 2 * (time.monotonic() - started))  # a huge folder must not keep a core busy
        changed = [source for source in sources if imported.get(source.path) != source.stamp]
        waiting = {source.path: waiting.get(source.path, 0) + 1 for source in changed}
        ready = [each for each in changed if seen.get(each.path) == each.stamp or waiting[each.path] > SETTLE_LOOKS]
        seen = {source.path: source.stamp for source in changed}
        if not ready:
            continue
        try:
            tally = import_sources(db, ready, restore_removed=False)
        except RailbirdError as error:  # busy, or the disk is full: both can pass
            pause = 5
            yield f"Could not import, and will try again: {error}"
            continue
        # A client may have its file locked just now, and may not write to it again.
        again = {path for path in tally.unreadable if waiting.get(path, TRIES) < TRIES}
        imported |= {source.path: source.stamp for source in ready if source.path not in again}
        if tally.imported:
            yield _news(tally)


def _news(tally: Tally) -> str:
    return f"{time.strftime('%H:%M:%S')}  imported {plural(tally.imported, 'new hand')}"
