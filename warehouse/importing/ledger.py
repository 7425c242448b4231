"""What became of each block of each file, and the summary of an import that those add up to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from warehouse.connection import Connection


@dataclass
class Entry:
    """A row of `store.blocks`."""

    path: str
    part: int
    last: bool
    stamp: str
    digest: str
    pruned: bool = False  # the user has removed some of its hands
    hands: int = 0  # that passed the audit, new or not
    unsupported: int = 0
    incomplete: int = 0
    rejected: int = 0
    summaries: int = 0
    failure: str = ""


@dataclass
class Tally:
    """found = imported + duplicate + unsupported + incomplete + rejected, always."""

    files: int = 0
    imported: int = 0
    duplicate: int = 0
    unsupported: int = 0
    incomplete: int = 0
    rejected: int = 0
    irregular: int = 0  # among the imported
    without_hero: int = 0  # likewise
    summaries: int = 0
    passed_over: list[str] = field(default_factory=list)  # files that hold no hands in a known format
    unreadable: dict[str, str] = field(default_factory=dict)  # path: why

    @property
    def found(self) -> int:
        return self.imported + self.duplicate + self.unsupported + self.incomplete + self.rejected

    def as_dict(self) -> dict[str, Any]:
        return {"files": self.files, "found": self.found} | asdict(self)


class Ledger:
    """Knows what earlier imports read, and adds up what this one finds."""

    def __init__(self, con: Connection, restore_removed: bool) -> None:
        self.tally = Tally()
        self._found: dict[str, int] = defaultdict(int)
        self._earlier: dict[str, dict[int, Entry]] = defaultdict(dict)
        for row in con.tuples(f"FROM store.blocks {'WHERE NOT pruned' if restore_removed else ''}"):
            self._earlier[row[0]][row[1]] = Entry(*row)

    def unchanged_file(self, path: str, stamp: str) -> list[Entry]:
        """Its entries, if all of the file was read as it is now."""
        entries: list[Entry] = []
        earlier = self._earlier.get(path, {})
        while (entry := earlier.get(len(entries))) and stamp and entry.stamp == stamp:
            entries.append(entry)
            if entry.last:
                return entries
        return []

    def unchanged_block(self, path: str, part: int, digest: str, stamp: str, last: bool) -> Entry | None:
        entry = self._earlier.get(path, {}).get(part)
        return replace(entry, stamp=stamp, last=last) if entry and digest and entry.digest == digest else None

    def count(self, entries: Iterable[Entry], imported: int = 0, irregular: int = 0, without_hero: int = 0) -> None:
        tally = self.tally
        tally.imported += imported
        tally.duplicate -= imported
        tally.irregular += irregular
        tally.without_hero += without_hero
        for entry in entries:
            tally.duplicate += entry.hands
            tally.unsupported += entry.unsupported
            tally.incomplete += entry.incomplete
            tally.rejected += entry.rejected
            tally.summaries += entry.summaries
            self._found[entry.path] += (
                entry.hands + entry.unsupported + entry.incomplete + entry.rejected + entry.summaries
            )
            if entry.failure:
                tally.unreadable[entry.path] = entry.failure

    def close(self) -> Tally:
        self.tally.files = len(self._found)
        empty = (path for path, found in self._found.items() if not found)
        self.tally.passed_over = sorted(path for path in empty if path not in self.tally.unreadable)
        return self.tally


def save(con: Connection, entries: Sequence[Entry]) -> None:
    from warehouse.importing.handover import from_rows
    from warehouse.importing.staging import staged

    if not entries:
        return

    with staged(con, new_blocks=from_rows([vars(entry) for entry in entries])):
        con.run("""
            DELETE FROM store.blocks old USING new_blocks new
            WHERE old.path = new.path AND old.part = new.part""")
        con.run("INSERT INTO store.blocks BY NAME FROM new_blocks")
