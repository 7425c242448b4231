"""Works everything out again from the stored text, for a release that reads hands differently."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial

from parsers.formats import Record
from parsers.splitting import HEADLESS, split
from warehouse.connection import connect
from warehouse.database import Database, Progress
from warehouse.importing.batch import audit_batch
from warehouse.importing.pipeline import chosen_heroes, commits
from warehouse.importing.storing import store
from warehouse.importing.workers import run_jobs
from warehouse.schema import USER_TABLES

JOB = 1000
PAGE = 30 * JOB
RECORD_COLUMNS = ", ".join(Record._fields)


def rebuild(db: Database, progress: Progress) -> None:
    """The new file takes the old one's place only when it is whole, so an interruption loses nothing.

    The ledger of files is not carried over: this release may find hands in files that the last one passed over.
    """
    with db.writing() as con:  # folds in any write-ahead log, which must not outlive the old file
        total, heroes = con.value("SELECT count(*) FROM store.records"), chosen_heroes(con)
    draft, done = db.draft("rebuilding"), 0
    with closing(run_jobs(partial(audit_batch, heroes=heroes), _jobs(db))) as batches:
        for group in commits(batches):
            with draft.writing() as con:
                store(con, group)
            done += sum(batch.records for batch in group)
            progress("Updating the database", done / total, done)
    with db.reading() as old, connect(draft.path, write=True) as new:
        for table in USER_TABLES:
            new.duck.register("kept", old.duck.sql(f"FROM store.{table}").to_arrow_table())
            new.run(f"INSERT INTO store.{table} FROM kept")
    draft.path.replace(db.path)


def _jobs(db: Database) -> Iterator[list[Record]]:
    with db.reading() as con:
        end = con.value("SELECT coalesce(max(key) + 1, 0) FROM store.records")
    for start in range(0, end, PAGE):
        with db.reading() as con:
            page = {"start": start, "stop": start + PAGE}
            rows = con.tuples(
                f"SELECT {RECORD_COLUMNS} FROM store.records WHERE key >= $start AND key < $stop ORDER BY key", page
            )
        records = [found for row in rows for found in _recognised(Record(*row))]
        for at in range(0, len(records), JOB):
            yield records[at : at + JOB]


def _recognised(record: Record) -> list[Record]:
    """Text with no header that the last release knew may have one that this release does."""
    found = list(split(record.text, record.path)) if record.format == HEADLESS else []
    return [each._replace(line=each.line + record.line - 1) for each in found] or [record]
