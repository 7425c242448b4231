"""The whole import: find, read, then decode, split, parse and replay on every core, and store."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from math import inf
from typing import TYPE_CHECKING

from warehouse.connection import Connection
from warehouse.database import Database, Progress, no_progress
from warehouse.importing import ledger as ledgers
from warehouse.importing.ledger import Entry, Ledger, Tally
from warehouse.importing.sources import Block, Source, check_paths, find_files, read_blocks, unpack
from warehouse.importing.workers import read_job, run_jobs, seldom_collecting

if TYPE_CHECKING:
    from warehouse.importing.handover import Batch, Heroes

JOB_BYTES = 1 << 20
MOST_GROWTH = 4  # a long import's jobs grow, since each has a fixed cost; a short one's must share out evenly
FILE_COST = 2000  # opening and decoding a file is about as much work as this many bytes of hands
COMMIT_RECORDS = 90_000
COMMIT_SECONDS = 10
SMALL_COMMIT = 20_000


def import_paths(db: Database, paths: Iterable[str | os.PathLike[str]], progress: Progress = no_progress) -> Tally:
    """Import files, folders and zips. Hands that the user had removed come back."""
    return import_sources(db, find_files(check_paths(paths)), progress)


def import_sources(
    db: Database, sources: list[Source], progress: Progress = no_progress, restore_removed: bool = True
) -> Tally:
    """Each commit holds whole blocks and their entries in the ledger, so an import can stop at any moment."""
    with db.reading() as con:
        ledger, heroes = Ledger(con, restore_removed), chosen_heroes(con)
    reader = _Reader(sources, ledger)
    jobs = reader.jobs()
    if (first := next(jobs, None)) is None:  # nothing new, so do without the parsers, NumPy and Arrow
        return ledger.close()

    batches = run_jobs(partial(read_job, heroes=heroes), chain([first], jobs), _weight)
    with seldom_collecting(), closing(batches):
        for group in commits(reader.telling(batches, progress), reader.hands_to_come):
            from warehouse.importing.storing import store  # not sooner, or the workers would wait for it

            with db.writing() as con:
                stored = store(con, group, restore_removed)
                ledgers.save(con, stored.entries + reader.take_restamped())
            ledger.count(stored.entries, stored.imported, stored.irregular, stored.without_hero)
    return ledger.close()


def _weight(job: list[Block]) -> float:
    return sum(len(block.data) + FILE_COST for block in job) / JOB_BYTES


def chosen_heroes(con: Connection) -> "Heroes":
    return {
        site: frozenset(found) for site, found in con.tuples("SELECT site, list(identity) FROM store.heroes GROUP BY 1")
    }


def commits(batches: Iterable["Batch"], to_come: Callable[[], float] = lambda: inf) -> Iterator[list["Batch"]]:
    """Big commits are quick, but must fit in memory and keep others waiting only briefly.

    They shrink towards the end, since the workers are idle while the last is stored.
    """
    group: list[Batch] = []
    started = time.monotonic()
    for batch in batches:
        group.append(batch)
        enough = min(COMMIT_RECORDS, max(SMALL_COMMIT, 2 * to_come()))
        if sum(each.records for each in group) >= enough or time.monotonic() > started + COMMIT_SECONDS:
            yield group
            group, started = [], time.monotonic()
    if group:
        yield group


class _Reader:
    """Reads what has changed since it was last imported, and counts the rest from the ledger."""

    def __init__(self, sources: list[Source], ledger: Ledger) -> None:
        self.sources, self.ledger = sources, ledger
        self.total = sum(source.size for source in sources) or 1
        self.done = self.hands = 0
        self.share = 0.0  # of the files, as far as the hands that have come back
        self.marks: list[float] = []  # how far along each job ends
        self.restamped: list[Entry] = []  # blocks that are as they were, in files that are not

    def blocks(self) -> Iterator[Block]:
        for source in chain.from_iterable(map(unpack, self.sources)):
            start = self.done
            if entries := self.ledger.unchanged_file(source.path, source.stamp):
                self.ledger.count(entries)
            else:
                for block in read_blocks(source):
                    self.done = min(self.done + len(block.data), start + source.size)
                    if entry := self.ledger.unchanged_block(
                        block.path, block.part, block.digest, block.stamp, block.last
                    ):
                        self.ledger.count([entry])
                        self.restamped.append(entry)
                    else:
                        yield block
            self.done = start + source.size

    def jobs(self) -> Iterator[list[Block]]:
        job: list[Block] = []
        size = 0
        for block in self.blocks():
            job.append(block)
            size += len(block.data) + FILE_COST
            if size >= JOB_BYTES * min(1 + len(self.marks) // 16, MOST_GROWTH):
                self.marks.append(self.done / self.total)
                yield job
                job, size = [], 0
        if job or self.restamped:
            self.marks.append(1)
            yield job

    def telling(self, batches: Iterable["Batch"], progress: Progress) -> Iterator["Batch"]:
        for number, batch in enumerate(batches):
            self.hands += batch.records - len(batch.summaries)
            self.share = self.marks[number]
            progress("Importing", self.share, self.hands)
            yield batch

    def hands_to_come(self) -> float:
        return self.hands * (1 - self.share) / self.share if self.share else inf

    def take_restamped(self) -> list[Entry]:
        taken, self.restamped = self.restamped, []
        return taken
