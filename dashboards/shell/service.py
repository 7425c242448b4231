"""What goes on behind the pages, whoever is looking: imports, and the watching of folders."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path

from dashboards.demo import open_demo
from engine.errors import RailbirdError
from warehouse.database import Database, Progress, open_database
from warehouse.folders import remembered_folders
from warehouse.importing.ledger import Tally
from warehouse.importing.watcher import watch_paths


class Job:
    """An import in a thread of its own, so that leaving the page does not stop it."""

    def __init__(self, work: Callable[[Progress], Tally]) -> None:
        self.share, self.hands = 0.0, 0
        self.outcome: Future[Tally] = Future()
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def _run(self, work: Callable[[Progress], Tally]) -> None:
        try:
            self.outcome.set_result(work(self._advance))
        except RailbirdError as error:
            self.outcome.set_exception(error)
        finally:
            if not self.outcome.done():
                self.outcome.set_exception(RailbirdError("the import stopped on a fault; the terminal has details"))

    def _advance(self, doing: str, share: float, hands: int) -> None:
        self.share, self.hands = share, hands


class Service:
    """Holds the user's own database and the demo's. Each is opened only once it is asked for."""

    def __init__(self, path: str | os.PathLike[str] | None, own: Database | None, demo: Database | None) -> None:
        self.path, self.own, self.demo = path, own, demo
        self.starts_in_demo = own is None
        self.job: Job | None = None
        self.news = ""  # the watcher's latest
        self._opened = threading.Event()
        self._stop = threading.Event()
        self._folders: tuple[tuple[int, ...], list[Path]] = ((), [])

    def database(self, demo: bool, progress: Progress) -> Database:
        if demo:
            self.demo = self.demo or open_demo(progress)
            return self.demo
        self.own = self.own or open_database(self.path, progress)
        self._opened.set()
        return self.own

    @property
    def importing(self) -> bool:
        return self.job is not None and not self.job.outcome.done()

    @contextmanager
    def running(self) -> Iterator[None]:
        if self.own:
            self._opened.set()
        watcher = threading.Thread(target=self._watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            self._stop.set()
            self._opened.set()
            watcher.join(2)

    def _watch(self) -> None:
        self._opened.wait()
        if db := self.own:
            for news in watch_paths(db, lambda: self._watched(db), self._stop):
                self.news = news

    def _watched(self, db: Database) -> list[Path]:
        """Nothing during an import, whose summary would otherwise count the watcher's hands as duplicates."""
        with suppress(RailbirdError, OSError):  # busy, or being replaced: ask again at the next look
            if (version := db.version()) != self._folders[0]:
                self._folders = version, [path for path, watched in remembered_folders(db).items() if watched]
        return [] if self.importing else self._folders[1]
