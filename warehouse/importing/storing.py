"""Decides which of some batches' hands are new, and stores those, all in the caller's transaction."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import pyarrow as pa

from parsers.formats import Record
from warehouse import arrow
from warehouse.connection import Connection
from warehouse.importing.handover import Batch, Fault, Value, fault, from_rows
from warehouse.importing.ledger import Entry
from warehouse.importing.staging import insert, shifted, staged

HandId = tuple[str, str]
Copy = tuple[int, str, str, int]  # key, site, id, play
REMOVED = -1  # in place of the play of a hand that the user has removed


@dataclass
class Stored:
    entries: list[Entry] = field(default_factory=list)
    imported: int = 0
    irregular: int = 0
    without_hero: int = 0


def store(con: Connection, batches: Sequence[Batch], restore_removed: bool = False) -> Stored:
    first = con.value("SELECT coalesce(max(key) + 1, 0) FROM store.records")
    merged = _merge(batches, first)
    sorter = _Sorter(con, merged, first, restore_removed)
    if merged.records:
        sorter.sort()
        insert(con, merged.tables, sorted(sorter.outcomes), sorter.unstored)
    _replace_problems(con, merged, sorter.faults, sorter.superseded)
    irregular = sum(fault.kind == "irregular" for fault in sorter.faults)
    ((imported, without_hero),) = con.tuples(
        f"SELECT count(*), count(*) FILTER (NOT has_hero) FROM store.hands WHERE key >= {first}"
    )
    return Stored(_entries(merged, first, sorter.outcomes), imported, irregular, without_hero)


def _merge(batches: Sequence[Batch], first: int) -> Batch:
    """One batch, with the keys that its records will have in the store."""
    merged, people, lines = Batch(), 0, 0
    tables = defaultdict(list)
    for batch in batches:
        offset = first + merged.records
        merged.blocks += batch.blocks
        merged.summaries += [(key + offset, digest) for key, digest in batch.summaries]
        merged.faults += [fault._replace(key=fault.key + offset) for fault in batch.faults]
        for name, table in batch.tables.items():
            offsets = {"key": offset} if name == "records" else {"key": offset, "who": people, "line": lines}
            tables[name].append(shifted(table, **offsets))
        merged.records += batch.records
        people += len(batch.tables.get("people", ()))
        lines += len(batch.tables.get("lines", ()))
    merged.tables = {name: pa.concat_tables(parts, promote_options="permissive") for name, parts in tables.items()}
    return merged


class _Sorter:
    """Gives an outcome to each record that will not become a new hand or summary."""

    def __init__(self, con: Connection, batch: Batch, first: int, restore_removed: bool) -> None:
        self.con, self.batch, self.first, self.restore_removed = con, batch, first, restore_removed
        self.outcomes: dict[int, str] = {}
        self.unstored: list[int] = []  # whose text is stored already
        self.faults: list[Fault] = []  # to store
        self.superseded: list[int] = []  # the keys of stored problems that a better copy replaces

    def sort(self) -> None:
        con = self.con
        with staged(con, found=self.batch.tables["records"].select(["site", "hand_id", "path"])):
            if self.restore_removed:
                con.run(
                    "DELETE FROM store.removed r USING found WHERE (r.site, r.hand_id) = (found.site, found.hand_id)"
                )
            plays = con.tuples(f"""
                SELECT site, hand_id, play FROM store.hands SEMI JOIN found USING (site, hand_id)
                UNION ALL SELECT site, hand_id, {REMOVED} FROM store.removed SEMI JOIN found USING (site, hand_id)""")
            problems = con.tuples("FROM store.problems SEMI JOIN found USING (site, hand_id) WHERE kind <> 'irregular'")
        known = {(site, hand_id): play for site, hand_id, play in plays}
        earlier: dict[HandId, list[Fault]] = defaultdict(list)
        for problem in map(Fault._make, problems):
            earlier[problem.site, problem.hand_id].append(problem)
        clashes = self._sort_hands(self._copies(bool(known or earlier)), known, earlier)
        self._sort_summaries()
        for problem in (*self.batch.faults, *clashes):
            if problem.kind != "irregular":
                self._sort_problem(problem, known, earlier[problem.site, problem.hand_id])
            elif problem.key not in self.outcomes:
                self.faults.append(problem)

    def _copies(self, met_before: bool) -> list[Copy]:
        """The hands that need sorting. If no id was `met_before`, only those whose id is on two records here."""
        tables = self.batch.tables
        if "hands" not in tables:
            return []
        with staged(
            self.con,
            copies=tables["hands"].select(["key", "site", "hand_id", "play"]),
            found=tables["records"].select(["site", "hand_id"]),
        ):
            twice = "SEMI JOIN (FROM found GROUP BY site, hand_id HAVING count(*) > 1) USING (site, hand_id)"
            return self.con.tuples(f"FROM copies {'' if met_before else twice} ORDER BY key")

    def _skip(self, key: int, outcome: str) -> None:
        self.outcomes[key] = outcome
        self.unstored.append(key)

    def _record(self, key: int) -> Record:
        (row,) = self.batch.tables["records"].select(Record._fields).slice(key - self.first, 1).to_pylist()
        return Record(**row)

    def _sort_hands(
        self, copies: list[Copy], known: dict[HandId, int], earlier: dict[HandId, list[Fault]]
    ) -> list[Fault]:
        clashes = []
        for key, site, hand_id, play in copies:
            stored = known.get((site, hand_id))
            if stored is None:
                known[site, hand_id] = play
                if (site, hand_id) in earlier:  # it was cut short then, or its file has been mended since
                    path = self._record(key).path
                    self._supersede(
                        [old for old in earlier[site, hand_id] if old.kind == "incomplete" or old.path == path]
                    )
            elif stored in (play, REMOVED):
                self._skip(key, "duplicate" if stored == play else "removed")
            else:
                self.outcomes[key] = "rejected"
                message = "another hand with this number, but with different play, is already stored"
                clashes.append(fault(key, self._record(key), "rejected", message, 0))
        return clashes

    def _sort_summaries(self) -> None:
        if not self.batch.summaries:
            return
        with staged(self.con, found=arrow.table({"digest": [digest for _, digest in self.batch.summaries]})):
            seen = {
                row[0] for row in self.con.tuples("SELECT digest FROM store.summaries SEMI JOIN found USING (digest)")
            }
        for key, digest in self.batch.summaries:
            if digest in seen:
                self._skip(key, "summary")
            seen.add(digest)

    def _sort_problem(self, problem: Fault, known: dict[HandId, int], earlier: list[Fault]) -> None:
        if problem.kind == "incomplete" and (problem.site, problem.hand_id) in known:
            self._skip(problem.key, "duplicate")
            return
        self.outcomes[problem.key] = problem.kind
        # A problem with no id can be known only by its place, so `_replace_problems` sees to those.
        same_file = [old for old in earlier if old.path == problem.path] if problem.hand_id else []
        if any(old.digest == problem.digest for old in same_file):
            self.unstored.append(problem.key)
            return
        self._supersede([old for old in same_file if old.kind == "incomplete" and old.key < self.first])
        self.faults.append(problem)
        earlier += [problem] * bool(problem.hand_id)

    def _supersede(self, problems: list[Fault]) -> None:
        self.superseded += [problem.key for problem in problems]


def _replace_problems(con: Connection, batch: Batch, faults: list[Fault], superseded: list[int]) -> None:
    if batch.blocks and con.value("SELECT count(*) FROM store.problems WHERE hand_id = ''"):
        spans: list[dict[str, Value]] = [
            {"path": block.path, "start": block.first_line, "stop": stop + block.last}
            for block, _, stop in batch.blocks
        ]
        with staged(con, spans=from_rows(spans)):
            unnamed = con.tuples("""
                SELECT key FROM store.problems JOIN spans USING (path)
                WHERE hand_id = '' AND line >= start AND line < stop""")
        superseded = superseded + [key for (key,) in unnamed]
    if superseded:
        for table in ("problems", "records"):
            con.run(f"DELETE FROM store.{table} WHERE key IN (SELECT unnest($keys))", {"keys": superseded})
    if faults:
        with staged(con, faults=from_rows([fault._asdict() for fault in faults])):
            con.run("INSERT INTO store.problems BY NAME FROM faults")


def _entries(batch: Batch, key: int, outcomes: dict[int, str]) -> list[Entry]:
    outcomes = outcomes | {key: "summary" for key, _ in batch.summaries}
    entries = []
    for block, records, _ in batch.blocks:
        found = [outcomes[each] for each in range(key, key + records) if each in outcomes]
        entry = Entry(block.path, block.part, block.last, block.stamp, block.digest, failure=block.failure)
        entry.pruned, entry.summaries = "removed" in found, found.count("summary")
        entry.unsupported, entry.incomplete, entry.rejected = map(
            found.count, ("unsupported", "incomplete", "rejected")
        )
        entry.hands = records - entry.summaries - entry.unsupported - entry.incomplete - entry.rejected
        entries.append(entry)
        key += records
    return entries
